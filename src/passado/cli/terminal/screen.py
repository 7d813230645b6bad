"""What the terminal shows of a view."""

import sys
from collections.abc import Sequence

from rich.text import Text

from passado.analysis.ladder import Rung
from passado.cli.output import RED_CARD, console
from passado.cli.terminal.menu import TYPE_IT, Item
from passado.core.card_names import face_of
from passado.core.setup import Setup
from passado.core.text import isolated
from passado.core.views import FighterView
from passado.engine.view import LaidCards, View
from passado.narration.rulebook import rulebook

HELP = """\
Pick a number from the menu, or type your move:
  10d   9h 4s   joker     cards: the rank, then c, d, h or s
  press   feint   pass    or just p and f
  lower 5h 7h   stop 3d   a line for a pile of cards; a stop hit
  shoot 9c   grapple 8c   where the rules allow them
  act ...                 spend your turn on something else
  upper   defend   parry  with real cards: lay them face down, unnamed
At any time:
  hint      what a master would do          rules     how this duel is played
  undo      take back your last decision    back      start this choice again
  say ...   speak in character              yield     give up the duel
  gm ...    a ruling: gm grants p1 +2 swings from the chandelier
                      gm skips p2, gm withdraws p2, gm drops p2, gm brings p3
  quit      stop here; every move is saved"""


def say(text: str = "", style: str = "") -> None:
    line = Text(text, style=style)
    line.highlight_regex(RED_CARD, "red")
    console().print(line)


def clear() -> None:
    """Wipe the screen and its scrollback, where the last player's hand would still be."""
    print("\x1b[H\x1b[2J\x1b[3J" if sys.stdout.isatty() else "\n" * 3, end="", flush=True)


def cards(codes: Sequence[str], hidden: int = 0) -> Text:
    back = Text("[##]", style="white on blue")
    drawn = [back if code == "?" else Text(f"[{face_of(code)}]", style=colour_of(code)) for code in codes]
    return Text(" ").join(drawn + [back] * hidden)


def colour_of(code: str) -> str:
    ink = "magenta" if code[0] == "X" else "red3" if code[-1] in "DH" else "grey0"
    return f"{ink} on bright_white"


def show_table(view: View) -> None:
    say()
    width = max(len(fighter.name) for fighter in view.fighters)
    for seat, fighter in enumerate(view.fighters, 1):
        mark = "»" if seat == view.initiative else " "
        name = isolated(fighter.name) + " " * (width - len(fighter.name))
        say(
            f"{mark} {name}  {standing(fighter, seat)}",
            "dim" if fighter.out or fighter.reserve else "",
        )
    if view.up_next:
        say(f"  Next: {isolated(view.fighters[view.up_next - 1].name)}", "dim")
    for ruling in view.waiting:
        say(f"  Next round {ruling}.", "magenta")
    for laid in view.table:
        console().print(on_the_table(laid, view))
    console().print(Text("  Your hand: ", style="bold") + (cards(view.hand) if view.hand else Text("empty")))
    say()


def standing(fighter: FighterView, seat: int) -> str:
    if fighter.reserve:
        return "joins next round" if fighter.joining else f"in reserve, until `gm brings p{seat}`"
    if fighter.out:
        return "out"
    pips = "●" * fighter.hand_size + "○" * (fighter.full_hand - fighter.hand_size)
    team = fighter.team and f"of the {isolated(fighter.team)}"
    notes = filter(None, [*fighter.facts, team, *fighter.conditions])
    return f"{pips}  {', '.join(notes)}".rstrip()


def on_the_table(laid: LaidCards, view: View) -> Text:
    known, owner = laid.face_up + laid.face_down, isolated(view.fighters[laid.seat - 1].name)
    what = " ".join(filter(None, [laid.line, laid.kind.replace("-", " ")]))
    return Text(f"  {owner}'s {what}: ") + cards(known, laid.count - len(known))


def show_menu(items: Sequence[Item]) -> None:
    if not items:
        say(f"  {TYPE_IT}", "dim")
    for number, item in enumerate(items, 1):
        say(f"{number:4}  {item.text}")


def show_ladder(rungs: Sequence[Rung]) -> None:
    for rung in rungs:
        say(f"{rung.number}  {rung.setup.names[1]}: {rung.setup.heading}", "bold")
        say(f"   {rung.rumour}")
    say(f"\nTo begin: passado play {rungs[0].setup.rules} --ladder 1", "dim")


def show_rules(setup: Setup) -> None:
    for heading, sentences in rulebook(setup).items():
        say(f"\n{heading}", "bold")
        for sentence in sentences:
            say(f"- {sentence}")
    say()
