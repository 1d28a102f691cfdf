"""Opening the day's puzzle, which is then an exercise."""

from bot.actions.puzzle import open_puzzle
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice
from bot.views.puzzle import PuzzleView
from bot.words import Words
from engine.rules.position import Variant


class OpenPuzzle(Command, code="puzzle"):
    variant: Variant

    async def run(self, me: Actor) -> Reply:
        attempt = await open_puzzle(me.tx, me.id, self.variant)
        return Reply(Place("exercise", attempt), "" if attempt else me.words("puzzle-coming"))


def to_other_puzzle(puzzle: PuzzleView, words: Words) -> Choice:
    return OpenPuzzle(other := puzzle.variant.other).choice(words("key-other-puzzle", variant=other))
