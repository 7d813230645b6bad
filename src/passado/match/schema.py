"""The database's tables."""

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
    # Nor did it say when a duel changed, or how it ended: `changed` is 0 until it is next opened.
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
)
