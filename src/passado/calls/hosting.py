"""Calls that need the host's key: whoever started Passado looks after all that is stored in it."""

from dataclasses import dataclass
from typing import Annotated, Literal

from passado.calls.bounds import Fields, Ids, at_most
from passado.calls.command import Addressed, ByHost
from passado.match import keys
from passado.match.listing import Listed, list_duels, list_scenes
from passado.match.match import Match
from passado.match.refusals import RefusedError
from passado.match.seating import Keys
from passado.match.service import Service

KeptName = Literal["roster", "house-rules"]


@dataclass(frozen=True)
class Listing:
    duels: list[Listed]
    scenes: list[Listed]
    most_duels: int
    most_scenes: int


@dataclass(frozen=True)
class KeptForHost:
    value: list[Fields] | None
    revision: int


class ListAll(ByHost):
    call: Literal["host-list"] = "host-list"

    def run(self, service: Service) -> Listing:
        duels = list_duels(service.store)
        scenes = list_scenes(service.store)
        return Listing(duels, scenes, service.limits.stored_duels, service.limits.stored_scenes)


class TakeOver(ByHost, Addressed):
    """The host becomes one more game master, so no link stops working."""

    call: Literal["take-over"] = "take-over"

    def run(self, service: Service) -> Keys:
        at = self.find(service)
        if isinstance(at, Match):
            at.require_no_scene()
        gm_key = keys.deputy_key(service.host_key, at.id)
        at.admit_deputy(gm_key)
        return at.keys_for(gm_key)


class DeleteMany(ByHost):
    """Replies with how many went. None is opened first, so one that is damaged can go too."""

    call: Literal["host-delete"] = "host-delete"
    acts = bulky = True
    duels: Ids
    scenes: Ids

    def run(self, service: Service) -> int:
        scenes = set(self.scenes) & {*service.store.ids("scenes")}
        for scene in scenes:
            service.scenes.delete(scene)
        duels = set(self.duels) & {each.id for each in (list_duels(service.store))}
        service.matches.delete_many(duels)
        return len(scenes) + len(duels)


class ReadKept(ByHost):
    call: Literal["read-kept"] = "read-kept"
    name: KeptName

    def run(self, service: Service) -> KeptForHost:
        return KeptForHost(**vars(service.store.kept(self.name)))


class Keep(ByHost):
    """Replies with the new revision."""

    call: Literal["keep"] = "keep"
    acts = bulky = True
    name: KeptName
    value: Annotated[list[Fields], at_most(1_000)]
    revision: int

    def run(self, service: Service) -> int:
        if service.store.kept(self.name).revision != self.revision:
            raise RefusedError("stale", "That was changed on another device just then. Look again.")
        return service.store.keep(self.name, self.value)
