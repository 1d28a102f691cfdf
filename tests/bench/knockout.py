"""A knockout against a real `nardy run`, at Telegram's pace: `python -m tests.bench.knockout`.

After Start nobody helps it along. The bot's clock runs fast, so that deadlines pass; the pace is real.
"""

import asyncio
import time
from collections import Counter
from contextlib import suppress
from random import Random
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from tests.bot.club import data_of, labels
from tests.bot.running.process import hosted
from tests.bot.running.thumb import board_in, next_tap

FAST_CLOCK = """
import functools, time, bot.service as service
from bot.domain.clock import Clock
clock = Clock(lambda: {began} + {speed} * (time.time() - {began}))
service.Dependencies = functools.partial(service.Dependencies, clock=clock)
"""
ABSENT = 3
"""The best seed and the two worst: one of them meets somebody who comes, and the others each other."""
PATIENCE = 3600


def offering(chat, label):
    return next((m for m in reversed(chat.messages) if any(label in other for other in labels(m))), None)


def saying(chat, text):
    return next((m for m in chat.messages if m.from_bot and text in m.text), None)


async def press(stand_in, user, chat, label):
    message = await stand_in.until(lambda: offering(chat, label), PATIENCE)
    with suppress(TimeoutError):  # The bot may be killed before it answers.
        await user.press(message, data_of(message, label)).answer(15)


async def take_part(stand_in, user, random, taps, blocks=False):
    """By what their chat shows. After so many taps in a match they resign it, or block the bot."""
    chat, pressed, left = user.chat, set(), taps
    while True:
        await asyncio.sleep(random.uniform(0.5, 1.5))
        pairing, board = offering(chat, "Ready"), board_in(chat)
        if pairing and pairing.id not in pressed:
            pressed.add(pairing.id)
            left = taps
            await press(stand_in, user, chat, "Ready")
        elif board and (data := next_tap(board.keyboard, random)):
            seen, left = board.content, left - 1
            if left >= 0:
                user.press(board, data)
            elif blocks:
                return user.block()
            else:
                user.send("/resign")
                await stand_in.until(lambda b=board: chat.messages[-1].from_bot or not b.keyboard, PATIENCE)
                if offering(chat, "Resign the game"):
                    await press(stand_in, user, chat, "Resign the game")
            with suppress(TimeoutError):
                await stand_in.until(lambda b=board, s=seen: b.content != s, 5)


async def restart(host, random, times):
    """Once in each of the first rounds, at a random moment."""
    for number in range(1, times + 1):
        while not host.sql("SELECT 1 FROM pairings WHERE round >= ?", number):  # noqa: ASYNC110
            await asyncio.sleep(0.2)
        await asyncio.sleep(random.uniform(1, 6))
        await host.kill()
        await host.start()


async def sign_up(stand_in, group, users):
    for user in users:
        user.send("/start")
        await stand_in.until(lambda u=user: u.chat.messages[-1].from_bot, PATIENCE)
        await asyncio.sleep(0.05)
    users[0].send("/tournament knockout short simple 10 min", chat=group)
    await press(stand_in, users[0], group, "Open the sign-up")
    for user in users:
        await press(stand_in, user, group, "Join")
        await asyncio.sleep(0.05)


async def run(players, taps, kills, speed, seed):
    with TemporaryDirectory() as folder:
        async with hosted(folder) as host, asyncio.TaskGroup() as tasks:
            stand_in, random = host.stand_in, Random(seed)
            stand_in.pace, host.prelude = True, FAST_CLOCK.format(began=time.time(), speed=speed)
            group = stand_in.group("Club")
            users = [stand_in.user(f"Player {number}") for number in range(1, players + 1)]
            group.admins.add(users[0].id)
            await host.start()
            await sign_up(stand_in, group, users)
            users[2].block()
            await press(stand_in, users[0], group, "Start")
            began = time.monotonic()
            # Seeds 1 and last both stay away, 2 stays away alone, 3 has blocked the bot, and 4 will.
            crowd = [
                tasks.create_task(
                    take_part(stand_in, user, random, taps // (1 + (user is users[3])), user is users[3])
                )
                for user in users[3:-1]
            ]
            killing = tasks.create_task(restart(host, random, kills))
            finale = await stand_in.until(lambda: saying(group, "PR"), PATIENCE)
            await stand_in.until(lambda: "follows once" not in finale.text, PATIENCE)
            for task in (*crowd, killing):
                task.cancel()
            report(host, group, finale, time.monotonic() - began)


def report(host, group, finale, seconds):
    calls = [call for call in host.stand_in.calls if call.method.startswith(("send", "edit"))]
    in_group = [call for call in calls if str(call.params["chat_id"]) == str(group.id)]
    slowed = [call for call in calls if "Too Many" in str(call.error)]
    slowed_in_group = sum(call in in_group for call in slowed)
    verdicts = Counter(verdict for (verdict,) in host.sql("SELECT verdict FROM pairings"))
    print(f"Finished in {seconds:.0f} s, with {host.log.count('Serving @') - 1} restarts: {finale.text!r}")
    print(f"Pairings: {dict(verdicts)}")
    print(f"In the group: {len(in_group)} sends and edits, {slowed_in_group} answered with 429")
    print(f"Pictures in the group: {sum(bool(message.photo) for message in group.messages)}")
    print(f"In all chats: {len(calls)} sends and edits, {len(slowed)} answered with 429")
    assert not slowed_in_group and "ERROR" not in host.log, host.log


def main(
    players: Annotated[int, typer.Option(min=8, max=64)] = 32,
    taps: Annotated[int, typer.Option(help="Before a player resigns. 1000 plays whole games.")] = 6,
    kills: int = 3,
    speed: Annotated[float, typer.Option(help="Of the bot's clock.")] = 40,
    seed: int = 1,
):
    asyncio.run(run(players, taps, kills, speed, seed))


if __name__ == "__main__":
    typer.run(main)
