"""`nardy doctor`, `nardy backup` and `nardy feedback`, which are safe while the bot runs."""

import asyncio
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.settings import DATABASE, Settings, SetupError
from bot.store.backups import back_up
from bot.store.file import version_of


def doctor() -> None:
    """Check the token, the way updates arrive, sending a board, and the database."""
    from bot.checkup import check_up

    async def report() -> bool:
        is_well = True
        async for finding in check_up(Settings.read()):
            print(f"{finding.state:<8}{finding.check}: {finding.text}", flush=True)
            is_well &= finding.state != "FAILED"
        return is_well

    raise typer.Exit(0 if asyncio.run(report()) else 1)


def backup(
    copy: Annotated[
        Path | None, typer.Argument(help="A new file, or a folder. Default: beside the database.")
    ] = None,
) -> None:
    """Copy the database."""
    database = _database()
    if copy is None or copy.is_dir():
        copy = (copy or database.parent) / f"{database.stem}-{datetime.now():%Y%m%d-%H%M%S}.db"
    if copy.exists():
        raise SetupError(f"{copy} exists already, and is left as it is.")
    try:
        back_up(database, copy)
    except (OSError, sqlite3.Error) as error:
        raise SetupError(f"Cannot copy {database} to {copy}: {error}.") from None
    print(copy)


def feedback() -> None:
    """List the ideas that players have sent."""
    version_of(database := _database())
    with closing(sqlite3.connect(database)) as connection:  # Opening it as the bot does could migrate it.
        ideas = connection.execute("SELECT day, text FROM feedback ORDER BY id").fetchall()
    for day, text in ideas:
        # Control characters would be orders to the operator's terminal.
        shown = "".join(c if c.isprintable() or c == "\n" else " " for c in text)
        print(day, shown.replace("\n", "\n" + " " * (len(day) + 1)))
    if not ideas:
        print("No feedback yet.")


def _database() -> Path:
    path = Settings.read().database or DATABASE
    if not path.is_file():
        raise SetupError(f"There is no database at {path}. Set NARDY_DB to the bot's.")
    return path
