"""The memory of `rival` for the person at this terminal, which is a file in the user's data folder."""

import json
from pathlib import Path

from passado.cli.terminal import screen
from passado.core.errors import PassadoError
from passado.core.reading import Memory, read_memory
from passado.core.setup import Setup
from passado.engine.duel import Duel
from passado.engine.rival import notes_in, studied
from passado.formats.toml import read_bytes, write_whole
from passado.games import game_of
from passado.match.challenges import lone_player


def memory_path() -> Path:
    from platformdirs import user_data_path

    return user_data_path("passado", appauthor=False) / "rival.json"


def seat_against_rival(setup: Setup) -> int | None:
    """The person's, in a duel that counts against it."""
    faces = len(setup.fighters) == 2 and "rival" in setup.bots.values() and game_of(setup).bots.rival
    return lone_player(setup) if faces else None


def recall() -> Memory:
    path = memory_path()
    try:
        fields = json.loads(read_bytes(path)) if path.exists() else {}
    except (ValueError, RecursionError):
        fields = None
    return read_memory(fields, f"It is {path}, and `passado play --wipe-rival` wipes it.")


def remember(finished: Duel, seat: int) -> None:
    """The file is read again, since another terminal may have added to it."""
    memory = studied(recall(), finished, seat)
    screen.say(f"\nYou {memory.wins}, the rival {memory.losses}.", "bold")
    for note in [*map(str, notes_in(memory))] or [
        "No notes on you yet. It writes down only what chance would not explain."
    ]:
        screen.say(f"  {note}")
    try:
        memory_path().parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise PassadoError(f"{memory_path()}: cannot be saved: {error.strerror}") from None
    write_whole(memory_path(), memory.model_dump_json())


def wipe() -> None:
    try:
        memory_path().unlink(missing_ok=True)
    except OSError as error:
        raise PassadoError(f"{memory_path()}: cannot be wiped: {error.strerror}") from None
    screen.say("The rival has forgotten you.")
