"""The worst that one person can repeat in the app, while others use it. A part of `stalls`."""

import asyncio
import time
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle
from random import Random
from statistics import median

import aiohttp

from bot.actions.play.flow import move_on
from bot.actions.review.reviews import keep_review
from bot.webapp import limits
from engine.match.actions import Play, Resign
from engine.review.reviewer import review_game
from engine.rules.position import Variant
from engine.search.players import Level
from nets.judges import load_judges
from tests.bench.history import seat
from tests.bench.usage import peak_megabytes, processor_seconds
from tests.bot.webapp.app import Line

SECONDS = 10
PAUSE = limits.REQUESTS_PERIOD / (limits.REQUESTS - 2 * limits.SOCKETS_A_PERSON)
"""Between one person's requests, to stay just within the limit."""
BYSTANDERS = 4
LONGEST_GAME = 990
"""Actions. A file may have a thousand."""
SPREAD = [0, 0, *[1] * 15, *[0] * 9], [*[0] * 24, 15, 0]
MOST = limits.SOCKET_BYTES // 6 - 1
"""Empty WebSocket frames that are still parsed."""
PINGS, FRAGMENTS = b"\x89\x80mask" * MOST, b"\x01\x80mask" + b"\x00\x80mask" * MOST


async def play_longest_game(tx, user):
    """Both sides hit whatever they can. Returns the ids of its table and of the reviewed game."""
    table, random = await seat(tx, [user], Level.MEDIUM, Variant.SHORT, 0), Random(1)
    while len(table.transcript.lines) < LONGEST_GAME:
        turn = table.match.turn
        endings = [turn.ending(random.randrange(turn.choices)) for _ in range(20)]
        play = Play(max(endings, key=lambda ending: sum(ending.hits)).steps)
        if (after := table.after(play).advanced(())).match.in_game:
            table = after
    await move_on(tx, ended := table.after(Resign(0, table.match.most_to_lose(0))))
    judge, game = load_judges()(Variant.SHORT), await tx.store.games.last_of(table.id)
    await keep_review(tx, game, review_game(judge, ended.transcript.game, 0), judge.name, 0)
    return table.id, game


@dataclass
class App:
    host: object
    session: aiohttp.ClientSession

    async def line(self, user, screen="home", place=0):
        line = Line(await self.session.ws_connect("/socket", max_msg_size=0))
        await line.socket.send_json({"init_data": user.init_data(), "place": {"screen": screen, "id": place}})
        return line

    async def repeat(self, user, requests, screen="home", place=0):
        """On as many sockets as are allowed. What they are sent is read and dropped, unparsed."""
        sockets = [(await self.line(user, screen, place)).socket for _ in range(limits.SOCKETS_A_PERSON)]
        readers = [asyncio.create_task(_drain(socket)) for socket in sockets]
        try:
            for socket, request in zip(cycle(sockets), cycle(requests)):
                await socket.send_json({"serial": 1, **request})
                self.requests += 1
                await asyncio.sleep(PAUSE)
        finally:
            for reader in readers:
                reader.cancel()
            await asyncio.gather(*(socket.close() for socket in sockets))

    async def pour(self, data):
        """Without signing in, and on a new socket whenever one is closed."""
        while True:
            async with self.session.ws_connect("/socket") as socket:
                self.requests += 1
                with suppress(OSError), socket.get_extra_info("socket").dup() as raw:
                    raw.setblocking(False)
                    while True:
                        await asyncio.get_running_loop().sock_sendall(raw, data)
                        await asyncio.sleep(0.001)  # The bystanders share this loop.

    async def seat_bystanders(self):
        self.bystanders = []
        for number in range(BYSTANDERS):
            line = await self.line(self.host.stand_in.user(f"Bystander {number}"))
            self.bystanders.append((line, (await line.start("screen"))["place"]))

    async def watch(self, case, *work):
        waits, before, self.requests = [], self._used(), 0
        async with asyncio.TaskGroup() as group:
            hogging = [group.create_task(each) for each in work]
            await self._go_to_and_fro(waits)
            for task in hogging:
                task.cancel()
        loop, whole = ((now - then) / SECONDS for now, then in zip(self._used(), before, strict=True))
        memory = peak_megabytes(self.host.process.pid)
        waited = f"{1000 * median(waits):12.0f}{1000 * max(waits):13.0f}"
        print(f"{case:44}{self.requests:9}{whole:6.0%}{loop:6.0%}{waited}{memory:10}")
        await self._calm_down()

    async def _calm_down(self):
        """What one case has queued must not count in the next."""
        while True:
            async with self.session.get("/health") as answer:
                if (await answer.json())["sockets_open"] <= BYSTANDERS:
                    return
            for line, _ in self.bystanders:
                await line.ask("ping")
            await asyncio.sleep(1)

    async def _go_to_and_fro(self, waits):
        """Each wait is from a request to its frame."""
        end = time.monotonic() + SECONDS
        for line, table in cycle(self.bystanders):
            place = table if line.frame["place"] != table else {"screen": "home", "id": 0}
            began = time.monotonic()
            await line.ask("open", **place)
            await line.at(place["screen"])
            waits.append(time.monotonic() - began)
            await asyncio.sleep(PAUSE / BYSTANDERS)
            if time.monotonic() > end:
                return

    def _used(self):
        """By the event loop, and in all."""
        seconds = list(processor_seconds(self.host.process.pid).values())
        return seconds[0], sum(seconds)


