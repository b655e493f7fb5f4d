"""Backups: one zip file with the database, the config if there is one, and a manifest."""

import json
import shutil
import sqlite3
import zipfile
import zlib
from contextlib import ExitStack, closing
from pathlib import Path
from tempfile import TemporaryDirectory

from console.config import LARGEST_FILE as LARGEST_CONFIG
from console.errors import UserError
from console.store.database import FILE_NAME, read_only
from console.store.health import Condition, examine, has_files, in_use, set_aside
from console.store.lock import TakenError, lock

FORMAT = 1
MANIFEST = "rattlebox-backup.json"
CONFIG = "config.toml"
LARGEST = {MANIFEST: 4096, CONFIG: LARGEST_CONFIG, FILE_NAME: 1024**3}
"""In bytes, unpacked."""
_BAD_ZIP = (zipfile.BadZipFile, zlib.error, EOFError, KeyError, ValueError, NotImplementedError, RuntimeError)


def backup(folder: Path, config: Path | None, archive: Path) -> None:
    """Safe while the box is playing."""
    database = folder / FILE_NAME
    try:
        if not database.exists():
            raise UserError(f"Nothing is stored in {folder}. Check --data-dir.")
        if examine(database) is Condition.DAMAGED:
            raise UserError(f"{database} is damaged, and would not restore. Copy the folder itself instead.")
    except (OSError, sqlite3.Error) as error:
        raise UserError(
            f"Cannot read {database}: {_reason(error)}. Check the folder and its permissions."
        ) from error
    try:
        if archive.exists():
            raise UserError(f"{archive} is there already. Choose another name, or remove it first.")
        with TemporaryDirectory(dir=archive.parent) as work:
            with (
                closing(read_only(database)) as live,
                closing(sqlite3.connect(Path(work, FILE_NAME))) as copy,
            ):
                live.backup(copy)
            with zipfile.ZipFile(
                Path(work, "new.zip"), "w", zipfile.ZIP_DEFLATED, strict_timestamps=False
            ) as zipped:
                zipped.writestr(MANIFEST, json.dumps({"format": FORMAT}))
                zipped.write(Path(work, FILE_NAME), FILE_NAME)
                if config:
                    zipped.write(config, CONFIG)
            Path(work, "new.zip").rename(archive)
    except (OSError, sqlite3.Error) as error:
        raise UserError(
            f"Cannot write {archive}: {_reason(error)}. Choose a folder with room that you can write to."
        ) from error


def restore(archive: Path, folder: Path, present_config: bytes | None) -> tuple[Path | None, Path | None]:
    """Gives where the database that it replaced has gone, and where the archive's config has, if it differs.

    That config is not put in force, because it describes the old box's wiring.
    """
    database, old_config = folder / FILE_NAME, None
    try:
        with TemporaryDirectory() as work, ExitStack() as held:
            config = _unpack(archive, Path(work, FILE_NAME))
            folder.mkdir(parents=True, exist_ok=True)
            # The lock alone is not enough: some file systems have none, and an older box takes none.
            if in_use(database):
                raise TakenError
            held.enter_context(lock(folder))
            # Copied beside its place first, so that a full disk stops it before anything has moved.
            with TemporaryDirectory(dir=folder) as beside:
                staged = Path(beside, FILE_NAME)
                with (
                    closing(read_only(Path(work, FILE_NAME))) as source,
                    closing(sqlite3.connect(staged)) as copy,
                ):
                    source.backup(copy)
                if config not in (None, present_config):
                    old_config = folder / "restored-config.toml"
                    old_config.write_bytes(config or b"")
                before = set_aside(database, "before-restore") if has_files(database) else None
                staged.rename(database)
    except TakenError as error:
        raise UserError(
            "The box is running. Stop it (`sudo systemctl stop rattlebox`) and try again."
        ) from error
    except (OSError, sqlite3.Error) as error:
        raise UserError(
            f"Cannot restore {archive} to {folder}: {_reason(error)}. Check the file's name, and --data-dir."
        ) from error
    return before, old_config


def _reason(error: Exception) -> object:
    """Without the path, which may be that of a temporary file."""
    return getattr(error, "strerror", None) or error


def _unpack(archive: Path, database: Path) -> bytes | None:
    """Members are read by their known names, so no name in the archive becomes a path."""
    refusal = "Nothing was changed."
    try:
        with zipfile.ZipFile(archive) as zipped:
            if any(
                member.file_size > LARGEST.get(member.filename, member.file_size)
                for member in zipped.infolist()
            ):
                raise UserError(f"{archive} unpacks to more than any backup does (1 GiB). {refusal}")
            manifest = json.loads(zipped.read(MANIFEST))
            if not isinstance(manifest, dict) or type(manifest["format"]) is not int:
                raise ValueError("its manifest names no format")
            with zipped.open(FILE_NAME) as packed, database.open("wb") as unpacked:
                shutil.copyfileobj(packed, unpacked)
            config = zipped.read(CONFIG) if CONFIG in zipped.namelist() else None
    except _BAD_ZIP as error:
        raise UserError(
            f"{archive} is not a whole Rattlebox backup ({error}). {refusal} Copy it again."
        ) from error
    condition = examine(database)
    if manifest["format"] > FORMAT or condition is Condition.NEWER:
        raise UserError(f"{archive} is from a newer Rattlebox. {refusal} Upgrade, and try again.")
    if condition is Condition.DAMAGED or not database.stat().st_size:
        raise UserError(f"The database in {archive} is damaged. {refusal} Try an earlier backup.")
    return config
