"""People who press and type anything at all: `python -m tests.bench.tapper --actions 100000`."""

import asyncio
import logging
import re
import time
from collections import Counter
from contextlib import contextmanager
from io import BytesIO
from logging.handlers import BufferingHandler
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

import typer
from PIL import Image

from bot.chat.delivery import sending
from bot.chat.kit import on
from bot.domain.clock import DAY
from bot.store.database import Database
from bot.workers import position
from bot.workers.review import judging
from engine import puzzle
from engine.rollout import RolloutPlan
from engine.search import players
from tests.bench.recount import check_statistics
from tests.bot.club import PATIENCE, labels, opened
from tests.bot.running.process import query
from tests.bot.running.samples import a_match_file, cheap_judges
from tests.bot.running.thumb import board_in, next_tap

PEOPLE = {
    "Anna": "en",
    "Борис": "ru",
    "<b>&amp;": "de",
    "🎲" * 40: None,
    "\u202e \u200b": "ru-RU",
    "{ $x }": "en",
}
ROUND = 40
"""Actions between two looks at the phones. Their drawings merge, and many of their buttons are stale."""
KEPT = 150
DRAWN = 0.03
CHOICES = "short long easy medium strong master simple mars cube friend friend two 1 3 5 koks clock clock"
TEXTS = (
    *("13/7 8/7", "24/18 13/11", "bar/22", "6/off", "8/5(2)", "1/7", "0/0", "99/1", "13/7*/1", "13-", "²/³"),
    *("XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:0:10", "XGID=", "4HPwATDgc/ABMA:cAkAAAAAAAAA"),
    *(
        "<b>",
        "&",
        "/",
        "/@",
        "/play@other_bot",
        "привет",
        "\x00",
        "🎲" * 2048,
        "x" * 4096,
        "9" * 400,
        "-1",
        "7",
    ),
)
FIELDS = (
    "",
    "0",
    "1",
    "2",
    "3",
    "25",
    "26",
    "-1",
    "999",
    "9" * 20,
    "1.5",
    "x",
    "done",
    "hint",
    "ru",
    "é",
    ":",
)
FAIR_REFUSALS = re.compile("not modified|to edit not found|blocked by|can't initiate|upgraded to")
"""These are for what the chat has become, not for the form of the call."""


class Tapper:
    def __init__(self, club, seed):
        self.club, self.random, self.presses = club, Random(seed), []
        self.users = [club.stand_in.user(name, language) for name, language in PEOPLE.items()]
        self.groups = [club.stand_in.group(title) for title in ("Club", "Yard")]
        self.chats = [*(user.chat for user in self.users), *self.groups]
        self.file = a_match_file(12)
        self.weights = {
            self.play_on: 50,
            self.press_recent: 18,
            self.press_stale: 4,
            self.press_anothers: 4,
            self.press_mutated: 8,
            self.command: 4,
            self.start_game: 1.5,
            self.follow_link: 1.5,
            self.type_junk: 4,
            self.type_move: 6,
            self.give_up: 0.8,
            self.switch_game: 1,
            self.send_other: 1,
            self.upset_chat: 0.5,
        }

    async def round(self):
        for action in self.random.choices(list(self.weights), list(self.weights.values()), k=ROUND):
            action(self.random.choice(self.users))
        await self._settle()
        for press in self.presses:
            await press.answer(PATIENCE)
        self.presses.clear()
        self.club.now += self.random.choices((15, 70, 250, DAY, 7 * DAY), (70, 15, 10, 4, 1))[0]
        await self.club.service.timekeeper.tick()
        for chat in self.chats:
            del chat.messages[:-KEPT]

    def play_on(self, user):
        if board := board_in(user.chat):
            self._press(user, board, next_tap(board.keyboard, self.random) or "")
        else:
            self.press_recent(user)

    def press_recent(self, user):
        self._press_any(user, self.random.choice([user.chat] * 6 + self.groups).messages[-6:])

    def press_stale(self, user):
        self._press_any(user, user.chat.messages)

    def press_anothers(self, user):
        """Somebody else's data, as if it were under one's own message."""
        own = [message for message in user.chat.messages if message.from_bot]
        if found := self._button(self.random.choice(self.chats).messages[-20:]):
            self._press(user, self.random.choice([found[0], *own[-1:]]), found[1])

    def press_mutated(self, user):
        if found := self._button(user.chat.messages[-20:]):
            fields = found[1].split(":")
            at = self.random.randrange(len(fields) + 1)
            fields[at : at + self.random.choice((1, 1, 1, 2))] = [self.random.choice(FIELDS)]
            self._press(user, found[0], ":".join(fields)[:64])

    def command(self, user):
        rest = self.random.choice(("", "", self.random.choice(TEXTS)))
        self._send(user, f"/{self.random.choice([*on.command, 'nonsense'])} {rest}"[:4096])

    def start_game(self, user):
        self._send(user, " ".join(["/play", *self.random.sample(CHOICES.split(), 3)]))

    def follow_link(self, user):
        shown = " ".join(message.text for message in self.random.choice(self.users).chat.messages)
        user.send("/start " + ["junk", *re.findall(r"start=(\w+)", shown)][-1])

    def type_junk(self, user):
        move = "/".join(str(self.random.randint(1, 24)) for _ in range(2))
        replied = self.random.choice([None, None, *user.chat.messages[-2:]])
        user.send(self.random.choice((move, self.random.choice(TEXTS))), reply_to=replied)

    def type_move(self, user):
        """From a marked checker, by one of the dice that the caption names."""
        board = board_in(user.chat)
        marked = [label[1:] for label in labels(board) if re.fullmatch(r"●\d+", label)] if board else []
        if marked and (dice := re.findall(r": (\d)-(\d)", board.text)):
            way = self.random.choice((1, -1))
            starts = (int(self.random.choice(marked)) for _ in range(2))
            steps = (f"{start}/{start + way * int(die)}" for start, die in zip(starts, dice[-1], strict=True))
            user.send(" ".join(steps), reply_to=self.random.choice([None, None, board]))

    def give_up(self, user):
        """Asks, or answers the latest question: by resigning the game or the match, or with an offer."""
        for message in reversed(user.chat.messages[-20:]):
            if message.keyboard and message.keyboard[0][0].get("style") == "danger":
                return self._press_any(user, [message])
        return user.send("/resign")

    def switch_game(self, user):
        for message in reversed(user.chat.messages[-20:]):
            if message.keyboard and message.keyboard[0][0].get("callback_data", "").startswith("board:"):
                return self._press_any(user, [message])
        return user.send("/games")

    def send_other(self, user):
        cut = self.file[: self.random.randrange(1, len(self.file))]
        if data := self.random.choice((None, self.file, cut, self.random.randbytes(200))):
            user.send_file("match.mat", data)
        else:
            user.send_sticker()

    def upset_chat(self, user):
        group, message = self.random.choice(self.groups), self.random.choice([None, *user.chat.messages[-3:]])
        if message is None:
            user.block()
        elif message.from_bot:
            user.delete(message)
        elif group.type == "group":
            group.migrate()
        else:
            user.edit(message, "edited")

    def _send(self, user, text):
        user.send(text, self.random.choice([user.chat] * 8 + self.groups))

    def _button(self, messages):
        if message := self.random.choice([m for m in messages if m.keyboard] or [None]):
            return message, self.random.choice(self.random.choice(message.keyboard)).get("callback_data", "")
        return None

    def _press_any(self, user, messages):
        if found := self._button(messages):
            self._press(user, *found)

    def _press(self, user, message, data):
        if user.chat.blocked:
            user.unblock()
        self.presses.append(press := user.press(message, data))
        press.deadline = float("inf")  # A busy machine is not the bot's fault.

    async def _settle(self):
        """Groups may lag: a spectators' board waits for the clock."""
        owed = """SELECT 1 FROM owed WHERE chat_id > 0 AND ready <= ?
            UNION SELECT 1 FROM tables WHERE awaits_computer"""
        await self.club.stand_in.until(lambda: not self.club.stand_in.unconfirmed, PATIENCE)
        async with asyncio.timeout(PATIENCE):
            while True:
                async with self.club.service.core.database.reading() as store:
                    if not await store.upkeep.sql.rows(owed, self.club.now):
                        return
                await asyncio.sleep(0.005)