async def _drain(socket):
    async for _ in socket:
        pass


def toggles():
    return [{"do": "set", "name": "home_left", "value": value} for value in "10"]


def spread_positions(question):
    """Each is new, so that nothing is remembered of it."""
    for number in range(limits.REQUESTS):
        mine = [0] * 26
        for point in Random(number).sample(range(2, 21), 15):
            mine[point] = 1
        yield {"do": "ask-board", "checkers": [mine, SPREAD[1]], **question}


async def measure(app, owner, table, game):
    """`owner` has played the longest game."""
    user = app.host.stand_in.user
    await app.seat_bystanders()
    print(
        f"{'':44}{'Requests':>9}{'Core':>6}{'Loop':>6}{'Median, ms':>12}{'Longest, ms':>13}{'Peak, MB':>10}"
    )
    await app.watch("The bystanders warm up")
    await app.watch("Nobody else")

    line = await app.line(hog := user("Spread"), "editor")
    form = (await line.at("editor"))["variants"]["short"]["form"]
    question = form["values"] | {"first_die": 1, "second_die": 1}
    await line.ask("ask-board", checkers=SPREAD, **question)
    analysis = (await line.until(lambda frame: frame.get("decision")))["place"]["id"]
    again, late = {"analysis": analysis, "level": "master"}, {"game": game, "decision": LONGEST_GAME // 3}
    await line.ask("play-on", **again)
    frame = await line.at("table")
    await line.socket.close()
    at, review = ("table", frame["place"]["id"]), ("review", game)
    for case, person, requests, place in (
        ("Spread checkers with 1-1, a setting toggled", hog, toggles(), at),
        ("The same, a forbidden tap", hog, [{"do": "why", "made": [], "start": 24}], at),
        ("The same, played on again and again", hog, [{"do": "play-on", **again}], at),
        ("Ever new positions of that kind", user("Positions"), list(spread_positions(question)), ()),
        ("The longest review, a setting toggled", owner, toggles(), review),
        ("A late move of it, tried again", owner, [{"do": "try", **late}], ()),
        ("A late move of it, analysed", owner, [{"do": "ask-move", **late}], ()),
        ("Its rolls, checked", owner, [{"do": "ask-rolls", "table": table}], ()),
    ):
        await app.watch(case, app.repeat(person, requests, *place))
    await app.watch("Pings, without signing in", app.pour(PINGS))
    await app.watch("Empty fragments, without signing in", app.pour(FRAGMENTS))
