"""Opens the database, whatever state it is found in, and never deletes it."""

import logging
import os
import sqlite3
from contextlib import ExitStack, closing, suppress
from enum import Enum, auto
from itertools import count
from pathlib import Path

from console.errors import UserError
from console.store.lock import TakenError, lock

log = logging.getLogger(__name__)

FILE_NAME = "rattlebox.db"
# The schema's version is the number of these that have run. A released one is never edited.
MIGRATIONS = (
    """
    CREATE TABLE games (
        key TEXT PRIMARY KEY,
        header TEXT NOT NULL,
        names TEXT NOT NULL,
        played INTEGER NOT NULL,
        sheet TEXT,
        finished_at TEXT
    );
    CREATE INDEX games_by_played ON games (played);
    CREATE INDEX games_unfinished ON games (played) WHERE sheet IS NULL;
    CREATE TABLE steps (
        game TEXT NOT NULL REFERENCES games (key),
        number INTEGER NOT NULL,
        step TEXT NOT NULL,
        PRIMARY KEY (game, number)
    );
    CREATE TABLE settings (
        kind TEXT PRIMARY KEY,
        value TEXT NOT NULL,
        saved_at TEXT NOT NULL
    );
    """,
    """
    CREATE TABLE decks (
        name TEXT PRIMARY KEY,
        kind TEXT NOT NULL,
        language TEXT NOT NULL,
        count INTEGER NOT NULL,
        unrated INTEGER NOT NULL,
        approved INTEGER NOT NULL,
        edition TEXT NOT NULL
    );
    CREATE TABLE deck_contents (
        name TEXT PRIMARY KEY REFERENCES decks (name),
        content TEXT NOT NULL
    );
    CREATE TABLE seen (
        kind TEXT NOT NULL,
        language TEXT NOT NULL,
        word TEXT NOT NULL,
        lap INTEGER NOT NULL,
        stamp INTEGER NOT NULL,
        game TEXT NOT NULL,
        letters TEXT NOT NULL,
        PRIMARY KEY (kind, language, word)
    ) WITHOUT ROWID;
    """,
)
TABLES = {"games", "steps", "settings"}
"""Those that every version has."""
SMALL = 1_000_000
"""In bytes. A larger database is checked at start-up only where start-up reads it, and in full by `audit`."""
UNFINISHED = "SELECT header, names FROM games WHERE sheet IS NULL ORDER BY played DESC"
_NO_ROOM_FOR_A_LOG = (
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_READONLY,
)


class Condition(Enum):
    SOUND = auto()
    DAMAGED = auto()
    NEWER = auto()
    UNWRITABLE = auto()
    TAKEN = auto()
    """By another Rattlebox."""


def open_database(
    folder: Path, held: ExitStack, *, again: bool = False
) -> tuple[sqlite3.Connection, Condition]:
    """A damaged file is set aside for a new one. Where no file can be used, the database is in memory."""
    path = folder / FILE_NAME
    try:
        folder.mkdir(parents=True, exist_ok=True)
        held.enter_context(lock(folder))
        if path.exists() and not os.access(path, os.W_OK):
            raise PermissionError("it is read-only")
        condition = examine(path, in_full=not _is_large(path) or _beside(path, "-suspect").exists())
        if condition is Condition.DAMAGED:
            log.warning("The database was damaged. It is set aside as %s.", set_aside(path, "damaged"))
        _beside(path, "-suspect").unlink(missing_ok=True)
        if condition is not Condition.NEWER:
            return connect(path), condition
        log.warning("%s is from a newer Rattlebox. It is left as it is, and nothing will be saved.", path)
    except (FileExistsError, NotADirectoryError) as error:
        raise UserError(f"{folder} is not a folder. Give --data-dir a folder.") from error
    except TakenError:
        log.warning("Another Rattlebox is using %s, so this one will save nothing.", folder)
        condition = Condition.TAKEN
    except (OSError, sqlite3.Error) as error:
        if not again:
            log.warning("Nothing is being saved, because %s cannot be written: %s", path, error)
        condition = Condition.UNWRITABLE
    return connect(":memory:"), condition


def refuse_unusable(folder: Path, *, in_full: bool) -> None:
    """For the commands, which never set a database aside: a box may be using it."""
    path = folder / FILE_NAME
    if folder.exists() and not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Give --data-dir a folder.")
    condition = examine(path, in_full=in_full or not _is_large(path))
    if condition is Condition.NEWER:
        raise UserError(f"{path} is from a newer Rattlebox. Upgrade to read it.")
    if condition is Condition.DAMAGED:
        raise UserError(f"{path} is damaged. Start rattlebox, which sets it aside and begins a new one.")


