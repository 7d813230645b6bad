"""Every duel and scene, in one SQLite file."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from passado.core.errors import PassadoError
from passado.match.refusals import Limits, RefusedError
from passado.match.scenes.state import SceneState
from passado.match.state import MatchState, StoredDuel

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
    # Schema 1 did not say who made a decision, so it is taken to be whoever has the seat now.
    """
    ALTER TABLE duels RENAME COLUMN sitting TO state;
    ALTER TABLE scenes RENAME COLUMN script TO state;
    ALTER TABLE moves ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0;
    UPDATE moves SET by_bot = 1
    WHERE line GLOB 'p[1-6] *' AND substr(line, 4, 4) NOT IN ('cuts', 'draw', 'disc', 'says') AND (
        SELECT json_extract(setup, '$.fighters[' || (substr(line, 2, 1) - 1) || '].bot')
        FROM duels WHERE id = duel
    ) IS NOT NULL;
    """,
)


class Store:
    """Used from one thread alone: a write is short, and nobody can see a move before it is stored."""

    def __init__(self, folder: Path, limits: Limits) -> None:
        self.path = folder / FILE_NAME
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._db = sqlite3.connect(self.path, timeout=1, check_same_thread=False)
            self._prepare(limits)
        except (OSError, sqlite3.Error) as error:
            busy = getattr(error, "sqlite_errorname", "") == "SQLITE_BUSY"
            reason = "another Passado is using it; stop that one, or name another --data" if busy else error
            raise PassadoError(f"cannot open {self.path}: {reason}") from error

    def _prepare(self, limits: Limits) -> None:
        # Duels are kept in memory too, so a second server on this file would tell a different story.
        self._db.execute("PRAGMA locking_mode = EXCLUSIVE")
        version = self._value("PRAGMA user_version")
        if version > len(MIGRATIONS):
            self.close()
            raise PassadoError(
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

    def load(self, duel: str) -> StoredDuel:
        row = self._db.execute("SELECT setup, state FROM duels WHERE id = ?", [duel]).fetchone()
        if row is None:
            raise RefusedError("not-found", "There is no such duel at this table.")
        rows = [*self._db.execute("SELECT line, by_bot FROM moves WHERE duel = ? ORDER BY number", [duel])]
        moves, by_bots = [line for line, _ in rows], {place for place, (_, bot) in enumerate(rows) if bot}
        return StoredDuel(duel, json.loads(row[0]), MatchState.model_validate_json(row[1]), moves, by_bots)

    def save(self, duel: StoredDuel, kept: int = 0) -> None:
        """Write all of it or nothing. The first `kept` moves are stored already."""
        fresh = enumerate(duel.moves[kept:], kept)
        with self._writing():
            self._db.execute(
                "INSERT INTO duels VALUES (?, ?, ?) "
                "ON CONFLICT DO UPDATE SET setup = excluded.setup, state = excluded.state",
                [duel.id, json.dumps(duel.setup), duel.state.model_dump_json()],
            )
            self._db.execute("DELETE FROM moves WHERE duel = ? AND number > ?", [duel.id, kept])
            self._db.executemany(
                "INSERT INTO moves VALUES (?, ?, ?, ?)",
                [(duel.id, place + 1, line, place in duel.by_bots) for place, line in fresh],
            )

    def delete(self, duel: str) -> None:
        with self._writing():
            self._db.execute("DELETE FROM duels WHERE id = ?", [duel])

    def count_scenes(self) -> int:
        return self._value("SELECT count(*) FROM scenes")

    def load_scene(self, scene: str) -> SceneState:
        row = self._db.execute("SELECT state FROM scenes WHERE id = ?", [scene]).fetchone()
        if row is None:
            raise RefusedError("not-found", "There is no such scene at this table.")
        return SceneState.model_validate_json(row[0])

    def save_scene(self, scene: str, state: SceneState, duels: Sequence[StoredDuel]) -> None:
        """Write the scene together with the duels that it has just begun, or nothing."""
        with self._writing():
            self._db.execute("INSERT OR REPLACE INTO scenes VALUES (?, ?)", [scene, state.model_dump_json()])
            for duel in duels:
                self.save(duel)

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
            reason = f"The table could not save ({error}), so nothing has changed."
            raise RefusedError("not-saved", reason) from error

    def _value(self, query: str) -> int:
        return int(self._db.execute(query).fetchone()[0])
