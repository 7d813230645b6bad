"""Reading, checking and writing characters. The roster itself stays in the game master's browser."""

import asyncio
from functools import cache
from typing import Any

from fastapi import APIRouter, Request

from passado.adapters import foundry
from passado.formats import characters
from passado.formats.duel_files import blamed_on
from passado.formats.toml import JSON, decode
from passado.server.asking import Body, parse, read_file, read_json

router = APIRouter(prefix="/ui/characters")


class One(Body):
    character: dict[str, Any]


class Roster(Body):
    characters: list[dict[str, Any]]


@router.get("")
@cache
def company() -> dict[str, Any]:
    return {
        "cast": [member.as_dict() for member in characters.cast().values()],
        "schema": characters.Character.model_json_schema(),
        "most": characters.MOST_ON_A_ROSTER,
    }


@router.post("/read")
async def read(request: Request, name: str) -> dict[str, Any]:
    return await asyncio.to_thread(contents, await read_file(request), name)


def contents(data: bytes, name: str) -> dict[str, Any]:
    """Of a Foundry export, a character file or a roster."""
    with blamed_on(name):
        if JSON.match(decode(data)):
            actor = foundry.import_actor(data)
            return {
                "characters": [actor.character.as_dict()],
                "taken": actor.taken,
                "left_out": actor.left_out,
            }
        return {"characters": [each.as_dict() for each in characters.parse_characters(data)]}


@router.post("/file")
async def character_file(request: Request) -> dict[str, Any]:
    character = characters.read_character((await read_json(request, One)).character)
    return {"character": character.as_dict(), "text": characters.render_character(character)}


@router.post("/roster")
async def roster_file(request: Request) -> str:
    return characters.render_roster(
        characters.read_roster(parse(Roster, await read_file(request)).characters)
    )
