"""Calls about a set-up that is not a duel yet: its file, and its rules card."""

from dataclasses import dataclass
from typing import Literal

from passado.calls.bounds import Fields, Moves
from passado.calls.catalogue import Example, example_of
from passado.calls.command import Sender, Standalone, Upload
from passado.core.looks import Look, look_of
from passado.core.setup import Setting, Setup
from passado.core.views import Place
from passado.formats import duel_files
from passado.formats.setup import house_setup
from passado.games import game_of
from passado.match.service import Service
from passado.narration.rulebook import rulebook


@dataclass(frozen=True)
class DuelFile:
    setup: Fields
    moves: list[str]
    title: str
    setting: Setting
    looks: list[Look]
    text: str


@dataclass(frozen=True)
class RulesCard:
    rules: dict[str, list[str]]
    mat: list[Place]
    options: Fields


class ReadDuelFile(Upload):
    call: Literal["read-duel-file"] = "read-duel-file"

    def run(self, sender: Sender) -> Example:
        read = example_of(self.data, self.name)
        with duel_files.blamed_on(self.name):
            duel_files.check_length(read.moves, sender.service.limits.moves_of_a_duel)
        return read


class WriteDuelFile(Standalone):
    """Checks a set-up as a file is checked. House rules that come alone are given two stand-ins."""

    call: Literal["write-duel-file"] = "write-duel-file"
    bulky = True
    setup: Fields
    moves: Moves

    def run(self, _: Service) -> DuelFile:
        setup = house_setup(self.setup, self.moves)
        looks = [look_of(each.name, each.look, seat) for seat, each in enumerate(setup.fighters)]
        text = duel_files.render(setup, self.moves)
        return DuelFile(setup.as_dict(), self.moves, setup.heading, setup.setting, looks, text)


class ReadRulesCard(Standalone):
    call: Literal["rules-card"] = "rules-card"
    setup: Fields

    def run(self, _: Service) -> RulesCard:
        return card_of(house_setup(self.setup))


def card_of(setup: Setup) -> RulesCard:
    return RulesCard(rulebook(setup), game_of(setup).mat(setup), setup.as_dict()["options"])
