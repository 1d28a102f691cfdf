"""Copies of the database, and the folder of those that the bot makes by itself."""

import logging
import shutil
import sqlite3
import time
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.settings import SetupError
from bot.store.file import VERSION, damage_in, version_of

KEPT = 7
MEGABYTE = 2**20
LEAST_ROOM = 100 * MEGABYTE
MARK = "backup"
"""A view that only a copy has. Being no table, it suits every format and outlasts every migration."""

_NAME = "%Y%m%d-%H%M%S.db"

log = logging.getLogger(__name__)


def back_up(path: Path, copy: Path) -> None:
    """Safe while the bot runs. The copy appears whole and sound, or not at all."""
    version_of(path)
    if shutil.disk_usage(copy.parent).free < room_wanted(path):
        raise SetupError(f"There is too little room for a copy in {copy.parent}. Make room.")
    draft = copy.with_name(f"{copy.name}.partial")
    try:
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
        if damage := damage_in(draft):
            raise SetupError(f"{path} is damaged ({damage}), so no copy was made. Restore an earlier one.")
        with closing(sqlite3.connect(draft)) as target:
            target.execute(f"CREATE VIEW IF NOT EXISTS {MARK} AS SELECT 1")
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)


def room_wanted(path: Path) -> int:
    """Bytes: enough for a copy, and then for the bot to go on."""
    return LEAST_ROOM + (path.stat().st_size if path.exists() else 0)


def folder_of(path: Path) -> Path:
    return path.with_name(f"{path.stem}-backups")


def latest(path: Path) -> float:
    """When the newest copy in the folder was made, or nought."""
    return max(_kept(path), default=0.0)


def add(path: Path, now: float) -> Path:
    """An old copy goes only once the new one is known to be sound."""
    (folder := folder_of(path)).mkdir(mode=0o700, exist_ok=True)
    for abandoned in folder.glob("*.partial*"):
        abandoned.unlink()
    back_up(path, copy := folder / datetime.fromtimestamp(now, UTC).strftime(_NAME))
    for _, old in sorted(_kept(path).items())[:-KEPT]:
        old.unlink()
    return copy


def add_if_outdated(path: Path) -> None:
    """An older release cannot open an upgraded database, so going back needs this copy."""
    if path.exists() and 0 < version_of(path) < VERSION:
        log.info("Before its upgrade, the database is copied to %s.", add(path, time.time()))


def _kept(path: Path) -> dict[float, Path]:
    copies = folder_of(path).glob(f"{'[0-9]' * 8}-{'[0-9]' * 6}.db")
    return {datetime.strptime(copy.name, _NAME).replace(tzinfo=UTC).timestamp(): copy for copy in copies}
