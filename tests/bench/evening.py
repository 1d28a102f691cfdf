"""An evening of fourteen in Chromium, at Telegram's pace: `python -m tests.bench.evening`.

Results come as fast as the bot can answer them, which is far faster than anybody plays.
"""

import asyncio
import time
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.chat.delivery.pacing import Pace
from nets.judges import load_judges
from tests.bot.sandbox.browser import chromium
from tests.bot.webapp.app import with_app
from tests.bot.webapp.evening import Evening


async def keep_time(club):
    began, first = time.monotonic(), club.now
    while True:
        club.now = first + time.monotonic() - began
        await asyncio.sleep(0.05)


async def run(lives):
    with TemporaryDirectory() as folder:
        async with with_app(Path(folder), load_judges()) as club, chromium() as browser:
            await club.stop()
            club.given, club.stand_in.pace = replace(club.given, pace=Pace()), True
            ticking, began = asyncio.create_task(keep_time(club)), time.monotonic()
            await club.start(address=club.address)
            await (evening := Evening(club, browser, lives)).run()
            ticking.cancel()
    calls = [call for call in club.stand_in.calls if call.method.startswith(("send", "edit"))]
    in_group = [call for call in calls if str(call.params["chat_id"]) == str(evening.hall.chat.id)]
    slowed = [call for call in calls if "Too Many" in str(call.error)]
    print(
        f"{evening.round - 1} rounds and {len(evening.results)} matches in {time.monotonic() - began:.0f} s"
    )
    print(*("\t".join(row) for row in evening.table), sep="\n")
    print(
        f"In the group: {len(in_group)} sends and edits, {sum(call in in_group for call in slowed)} with 429"
    )
    print(f"In all chats: {len(calls)} sends and edits, {len(slowed)} with 429")
    assert not any(call in in_group for call in slowed)


def main(lives: int = typer.Option(2, min=2, max=3)):
    asyncio.run(run(lives))


if __name__ == "__main__":
    typer.run(main)
