"""`passado advise` and `passado review`."""

import json
import shutil
import sys
import textwrap
from typing import Annotated

import typer

from passado.analysis import coach
from passado.analysis.review import Review, Team
from passado.analysis.review import review as go_over
from passado.cli.replay import AsJson, Sources, report
from passado.core.errors import DuelFileError, PassadoError
from passado.core.percent import estimate, percent
from passado.core.phrases import awaited
from passado.core.state import is_deal, is_over
from passado.core.text import isolated
from passado.engine.bots import known_name, untuned_notice
from passado.engine.referee import replay
from passado.engine.rival import UNREAD, can_read
from passado.engine.view import View
from passado.formats import duel_files

BAR = 30  # characters for a certain win
MOST_MISTAKES = 5


def advise(
    sources: Sources,
    bot: Annotated[str, typer.Option(metavar="B", help="The bot to ask.")] = "master",
    as_json: AsJson = False,
) -> None:
    """Say what a bot would do in the seat that moves next.

    It goes by that seat's knowledge alone.
    """
    bot, failed = known_name(bot), False
    for source in sources:
        try:
            view = deciding_view(source)
        except DuelFileError as error:
            failed = True
            report(source, error, as_json)
            continue
        advice = coach.advise(view, bot)
        if as_json:
            fields = {"seat": advice.seat, "win_chance": round(advice.win_chance, 4), "moves": advice.moves}
            print(json.dumps({"file": source} | fields))
        else:
            tell_advice(view, bot, advice)
    raise typer.Exit(2 if failed else 0)


def deciding_view(source: str) -> View:
    setup, moves = duel_files.read(source)
    with duel_files.blamed_on(source):
        referee = replay(setup, moves)
        if is_over(referee.public):
            raise DuelFileError("the duel is over, so there is nothing to advise: try `passado review`")
        if (seat := referee.public.seat) + 1 in setup.real_seats:
            raise DuelFileError(
                f"{referee.names[seat]} is to move, and holds real cards, which no bot can see"
            )
        if is_deal(referee.public):
            deal = awaited(referee.public, referee.names)
            raise DuelFileError(
                f"the next move is a deal and no decision: it is for {deal}. Add it to the record"
            )
    return referee.view(referee.public.seat + 1)


def tell_advice(view: View, bot: str, advice: coach.Advice) -> None:
    name = isolated(view.fighters[advice.seat - 1].name)
    print(f"{name} wins about {estimate(advice.win_chance)} from here. {bot} would play:")
    if bot == "rival" and not can_read(view):
        print(UNREAD)
    for move, chance in advice.moves.items():
        print(f"{percent(chance, 1):>7}  {move}")
    if bot == "master":
        wrapped(coach.hint(view).reason)


def review(source: Annotated[str, typer.Argument(metavar="FILE", help="A duel file with a record.")]) -> None:
    """Show where a duel turned, and the costliest decisions."""
    setup, moves = duel_files.read(source)
    with duel_files.blamed_on(source):
        try:
            found = go_over(setup, moves)
        except PassadoError as error:
            raise DuelFileError(str(error)) from None
    wrapped(" ".join(found.summary))
    for habit in found.habits:
        wrapped(f"{isolated(found.names[habit.seat - 1])} {habit.words}")
    print()
    # With two teams, one graph says it all.
    for team in found.teams[:1] if len(found.teams) == 2 else found.teams:
        draw_graph(found, team)
    tell_mistakes(found)
    tell_accounts(found)
    for notice in filter(None, [found.unseen, untuned_notice(setup)]):
        print()
        wrapped(notice)


def draw_graph(found: Review, team: Team) -> None:
    print(f"The chance of winning for {team.name}, after each clash")
    for moment in found.moments:
        chance, when = moment.chances[team.seat - 1], f"round {moment.round}" if moment.move else "start"
        print(f"  {when:>9} {'█' * round(chance * BAR):·<{BAR}} {percent(chance):>4}")
    print()


def tell_mistakes(found: Review) -> None:
    print(found.no_mistakes or "The costliest decisions, judged by what the player knew")
    for each in found.mistakes[:MOST_MISTAKES]:
        name = isolated(found.names[each.seat - 1])
        when = f"Round {each.round}, move {each.move}"
        wrapped(f"{when}. {name}: {each.played}. It cost {100 * each.cost:.1f} points.", "  ")
        wrapped(f"Better: {each.better}. {each.reason}", "    ")


def tell_accounts(found: Review) -> None:
    print("\nLuck and mistakes, in points of winning chance, scaled to 100 at most")
    for each in (account for account in found.accounts if account.entered):
        parts = (f"{heading.lower()} {round(100 * share):+}" for heading, share in each.shares.items())
        wrapped(f"{each.name}: {', '.join(parts)}", "  ")


def wrapped(text: str, indent: str = "") -> None:
    """Wrapping is for eyes: a pipe gets whole lines."""
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else sys.maxsize
    print(textwrap.fill(text, width, initial_indent=indent, subsequent_indent=indent))
