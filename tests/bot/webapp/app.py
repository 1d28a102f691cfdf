"""A bot with the app, and sockets that speak to it as the page does."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace

import aiohttp

from bot.dialogs.lobby import NewGame
from bot.domain.person import Setup
from bot.domain.play.table import Seating
from bot.sandbox.launch import free_port
from bot.server import Address
from tests.bot.club import PATIENCE, opened


@asynccontextmanager
async def with_app(folder, judges):
    async with (
        opened(folder, judges, start=False) as club,
        aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as club.http,
        AsyncExitStack() as club.lines,
    ):
        club.address = Address("127.0.0.1", free_port())
        club.app_url = f"http://127.0.0.1:{club.address.port}/board/"
        club.settings = replace(club.settings, app_url=club.app_url)
        await club.start(address=club.address)
        yield club


def init_data(person):
    return person.user.init_data(auth_date=int(person.club.now))


def app_button(message):
    return next((key["web_app"]["url"] for row in message.keyboard for key in row if "web_app" in key), None)


class Closed(Exception):
    """With the server's code."""


class Line:
    """One socket. `frame` is the latest screen, and `heard` all that came."""

    def __init__(self, socket):
        self.socket, self.frame, self.heard, self._asked = socket, None, [], 0

    @classmethod
    async def opened(cls, club):
        return cls(await club.lines.enter_async_context(club.http.ws_connect(f"{club.app_url}socket")))

    @classmethod
    async def of(cls, person, screen="home", place=0):
        line = await cls.opened(person.club)
        await line.socket.send_json(
            {"init_data": init_data(person), "place": {"screen": screen, "id": place}}
        )
        await line.until(lambda frame: True)
        return line

    async def receive(self):
        message = await self.socket.receive(PATIENCE)
        if message.type is not aiohttp.WSMsgType.TEXT:
            raise Closed(message.data)
        self.heard.append(message.data)
        if "place" in (said := json.loads(message.data)):
            self.frame = said
        return said

    async def until(self, is_wanted):
        while not (self.frame and is_wanted(self.frame)):
            await self.receive()
        return self.frame

    async def at(self, screen):
        return await self.until(lambda frame: frame["place"]["screen"] == screen)

    async def told(self, kind):
        """The next thing of this kind that is said."""
        while kind not in (said := await self.receive()):
            pass
        return said[kind]

    async def ask(self, do, **arguments):
        self._asked += 1
        await self.socket.send_json({"serial": self._asked, "do": do, **arguments})
        while (said := await self.receive()).get("reply") != self._asked:
            pass
        return said

    async def press(self, card, label):
        return await self.ask(**next(key for key in card["buttons"] if label in key["label"])["request"])

    async def start(self, seating="computer", **values):
        await self.ask(**NewGame.of(Seating(seating), Setup(), start=True).fields | values)
        if not (await self.at("table"))["version"]:  # A first game waits for its roll.
            await self.decide(None)
        return self.frame

    async def decide(self, random, doubles=False):
        """Any legal move. Returns once the table has moved on."""
        decision, version = self.frame["decision"], self.frame["version"]
        move = any_play(decision["tree"], random) if decision["tree"] else decision["choices"][doubles - 1]
        assert "refusal" not in await self.ask(**decision["request"] | {"move": move})
        return await self.until(lambda frame: frame["version"] > version)

    async def closing(self):
        try:
            while True:
                await self.receive()
        except Closed as closed:
            return closed.args[0]

    async def leave(self, club):
        """Returns when the chat has caught up."""
        before = (await club.service.health())["sockets_open"]
        await self.socket.close()
        await sockets_open(club, before - 1)


async def sockets_open(club, count):
    async with asyncio.timeout(PATIENCE):
        while True:
            if (await club.service.health())["sockets_open"] == count:
                break
            await asyncio.sleep(0.002)
    await club.settle()


def any_play(tree, random):
    node, steps = 1, []
    while tree[node]:
        start, _, die, _, node = random.choice(tree[node])
        steps.append([start, die])
    return steps
