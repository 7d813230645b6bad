"""The database's tables, and the one place where old data is brought up to date."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from passado.engine.duel import Duel
from passado.formats.setup import read_setup

Update = tuple[str, list[object]]

# Step n takes the schema from version n to n + 1. Add steps; never edit one that has been released.
STEPS = (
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
    # Nor did it say when a duel changed, for which `changed` is 0.
    """
    ALTER TABLE duels RENAME COLUMN sitting TO state;
    ALTER TABLE scenes RENAME COLUMN script TO state;
    ALTER TABLE duels ADD COLUMN outcome TEXT;
    ALTER TABLE duels ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE scenes ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE kept (name TEXT PRIMARY KEY, value TEXT NOT NULL, revision INTEGER NOT NULL) WITHOUT ROWID;
    ALTER TABLE moves ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0;
    UPDATE moves SET by_bot = 1
    WHERE line GLOB 'p[1-6] *' AND substr(line, 4, 4) NOT IN ('cuts', 'draw', 'disc', 'says') AND (
        SELECT json_extract(setup, '$.fighters[' || (substr(line, 2, 1) - 1) || '].bot')
        FROM duels WHERE id = duel
    ) IS NOT NULL;
    """,
    "",  # The tables stay as they are: see `rewritten_for_3`.
)
VERSION = len(STEPS)
RENAMED_IN_3 = {"chairs": "seats", "chair": "access", "parts": "participants", "bouts": "duels"}


def migrate(db: sqlite3.Connection, version: int) -> None:
    """Each step is made whole or not at all."""
    for reached, step in enumerate(STEPS[version:], version + 1):
        # Rows are read first, since SQLite lets no transaction write once it has met a damaged page.
        updates = [*rewritten_for_3(db)] if reached == 3 else []
        with db:
            db.executescript(f"BEGIN; {step} PRAGMA user_version = {reached};")
            for update in updates:
                db.execute(*update)


def rewritten_for_3(db: sqlite3.Connection) -> Iterator[Update]:
    """Schema 2 left the rows of schema 1 as they were, with other names for four fields and with no outcome."""
    for table in ("duels", "scenes"):
        for (id,) in db.execute(f"SELECT id FROM {table} ORDER BY id").fetchall():
            with suppress(sqlite3.DatabaseError, ValueError, TypeError, AttributeError):  # It is damaged.
                (text,) = db.execute(f"SELECT state FROM {table} WHERE id = ?", [id]).fetchone()
                if (state := renamed(old := json.loads(text))) != old:
                    yield f"UPDATE {table} SET state = ? WHERE id = ?", [compact(state), id]
                if table == "duels" and (outcome := unnoted_outcome(db, id)):
                    yield "UPDATE duels SET outcome = ? WHERE id = ?", [outcome, id]


def renamed(fields: dict[str, Any]) -> dict[str, Any]:
    """Only a scene's two lists have such fields inside them. A character or a sheet is left alone."""
    new = {RENAMED_IN_3.get(name, name): value for name, value in fields.items()}
    if "title" in new and "rules" in new:
        new |= {name: [*map(renamed, new.get(name, ()))] for name in ("participants", "duels")}
    return new


def compact(state: dict[str, Any]) -> str:
    return json.dumps(state, separators=(",", ":"))


def unnoted_outcome(db: sqlite3.Connection, id: str) -> str | None:
    for (setup,) in db.execute("SELECT setup FROM duels WHERE id = ? AND changed = 0", [id]).fetchall():
        moves = [
            line for (line,) in db.execute("SELECT line FROM moves WHERE duel = ? ORDER BY number", [id])
        ]
        if (duel := Duel(read_setup(json.loads(setup), moves), moves)).over:
            return duel.view().prompt
    return None
