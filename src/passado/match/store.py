"""Every duel and scene, in one SQLite file."""

import json
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

from passado.core.errors import PassadoError
from passado.match import keys, schema
from passado.match.listeners import Observable
from passado.match.refusals import Limits, RefusedError, share_of
from passado.match.scenes.state import SceneState
from passado.match.state import MatchState, StoredDuel

FILE_NAME = "passado.sqlite3"
DAMAGED = "This cannot be read: the database is damaged there. The host can delete it, and restore a backup."
SAME_IN_LISTING = """
    UPDATE duels SET state = :state, changed = :now WHERE id = :id AND setup = :setup AND outcome IS :outcome
"""
NEW_IN_LISTING = """
    INSERT INTO duels VALUES (:id, :setup, :state, :outcome, :now)
    ON CONFLICT DO UPDATE SET setup = :setup, state = :state, outcome = :outcome, changed = :now
"""


@dataclass(frozen=True)
class Kept:
    """Something that is kept for the host, such as their roster. Its revision rises with each change."""

    value: Any = None
    revision: int = 0


class Store(Observable):
    """A write is on the disk when it returns. Listeners hear when a listing or a kept list changes."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        super().__init__()
        self.listing_revision = now() * 1000  # It goes on rising from one start to the next.
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            self._prepare(limits)
            self.host_key = self._host_key()
        except (OSError, sqlite3.Error) as error:
            busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            reason = "another Passado is using it; stop that one, or name another --data" if busy else error
            raise PassadoError(f"cannot open {self.path}: {reason}") from error

    def _prepare(self, limits: Limits) -> None:
        # Duels are kept in memory too, so a second server on this file would tell a different story.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        (version,) = self._db.execute("PRAGMA user_version").fetchone()
        if version > schema.VERSION:
            self.close()
            raise PassadoError(
                f"{self.path} was written by a newer Passado (schema {version}; this one reads up to "
                f"{schema.VERSION}) and has been left as it is. Upgrade Passado, or name another --data."
            )
        self._db.executescript("""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = FULL;
            PRAGMA fullfsync = ON; -- Without it, macOS leaves a write in the drive's own cache.
            PRAGMA foreign_keys = ON;
        """)
        schema.migrate(self._db, version)
        self._most_pages = limits.database_bytes // self._value("PRAGMA page_size")
        self._db.execute(f"PRAGMA max_page_count = {self._most_pages}")

    def _host_key(self) -> str:
        """Made once, so that the host's link and open tabs outlive a restart."""
        first = json.dumps(keys.new_key())
        with self._db:
            self._db.execute("INSERT OR IGNORE INTO kept VALUES ('table.host-key', ?, 1)", [first])
        return str(self.kept("table.host-key").value)

    def close(self) -> None:
        self._db.close()

    def count(self) -> int:
        return self._value("SELECT count(*) FROM duels")

    def has(self, duel: str) -> bool:
        return bool(self._rows("SELECT 1 FROM duels WHERE id = ?", duel))

    def load(self, duel: str) -> StoredDuel:
        setup, state, outcome = self._duel_row(duel, "setup, state, outcome")
        rows = self._rows("SELECT line, by_bot FROM moves WHERE duel = ? ORDER BY number", duel)
        moves, by_bots = (
            [line for line, _ in rows],
            {place for place, (_, by_bot) in enumerate(rows) if by_bot},
        )
        with self._reading():
            state = MatchState.model_validate_json(state)
            return StoredDuel(duel, json.loads(setup), state, moves, by_bots, outcome)

    def save(self, duel: StoredDuel, kept: int = 0) -> None:
        """Write all of it or nothing. The first `kept` moves are stored already."""
        setup, state = json.dumps(duel.setup), duel.state.model_dump_json()
        row = {"id": duel.id, "setup": setup, "state": state, "outcome": duel.outcome, "now": now()}
        fresh = enumerate(duel.moves[kept:], kept)
        moves = [(duel.id, place + 1, line, place in duel.by_bots) for place, line in fresh]
        with self.writing(duel.state.by_guest):
            if not self._db.execute(SAME_IN_LISTING, row).rowcount:
                self._db.execute(NEW_IN_LISTING, row)
                self._note_listing()
            self._db.execute("DELETE FROM moves WHERE duel = ? AND number > ?", [duel.id, kept])
            self._db.executemany("INSERT INTO moves VALUES (?, ?, ?, ?)", moves)

    def delete(self, duel: str) -> None:
        with self.writing():
            self._db.execute("DELETE FROM duels WHERE id = ?", [duel])
        self._note_listing()

    def ids(self, table: Literal["duels", "scenes"]) -> list[str]:
        """The newest first. They are read from the index, which damage to the rows leaves whole."""
        return [
            id for _, id in sorted(self._rows(f"SELECT rowid, id FROM {table} ORDER BY id"), reverse=True)
        ]

    def about_duel(self, duel: str) -> tuple[dict[str, Any], str | None, str | None, int]:
        """Its set-up, its scene, its outcome, and when it changed."""
        setup, *rest = self._duel_row(duel, "setup, json_extract(state, '$.part_of'), outcome, changed")
        with self._reading():
            return json.loads(setup), *rest

    def count_scenes(self) -> int:
        return self._value("SELECT count(*) FROM scenes")

    def has_scene(self, scene: str) -> bool:
        return bool(self._rows("SELECT 1 FROM scenes WHERE id = ?", scene))

    def about_scene(self, scene: str) -> tuple[dict[str, Any], int]:
        """Its state, unchecked, and when it changed."""
        for state, changed in self._rows("SELECT state, changed FROM scenes WHERE id = ?", scene):
            with self._reading():
                return json.loads(state), changed
        raise RefusedError("not-found", "There is no such scene at this table.")

    def load_scene(self, scene: str) -> SceneState:
        state, _ = self.about_scene(scene)
        with self._reading():
            return SceneState.model_validate(state)

    def save_scene(
        self, scene: str, state: SceneState, duels: Sequence[StoredDuel] = (), kept: int = 0
    ) -> None:
        """Write the scene together with the duels that it has just begun or changed, or nothing."""
        with self.writing(state.by_guest):
            row = [scene, state.model_dump_json(), now()]
            self._db.execute("INSERT OR REPLACE INTO scenes VALUES (?, ?, ?)", row)
            for duel in duels:
                self.save(duel, kept)
        self._note_listing()

    def delete_scene(self, scene: str) -> list[str]:
        """With its duels, whose ids are returned."""
        try:
            duels = [duel.id for duel in self.load_scene(scene).duels]
        except RefusedError:  # A damaged scene cannot name them, and this way takes longer.
            duels = [
                id
                for (id,) in self._rows("SELECT id FROM duels WHERE instr(state, ?)", f'"part_of":"{scene}"')
            ]
        with self.writing():
            self._db.execute("DELETE FROM scenes WHERE id = ?", [scene])
            for duel in duels:
                self.delete(duel)
        self._note_listing()
        return duels

    def backdate(self, table: Literal["duels", "scenes"], id: str, changed: int) -> None:
        with self.writing():
            self._db.execute(f"UPDATE {table} SET changed = ? WHERE id = ?", [min(changed, now()), id])
        self._note_listing()

    def has_play_under_way(self) -> bool:
        return bool(
            self._rows("SELECT 1 FROM duels WHERE outcome IS NULL LIMIT 1")
            or self._rows("SELECT 1 FROM scenes WHERE NOT json_extract(state, '$.ended') LIMIT 1")
        )

    def kept(self, name: str) -> Kept:
        """A name that begins with "table." is the table's own, and no page's."""
        for value, revision in self._rows("SELECT value, revision FROM kept WHERE name = ?", name):
            with self._reading():
                return Kept(json.loads(value), revision)
        return Kept()

    def kept_revisions(self) -> dict[str, int]:
        return dict(self._rows("SELECT name, revision FROM kept WHERE name NOT GLOB 'table.*'"))

    def keep(self, name: str, value: object) -> int:
        revision = self.kept(name).revision + 1
        with self.writing():
            self._db.execute(
                "INSERT OR REPLACE INTO kept VALUES (?, ?, ?)", [name, json.dumps(value), revision]
            )
        self.tell_listeners()
        return revision

    @contextmanager
    def writing(self, by_guest: bool = False) -> Iterator[None]:
        if self._db.in_transaction:  # part of a larger write, which commits or fails as one
            yield
            return
        try:
            with self._db:
                self._db.execute("BEGIN")
                most = max(self._pages_used(), share_of(self._most_pages, by_guest)) if by_guest else None
                yield
                if most and self._pages_used() > most:
                    raise sqlite3.OperationalError("the guests' half of the database is full")
        except sqlite3.DatabaseError as error:
            reason = f"The table could not save ({error}), so nothing has changed."
            raise RefusedError("not-saved", reason) from error

    def _pages_used(self) -> int:
        return self._value("PRAGMA page_count") - self._value("PRAGMA freelist_count")

    def _note_listing(self) -> None:
        self.listing_revision += 1
        self.tell_listeners()

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.DatabaseError, ValueError) as error:
            raise RefusedError("damaged", DAMAGED) from error

    def _duel_row(self, duel: str, columns: str) -> Any:
        for row in self._rows(f"SELECT {columns} FROM duels WHERE id = ?", duel):
            return row
        raise RefusedError("not-found", "There is no such duel at this table.")

    def _rows(self, query: str, *values: object) -> list[Any]:
        with self._reading():
            return self._db.execute(query, values).fetchall()

    def _value(self, query: str) -> int:
        return int(self._rows(query)[0][0])


def now() -> int:
    return int(time.time())
