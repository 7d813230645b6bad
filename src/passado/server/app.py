"""The web application: routes, the page, and how errors are answered."""

import mimetypes
from pathlib import Path

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp

from passado.core.errors import PassadoError, WrongSeatError
from passado.server import api
from passado.server.guards import Guards, refusal
from passado.server.hall import Hall
from passado.server.reach import Reach
from passado.server.refusals import RefusedError
from passado.server.routes import (
    afterwards,
    card,
    coach,
    lab,
    master,
    playing,
    roster,
    scenes,
    sharing,
    starting,
)
from passado.server.scenes.theatre import Theatre

PAGE = Path(__file__).parent.parent / "web"
ROUTERS = [module.router for module in (api, playing, starting, master, afterwards, coach, sharing, lab)]
ROUTERS += [module.router for module in (roster, scenes, card)]

# Windows may have these registered as plain text, and a browser will not use them then.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")


def create_app(hall: Hall, reach: Reach, odds_lab: lab.Lab) -> ASGIApp:
    app = FastAPI(openapi_url=None, redirect_slashes=False)
    app.state.hall, app.state.reach, app.state.lab = hall, reach, odds_lab
    app.state.theatre = Theatre(hall)
    for router in ROUTERS:
        app.include_router(router)
    for error in (RefusedError, PassadoError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(error, _refuse)
    app.mount("/page", StaticFiles(directory=PAGE))
    app.add_api_route("/", _front_page, methods=["GET", "HEAD"])
    return Guards(app, reach, hall.limits)


async def _front_page() -> Response:
    return Response((PAGE / "index.html").read_bytes(), media_type="text/html")


async def _refuse(_: Request, error: Exception) -> Response:
    match error:
        case RefusedError():
            return refusal(error.status, str(error))
        case WrongSeatError():
            return refusal(403, str(error))
        case HTTPException():
            return refusal(error.status_code, error.detail)
        case RequestValidationError():
            return refusal(422, "; ".join(f"{fault['loc'][-1]}: {fault['msg']}" for fault in error.errors()))
        case _:
            return refusal(422, str(error))
