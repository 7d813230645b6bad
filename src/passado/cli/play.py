"""`passado play`: who takes each seat, and where the duel is saved."""

import itertools
import shlex
import shutil
from datetime import date
from pathlib import Path
from random import Random
from typing import Annotated

import typer

from passado.analysis.ladder import Rung, ladder_of, rung_of
from passado.analysis.lesson import lesson_of
from passado.cli.output import title_of
from passado.core.errors import DuelFileError, PassadoError
from passado.core.game import Game
from passado.core.setup import BOTS, Setup
from passado.engine.bots import Bot, find_bot, house_bot, is_guest, known_name, notice_on_bots
from passado.engine.duel import Duel
from passado.formats import duel_files
from passado.formats.toml import read_bytes
from passado.games import game_of
from passado.match import USUAL_FOE

PERSON = "you"


def play(
    source: Annotated[
        str, typer.Argument(metavar="[FILE]", help="A duel file, or an example's name.")
    ] = "feint",
    seed: Annotated[int | None, typer.Option(help="Makes the deals and the bots repeatable.")] = None,
    save: Annotated[Path | None, typer.Option(metavar="FILE", help="Where to save after every move.")] = None,
    against: Annotated[
        str | None,
        typer.Option(
            metavar="BOT", help="The bot for all seats but p1: novice (the default), bold, master or rival."
        ),
    ] = None,
    hot_seat: Annotated[bool, typer.Option("--hot-seat", help="People take turns at this terminal.")] = False,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B", help="Who takes each seat: you, a bot, or module:Class.")
    ] = None,
    ladder: Annotated[
        str | None, typer.Option(metavar="N", help="Fight rung N of this game's ladder, or `list` the rungs.")
    ] = None,
    lesson: Annotated[bool, typer.Option("--lesson", help="Learn this game in two minutes.")] = False,
    wipe_rival: Annotated[
        bool, typer.Option("--wipe-rival", help="Make rival forget you, and exit.")
    ] = False,
) -> None:
    """Fight a duel in the terminal. A file with a record resumes."""
    from passado.cli.terminal import rival, screen
    from passado.cli.terminal.session import Session

    if wipe_rival:
        return rival.wipe()
    setup, moves = duel_files.read(source)
    if lesson or ladder is not None:
        flag = "--lesson" if lesson else "--ladder"
        if against or hot_seat or (lesson and (bots or ladder or save)):
            raise PassadoError(
                f"{flag} brings its own duel, so it cannot go with the other flags that were given"
            )
        if source != setup.rules:
            raise PassadoError(
                f"{flag} belongs to a game, and not to a file: passado play {setup.rules} {flag}"
            )
    if lesson:
        return take_lesson(game_of(setup))
    if ladder == "list":
        return screen.show_ladder(ladder_of(game_of(setup)))
    if ladder is not None:
        setup, moves = ladder_duel(game_of(setup), ladder)
    seats = seating(setup, against, hot_seat, bots)
    for seat in setup.real_seats:
        if seats[seat]:
            raise PassadoError(f"{setup.told_names[seat - 1]} holds real cards, so no bot can play that seat")
    rng = Random(seed) if seed is not None else None
    players: dict[int, Bot] = {
        seat: find_bot(name, seed=rng.getrandbits(64) if rng else None)
        for seat, name in seats.items()
        if name
    }
    guests = [seat for seat, name in seats.items() if name and is_guest(name)]
    seated = setup.with_bots({seat: None if seat in guests else name for seat, name in seats.items()})
    with duel_files.blamed_on(source):
        duel = Duel(seated, moves, rng, guests=guests)
    # A duel with a seed must be repeatable, so it neither uses the memory nor adds to it.
    if studied := None if rng or guests or duel.over else rival.seat_against_rival(seated):
        players[3 - studied] = house_bot("rival", memory=rival.recall())
    path = save or (Path(source) if moves and not duel_files.is_example(source) else fresh_path(source))
    if backup := back_up(path, duel_files.render(setup, moves)):
        screen.say(f"{path} held more than this duel, so a copy of it is kept as {backup}.", "dim")
    duel.save(path)
    screen.say(title_of(setup), "bold underline")
    rung = rung_of(seated)
    screen.say(introduction(duel, seats, rung))
    session = Session(duel, players, path)
    try:
        session.fight()
        if rung:
            screen.say(f"\n{parting(rung, session.match.view(None).winners == (1,))}", "italic cyan")
        if studied:
            rival.remember(session.match.duel, studied)
        screen.say(f"\nTo go over it: passado review {shlex.quote(str(path))}", "dim")
    except (EOFError, KeyboardInterrupt):
        session.match.duel.save(path)
        seated_by = ["--bots", ",".join(name or PERSON for name in seats.values())] if guests else []
        command = ["passado", "play", str(path), *(seated_by if players else ["--hot-seat"])]
        print(f"\nThe duel is saved. To go on: {shlex.join(command)}")


