"""Running a scene, and taking part in one."""

from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from typing import Annotated, Any

from fastapi import APIRouter, Request
from pydantic import Field

from passado.server.api import Claim
from passado.server.asking import Body, hall_of, parse, read_file, read_json
from passado.server.refusals import RefusedError
from passado.server.routes.master import Holder
from passado.server.scenes import board
from passado.server.scenes.stage import Stage
from passado.server.scenes.theatre import Theatre

router = APIRouter(prefix="/ui/scenes")

Side = Annotated[list[int], Field(min_length=1)]


class Entrance(Body):
    fighters: list[dict[str, Any]]


class Opening(Entrance):
    rules: str
    title: str | None = None
    options: dict[str, Any]


class Pairings(Body):
    duels: list[tuple[Side, Side]] = Field(min_length=1)
    options: dict[str, Any]


class Hurts(Body):
    injuries: int
    wounds_taken: int


def theatre_of(request: Request) -> Theatre:
    theatre: Theatre = request.app.state.theatre
    return theatre


def key_of(request: Request) -> str:
    return request.headers.get("authorization", "").partition(" ")[2].strip()


@asynccontextmanager
async def admitted(request: Request, id: str, *, gm_only: bool = False) -> AsyncIterator[Stage]:
    """Read a request's body first, or a slow sender would keep everyone else waiting."""
    async with theatre_of(request).stage(id) as stage:
        if stage.script.role_of(key_of(request)) != "gm" and gm_only:
            raise RefusedError(403, "Only the game master can do this.")
        hall_of(request).key_rate.spend(key_of(request))
        yield stage


def directed(request: Request, id: str) -> AbstractAsyncContextManager[Stage]:
    return admitted(request, id, gm_only=True)


@router.post("", status_code=201)
async def create(request: Request) -> dict[str, str]:
    stage, gm_key = theatre_of(request).open(**dict(parse(Opening, await read_file(request))))
    return {"id": stage.id, "gm": gm_key}


@router.get("/{id}")
async def look(request: Request, id: str) -> dict[str, Any]:
    async with admitted(request, id) as stage:
        key = key_of(request)
        return await board.board_of(stage, stage.script.role_of(key), key)


@router.get("/{id}/story")
async def story(request: Request, id: str) -> str:
    async with admitted(request, id) as stage:
        return await board.story(stage)


@router.post("/{id}/invitation")
async def read_invitation(request: Request, id: str) -> dict[str, str]:
    """Say what an invitation is to, without spending it."""
    body = await read_json(request, Claim)
    async with theatre_of(request).stage(id) as stage:
        script = stage.script
        return {"title": script.title, "name": script.part(script.invited(body.invite)).character.name}


@router.post("/{id}/seats")
async def claim(request: Request, id: str) -> dict[str, Any]:
    body = await read_json(request, Claim)
    async with theatre_of(request).stage(id) as stage:
        number = stage.script.invited(body.invite)
        return {"seat": number, "key": await stage.seat(number)}


@router.post("/{id}/seats/{number}")
async def reseat(request: Request, id: str, number: int) -> dict[str, str]:
    """Whoever played the fighter loses them, in every duel of the scene."""
    body = await read_json(request, Holder)
    async with directed(request, id) as stage:
        match body.holder:
            case "gm":
                news = f"The game master takes the part of {stage.script.part(number).character.name}."
                return {"key": await stage.seat(number, news)}
            case "guest":
                await stage.invite(number, key_of(request))
            case "bot":
                await stage.hand_to_bot(number, body.bot)
    return {}


@router.post("/{id}/fighters")
async def bring_on(request: Request, id: str) -> None:
    body = await read_json(request, Entrance)
    async with directed(request, id) as stage:
        stage.bring_on(body.fighters, key_of(request))


@router.post("/{id}/fighters/{number}")
async def rule(request: Request, id: str, number: int) -> None:
    body = await read_json(request, Hurts)
    async with directed(request, id) as stage:
        stage.rule(number, body.injuries, body.wounds_taken)


@router.post("/{id}/duels")
async def pair_off(request: Request, id: str) -> None:
    body = await read_json(request, Pairings)
    async with directed(request, id) as stage:
        await stage.pair_off(body.duels, body.options)


@router.post("/{id}/end")
async def end(request: Request, id: str) -> None:
    async with directed(request, id) as stage:
        await stage.end()


@router.delete("/{id}")
async def delete(request: Request, id: str) -> None:
    async with directed(request, id) as stage:
        await stage.delete()
