"""The database's share of a backup. The page writes and reads the file, and passes it a part at a time."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field, ValidationError

from passado.calls.bounds import Fields, Ids, at_most
from passado.calls.command import ByHost
from passado.core.errors import PassadoError
from passado.engine.duel import Duel
from passado.formats.duel_files import MOST_MOVES
from passado.formats.setup import house_setup, read_setup
from passado.match.locking import unlocked
from passado.match.refusals import Limits, RefusedError
from passado.match.scenes.state import SceneState
from passado.match.service import Service
from passado.match.state import MatchState, StoredDuel
from passado.match.store import Store

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]


class SavedDuel(BaseModel):
    id: Id
    setup: Fields
    state: MatchState
    moves: Annotated[list[str], at_most(MOST_MOVES)]
    by_bots: Annotated[list[int], at_most(MOST_MOVES)]


class BackupEntry(BaseModel):
    """One duel, or a scene with all of its duels. This is a stored format."""

    id: Id
    scene: SceneState | None = None
    duels: Annotated[list[SavedDuel], at_most(Limits.duels_of_a_scene)]


@dataclass
class BackupPart:
    entries: list[Fields] = field(default_factory=list)
    kept: Fields = field(default_factory=dict)
    unreadable: int = 0


@dataclass
class Restored:
    added: int = 0
    there_already: int = 0  # These are left as they are, since they may have been played on since.
    unreadable: int = 0


class BackUp(ByHost):
    """Every part has all that is kept for the host."""

    call: Literal["back-up"] = "back-up"
    duels: Ids
    scenes: Ids

    def run(self, service: Service) -> BackupPart:
        store = service.store
        part = BackupPart(kept={name: store.kept(name).value for name in store.kept_revisions()})
        for id in (*self.duels, *self.scenes):
            try:
                part.entries.append(entry_of(store, id, id in self.scenes).model_dump(mode="json"))
            except RefusedError as error:  # What is sound is worth all the more when something is damaged.
                part.unreadable += error.kind == "damaged"
        return part


def entry_of(store: Store, id: str, is_scene: bool) -> BackupEntry:
    scene = store.load_scene(id) if is_scene else None
    duels = [store.load(duel.id) for duel in scene.duels] if scene else [store.load(id)]
    saved = [SavedDuel.model_validate(it._asdict() | {"by_bots": sorted(it.by_bots)}) for it in duels]
    return BackupEntry(id=id, scene=scene, duels=saved)


class Restore(ByHost):
    call: Literal["restore"] = "restore"
    acts = bulky = slow = True
    entries: Annotated[list[dict[str, Any]], at_most(Limits.stored_duels)]  # Each is read as a `BackupEntry`.

    def run(self, service: Service) -> Restored:
        done = Restored()
        for fields in self.entries:
            try:
                entry = BackupEntry.model_validate(fields)
                with unlocked():
                    duels = checked(entry)
            except (PassadoError, ValidationError):
                done.unreadable += 1
                continue
            if service.store.has_scene(entry.id) or any(service.store.has(duel.id) for duel in duels):
                done.there_already += 1
            else:
                add(service, entry, duels)
                done.added += 1
        return done


def add(service: Service, entry: BackupEntry, duels: list[StoredDuel]) -> None:
    service.matches.require_space(len(duels))
    if entry.scene:
        service.scenes.require_space()
        service.store.save_scene(entry.id, entry.scene.but(by_guest=False), duels)
    else:
        service.store.save(duels[0])


def checked(entry: BackupEntry) -> list[StoredDuel]:
    """Nothing goes into the database that could not be opened from it."""
    scene, seats = entry.scene, {saved.id: len(saved.state.seats) for saved in entry.duels}
    if scene:
        house_setup({"rules": scene.rules, "options": scene.options})
        for number in (number for duel in scene.duels for number in duel.participants):
            scene.participant(number)
    fits = seats == {it.id: len(it.participants) for it in scene.duels} if scene else [*seats] == [entry.id]
    if not fits or any(saved.state.part_of != (scene and entry.id) for saved in entry.duels):
        raise PassadoError("its duels are not its own")
    return [replayed(saved) for saved in entry.duels]


def replayed(saved: SavedDuel) -> StoredDuel:
    duel = Duel(read_setup(saved.setup), saved.moves)
    if len(saved.state.seats) != len(duel.setup.fighters):
        raise PassadoError("its seats are not its own")
    outcome = duel.view().prompt if duel.over else None
    state = saved.state.but(by_guest=False)  # What the host restores is the host's.
    return StoredDuel(saved.id, duel.setup.as_dict(), state, duel.moves, {*saved.by_bots}, outcome)
