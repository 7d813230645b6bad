"""A scene in play: who joins it, who fights whom, and what they carry away."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from passado.core.setup import CardsHeld, Setup, check_names
from passado.formats.characters import Character, read_character
from passado.formats.setup import house_setup, read_setup
from passado.match import keys
from passado.match.latecomers import Brought, joined_by, new_seat
from passado.match.match import Match, Save
from passado.match.matches import Matches
from passado.match.refusals import RefusedError, fighter_at
from passado.match.scenes.setups import Sides, after_duel, after_ruling, is_unconscious, setup_for, title_of
from passado.match.scenes.state import FOES, HEROES, Participant, SceneDuel, SceneState, for_anyone
from passado.match.seating import Holder, Seated
from passado.match.state import MatchState, SeatAccess, StoredDuel

Sheet = dict[str, Any] | None  # a roster's entry


class Scene(Seated):
    """Each duel gets the digests of the scene's keys, so one key opens every duel of its holder."""

    noun, seat_noun = "scene", "part"
    state: SceneState

    def __init__(self, id: str, state: SceneState, matches: Matches) -> None:
        super().__init__(id)
        self.state, self._matches = state, matches
        self.running: dict[str, Match] = {}

    @property
    def title(self) -> str:
        return self.state.title

    @property
    def seats(self) -> Sequence[SeatAccess]:
        return [each.access for each in self.state.participants]

    def name(self, seat: int) -> str:
        return self.state.participant(seat).character.name

    def catch_up(self) -> None:
        """Follow the running duels, some of which may have ended while the scene was not in memory."""
        for duel in self.state.running:
            self._follow(self.running.get(duel.id) or self._matches.find(duel.id))
        self._try_to_carry_hurts()

    def all_matches(self) -> list[Match]:
        return [self._matches.find(duel.id) for duel in self.state.duels]

    def is_away(self, seat: int) -> bool:
        digest = self.seats[seat - 1].key_digest or ""
        return super().is_away(seat) and not any(match.present[digest] for match in self.running.values())

    def add_fighters(
        self, fighters: list[dict[str, Any]], gm_key: str, sheets: Sequence[Sheet] = ()
    ) -> list[int]:
        """Returns their numbers."""
        first = len(self.seats) + 1
        self._commit(self._with_fighters(self._unended(), fighters, gm_key, sheets))
        return [*range(first, len(self.seats) + 1)]

    def bring(
        self,
        match: Match,
        character: Character,
        beside: int | None,
        holder: Holder,
        gm_key: str,
        version: int,
        sheet: Sheet,
    ) -> Brought:
        """Into the scene and into one of its duels, or into neither."""
        state, number = self._unended(), len(self.seats) + 1
        access, key, invite = new_seat(holder, gm_key, number)
        self._require_room(1)
        state = entered_by(state, character, access, sheet)
        self._send_in(state, number, match, beside, version)
        return Brought(len(match.seats), number, key, invite)

    def send_in(self, number: int, duel: str, beside: int | None) -> None:
        if duel not in self.running:
            raise RefusedError("conflict", "That duel is not under way in this scene.")
        self._send_in(self._unended(), number, self.running[duel], beside, None)

    def undo(self, match: Match, version: int) -> None:
        """A latecomer who is taken back stays in the scene, and is free."""
        match.undo(version, self._saving())

    def set_sheet(self, number: int, sheet: Sheet) -> None:
        self._commit(self.state.with_participant(number, self.state.participant(number).but(sheet=sheet)))

    def set_options(self, options: dict[str, Any]) -> dict[str, Any]:
        """Returns their clean form."""
        self._commit(under(self._unended(), options))
        return self.state.options

    def pair_off(
        self,
        pairings: Sequence[Sides],
        options: dict[str, Any],
        fighters: Sequence[dict[str, Any]] = (),
        gm_key: str = "",
        sheets: Sequence[Sheet] = (),
    ) -> list[int]:
        """Bring on `fighters`, the first of whom is -1 on a side, and start all of these duels. Or do nothing.

        Returns the newcomers' numbers.
        """
        state, present = under(self._unended(), options), len(self.seats)
        if len(state.duels) + len(pairings) > (most := self._matches.limits.duels_of_a_scene):
            raise RefusedError("conflict", f"A scene has room for {most} duels. End it, and begin another.")
        self._matches.require_space(len(pairings), state.by_guest)
        state = self._with_fighters(state, fighters, gm_key, sheets)
        begun: list[Match] = []
        for sides in pairings:
            numbered = [[present - it if it < 0 else it for it in side] for side in sides]
            numbers = tuple(number for side in numbered for number in side)
            require_ready(state, numbers)
            setup = setup_for(state.but(options=options), numbered)
            # One fight is in one place: that of the duels under way, if there are any.
            setting = next((it.duel.setup for it in (*self.running.values(), *begun)), setup).setting
            begun.append(match := self._new_match(state, setup.with_options(setting=setting), numbers))
            duel = SceneDuel(id=match.id, title=title_of(setup), participants=numbers)
            state = state.but(duels=(*state.duels, duel))
        self._commit(state.with_options_of(begun[0].duel.setup), begun)
        return [*range(present + 1, len(self.seats) + 1)]

    def set_hurts(self, number: int, injuries: int, wounds_taken: int) -> None:
        state = self._unended()
        was = state.participant(number)
        if state.is_fighting(number):
            raise RefusedError("conflict", f"{was.character.name} is in a duel: make the ruling there.")
        now = after_ruling(state, was, injuries, wounds_taken)
        news = f"The game master rules on {now.character.name}: {now.condition}."
        self._commit(state.with_participant(number, now, news))

    def set_cards(self, number: int, cards: CardsHeld) -> None:
        was = self._unended().participant(number)
        if self.state.is_fighting(number):
            raise RefusedError("conflict", f"{was.character.name} is in a duel: change the cards after it.")
        now = was.but(character=was.character.model_copy(update={"cards": cards}))
        self._commit(self.state.with_participant(number, now))

    def assign(self, seat: int, access: SeatAccess, bot: str | None, news: str | None) -> None:
        """In every duel of the scene, too."""
        for duel in self.state.running if bot else ():
            if seat in duel.participants:
                self._matches.find(duel.id).require_dealt(duel.participants.index(seat) + 1)
        # The duels come first: if a write fails, the scene still shows the change as not made, to be tried again.
        for duel, match in zip(self.state.duels, self.all_matches(), strict=True):
            if seat in duel.participants:
                match.assign(duel.participants.index(seat) + 1, access.mirrored(), bot, news)
        was = self.state.participant(seat)
        changes = {"bot": bot, "team": FOES if was.foe else HEROES}  # A new player changes nobody's side.
        now = was.but(character=read_character(was.character.as_dict() | changes), access=access)
        self._commit(self.state.with_participant(seat, now, news))

    def hold(self, on_hold: bool) -> None:
        for match in [*self.running.values()]:
            match.hold(on_hold)

    def end(self) -> None:
        for match in [self.running[duel.id] for duel in self._unended().running]:
            if not match.duel.over:
                match.play("gm ends", "gm")
        self._carry_hurts()
        self._commit(self.state.but(ended=True))

    def store_access(self, seat: int, access: SeatAccess) -> None:
        self._commit(self.state.with_participant(seat, self.state.participant(seat).but(access=access)))

    def admit_deputy(self, gm_key: str) -> None:
        for match in self.all_matches():
            match.admit_deputy(gm_key)
        self._commit(self.state.with_deputy(gm_key))

    def _require_room(self, newcomers: int) -> None:
        if len(self.seats) + newcomers > (most := self._matches.limits.fighters_of_a_scene):
            raise RefusedError("conflict", f"A scene has room for {most} fighters. Make a mob of the thugs.")

    def _with_fighters(
        self, state: SceneState, fighters: Sequence[dict[str, Any]], gm_key: str, sheets: Sequence[Sheet]
    ) -> SceneState:
        self._require_room(len(fighters))
        for place, fields in enumerate(fighters):
            with fighter_at("fighters", place):
                character = read_character(fields)
                number = len(state.participants) + 1
                access = SeatAccess() if character.bot else SeatAccess().offered(gm_key, number)
                state = entered_by(state, character, access, sheets[place] if place < len(sheets) else None)
        return state

    def _send_in(
        self, state: SceneState, number: int, match: Match, beside: int | None, version: int | None
    ) -> None:
        require_ready(state, [number])
        joining = state.participant(number)
        setup = joined_by(match, joining.character, beside)
        match.bring(setup, joining.access.mirrored(), version, self._saving(state, [number]))

    def _saving(self, changed: SceneState | None = None, joining: Sequence[int] = ()) -> Save:
        """Writes a duel whose fighters may have changed, and the scene with it."""

        def save(duel: StoredDuel, kept: int) -> None:
            state = with_fighters_of(changed or self.state, duel, joining)
            self._matches.store.save_scene(self.id, state, [duel], kept)
            self.state = state

        return save

    def _new_match(self, scene: SceneState, setup: Setup, numbers: Sequence[int]) -> Match:
        seats = tuple(scene.participant(number).access.mirrored() for number in numbers)
        shared = scene.model_dump(include={"gm_digest", "watch_digest", "deputies", "by_guest"})
        state = MatchState(**shared, seats=seats, part_of=self.id)
        return Match(keys.new_id(), self._matches.new_duel(setup), state, self._matches.store.save)

    def _follow(self, match: Match) -> None:
        if match.id not in self.running:
            self.running[match.id] = self._matches.keep(match)
            match.listeners.append(self._duel_changed)

    def _duel_changed(self) -> None:
        self._try_to_carry_hurts()
        self.tell_listeners()

    def _try_to_carry_hurts(self) -> None:
        """A full disk must refuse neither a move that is stored nor a look. The next call tries again."""
        with suppress(RefusedError):
            self._carry_hurts()

    def _carry_hurts(self) -> None:
        for duel in self.state.running:
            if (match := self.running.get(duel.id)) and match.duel.over:
                self._commit(after_duel(self.state, duel, match.duel.setup, match.view(None)))
                self.running.pop(duel.id).listeners.remove(self._duel_changed)

    def _unended(self) -> SceneState:
        if self.state.ended:
            raise RefusedError("conflict", "The scene has ended.")
        return self.state

    def _commit(self, state: SceneState, begun: Sequence[Match] = ()) -> None:
        self.require_open()
        self._matches.store.save_scene(self.id, state, [match.stored for match in begun])
        self.state = state
        for match in begun:
            self._follow(match)
        self.tell_listeners()


