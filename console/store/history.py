"""Reads the finished games. It changes nothing, so it is safe beside a running box."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from datetime import datetime
from pathlib import Path

from console.errors import UserError
from console.saves import Finished, Sheet
from console.store.database import FILE_NAME, read_only, refuse_unusable

log = logging.getLogger(__name__)

ALL = -1
SHEET_KEYS = {"game", "players", "scores", "winners"}


def finished(at: str, sheet: Sheet) -> Finished:
    return Finished(f"{datetime.fromisoformat(at).astimezone():%Y-%m-%d %H:%M}", sheet)


def newest_games(connection: sqlite3.Connection, most: int) -> Iterator[tuple[str, Finished]]:
    query = "SELECT key, finished_at, sheet FROM games WHERE sheet IS NOT NULL"
    for key, at, text in connection.execute(f"{query} ORDER BY played DESC LIMIT ?", (most,)):
        try:
            sheet = json.loads(text)
            if not set(sheet) >= SHEET_KEYS:
                raise ValueError("it is not a score sheet")
            yield key, finished(at, sheet)
        except (ValueError, TypeError) as error:
            log.warning("Passing over a finished game that cannot be read: %s", error)


def history(folder: Path) -> list[Finished]:
    """Oldest first."""
    path = folder / FILE_NAME
    try:
        refuse_unusable(folder, in_full=True)
        if not path.exists():
            return []
        with closing(read_only(path)) as connection:
            if not connection.execute("SELECT 1 FROM sqlite_master").fetchone():
                return []
            return [game for _, game in newest_games(connection, ALL)][::-1]
    except (OSError, sqlite3.Error) as error:
        raise UserError(f"Cannot read {path}: {error}. Check the folder and its permissions.") from error
