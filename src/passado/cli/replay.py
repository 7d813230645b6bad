"""`passado replay`: check records, and tell the fight."""

import json
import re
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from passado.cli.output import complain, show_story, title_of
from passado.core.card_names import face_of
from passado.core.errors import DuelFileError
from passado.core.text import counted, quote, tidy
from passado.engine.referee import Referee
from passado.engine.referee import replay as replay_moves
from passado.engine.view import View
from passado.formats import duel_files
from passado.narration.story import Passage

Sources = Annotated[list[str], typer.Argument(metavar="FILE...", help="Duel files, or names of examples.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one object a line.")]
Viewer = Annotated[
    str | None, typer.Option("--as", metavar="pN|spectator", help="Show only what this viewer may know.")
]


def replay(sources: Sources, viewer: Viewer = None, as_json: AsJson = False) -> None:
    """Check records and tell the fight, each ruling with its sum."""
    failed = False
    for source in sources:
        try:
            referee, view = open_record(source, viewer)
        except DuelFileError as error:
            failed = True
            report(source, error, as_json)
        else:
            if as_json:
                print(json.dumps({"file": source} | summary(referee, view, viewer)))
            else:
                tell(referee, view, viewer)
    raise typer.Exit(2 if failed else 0)


def report(source: str, error: DuelFileError, as_json: bool) -> None:
    if as_json:
        print(json.dumps({"file": source, "error": str(error), "move": error.move}))
    else:
        complain(error)


def open_record(source: str, viewer: str | None) -> tuple[Referee, View]:
    setup, moves = duel_files.read(source)
    with duel_files.blamed_on(source):
        seat = None if viewer is None else seat_of(viewer, [fighter.name for fighter in setup.fighters])
        try:
            referee = replay_moves(setup, moves)
        except DuelFileError as error:
            if viewer is None:
                raise
            # The move and the reason for refusing it may both name cards that this viewer never saw.
            discreet = f"move {error.move} is not legal: replay without --as to see why"
            raise DuelFileError(discreet, error.move) from None
    return referee, referee.open_view() if viewer is None else referee.view(seat)


def seat_of(viewer: str, names: list[str]) -> int | None:
    who = tidy(viewer).casefold()
    if who == "spectator":
        return None
    if (number := re.fullmatch(r"p?([1-6])", who)) and int(number[1]) <= len(names):
        return int(number[1])
    if who in (folded := [name.casefold() for name in names]):
        return folded.index(who) + 1
    raise DuelFileError(f"--as {quote(viewer)} is nobody in this duel: use p1 to p{len(names)}, or spectator")


def summary(referee: Referee, view: View, viewer: str | None) -> dict[str, Any]:
    fields = view.summary()
    if viewer is not None:
        return fields
    for viewers_own in ("hand", "cards_held", "table"):
        del fields[viewers_own]
    return fields if view.over else fields | {"hands": referee.hands}


def tell(referee: Referee, view: View, viewer: str | None) -> None:
    title = Passage(0, "title", title_of(referee.setup))
    afterword = () if view.over else position(referee, view, viewer)
    show_story([title, *view.story, *(Passage(len(referee.moves), "position", line) for line in afterword)])


def position(referee: Referee, view: View, viewer: str | None) -> Iterator[str]:
    yield ""
    for seat, hand in enumerate(referee.hands, 1) if viewer is None else [(view.seat, view.hand)]:
        if seat:
            held = counted(len(hand), "real card") if "?" in hand else " ".join(map(face_of, hand))
            yield f"{referee.setup.told_names[seat - 1]} holds {held or 'no cards'}."
    yield from (f"Next round {ruling}." for ruling in view.waiting)
    yield f"The duel goes on. {view.prompt}"
