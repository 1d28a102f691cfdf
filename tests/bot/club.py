"""A bot behind the stand-in, and people who use it as they would on a phone."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager
from dataclasses import replace
from functools import cache
from itertools import count
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.chat.delivery.pacing import Pace, Rate
from bot.chat.kit.draft import Draft
from bot.chat.kit.request import BOTTOM
from bot.domain.clock import Clock
from bot.domain.events import TableMoved
from bot.domain.play.transcript import Transcript
from bot.sandbox.standin import StandIn
from bot.service import Dependencies, Service
from bot.settings import Settings
from bot.store.file import migrate
from bot.views.play.story import since_last_decision
from bot.views.play.table import table_view
from engine import duel
from engine.match.actions import Cube, Play, Roll, write_action
from engine.match.match import Phase
from engine.notation.plays import write_play
from engine.rules.steps import OFF
from engine.search.players import Easy, Medium, decide
from tests.bot.threads import WorkerThread

TOKEN = "123456:TEST-secret"
FREE = Rate(1e6, 10**6)
UNPACED = Pace(FREE, FREE, FREE, FREE, FREE)
PATIENCE = 120


class Club:
    """The bot can be stopped and started again on its database. Time passes only by `wait`."""

    def __init__(self, stand_in, url, folder, judges):
        self.stand_in, self.now = stand_in, 1_800_000_000.0
        self.settings = Settings(TOKEN, url, folder / "nardy.db")
        self.given = Dependencies(judges, random=Random(1), pace=UNPACED, start_worker=WorkerThread)
        self._running = AsyncExitStack()

    async def start(self, **options):
        given = replace(self.given, clock=Clock(lambda: self.now))
        self.service = await self._running.enter_async_context(
            Service.started(self.settings, given, **options)
        )

    async def stop(self):
        await self._running.aclose()

    async def restart(self, down_for=0):
        await self.stop()
        self.now += down_for
        await self.start()
        await self.settle()

    def person(self, name, language="en"):
        return Person(self, self.stand_in.user(name, language=language))

    def store(self):
        return self.service.core.database.transaction()

    async def settle(self, jobs=False):
        """Until the bot has nothing left to do, but for reviews and files unless `jobs`."""
        async with asyncio.timeout(PATIENCE):
            for tries in count(1):
                await self.stand_in.until(lambda: not self.stand_in.unconfirmed, None)
                health = await self.service.health()
                busy = health["letters_waiting"] or health["computer_moves_waiting"]
                if health["ok"] and not busy and not (jobs and health["jobs_waiting"]):
                    return
                await asyncio.sleep(min(0.002 * tries, 0.03))  # Asking takes time from the work itself.

    async def wait(self, seconds):
        self.now += seconds
        await self.service.timekeeper.tick()
        await self.settle()


@cache
def empty_database():
    """Copying one is far quicker than making one."""
    with TemporaryDirectory() as folder:
        migrate(path := Path(folder) / "nardy.db")
        return path.read_bytes()


@asynccontextmanager
async def opened(folder, judges, start=True):
    stand_in = StandIn(TOKEN, "nardy_test_bot")
    async with stand_in.serve(port=0) as url:
        club = Club(stand_in, url, folder, judges)
        try:
            if start and not club.settings.database.exists():
                club.settings.database.write_bytes(empty_database())
            if start:
                await club.start()
            yield club
        finally:
            await club.stop()


def labels(message):
    return [button["text"] for row in message.keyboard for button in row]


def bare(label):
    """Without the marks that say what a button can do."""
    return re.sub(r"^(?:[●▸\[]|✓ )|\]$", "", label)


def data_of(message, label):
    buttons = [button for row in message.keyboard for button in row]
    found = [b for b in buttons if bare(b["text"]) == label] or [b for b in buttons if label in b["text"]]
    assert found, f"no button {label!r} among {labels(message)}"
    return found[0]["callback_data"]


class Person:
    def __init__(self, club, user):
        self.club, self.user, self.id = club, user, user.id

    @property
    def inbox(self):
        return [message for message in self.user.chat.messages if message.from_bot]

    @property
    def last(self):
        return self.inbox[-1]

    @property
    def board(self):
        """The newest message with the grid of points."""
        return next(m for m in reversed(self.inbox) if m.keyboard and len(m.keyboard[0]) == 6)

    @property
    def marked(self):
        return [bare(label) for label in labels(self.board) if label.startswith("●")]

    @property
    def targets(self):
        return [bare(label) for label in labels(self.board) if label.startswith("▸")]

    def saw(self, text):
        """The newest message that says `text`, or None."""
        return next((message for message in reversed(self.inbox) if text in message.text), None)

    async def say(self, text, **where):
        self.user.send(text, **where)
        await self.club.settle()
        return self.inbox[-1] if self.inbox else None

    async def tap(self, label, message=None):
        """Press the newest button with this label, and return the toast."""
        newest = (m for m in reversed(self.inbox) if any(label in other for other in labels(m)))
        message = message or (self.board if label.isdigit() else next(newest))
        return await self.press(message, data_of(message, label))

    async def press(self, message, data):
        toast = await self.user.press(message, data).answer()
        await self.club.settle()
        return toast

    async def table(self):
        """The one that stands lowest in their chat, or else their newest in the app."""
        async with self.club.service.core.database.reading() as store:
            if board := await store.messages.board_above(self.id, BOTTOM, True):
                return await store.tables.find(board)
            return next(iter(await store.tables.running(self.id)), None)

    async def draft(self):
        table = await self.table()
        async with self.club.service.core.database.reading() as store:
            return Draft.read(await store.drafts.find(table.id, table.version))

    async def played(self):
        """Their last play that was not forced, in the engine's numbering."""
        table = await self.table()
        event = since_last_decision(table.match, table.side_of(self.id))[0]
        return write_play(event.action.steps, event.hits)

    async def set_game(self, *lines, **start):
        """Put a game of one's own making on the table, as far as `lines` go, and have it drawn."""
        await self._put(Transcript((await self.table()).terms, lines=lines, **start))
        await self.say("/games")

    async def skip_to_the_end(self):
        """Both sides play on, past the bot, until one of them is well into bearing off."""
        transcript = (await self.table()).transcript
        random = Random(len(transcript.lines))
        while (match := transcript.match).in_game and not is_nearly_over(match):
            roll = Roll((random.randint(1, 6), random.randint(1, 6)))
            transcript = transcript.after(roll if match.phase is Phase.ROLL else decide(Medium(), match))
        await self._put(transcript)

    async def _put(self, transcript):
        table = replace(await self.table(), transcript=transcript)
        async with self.club.service.core.transaction() as tx:
            table = replace(table, timer=table.timer.restarted(tx.running_time))
            await tx.store.tables.save(table)
            await tx.store.drafts.save(table.id, table.version, Draft().write())
            tx.emit(TableMoved(table))
        await self.club.settle()

    async def decide(self, player=None):
        """Make the decision that is due, as `player` would, by the buttons."""
        table = await self.table()
        action = decide(player or Medium(), table.match)
        async with self.club.store() as store:
            view = table_view(table, await store.people.get(self.id), 0).viewpoint
        if not isinstance(action, Play):
            control = action.value if isinstance(action, Cube) else "roll"
            return await self.tap(view.words("key-control", control=control), self.board)
        turn = table.match.turn.through(action.steps)
        side = table.match.mover
        await self.say(" ".join(f"{view.name(side, s.start)}/{view.name(side, s.end)}" for s in turn.steps))
        if (await self.table()).version == table.version:
            await self.tap(view.words("key-control", control="done"), self.board)
        return None