def take_lesson(game: Game) -> None:
    from passado.cli.terminal.lesson import teach

    try:
        teach(lesson_of(game))
    except (EOFError, KeyboardInterrupt):
        print(f"\nTo begin again: passado play {game.name} --lesson")


def ladder_duel(game: Game, number: str) -> tuple[Setup, list[str]]:
    rungs = {str(rung.number): rung for rung in ladder_of(game)}
    if number not in rungs:
        raise PassadoError(f"--ladder takes a rung from 1 to {len(rungs)}, or list")
    return rungs[number].setup, rungs[number].moves


def parting(rung: Rung, won: bool) -> str:
    name, is_last = rung.setup.names[1], rung is ladder_of(game_of(rung.setup))[-1]
    words = f"{name}: “{rung.lines.defeat if won else rung.lines.victory}”\n{rung.tell}"
    if won and is_last and not rung.is_endless:
        return f"{words}\nYou have climbed the whole ladder."
    goes_up = won and not is_last
    command = f"passado play {rung.setup.rules} --ladder {rung.number + goes_up}"
    return f"{words}\n{'The next opponent' if goes_up else 'To try again'}: {command}"


def seating(setup: Setup, against: str | None, hot_seat: bool, bots: str | None) -> dict[int, str | None]:
    """The bot of each seat, or None for a person."""
    seats = range(1, len(setup.fighters) + 1)
    if (against is not None) + hot_seat + (bots is not None) > 1:
        raise PassadoError("give only one of --against, --hot-seat and --bots")
    foe = bot_named(against or USUAL_FOE)
    if bots is not None:
        names = [name.strip() for name in bots.split(",")]
        if len(names) != len(seats):
            raise PassadoError(
                f"--bots needs one name for each of the {len(seats)} seats, such as {PERSON},bold"
            )
        return {
            seat: None if names[seat - 1].casefold() == PERSON else bot_named(names[seat - 1])
            for seat in seats
        }
    if setup.bots or hot_seat:
        return {seat: setup.bots.get(seat) for seat in seats}
    return {seat: foe if seat > 1 and seat not in setup.real_seats else None for seat in seats}


def bot_named(name: str) -> str:
    return name if is_guest(name) else known_name(name)


def introduction(duel: Duel, seats: dict[int, str | None], rung: Rung | None) -> str:
    names = duel.setup.told_names
    lines = [f"{names[seat - 1]} is played by {name or PERSON}." for seat, name in seats.items()]
    lines = [" ".join(lines)]
    if rung:
        lines = [f"You are {names[0]}, and this is rung {rung.number}: {names[1]}. {rung.rumour}"]
    elif any(seats.values()):
        lines.append("The opponents on offer, with --against:")
        lines += [f"  {name:7} {BOTS[name]}" for name in BOTS if name != "random"]
        lines.append("New to this? Try --lesson, and then the foes of --ladder list.")
    if notice := notice_on_bots(duel.setup):
        lines.append(notice)
    return "\n".join(
        [*lines, "● is hand size, ○ a hit taken, and » the initiative. Type `rules` or `help` at any time."]
    )


def fresh_path(source: str) -> Path:
    """A new file in the user's data folder, so that a set-up is never written over."""
    from platformdirs import user_data_path

    folder = user_data_path("passado", appauthor=False) / "duels"
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DuelFileError(f"{folder}: cannot be made: {error.strerror}. Name a file with --save") from None
    return unused(folder / f"{Path(source).stem[:80]}-{date.today()}.toml")


def unused(path: Path) -> Path:
    paths = itertools.chain(
        [path], (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2))
    )
    return next(path for path in paths if not path.exists())


def back_up(path: Path, clean: str) -> Path | None:
    """Keep a copy of a file that holds more than we would write again: comments, or another duel."""
    with duel_files.blamed_on(path):
        if not path.is_file() or read_bytes(path) in (b"", clean.encode()):
            return None
        try:
            return Path(shutil.copy2(path, unused(path.with_name(f"{path.name}.bak"))))
        except OSError as error:
            raise DuelFileError(f"cannot be saved: {error.strerror}. Name another file with --save") from None
