"""The page's transport: one route for its calls, and one socket for what it follows. These promise nothing."""

from contextlib import nullcontext

from fastapi import APIRouter, Request, Response, WebSocket
from pydantic import TypeAdapter
from pydantic_core import to_json

from passado.calls.entry import Calls, largest_call, parse
from passado.calls.reading import Follow, ReadReview
from passado.server import calls, lab_calls, live
from passado.server.dependencies import host_of, read_body
from passado.server.guards import address_of
from passado.server.jobs import run

CALLS = Calls(calls, lab_calls)

router = APIRouter(prefix="/ui")


@router.post("/call")
async def call(request: Request) -> Response:
    host = host_of(request)
    data = await read_body(request, largest_call(host.service))
    command = CALLS.read(host.service, data, address_of(request))
    if isinstance(command, calls.ServerCommand):
        reply = await command.run(request)
    else:
        async with host.reviewing if isinstance(command, ReadReview) else nullcontext():
            reply = await run(command.perform(host.service))
    return Response(to_json(reply), media_type="application/json")


@router.websocket("/live")
async def follow(socket: WebSocket) -> None:
    service = host_of(socket).service
    await live.follow(
        socket, lambda hello: run(parse(TypeAdapter(Follow), hello).perform(service)), page=True
    )
