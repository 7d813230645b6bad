"""A scene in play: who joins it, who fights whom, and what they carry away."""

from collections.abc import Sequence
from typing import Any

from passado.engine.duel import Duel
from passado.formats.characters import read_character, read_roster
from passado.server import keys
from passado.server.hall import Hall
from passado.server.refusals import RefusedError
from passado.server.scenes import casting
from passado.server.scenes.script import Bout, Part, Script
from passado.server.sitting import Chair, Sitting

# A duel's seat stays open for a player who has not come yet, but only the scene can give it to them.
RESERVED = Chair(invite_digest="")


class Stage:
    """Each duel gets the digests of the scene's keys, so one key opens every duel of its holder."""

    def __init__(self, id: str, script: Script, hall: Hall) -> None:
        self.id, self.script, self.hall = id, script, hall

    async def catch_up(self) -> None:
        """Carry over the hurts of duels that have ended. A finished duel never changes, so this can wait."""
        for bout in self.script.running:
            duel = (await self.hall.find(bout.id)).duel
            if duel.over:
                script, view = self.script, duel.view(None)
                for number, fighter in zip(bout.parts, view.fighters, strict=True):
                    part = casting.after_duel(script, script.part(number), fighter)
                    script = script.with_part(number, part)
                bouts = [each.but(outcome=view.prompt) if each == bout else each for each in script.bouts]
                self._commit(script.but(bouts=tuple(bouts)))

    def bring_on(self, fighters: list[dict[str, Any]], gm_key: str) -> None:
        script, most = self._unended(), self.hall.limits.fighters_of_a_scene
        if len(script.parts) + len(fighters) > most:
            raise RefusedError(409, f"A scene has room for {most} fighters. Make a mob of the thugs.")
        characters = read_roster([*(part.character for part in script.parts), *fighters])
        for number, character in [*enumerate(characters, 1)][len(script.parts) :]:
            chair = Chair() if character.bot else Chair().offered(gm_key, number)
            part = Part(
                character=character, chair=chair, unconscious=casting.is_unconscious(script, character)
            )
            script = script.with_part(number, part)
            if script.bouts:
                script = script.announcing(f"{character.name} enters.")
        self._commit(script)

    async def pair_off(self, pairings: Sequence[casting.Sides], options: dict[str, Any]) -> None:
        """Start all of these duels, or none."""
        script, most = self._unended().but(options=options), self.hall.limits.duels_of_a_scene
        if len(script.bouts) + len(pairings) > most:
            raise RefusedError(409, f"A scene has room for {most} duels. End it, and begin another.")
        self.hall.require_space(len(pairings))
        duels = []
        for sides in pairings:
            parts = tuple(number for side in sides for number in side)
            require_ready(script, parts)
            duel = Duel(casting.setup_for(script, sides))
            bout = Bout(id=keys.new_id(), title=casting.billing(script, sides), parts=parts)
            script = script.but(bouts=(*script.bouts, bout), options=duel.setup.as_dict()["options"])
            duels.append((bout.id, duel.setup.as_dict(), self._sitting(parts), duel.moves))
        self.hall.store.save_scene(self.id, script.model_dump_json(), duels)
        self.script = script
        await self.catch_up()  # which wakes the bots

    def rule(self, number: int, injuries: int, wounds_taken: int) -> None:
        script = self._unended()
        part = script.part(number)
        if script.bout_of(number):
            raise RefusedError(409, f"{part.character.name} is in a duel: make the ruling there.")
        hurt = read_character(part.character.as_dict() | {"injuries": injuries, "wounds_taken": wounds_taken})
        part = part.but(character=hurt, unconscious=casting.is_unconscious(script, hurt))
        ruling = f"The game master rules on {hurt.name}: {casting.condition(part)}."
        self._commit(script.with_part(number, part).announcing(ruling))

    async def seat(self, number: int, announcement: str | None = None) -> str:
        """Give a fighter to a person, and return their new key."""
        key = keys.new_key()
        chair = self.script.part(number).chair.but(key_digest=keys.digest(key))
        await self._recast(number, chair, None, announcement)
        return key

    async def invite(self, number: int, gm_key: str) -> None:
        part = self.script.part(number)
        news = f"The game master invites a new player for {part.character.name}."
        await self._recast(number, part.chair.offered(gm_key, number), None, news)

    async def hand_to_bot(self, number: int, bot: str) -> None:
        part = self.script.part(number)
        news = f"The game master hands {part.character.name} to the computer ({bot})."
        await self._recast(number, Chair(issue=part.chair.issue), bot, news)

    async def end(self) -> None:
        for bout in self._unended().running:
            room = await self.hall.find(bout.id)
            if not room.duel.over:
                room.play("gm ends", "gm", room.sitting.version)
        await self.catch_up()
        self._commit(self.script.but(ended=True))

    async def delete(self) -> None:
        rooms = [await self.hall.find(bout.id) for bout in self.script.bouts]
        self.hall.store.delete_scene(self.id, [room.id for room in rooms])
        for room in rooms:
            room.close()

    async def _recast(self, number: int, chair: Chair, bot: str | None, announcement: str | None) -> None:
        script, part = self.script, self.script.part(number)
        character = read_character(part.character.as_dict() | {"bot": bot})
        # The duels come first: if a write fails, the scene still shows the change as not made, to be tried again.
        for bout in (bout for bout in script.bouts if number in bout.parts):
            room, seat = await self.hall.find(bout.id), bout.parts.index(number) + 1
            if room.duel.over:
                await room.reseat(seat, in_a_duel(chair), room.duel.setup.bots.get(seat), None)
            else:
                await room.reseat(seat, in_a_duel(chair), character.bot, announcement)
        script = script.with_part(number, part.but(character=character, chair=chair))
        self._commit(script.announcing(announcement) if announcement else script)

    def _sitting(self, parts: Sequence[int]) -> Sitting:
        script = self.script
        chairs = tuple(in_a_duel(script.part(number).chair) for number in parts)
        return Sitting(
            gm_digest=script.gm_digest, watch_digest=script.watch_digest, chairs=chairs, part_of=self.id
        )

    def _unended(self) -> Script:
        if self.script.ended:
            raise RefusedError(409, "The scene has ended.")
        return self.script

    def _commit(self, script: Script) -> None:
        self.hall.store.save_scene(self.id, script.model_dump_json())
        self.script = script


def in_a_duel(chair: Chair) -> Chair:
    return RESERVED if chair.open else Chair(key_digest=chair.key_digest)


def require_ready(script: Script, parts: Sequence[int]) -> None:
    for number in parts:
        part = script.part(number)
        if part.unconscious:
            raise RefusedError(409, f"{part.character.name} is unconscious. Heal an injury or a wound first.")
        if script.bout_of(number) or parts.count(number) > 1:
            raise RefusedError(409, f"{part.character.name} can be in only one place at a time.")
