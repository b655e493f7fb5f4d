"""Connections to the database: one that writes and migrates, and any number that only read."""

import os
import sqlite3
from pathlib import Path

from console.store.schema import MIGRATIONS

FILE_NAME = "rattlebox.db"
_NO_ROOM_FOR_A_LOG = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
)


def read_only(path: Path) -> sqlite3.Connection:
    """Even a reader makes the log's files. Where it cannot, and no log holds anything, it does without."""
    address = f"{path.resolve().as_uri()}?mode=ro"
    # Those files would be read-only too, and would stay so once the database is writable again.
    fixed = not os.access(path, os.W_OK) and not os.access(beside(path, "-wal"), os.F_OK)
    connection = sqlite3.connect(address + "&immutable=1" * fixed, uri=True)
    try:
        schema_version(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in _NO_ROOM_FOR_A_LOG and not _has_log(path):
            connection.close()
            connection = sqlite3.connect(f"{address}&immutable=1", uri=True)
    return _lenient(connection)


def _has_log(path: Path) -> bool:
    return any(
        log.exists() and log.stat().st_size for log in (beside(path, "-wal"), beside(path, "-journal"))
    )


def _lenient(connection: sqlite3.Connection) -> sqlite3.Connection:
    """SQLite's own check does not look inside text, so a damaged byte there must spoil only its own row."""
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def connect(path: Path | str) -> sqlite3.Connection:
    # It is opened here and then used by the writer's thread alone.
    connection = _lenient(sqlite3.connect(path, isolation_level=None, check_same_thread=False))
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        for version in range(schema_version(connection), len(MIGRATIONS)):
            connection.executescript(
                f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT;"
            )
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def schema_version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
