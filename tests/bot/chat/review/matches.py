"""Short match files, and a person who sends them."""

import io
import zipfile
from datetime import date

from engine.match.actions import read_action
from engine.match.record import Game, Record
from engine.match.terms import Scoring, Terms
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant

MONEY = Terms(Variant.SHORT, Scoring.CUBE)
POOR_START = (
    "roll 3 1", "play 6 3 3 1", "roll 4 2", "play 8 4 6 2",
    "roll 6 1", "play 8 6 8 1", "roll 5 2", "play 13 5 13 2",
)  # fmt: skip
"""The first player throws away 3-1 and 6-1, the two best openers."""


def match_file(names=("Vera", "Timur"), die=3, day=None):
    """Each `die`, from 1 to 4, makes another match."""
    lines = (*POOR_START, f"roll 5 {die}", f"play 13 5 {8 if die == 1 else 13} {die}", "resign 0 1")
    return written(names, [Game(MONEY, (0, 0), False, tuple(map(read_action, lines)))], day)


def written(names, games, day=None):
    dated = f'; [EventDate "{date(2024, 3, day):%Y.%m.%d}"]\n' if day else ""
    return (dated + write_match(Record(names, tuple(games)))).encode()


def zipped(members):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return packed.getvalue()


async def send(person, data):
    person.user.send_file("match", data)
    await person.club.settle(jobs=True)


async def tap(person, label, message=None):
    """And wait for the work that follows."""
    toast = await person.tap(label, message)
    await person.club.settle(jobs=True)
    return toast
