"""The page, as `page/build.mjs` has bundled it."""

import mimetypes
from pathlib import Path
from typing import Final

from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import FileResponse, Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

STATIC: Final = Path(__file__).parent / "static"

mimetypes.add_type("text/javascript", ".js")  # Windows' registry may say otherwise.


async def front_page(_: Request) -> Response:
    return FileResponse(STATIC / "index.html")


class Bundles(StaticFiles):
    """Each is named after its content, and has a gzipped twin."""

    def __init__(self) -> None:
        super().__init__(directory=STATIC / "page")

    async def get_response(self, path: str, scope: Scope) -> Response:
        gzip = "gzip" in Headers(scope=scope).get("accept-encoding", "")
        response = await super().get_response(f"{path}.gz" if gzip else path, scope)
        response.headers.update({"cache-control": "max-age=31536000, immutable", "vary": "accept-encoding"})
        if gzip:
            response.headers["content-encoding"] = "gzip"
        return response
