"""What every request passes through: its rate, its origin, a path prefix, and the answer's headers."""

from typing import Any
from urllib.parse import urlsplit

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import HTTPConnection
from starlette.responses import JSONResponse, RedirectResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send
from starlette.websockets import WebSocketClose

from passado.match.refusals import Kind, Limits, Rate, RefusedError, refusal_of
from passado.server.network import Network, is_local_name, is_loopback

STATUSES: dict[Kind, int] = {
    "no-key": 401,
    "wrong-key": 403,
    "forbidden": 403,
    "not-found": 404,
    "stale": 409,
    "conflict": 409,
    "too-large": 413,
    "invalid": 422,
    "too-many": 429,
    "damaged": 500,
    "unavailable": 503,
    "not-saved": 507,
}
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'; require-trusted-types-for 'script'"
)
HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"referrer-policy", b"no-referrer"),
    (b"x-content-type-options", b"nosniff"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def worded(connection: HTTPConnection, error: Exception) -> dict[str, Any]:
    """The page is told in its own words, with the refusal's kind."""
    is_page = connection.scope["path"].endswith(("/ui/call", "/ui/live"))
    return vars(refusal_of(error)) if is_page else {"error": str(error)}


def status_of(error: Exception) -> int:
    return STATUSES[refusal_of(error).kind]


def refuse(connection: HTTPConnection, error: Exception) -> JSONResponse:
    status = status_of(error)
    headers = {401: {"WWW-Authenticate": "Bearer"}, 429: {"Retry-After": "1"}}.get(status)
    return JSONResponse(worded(connection, error), status, headers)


def address_of(connection: HTTPConnection) -> str:
    return connection.client.host if connection.client else ""


def bearer_key(connection: HTTPConnection) -> str:
    scheme, _, key = connection.headers.get("authorization", "").partition(" ")
    return key.strip() if scheme.lower() == "bearer" else ""


def is_this_machine(connection: HTTPConnection) -> bool:
    """A tunnel connects from this machine too, so the address alone proves nothing."""
    headers = connection.headers
    forwarded = any(name in headers for name in ("forwarded", "x-forwarded-for", "x-real-ip"))
    return is_loopback(address_of(connection)) and is_loopback(connection.url.hostname) and not forwarded


class Guards:
    def __init__(self, app: ASGIApp, network: Network, limits: Limits) -> None:
        self._app, self._network = app, network
        self._rate = Rate(limits.requests_a_second, "requests")

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                private = scope["path"].startswith(("/api/", "/ui/"))
                message["headers"] = [*message["headers"], *HEADERS]
                MutableHeaders(scope=message).setdefault(
                    "cache-control", "no-store" if private else "no-cache"
                )
            await send(message)

        await self._answerer(scope)(scope, receive, send_with_headers)

    def _answerer(self, scope: Scope) -> ASGIApp:
        connection = HTTPConnection(scope)
        try:
            self._rate.spend(address_of(connection))
            self._require_own_page(connection.headers)
        except RefusedError as error:
            return refuse(connection, error) if scope["type"] == "http" else WebSocketClose()
        # Some proxies take the prefix off and some leave it on.
        prefix = self._network.prefix
        if prefix and scope["path"] == prefix and scope["type"] == "http":
            return RedirectResponse(f"{prefix}/")
        if scope["path"].startswith(f"{prefix}/"):
            scope["path"] = scope["path"].removeprefix(prefix)
        return self._app

    def _require_own_page(self, headers: Headers) -> None:
        origin = headers.get("origin")
        if origin is None or (self._network.public_url or "").startswith(f"{origin}/"):
            return
        try:
            url = urlsplit(origin)
            own = url.netloc == headers.get("host") and is_local_name(url.hostname or "")
        except ValueError:
            own = False
        if not own:
            raise RefusedError(
                "forbidden",
                "Pages of other sites cannot use this table. "
                "If this is the table's own address, start Passado with --public-url and that address.",
            )