async def invite(host, terms=""):
    """Returns the link's payload."""
    return re.search(r"start=(\w+)", (await host.say(f"/play friend {terms}")).text)[1]


async def seat_friends(host, guest, terms=""):
    await guest.say(f"/start {await invite(host, terms)}")
    await guest.press(guest.last, guest.last.keyboard[0][0]["callback_data"])


async def resign(person):
    await person.say("/resign")
    await person.tap("Resign the game")


async def on_turn(*people):
    """The one who must decide, then the other."""
    table = await people[0].table()
    decider = table.seats[table.match.decider].person
    return sorted(people, key=lambda person: person.id != decider)


async def play_game(*people):
    """The game's first decisions and its last are made by the buttons, and the middle is skipped."""
    for made in count():
        if made == 4:
            await people[0].skip_to_the_end()
        if not (await people[0].table()).is_in_game:
            return
        await (await on_turn(*people))[0].decide()


def is_nearly_over(match):
    sides = (match.position.mine, match.position.theirs)
    return match.phase is Phase.PLAY and match.turn.choices > 1 and max(side[OFF] for side in sides) >= 7


def lines_of(game, upto=None):
    return tuple(map(write_action, game.actions[:upto]))


def lines_until(terms, wanted):
    """The start of a game of random plays, up to the first state that is `wanted`."""
    for seed in range(1000):
        random = Random(seed)
        game = duel.play_game(terms, (Easy(random), Easy(random)), random)
        for index, (match, _) in enumerate(game.moments()):
            if wanted(match):
                return lines_of(game, index)
    raise AssertionError("no game gets there")
