"""How long heavy requests hold up everybody else, on Linux: `python -m tests.bench.stalls`.

A bystander asks for /health without pause. That needs the event loop and the database's lock, so its
longest wait is at least the longest stall of either.
Then come the cases of `hogs`, with bystanders in the app.
"""

import asyncio
import time
from contextlib import asynccontextmanager
from dataclasses import replace
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import aiohttp
import typer

from bot.chat.kit.buttons import ShowReview
from bot.chat.review.export import Export
from bot.sandbox.launch import free_port
from engine import duel
from engine.match.record import Record
from engine.match.terms import Scoring, Terms
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from engine.search.players import Medium
from tests.bench import hogs
from tests.bench.history import changing, copy_first_game, play_first_game
from tests.bench.usage import peak_megabytes
from tests.bot.running.process import PATIENCE, hosted
from tests.conftest import SHARED

PRESSES = 20
POSITION = "XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10"


def match_file(length, most_games):
    """Every win is one point, so that a match has many games."""
    random, terms = Random(length), Terms(Variant.SHORT, Scoring.SIMPLE, length)
    games, score = [], (0, 0)
    while len(games) < most_games and not 0 < length <= max(score):
        games.append(replace(duel.play_game(terms, (Medium(), Medium()), random), score=score))
        score = games[-1].end.score
    return write_match(Record(("Anna", "Boris"), tuple(games))).encode()


class Bystander:
    def __init__(self, host, session):
        self.host, self.session = host, session

    @asynccontextmanager
    async def during(self, case):
        waits, began = [], time.monotonic()
        asking = asyncio.create_task(self._keep_asking(waits))
        yield
        took = time.monotonic() - began
        await asyncio.sleep(0.1)
        asking.cancel()
        print(f"{case:44}{took:8.2f}{1000 * max(waits):20.0f}{peak_megabytes(self.host.process.pid):10}")

    async def _keep_asking(self, waits):
        while True:
            began = time.monotonic()
            async with self.session.get("/health") as answer:
                await answer.read()
            waits.append(time.monotonic() - began)
            await asyncio.sleep(0.005)


async def measure(host, bystander, files, history):
    stand_in = host.stand_in

    async def answer(user, wanted=lambda message: True):
        count = len(user.chat.messages)
        return await stand_in.until(
            lambda: next((m for m in user.chat.messages[count:] if m.from_bot and wanted(m)), None),
            10 * PATIENCE,
        )

    def games_of(user):
        return host.sql("SELECT max(id) FROM games JOIN seats USING (match_id) WHERE person_id = ?", user.id)

    veteran, anna, boris, clara, david = (stand_in.user(name) for name in ("V", "A", "B", "C", "D"))
    for command, heading in (("/coach", "games"), ("/stats", "won"), ("/review", "Your matches")):
        async with bystander.during(f"{command} with {history:,} games"):
            veteran.send(command)
            await answer(veteran, lambda message, heading=heading: heading.lower() in message.text.lower())
    async with bystander.during("A match to 11, read and reviewed"):
        anna.send_file("match.mat", files[0])
        review = await answer(anna, lambda message: "export:" in str(message.keyboard))
    ((game,),) = games_of(anna)
    async with bystander.during(f"Its summary, {PRESSES} times"):
        for _ in range(PRESSES):
            anna.press(review, ShowReview(game, whole_match=True).data)
            await answer(anna)
    async with bystander.during("A file of 50 games, read"):
        boris.send_file("match.mat", files[1])
        review = await answer(boris)
    ((game,),) = games_of(boris)
    async with bystander.during(f"Its export, pressed {PRESSES} times"):
        for _ in range(PRESSES):
            await boris.press(review, Export(game, whole_match=True).data).answer()
        await answer(boris, lambda message: message.document)
    if (endless := SHARED / "files" / "endless.mat").exists():
        async with bystander.during("An endless game, refused"):
            clara.send_file("endless.mat", endless.read_bytes())
            await answer(clara, lambda message: "1,000" in message.text)
    hanging = stand_in.fail("getFile", status=None, delay=600)
    clara.send_file("match.mat", files[0])
    await stand_in.until(lambda: hanging.hits)
    async with bystander.during("A position, while a download hangs"):
        david.send(POSITION)
        await answer(david)
    veteran.send("/forget")
    question = await answer(veteran)
    async with bystander.during(f"/forget with {history:,} games"):
        veteran.press(question, question.keyboard[0][0]["callback_data"])
        await answer(veteran, lambda message: "forgotten" in message.text)


async def run(history):
    files, port = (match_file(11, 21), match_file(0, 50)), free_port()
    with TemporaryDirectory() as folder:
        async with hosted(folder) as host, aiohttp.ClientSession(f"http://127.0.0.1:{port}") as session:
            founder = host.stand_in.user("Founder")
            async with changing(host, Random(1)) as tx:
                await play_first_game(tx, founder)
            copy_first_game(host.database, history, founder.id + 1, players=1)
            await host.start("--port", str(port), paced=False)
            await host.until(lambda: "Serving" in host.log)
            await (await session.get("/health")).read()
            print(f"{'':44}{'Took, s':>8}{'Longest wait, ms':>20}{'Peak, MB':>10}")
            await measure(host, Bystander(host, session), files, history)


async def run_in_the_app():
    url = f"http://127.0.0.1:{(port := free_port())}"
    with TemporaryDirectory() as folder:
        async with hosted(folder) as host, aiohttp.ClientSession(url) as session:
            owner, host.settings["NARDY_APP_URL"] = host.stand_in.user("Owner"), url
            async with changing(host, Random(1)) as tx:
                table, game = await hogs.play_longest_game(tx, owner)
            await host.start("--port", str(port), paced=False)
            await host.until(lambda: "Serving" in host.log)
            await hogs.measure(hogs.App(host, session), owner, table, game)


def main(
    history: Annotated[int, typer.Option(help="The veteran's games.")] = 5000,
    chat: Annotated[bool, typer.Option(help="The chat's cases too, before the app's.")] = True,
):
    if chat:
        asyncio.run(run(history))
    asyncio.run(run_in_the_app())


if __name__ == "__main__":
    typer.run(main)
