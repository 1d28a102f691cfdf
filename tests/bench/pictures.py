"""Retake the README's pictures from the running bot: `python -m tests.bench.pictures`."""

import asyncio
from pathlib import Path
from tempfile import TemporaryDirectory

from nets.judges import load_judges
from tests.bot.club import opened, play_game

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


async def main():
    FOLDER.mkdir(exist_ok=True)
    with TemporaryDirectory() as scratch:
        async with opened(Path(scratch), load_judges()) as club:
            anna = club.person("Anna")
            for variant, turns in (("long", 10), ("short", 5)):
                await anna.say(f"/play {variant} strong")
                for _ in range(turns):
                    await anna.decide()
                await anna.tap(anna.marked[0])
                (FOLDER / f"{variant}.jpg").write_bytes(anna.board.photo)
            await anna.tap("Undo")
            await play_game(anna)
            await club.settle(jobs=True)
            (FOLDER / "review.jpg").write_bytes(anna.last.photo)


if __name__ == "__main__":
    asyncio.run(main())
