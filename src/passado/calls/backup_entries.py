"""One duel or scene of a backup: how it is saved, checked, compared with the table's own and put back."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from passado.calls.bounds import Fields, at_most, small
from passado.core.errors import PassadoError
from passado.engine.duel import Duel
from passado.formats.duel_files import MOST_MOVES
from passado.formats.setup import house_setup, read_setup
from passado.match.listing import title_and_names
from passado.match.refusals import Limits, RefusedError
from passado.match.scenes.state import SceneState
from passado.match.service import Service
from passado.match.state import MatchState, StoredDuel
from passado.match.store import Store

Id = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]
Progress = Literal["new", "no-further", "further", "another-way"]  # of an entry, against the table's own


class SavedDuel(BaseModel):
    id: Id
    setup: Fields
    state: MatchState
    moves: Annotated[list[str], at_most(MOST_MOVES)]
    by_bots: Annotated[list[int], at_most(MOST_MOVES)]


class BackupEntry(BaseModel):
    """One duel, or a scene with all of its duels. This is a stored format."""

    id: Id
    changed: Annotated[int, Field(ge=0)] = 0  # in seconds since 1970. Backup 1 does not say.
    scene: SceneState | None = None
    duels: Annotated[list[SavedDuel], at_most(Limits.duels_of_a_scene)]

    @property
    def title(self) -> str:
        return self.scene.title if self.scene else title_and_names(self.duels[0].setup)[0]

    def history(self) -> dict[str, Sequence[object]]:
        """All that has happened in it, as lists that play only ever adds to."""
        lists: dict[str, Sequence[object]] = {duel.id: duel.moves for duel in self.duels}
        if scene := self.scene:
            lists["all duels"] = [duel.id for duel in scene.duels]
            lists["all fighters"] = [each.character.name for each in scene.participants]
            lists["all notices"] = [notice.text for notice in scene.notices]
            lists["its end"] = [True] * scene.ended
        return lists

    def includes(self, other: "BackupEntry") -> bool:
        own = self.history()
        return all(own.get(name, [])[: len(events)] == events for name, events in other.history().items())


def entry_of(store: Store, id: str, is_scene: bool) -> BackupEntry:
    scene = store.load_scene(id) if is_scene else None
    duels = [store.load(duel.id) for duel in scene.duels] if scene else [store.load(id)]
    saved = [SavedDuel.model_validate(it._asdict() | {"by_bots": sorted(it.by_bots)}) for it in duels]
    changed = store.about_scene(id)[-1] if scene else store.about_duel(id)[-1]
    return BackupEntry(id=id, changed=changed, scene=scene, duels=saved)


def progress_of(store: Store, entry: BackupEntry) -> Progress:
    if not (store.has_scene if entry.scene else store.has)(entry.id):
        return "no-further" if any(store.has(duel.id) for duel in entry.duels) else "new"
    try:
        here = entry_of(store, entry.id, bool(entry.scene))
    except RefusedError:  # The table's own is damaged.
        return "further"
    return "no-further" if here.includes(entry) else "further" if entry.includes(here) else "another-way"


def put_back(service: Service, entry: BackupEntry, duels: list[StoredDuel]) -> None:
    """In place of the table's own, if it has one. All of it is written, or nothing."""
    store = service.store
    duels = [newer_than_stored(store, duel) for duel in duels]
    with store.writing():
        if entry.scene:
            if store.has_scene(entry.id):
                service.scenes.delete(entry.id)
            service.scenes.require_space()
            service.matches.require_space(len(duels))
            store.save_scene(entry.id, entry.scene.but(by_guest=False), duels)
        else:
            service.matches.require_space(not store.has(entry.id))
            store.save(duels[0])
        store.backdate("scenes" if entry.scene else "duels", entry.id, entry.changed)
    service.matches.forget({duel.id for duel in duels})


def newer_than_stored(store: Store, duel: StoredDuel) -> StoredDuel:
    """A move that was meant for the duel that is replaced must be refused as stale."""
    try:
        version = max(duel.state.version, store.load(duel.id).state.version + 1)
    except RefusedError:
        return duel
    return duel._replace(state=duel.state.but(version=version))


def checked(entry: BackupEntry) -> list[StoredDuel]:
    """Nothing goes into the database that could not be opened from it."""
    scene, seats = entry.scene, {saved.id: len(saved.state.seats) for saved in entry.duels}
    if scene:
        check_scene(scene)
    fits = seats == {it.id: len(it.participants) for it in scene.duels} if scene else [*seats] == [entry.id]
    if not fits or any(saved.state.part_of != (scene and entry.id) for saved in entry.duels):
        raise PassadoError("its duels are not its own")
    return [replayed(saved) for saved in entry.duels]


def check_scene(scene: SceneState) -> None:
    house_setup({"rules": scene.rules, "options": scene.options})
    for number in (number for duel in scene.duels for number in duel.participants):
        scene.participant(number)
    for each in scene.participants:
        small({"sheet": each.sheet})


def replayed(saved: SavedDuel) -> StoredDuel:
    duel = Duel(read_setup(saved.setup, saved.moves), saved.moves)
    if len(saved.state.seats) != len(duel.setup.fighters):
        raise PassadoError("its seats are not its own")
    outcome = duel.view().prompt if duel.over else None
    state = saved.state.but(by_guest=False)  # What the host restores is the host's.
    return StoredDuel(saved.id, duel.setup.as_dict(), state, duel.moves, {*saved.by_bots}, outcome)
