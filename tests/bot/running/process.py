"""The bot as an operator runs it: a process of its own, against a stand-in."""

import asyncio
import os
import sqlite3
import sys
from contextlib import asynccontextmanager, closing
from pathlib import Path

from bot.sandbox.standin import StandIn

TOKEN = "123456:PROCESS-secret"
ROOT = Path(__file__).parents[3]
PATIENCE = 120
MAIN = "from bot.cli.main import main; main()"
WITHOUT_PACING = """
import functools, bot.service as service
from bot.chat.delivery.pacing import Pace, Rate
free = Rate(1e6, 10**6)
service.Dependencies = functools.partial(service.Dependencies, pace=Pace(free, free, free))
"""


class Host:
    """A folder with the bot's database and its log."""

    def __init__(self, stand_in, url, folder):
        self.stand_in, self.folder, self.database = stand_in, folder, folder / "nardy.db"
        self.settings = {"TELEGRAM_BOT_TOKEN": TOKEN, "NARDY_API_URL": url}
        self.root, self.process = ROOT, None
        self.prelude = ""
        """Code that the process runs first."""

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    async def start(self, *options, paced=True):
        inherited = {name: value for name, value in os.environ.items() if not name.startswith("NARDY_")}
        with (self.folder / "log").open("ab") as log:
            self.process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-c", self.prelude + WITHOUT_PACING * (not paced) + MAIN, "run", *options),
                env=inherited | self.settings | {"PYTHONPATH": str(self.root), "PYTHONUTF8": "1"},
                cwd=self.folder,
                stdout=log,
                stderr=log,
            )

    async def kill(self):
        if self.process and self.process.returncode is None:
            self.process.kill()
            await self.process.wait()

    async def until(self, condition):
        await eventually(lambda: self.process.returncode is not None or condition())
        assert self.process.returncode is None, self.log

    def sql(self, statement, *values):
        return query(self.database, statement, *values)


@asynccontextmanager
async def hosted(folder):
    stand_in = StandIn(TOKEN, "nardy_test_bot")
    async with stand_in.serve() as url:
        host = Host(stand_in, url, Path(folder))
        try:
            yield host
        finally:
            await host.kill()


async def eventually(condition, patience=PATIENCE):
    """For what the stand-in does not announce."""
    async with asyncio.timeout(patience):
        while not condition():  # noqa: ASYNC110
            await asyncio.sleep(0.02)


def query(database, statement, *values):
    with closing(sqlite3.connect(database, timeout=PATIENCE)) as connection, connection:
        return connection.execute(statement, values).fetchall()


def dump(database):
    with closing(sqlite3.connect(database, timeout=PATIENCE)) as connection:
        return "\n".join(connection.iterdump())
