"""The page's files. They have no build step, so they are made small as they are sent."""

import os
import re
from functools import lru_cache
from pathlib import Path
from typing import Final

from fastapi import Response
from fastapi.staticfiles import StaticFiles
from rjsmin import jsmin
from starlette.types import Scope

PAGE: Final = Path(__file__).parent.parent / "web"
STYLESHEET: Final = re.compile(r' *<link rel="stylesheet" href="page/(.*?)">\n')
ALL_STYLES: Final = "styles.css"


def index() -> str:
    return (PAGE / "index.html").read_text(encoding="utf-8")


def stylesheets() -> list[Path]:
    return [PAGE / name for name in STYLESHEET.findall(index())]


async def front_page() -> Response:
    link = f'<link rel="stylesheet" href="page/{ALL_STYLES}">\n    <title>'
    return Response(STYLESHEET.sub("", index()).replace("<title>", link), media_type="text/html")


@lru_cache(maxsize=256)
def minified(script: Path, version: str) -> str:
    """rJSmin does not know nested template literals. A test checks that it changes no script's meaning."""
    return str(jsmin(script.read_text(encoding="utf-8")))


class PageFiles(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        if path == ALL_STYLES:
            return Response(b"".join(sheet.read_bytes() for sheet in stylesheets()), media_type="text/css")
        return await super().get_response(path, scope)

    def file_response(
        self,
        full_path: str | os.PathLike[str],
        stat_result: os.stat_result,
        scope: Scope,
        status_code: int = 200,
    ) -> Response:
        response, path = super().file_response(full_path, stat_result, scope, status_code), Path(full_path)
        if response.status_code != 200 or path.suffix != ".js":
            return response
        version = response.headers["etag"]
        return Response(minified(path, version), headers={"etag": version}, media_type="text/javascript")
