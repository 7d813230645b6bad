"""The web application: routes, the page, and how errors are answered."""

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.types import ASGIApp

from passado.core.errors import PassadoError
from passado.server.backend import Backend
from passado.server.guards import Guards, refuse
from passado.server.routes import api, page
from passado.server.static_files import Bundles, front_page


def create_app(backend: Backend) -> ASGIApp:
    app = Starlette(routes=[*page.ROUTES, *api.ROUTES, Mount("/page", Bundles()), Route("/", front_page)])
    app.state.backend, app.router.redirect_slashes = backend, False
    for error in (PassadoError, HTTPException, ClientDisconnect):
        app.add_exception_handler(error, _refuse)
    app.add_exception_handler(Exception, _apologise)
    return Guards(app, backend.network, backend.limits)


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        return JSONResponse({"error": error.detail}, error.status_code)
    return refuse(request, error)


async def _apologise(_request: Request, _error: Exception) -> Response:
    """The error itself is still logged."""
    reason = "Something went wrong inside Passado. The window that it runs in says what."
    return JSONResponse({"error": reason}, 500)
