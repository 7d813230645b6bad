"""What the home page and the set-up form need."""

import asyncio
from functools import cache
from typing import Any

from fastapi import APIRouter, Request

from passado.engine.bots import BOTS
from passado.formats import duel_files
from passado.formats.setup import SETUPS, read_setup
from passado.server.api import keys_to
from passado.server.asking import Body, hall_of, parse, read_file

router = APIRouter(prefix="/ui")


class Draft(Body):
    setup: dict[str, Any]
    moves: list[str]


def draft_of(data: bytes, name: str) -> dict[str, Any]:
    setup, moves = duel_files.parse(data, name)
    return {"setup": setup.as_dict(), "moves": moves}


@router.get("/catalogue")
@cache
def catalogue() -> dict[str, Any]:
    return {
        "schemas": {rules: model.model_json_schema() for rules, model in SETUPS.items()},
        "bots": [{"name": name, "description": bot.description} for name, bot in BOTS.items()],
        "examples": [
            {"name": name, **draft_of(duel_files.example_text(name).encode(), name)}
            for name in duel_files.example_names()
        ],
    }


@router.post("/files")
async def upload(request: Request, name: str) -> dict[str, Any]:
    return await asyncio.to_thread(draft_of, await read_file(request), name)


@router.post("/duels", status_code=201)
async def create(request: Request) -> dict[str, Any]:
    draft = parse(Draft, await read_file(request))
    return keys_to(*await hall_of(request).open(read_setup(draft.setup), draft.moves))
