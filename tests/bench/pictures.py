"""Retake the README's pictures from the running bot: `python -m tests.bench.pictures`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from nets.judges import load_judges
from tests.bot.sandbox.browser import chromium
from tests.bot.webapp.app import with_app
from tests.bot.webapp.phone import Phone

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


async def photograph_app(person):
    async with chromium() as browser:
        phone = await Phone.new(browser, (390, 720), scale=2)
        await phone.sit(person)
        await phone.lift(max((await phone.due())["movable"]))
        await phone.touch("Move", {"x": 140, "y": 255})
        await phone.page.wait_for_timeout(1500)
        await phone.page.screenshot(path=FOLDER / "touch.jpg", quality=85)


async def shows_a_double(person):
    """Four arrows or four dice crowd a small picture."""
    match = (await person.table()).match
    return any(dice and dice[0] == dice[1] for dice in (match.dice, *(e.dice for e in match.events[-2:])))


async def main():
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        async with with_app(Path(scratch), load_judges()) as club:
            anna = club.person("Anna")
            for variant, turns in (("long", 10), ("short", 5)):
                await anna.say(f"/play {variant} strong")
                for _ in range(turns):
                    await anna.decide()
                while await shows_a_double(anna):
                    await anna.decide()
                await anna.tap(anna.marked[0])
                if variant == "long":
                    (FOLDER / "long.jpg").write_bytes(anna.board.photo)
            await anna.tap("Undo")
            await photograph_app(anna)
            while (await anna.table()).is_in_game:
                await anna.decide()
            await club.settle(jobs=True)
            (FOLDER / "review.jpg").write_bytes(anna.last.photo)


if __name__ == "__main__":
    asyncio.run(main())
