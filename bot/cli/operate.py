"""`nardy backup` and `nardy feedback`, which are safe while the bot runs."""

import asyncio
import sqlite3
from datetime import datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.settings import DATABASE, Settings, SetupError
from bot.store.file import back_up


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
    from bot.store.database import Database

    async def read() -> list[tuple[str, str]]:
        async with Database.opened(_database()) as database, database.reading() as store:
            return await store.feedback.all()

    ideas = asyncio.run(read())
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