def under(state: SceneState, options: dict[str, Any]) -> SceneState:
    return state.with_options_of(house_setup({"rules": state.rules, "options": for_anyone(options)}))


def entered_by(state: SceneState, character: Character, access: SeatAccess, sheet: Sheet) -> SceneState:
    check_names([each.character.name for each in state.participants] + [character.name], lambda _: ("name",))
    unconscious = is_unconscious(state, character)
    new = Participant(character=character, access=access, unconscious=unconscious, sheet=sheet)
    news = f"{character.name} enters." if state.duels else None
    return state.with_participant(len(state.participants) + 1, new, news)


def with_fighters_of(state: SceneState, stored: StoredDuel, joining: Sequence[int]) -> SceneState:
    """Only a duel's last seat comes or goes."""
    setup, duel = read_setup(stored.setup), next(it for it in state.duels if it.id == stored.id)
    numbers = (*duel.participants, *joining)[: len(setup.fighters)]
    return state.with_duel(duel.but(participants=numbers, title=title_of(setup)))


def require_ready(state: SceneState, numbers: Sequence[int]) -> None:
    for number in numbers:
        name = state.participant(number).character.name
        if state.participant(number).unconscious:
            raise RefusedError("conflict", f"{name} is unconscious. Heal an injury or a wound first.")
        if state.is_fighting(number) or numbers.count(number) > 1:
            raise RefusedError("conflict", f"{name} can be in only one place at a time.")