def audit(path: Path) -> bool:
    """Whether a large database, checked in full, is damaged. It is marked for the next start to set aside."""
    damaged = False
    with suppress(OSError, sqlite3.Error):
        if damaged := _is_large(path) and examine(path) is Condition.DAMAGED:
            log.warning("%s is damaged, and will be set aside at the next start.", path)
            _beside(path, "-suspect").touch()
    return damaged


def _is_large(path: Path) -> bool:
    return path.exists() and path.stat().st_size > SMALL


def read_only(path: Path) -> sqlite3.Connection:
    """Even a reader makes the log's files. Where it cannot, and no log holds anything, it does without."""
    address = f"{path.resolve().as_uri()}?mode=ro"
    # Those files would be read-only too, and would stay so once the database is writable again.
    fixed = not os.access(path, os.W_OK) and not os.access(_beside(path, "-wal"), os.F_OK)
    connection = sqlite3.connect(address + "&immutable=1" * fixed, uri=True)
    try:
        _version(connection)
    except sqlite3.DatabaseError as error:
        if error.sqlite_errorcode & 0xFF in _NO_ROOM_FOR_A_LOG and not _has_log(path):
            connection.close()
            connection = sqlite3.connect(f"{address}&immutable=1", uri=True)
    return _lenient(connection)


def _has_log(path: Path) -> bool:
    return any(
        log.exists() and log.stat().st_size for log in (_beside(path, "-wal"), _beside(path, "-journal"))
    )


def _lenient(connection: sqlite3.Connection) -> sqlite3.Connection:
    """SQLite's own check does not look inside text, so a damaged byte there must spoil only its own row."""
    connection.text_factory = lambda text: text.decode(errors="replace")
    return connection


def examine(path: Path, *, in_full: bool = True) -> Condition:
    """Read-only: closing a writable connection would fold the log into a damaged file and delete it."""
    if not path.exists() or not path.stat().st_size:
        wal = _beside(path, "-wal")
        return Condition.DAMAGED if wal.exists() and wal.stat().st_size else Condition.SOUND
    try:
        with closing(read_only(path)) as connection:
            version = _version(connection)
            if version > len(MIGRATIONS):
                return Condition.NEWER
            tables = {
                name for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
            }
            ours = tables >= TABLES if version > 0 else version == 0 and not tables
            parts = ["1"] if in_full else ["steps", "settings"]
            intact = all(
                connection.execute(f"PRAGMA quick_check({part})").fetchone() == ("ok",) for part in parts
            )
            if not in_full:
                connection.execute(UNFINISHED).fetchall()
    except UnicodeDecodeError:
        return Condition.DAMAGED
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT)
        if code == sqlite3.SQLITE_READONLY_ROLLBACK:
            # Killed while the file was first being made: a writable connection rolls that back.
            return Condition.SOUND
        if code & 0xFF not in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR):
            raise
        return Condition.DAMAGED
    return Condition.SOUND if ours and intact else Condition.DAMAGED


def in_use(path: Path) -> bool:
    """Under WAL every open connection holds a shared lock, even while it is idle."""
    if not path.exists() or examine(path) is Condition.DAMAGED:
        return False
    with closing(sqlite3.connect(path, timeout=0, isolation_level=None)) as connection:
        try:
            connection.execute("PRAGMA locking_mode = EXCLUSIVE")
            connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 0xFF != sqlite3.SQLITE_BUSY:
                raise
            return True
    return False


def connect(path: Path | str) -> sqlite3.Connection:
    # It is opened here and then used by the writer's thread alone.
    connection = _lenient(sqlite3.connect(path, isolation_level=None, check_same_thread=False))
    try:
        connection.execute("PRAGMA journal_mode = WAL")
        connection.execute("PRAGMA synchronous = FULL")
        for version in range(_version(connection), len(MIGRATIONS)):
            connection.executescript(
                f"BEGIN; {MIGRATIONS[version]} PRAGMA user_version = {version + 1}; COMMIT;"
            )
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def set_aside(path: Path, why: str) -> Path:
    # Numbered, not dated: a Pi's wall clock cannot be trusted.
    names = (path.with_name(f"{path.stem}-{why}-{number}.db") for number in count(1))
    suffixes = ("-wal", "-shm", "-journal", "")
    aside = next(name for name in names if not any(_beside(name, suffix).exists() for suffix in suffixes))
    for suffix in suffixes:
        if _beside(path, suffix).exists():
            _beside(path, suffix).rename(_beside(aside, suffix))
    return aside


def _beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)
