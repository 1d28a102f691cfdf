"""The database as a file: creating it, bringing it up to date, copying it."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.settings import SetupError

VERSION = 1
"""`schema-N.sql` leads from version N - 1 to N. A released one is never edited."""
APPLICATION = 0x4E524459


def migrate(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    found = _version(path)
    path.chmod(0o600)  # SQLite gives the -wal and -shm files the same.
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for version in range(found + 1, VERSION + 1):
            schema = Path(__file__).with_name(f"schema-{version}.sql").read_text(encoding="utf-8")
            marks = f"PRAGMA user_version = {version}; PRAGMA application_id = {APPLICATION};"
            connection.executescript(f"BEGIN; {schema} {marks} COMMIT;")


def back_up(path: Path, copy: Path) -> None:
    """Safe while the bot runs. The copy appears whole or not at all."""
    _version(path)
    draft = copy.with_name(f"{copy.name}.partial")
    try:
        draft.touch(mode=0o600)
        with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(draft)) as target:
            source.backup(target)
        draft.replace(copy)
    finally:
        draft.unlink(missing_ok=True)


def _version(path: Path) -> int:
    # A writer would fold a log that it finds into the file, and a reader would leave a new one behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)) as connection:
        version, application, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
    if version > VERSION:
        raise SetupError(f"{path} was written by a newer nardy (format {version}, not {VERSION}). Upgrade.")
    if tables and application != APPLICATION:
        raise SetupError(f"{path} is another program's database. Point NARDY_DB elsewhere.")
    return int(version)
