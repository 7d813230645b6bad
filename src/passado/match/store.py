"""Every duel, in one SQLite file."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from passado.server.refusals import CannotServeError, Limits, RefusedError
from passado.server.sitting import Sitting

FILE_NAME = "passado.sqlite3"

# Step n takes the schema from version n to n + 1. Add steps; never edit one that has been released.
MIGRATIONS = (
    """
    CREATE TABLE duels (id TEXT PRIMARY KEY, setup TEXT NOT NULL, sitting TEXT NOT NULL);
    CREATE TABLE moves (
        duel TEXT NOT NULL REFERENCES duels ON DELETE CASCADE,
        number INTEGER NOT NULL,
        line TEXT NOT NULL,
        PRIMARY KEY (duel, number)
    ) WITHOUT ROWID;
    CREATE TABLE scenes (id TEXT PRIMARY KEY, script TEXT NOT NULL);
    """,
)


class Store:
    """Used from the event loop alone: a write is short, and nobody can see a move before it is stored."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            self._prepare(limits)
        except (OSError, sqlite3.Error) as error:
            busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            reason = "another Passado is using it; stop that one, or name another --data" if busy else error
            raise CannotServeError(f"cannot open {self.path}: {reason}") from error

    def _prepare(self, limits: Limits) -> None:
        # Duels are kept in memory too, so a second server on this file would tell a different story.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = self._value("PRAGMA user_version")
        if version > len(MIGRATIONS):
            self.close()
            raise CannotServeError(
                f"{self.path} was written by a newer Passado (schema {version}; this one reads up to "
                f"{len(MIGRATIONS)}) and has been left as it is. Upgrade Passado, or name another --data."
            )
        self._db.executescript(f"""
            PRAGMA journal_mode = WAL;
            PRAGMA synchronous = NORMAL;
            PRAGMA foreign_keys = ON;
            PRAGMA max_page_count = {limits.database_bytes // self._value("PRAGMA page_size")};
        """)
        for reached, step in enumerate(MIGRATIONS[version:], version + 1):
            self._db.executescript(f"BEGIN; {step} PRAGMA user_version = {reached}; COMMIT;")

    def close(self) -> None:
        self._db.close()

    def count(self) -> int:
        return self._value("SELECT count(*) FROM duels")

    def load(self, duel: str) -> tuple[dict[str, Any], Sitting, list[str]]:
        row = self._db.execute("SELECT setup, sitting FROM duels WHERE id = ?", [duel]).fetchone()
        if row is None:
            raise RefusedError(404, "There is no such duel at this table.")
        lines = self._db.execute("SELECT line FROM moves WHERE duel = ? ORDER BY number", [duel])
        return json.loads(row[0]), Sitting.model_validate_json(row[1]), [line for (line,) in lines]

    def save(
        self, duel: str, setup: dict[str, Any], sitting: Sitting, moves: Sequence[str], kept: int = 0
    ) -> None:
        """Write all of it or nothing. The first `kept` moves are stored already."""
        with self._writing():
            self._db.execute(
                "INSERT INTO duels VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET setup = excluded.setup, sitting = excluded.sitting",
                [duel, json.dumps(setup), sitting.model_dump_json()],
            )
            self._db.execute("DELETE FROM moves WHERE duel = ? AND number > ?", [duel, kept])
            self._db.executemany(
                "INSERT INTO moves VALUES (?, ?, ?)",
                [(duel, number, line) for number, line in enumerate(moves[kept:], kept + 1)],
            )

    def delete(self, duel: str) -> None:
        with self._writing():
            self._db.execute("DELETE FROM duels WHERE id = ?", [duel])

    def count_scenes(self) -> int:
        return self._value("SELECT count(*) FROM scenes")

    def load_scene(self, scene: str) -> str:
        row = self._db.execute("SELECT script FROM scenes WHERE id = ?", [scene]).fetchone()
        if row is None:
            raise RefusedError(404, "There is no such scene at this table.")
        return str(row[0])

    def save_scene(
        self, scene: str, script: str, duels: Sequence[tuple[str, dict[str, Any], Sitting, list[str]]] = ()
    ) -> None:
        """Write the scene together with the duels that it has just begun, or nothing."""
        with self._writing():
            self._db.execute("INSERT OR REPLACE INTO scenes VALUES (?, ?)", [scene, script])
            for duel in duels:
                self.save(*duel)

    def delete_scene(self, scene: str, duels: Sequence[str]) -> None:
        with self._writing():
            self._db.execute("DELETE FROM scenes WHERE id = ?", [scene])
            for duel in duels:
                self.delete(duel)

    @contextmanager
    def _writing(self) -> Iterator[None]:
        if self._db.in_transaction:  # part of a larger write, which commits or fails as one
            yield
            return
        try:
            with self._db:
                yield
        except sqlite3.OperationalError as error:
            raise RefusedError(507, f"The table could not save ({error}), so nothing has changed.") from error

    def _value(self, query: str) -> int:
        return int(self._db.execute(query).fetchone()[0])
