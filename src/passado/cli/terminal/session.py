"""A duel in the terminal: people are asked for their moves, and the match does the rest."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from passado.cli.output import complain, show_story
from passado.cli.terminal import screen
from passado.cli.terminal.menu import menu, understand
from passado.core.errors import DuelFileError, IllegalMoveError
from passado.core.text import tidy
from passado.engine.bots import Bot
from passado.engine.choices import Choice
from passado.engine.duel import Duel
from passado.engine.view import View
from passado.formats import duel_files
from passado.formats.toml import write_whole
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.state import MatchState, StoredDuel


class Session:
    def __init__(self, duel: Duel, bots: Mapping[int, Bot], path: Path) -> None:
        self.setup, self.path = duel.setup, path
        no_keys = MatchState(gm_digest="", watch_digest="", seats=())
        self.match = Match(path.name, duel, no_keys, self.save, bots=bots)
        self.people = [seat for seat in range(1, len(duel.setup.fighters) + 1) if seat not in bots]
        self.at_screen = self.people[0] if len(self.people) == 1 else None
        self.heard: dict[int | None, int] = {}  # how much of the story each viewer has been shown

    def fight(self) -> None:
        """Play to the end. Raises `EOFError` or `KeyboardInterrupt` if the players leave."""
        while (seat := self.match.duel.next) is not None:
            if self.match.bot_to_move:
                self.match.play_bot()
            else:
                self.take_turn(seat)
        self.put_hand_away()
        view = self.tell_news(self.at_screen)
        for each in view.instructions:
            screen.say(f"{self.setup.told_names[each.seat - 1]}: {each.text}", "bold")

    def put_hand_away(self) -> None:
        if len(self.people) > 1 and self.at_screen is not None:
            screen.clear()
            self.at_screen = None

    def save(self, duel: StoredDuel, _: int) -> None:
        try:
            write_whole(self.path, duel_files.render(self.setup, duel.moves))
        except DuelFileError as error:
            complain(error)  # the duel goes on, and the next move tries again

    def tell_news(self, viewer: int | None) -> View:
        view = self.match.view(viewer)
        show_story(view.story[self.heard.get(viewer, 0) :])
        self.heard[viewer] = len(view.story)
        return view

    def draw_curtain(self, seat: int) -> None:
        self.put_hand_away()
        name = self.tell_news(None).fighters[seat - 1].name
        screen.say(f"\nIt is {name}'s move. Everyone else, look away.", "bold")
        if input("Press Enter when ready. ").strip().casefold() == "quit":
            raise EOFError
        screen.clear()
        self.at_screen = seat

    def take_turn(self, seat: int) -> None:
        if seat in self.setup.real_seats:  # They have nothing on the screen to hide.
            self.put_hand_away()
        elif seat != self.at_screen:
            self.draw_curtain(seat)
        self.tell_news(self.at_screen)
        view = self.match.view(seat)
        screen.show_table(view)
        screen.say(view.prompt, "bold")
        if view.turn == seat and not self.match.rung:
            screen.say("To do something else, type `act`, with words if you like.", "dim")
        choices: Sequence[Choice] | None = view.choices
        while choices is not None:
            screen.show_menu(menu(choices, view))
            choices = self.ask(view, choices)

    def ask(self, view: View, choices: Sequence[Choice]) -> Sequence[Choice] | None:
        """Read input until it narrows the choices, or returns None because the duel has changed."""
        assert view.seat is not None
        while True:
            text = tidy(input(f"{view.fighters[view.seat - 1].name}> "))
            try:
                return self.obey(text, view.seat, view, choices)
            except (IllegalMoveError, RefusedError) as error:
                screen.say(str(error), "yellow")

    def obey(self, text: str, seat: int, view: View, choices: Sequence[Choice]) -> Sequence[Choice] | None:
        match text.casefold().split():
            case ["quit" | "q" | "exit"]:
                raise EOFError
            case ["help" | "?" | "h"]:
                screen.say(f"{screen.HELP}\n")
                return choices
            case ["rules"]:
                screen.show_rules(self.setup)
            case ["back"]:
                return view.choices
            case ["hint"]:
                screen.say(f"The master's hint: {self.match.hint(seat)}", "green")
                return view.choices
            case ["undo"]:
                self.undo()
            case ["gm", *_]:
                self.match.play(text, by="gm")
            case _:
                meant = understand(text, choices, view)
                if not isinstance(meant, str) and len(meant) > 1:
                    return meant
                self.match.play(meant if isinstance(meant, str) else meant[0].move, by=seat)
        return None

    def undo(self) -> None:
        before = self.match.view(None).story
        self.match.undo()
        after = self.match.view(None).story
        kept = next(
            (at for at, pair in enumerate(zip(before, after, strict=False)) if pair[0] != pair[1]), len(after)
        )
        self.heard = {viewer: min(heard, kept) for viewer, heard in self.heard.items()}
        screen.say("The last decision is taken back.", "magenta")
