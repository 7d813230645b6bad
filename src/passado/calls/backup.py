"""The database's share of a backup. The page writes and reads the file, and passes it a part at a time."""

from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import Field

from passado.calls.backup_entries import BackupEntry, Progress, checked, entry_of, progress_of, put_back
from passado.calls.bounds import Fields, Ids, at_most
from passado.calls.command import ByHost
from passado.core.errors import PassadoError
from passado.match.locking import unlocked
from passado.match.refusals import Limits, RefusedError
from passado.match.service import Service


@dataclass
class BackupPart:
    entries: list[Fields] = field(default_factory=list)
    unreadable: int = 0


@dataclass(frozen=True)
class Differing:
    """An entry with play that the table's own lacks. It is left out until the host asks for it."""

    of: Literal["duel", "scene"]
    id: str
    title: str
    progress: Progress


@dataclass
class Restored:
    added: int = 0
    there_already: int = 0
    unreadable: int = 0
    differing: list[Differing] = field(default_factory=list)


class BackUp(ByHost):
    call: Literal["back-up"] = "back-up"
    duels: Ids
    scenes: Ids

    def run(self, service: Service) -> BackupPart:
        part = BackupPart()
        for id in (*self.duels, *self.scenes):
            try:
                part.entries.append(entry_of(service.store, id, id in self.scenes).model_dump(mode="json"))
            except RefusedError as error:  # What is sound is worth all the more when something is damaged.
                part.unreadable += error.kind == "damaged"
        return part


class Restore(ByHost):
    call: Literal["restore"] = "restore"
    acts = bulky = slow = True
    entries: Annotated[list[dict[str, Any]], at_most(Limits.stored_duels)]  # Each is read as a `BackupEntry`.
    replacing: Progress = Field(default="new")  # what the host was told of these entries, and has agreed to

    def run(self, service: Service) -> Restored:
        done = Restored()
        for fields in self.entries:
            try:
                entry = BackupEntry.model_validate(fields)
                with unlocked():
                    duels = checked(entry)
            except (PassadoError, ValueError):
                done.unreadable += 1
                continue
            progress = progress_of(service.store, entry)
            if progress == "no-further":
                done.there_already += 1
            elif progress in ("new", self.replacing):
                put_back(service, entry, duels)
                done.added += 1
            else:
                done.differing.append(
                    Differing("scene" if entry.scene else "duel", entry.id, entry.title, progress)
                )
        return done
