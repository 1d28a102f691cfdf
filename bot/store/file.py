"""The database as a file: creating it, bringing it up to date, checking it."""

import logging
import re
import sqlite3
from contextlib import closing
from pathlib import Path

from bot.settings import SetupError

VERSION = 3
"""The migration to a released version is never edited."""
APPLICATION = 0x4E524459
OLDEST_SQLITE = (3, 35)
FORMATS = Path(__file__).with_name("formats")

log = logging.getLogger(__name__)


def check_sqlite() -> None:
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise SetupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and {'.'.join(map(str, OLDEST_SQLITE))}"
            " or later is needed. Install a newer Python, or upgrade the system's SQLite."
        )


def migrate(path: Path) -> None:
    """All the way, or not at all."""
    check_sqlite()
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)
    found = version_of(path)
    path.chmod(0o600)  # SQLite gives the -wal and -shm files the same.
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        if found == VERSION:
            return
        connection.executescript("PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; BEGIN IMMEDIATE")
        if found:
            log.info("Bringing the database from format %d to %d.", found, VERSION)
            for migration in (_to_2, _to_3)[found - 1 :]:
                migration(connection)
        else:
            _run(connection, FORMATS / "schema.sql")
        connection.execute(f"PRAGMA user_version = {VERSION}")
        connection.execute(f"PRAGMA application_id = {APPLICATION}")
        connection.execute("COMMIT")


def damage_in(path: Path) -> str | None:
    """SQLite's first complaint about the file, all of which it reads."""
    try:
        with closing(_connect(path)) as connection:
            (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError as error:
        verdict = str(error)
    return None if verdict == "ok" else " ".join(verdict.split())


def version_of(path: Path) -> int:
    with closing(_connect(path)) as connection:
        version, application, tables = connection.execute(
            "SELECT *, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id"
        ).fetchone()
    if version > VERSION:
        raise SetupError(f"{path} was written by a newer nardy (format {version}, not {VERSION}). Upgrade.")
    if tables and application != APPLICATION:
        raise SetupError(f"{path} is another program's database. Point NARDY_DB elsewhere.")
    return int(version)


def _connect(path: Path) -> sqlite3.Connection:
    # A writer would fold a log that it finds into the file, and a reader would leave a new one behind.
    mode = "ro" if Path(f"{path}-wal").exists() else "rw"
    return sqlite3.connect(f"{path.resolve().as_uri()}?mode={mode}", uri=True)


def _run(connection: sqlite3.Connection, script: Path) -> None:
    """Statement by statement, because `executescript` would commit."""
    for statement in re.sub(r"--.*", "", script.read_text(encoding="utf-8")).split(";"):
        connection.execute(statement)


def _to_2(connection: sqlite3.Connection) -> None:
    from bot.store.formats import to_2  # It loads the engine, which a backup has no need of.

    listed = "SELECT name FROM sqlite_master WHERE type = ? AND name NOT LIKE 'sqlite%'"
    for (index,) in connection.execute(listed, ["index"]).fetchall():
        connection.execute(f"DROP INDEX {index}")
    tables = [name for (name,) in connection.execute(listed, ["table"])]
    for name in tables:
        connection.execute(f"ALTER TABLE {name} RENAME TO old_{name}")
    _run(connection, FORMATS / "schema-2.sql")
    to_2.copy_rows(connection)
    for name in tables:
        connection.execute(f"DROP TABLE old_{name}")


def _to_3(connection: sqlite3.Connection) -> None:
    from bot.store.formats import to_3

    _run(connection, FORMATS / "to_3.sql")
    to_3.void_unplayed_games(connection)
    to_3.name_findings(connection)