@contextmanager
def cutting_corners(random):
    """Few pictures are really drawn, and nothing is searched deeply."""
    blank, draw = BytesIO(), sending.draw_board
    Image.new("RGB", (8, 8)).save(blank, "JPEG")
    with (
        patch.object(
            sending, "draw_board", lambda picture: draw(picture) if random() < DRAWN else blank.getvalue()
        ),
        patch.object(judging, "DEPTH", 0),
        patch.object(position, "FIRST_DEPTH", 1),
        patch.dict(position.ROLLOUTS, dict.fromkeys(position.ROLLOUTS, RolloutPlan(36, 36, turns=2))),
        patch.object(puzzle, "_is_puzzling", lambda match, plays: True),
        patch.object(players, "MASTER_BUDGET", 0),
    ):
        yield


async def replay_all(club):
    """Read from the rows, past the bot's cache. A replay raises at an illegal action."""
    await club.stop()
    await club.start()
    stored = Counter()
    async with club.store() as store:
        for (table_id,) in query(club.settings.database, "SELECT id FROM tables"):
            stored["tables"] += bool((await store.tables.find(table_id)).transcript.game.end)
        for (game_id,) in query(club.settings.database, "SELECT id FROM games"):
            stored["games"] += bool((await store.games.find(game_id)).transcript.game.end)
    return stored


async def tap_at_random(folder, actions, seed, check_call=lambda call: None):
    errors = BufferingHandler(capacity=10**6)
    errors.setLevel(logging.ERROR)
    with (
        patch.object(logging.root, "handlers", [*logging.root.handlers, errors]),
        cutting_corners(Random(seed).random),
    ):
        async with opened(folder, cheap_judges) as club:
            database = club.service.core.database
            database.transaction = lambda synced=True, *rest: Database.transaction(database, False, *rest)
            tapper = Tapper(club, seed)
            for _ in range(actions // ROUND):
                await tapper.round()
                assert not errors.buffer, logging.Formatter().format(errors.buffer[0])
                for call in club.stand_in.calls:
                    assert not call.error or FAIR_REFUSALS.search(call.error), (call.error, call)
                    check_call(call)
                club.stand_in.calls.clear()
            figures = await club.service.health() | dict(await replay_all(club))
            await club.settle(jobs=True)
            return figures | {"statistics": await check_statistics(club, tapper.users)}


def main(actions: int = 100_000, seed: int = 1):
    began = time.process_time()
    with TemporaryDirectory() as folder:
        figures = asyncio.run(tap_at_random(Path(folder), actions, seed))
    print(f"{actions} actions without a fault, in {time.process_time() - began:.0f} s of processor time")
    print(figures)


if __name__ == "__main__":
    typer.run(main)
