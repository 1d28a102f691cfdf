"""Retake the README's pictures from the running bot: `python -m tests.bench.pictures`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from nets.judges import load_judges
from tests.bot.club import play_game
from tests.bot.sandbox.browser import chromium
from tests.bot.webapp.app import with_app
from tests.bot.webapp.phone import Phone

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


async def photograph_app(person):
    async with chromium() as browser:
        phone = await Phone.new(browser, (390, 720), scale=2)
        await phone.sit(person)
        await phone.lift(max((await phone.due())["movable"]))
        await phone.touch("Move", {"x": 250, "y": 235})
        await phone.page.wait_for_timeout(1500)
        await phone.page.screenshot(path=FOLDER / "touch.jpg", quality=85)


async def main():
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        async with with_app(Path(scratch), load_judges()) as club:
            anna = club.person("Anna")
            for variant, turns in (("long", 10), ("short", 5)):
                await anna.say(f"/play {variant} strong")
                for _ in range(turns):
                    await anna.decide()
                await anna.tap(anna.marked[0])
                if variant == "long":
                    (FOLDER / "long.jpg").write_bytes(anna.board.photo)
            await anna.tap("Undo")
            await photograph_app(anna)
            await play_game(anna)
            await club.settle(jobs=True)
            (FOLDER / "review.jpg").write_bytes(anna.last.photo)


if __name__ == "__main__":
    asyncio.run(main())
