"""A newcomer's first two starts of an installed `nardy sandbox`, for .ci/wheel."""

import asyncio
import json
import re
import sys
from contextlib import asynccontextmanager
from pathlib import Path
from random import Random
from urllib.parse import urljoin

import aiohttp
from thumb import next_tap

from bot.chat.kit.draft import Draft
from bot.chat.kit.pages import BoardPage
from bot.chat.play.board import table_board
from bot.domain.person import Person
from bot.sandbox.launch import DATABASE
from bot.sandbox.standin import FIRST_USER
from bot.store.database import Database
from bot.views.play.table import table_view

NARDY = Path(sys.executable).with_name("nardy")
PATIENCE = 240


class Phone:
    def __init__(self, session, number):
        self._session, self._number = session, number

    async def get(self, path):
        async with self._session.get(path) as response:
            return await response.read()

    async def send(self, text):
        await self._session.post(f"/page/{self._number}/private/send", data={"text": text})

    async def press(self, message, data):
        form = {"message": str(message["id"]), "data": data}
        await self._session.post(f"/page/{self._number}/private/press", data=form)

    async def shows(self, wanted):
        """The newest message that is wanted, as soon as there is one."""
        async with self._session.get("/page/events") as events:
            async for line in events.content:
                if line.startswith(b"data:"):
                    messages = json.loads(line[5:])[self._number]["private"]["messages"]
                    if found := [message for message in messages if wanted(message)]:
                        return found[-1]
        raise AssertionError("The sandbox stopped.")


@asynccontextmanager
async def sandbox():
    """Yields what it said before it was ready, and its two phones."""
    pipes = {"stdout": asyncio.subprocess.PIPE, "stderr": asyncio.subprocess.STDOUT}
    process, said = await asyncio.create_subprocess_exec(NARDY, "sandbox", "--port", "0", **pipes), ""
    try:
        while not (url := re.search(r"http://127\.0\.0\.1:\d+", said)):
            line = await process.stdout.readline()
            assert line, said
            said += line.decode()
        async with aiohttp.ClientSession(url[0], raise_for_status=True, read_bufsize=2**22) as session:
            yield said, Phone(session, 0), Phone(session, 1)
    finally:
        if process.returncode is None:
            process.terminate()
        later = await process.stdout.read()
        print(said + later.decode(), end="")
    assert await process.wait() == 0 and not later


def is_review(message):
    data = [button.get("callback_data", "") for row in message["keyboard"] for button in row]
    return message["file"] and any(each.startswith("moves:") for each in data)


async def play(phone, person, terms):
    """A whole game. The next tap is read from the database: waiting for each board would take minutes."""
    random = Random(1)
    await phone.send(f"/play {terms}")
    shown = await phone.shows(lambda message: message["file"])
    async with Database.opened(DATABASE) as database:
        (table,) = await database.archive().tables.running(person)
        while (table := await database.archive().tables.find(table.id)).is_running:
            if not table.awaits_computer:
                draft = Draft.read(await database.archive().drafts.find(table.id, table.version))
                view = table_view(table, Person(person), running_time=0)
                keys = table_board(view, draft, BoardPage(table.id, table.game)).keyboard
                keyboard = [[{"style": key.style, "callback_data": key.data} for key in row] for row in keys]
                await phone.press(shown, next_tap(keyboard, random))
            await asyncio.sleep(0.08)
    review = await phone.shows(is_review)
    picture = await phone.get(f"/page/files/{review['file']['id']}")
    assert picture.startswith(b"\xff\xd8")


async def load_app(url):
    async with aiohttp.ClientSession(raise_for_status=True) as session:
        page = await (await session.get(url)).text()
        paths = re.findall(r'href="(/[^"]+\.js)"', page)
        assert paths and ".checker" in page
        for path in paths:
            assert await (await session.get(urljoin(url, path))).read()


def compiled():
    return {path: path.stat().st_mtime_ns for path in Path.home().rglob("*.nbc")}


async def main():
    async with asyncio.timeout(PATIENCE):
        async with sandbox() as (said, anna, boris):
            assert "Compiling" in said and (at_first := compiled())
            for path in re.findall(r'(?:src|href)="(/static/[^"]+)"', (await anna.get("/")).decode()):
                assert await anna.get(path)
            await asyncio.gather(
                play(anna, FIRST_USER, "short master"), play(boris, FIRST_USER + 1, "long strong cube")
            )
            await boris.shows(lambda message: re.search("[а-я]", message["text"]))
            await load_app((await anna.shows(is_review))["keyboard"][-1][0]["web_app"]["url"])
            await anna.send("/learn")
            await anna.shows(lambda message: "13 lessons" in message["text"])
        async with sandbox() as (said, anna, _):
            assert "Compiling" not in said
            await anna.send("/start")
            await anna.shows(lambda message: message["fromBot"])
        assert compiled() == at_first, "Something was compiled after the warm-up."


if __name__ == "__main__":
    asyncio.run(main())
