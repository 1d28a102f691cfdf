"""The rule book: short pages, each with an example on the board, all as the reader's settings have it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.dialogs.command import Actor, Command, Reply
from bot.dialogs.dialog import Choice, Dialog, in_rows
from bot.dialogs.figures import Diagram
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal
from bot.views.viewpoint import Viewpoint, long_points
from bot.words import Words
from bot.words.text import paragraphs
from engine.match.actions import Play
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.plays import read_legs, readings
from engine.rules.position import Position, Variant
from engine.rules.turn import Dice

SHORT, LONG = Variant.SHORT, Variant.LONG


@dataclass(frozen=True)
class Example:
    """Points are in the engine's numbering. Without checkers it is the starting position."""

    variant: Variant
    dice: Dice | None = None
    mine: Mapping[int, int] | None = None
    theirs: Mapping[int, int] | None = None
    good: str = ""
    poor: str = ""
    chosen: int | None = None
    crossed: int | None = None
    scoring: Scoring = Scoring.MARS


PAGES = {
    "moving": Example(SHORT, (5, 3), chosen=13),
    "touch": Example(SHORT, (5, 3), chosen=13),
    "glance": Example(LONG),
    "short": Example(
        SHORT, (4, 2), {25: 1, 24: 1, 13: 5, 8: 3, 6: 5}, {24: 1, 16: 1, 13: 5, 8: 3, 6: 5}, "bar/23 13/9"
    ),
    "long": Example(LONG, (6, 5), good="24/13"),
    "head": Example(LONG, (6, 6), {24: 15}, {24: 14, 21: 1}, "24/18(2)"),
    "block": Example(LONG, (4, 2), {24: 7, 18: 1, 11: 1, 10: 2, 9: 1, 8: 2, 7: 1}, {24: 15}, crossed=6),
    "which-die": Example(
        SHORT, (6, 5), {24: 1, 3: 4, 2: 5, 1: 5}, {12: 2, 5: 4, 4: 4, 3: 3, 2: 2}, "24/18", crossed=19
    ),
    "bearing-off": Example(
        SHORT, (6, 2), {5: 2, 4: 3, 3: 3, 2: 2, 1: 1}, {6: 3, 5: 3, 4: 3, 2: 2}, "5/off 2/off"
    ),
    "scoring": Example(LONG, (4, 1), {3: 1, 1: 1}, {11: 2, 8: 3, 6: 4, 5: 3, 4: 3}, "3/off 1/off"),
    "cube": Example(
        SHORT,
        None,
        {6: 3, 5: 3, 4: 3, 3: 2, 2: 2},
        {8: 1, 6: 4, 5: 3, 4: 3, 3: 2, 2: 2},
        scoring=Scoring.CUBE,
    ),
    "tips-short": Example(SHORT, (3, 1), good="8/5 6/5", poor="13/9"),
    "tips-long": Example(
        LONG, (4, 2), {24: 12, 19: 1, 18: 1, 13: 1}, {24: 12, 21: 1, 16: 1, 14: 1}, "24/20 13/11", "19/13"
    ),
    "levels": Example(SHORT, (6, 1), good="13/7 8/7"),
    "fair-dice": Example(LONG, (6, 2)),
    "review": Example(SHORT, (4, 2), good="8/4 6/4", poor="24/18"),
}


class ReadRules(Command, code="rules"):
    page: str = ""
    in_place: bool = True

    async def run(self, me: Actor) -> Reply:
        return Reply(rule_page(self.page, me.person, me.is_in_app), closes=self.in_place)


def to_rules(words: Words) -> Choice:
    return ReadRules(in_place=False).choice(words("key-rules"))


def rule_page(name: str, reader: Person, is_in_app: bool = False) -> Dialog:
    """Without a name, the contents. Each window tells of its own way to move."""
    words = Words(reader.language)
    names = [other for other in PAGES if other != ("moving" if is_in_app else "touch")]
    if not name:
        titles = [ReadRules(other).choice(words("rules-title", page=other)) for other in names]
        return Dialog([words("rules-contents")], in_rows(titles, 2), figure=_diagram(Example(SHORT), reader))
    if name not in names:
        raise Refusal(Cause.GONE)
    previous, following = (names[(names.index(name) + turn) % len(names)] for turn in (-1, 1))
    turns = [
        ReadRules(previous).choice(words("key-previous")),
        ReadRules().choice(words("key-contents")),
        ReadRules(following).choice(words("key-next")),
    ]
    heading = words("heading", text=words("rules-title", page=name))
    text = paragraphs(heading, words("rules-page", page=name, **long_points(reader)))
    return Dialog([text], [turns], figure=_diagram(PAGES[name], reader))


def _diagram(example: Example, reader: Person) -> Diagram:
    match = Match.start(Terms(example.variant, example.scoring))
    if example.mine and example.theirs:
        match = replace(match, position=Position.of(example.variant, example.mine, example.theirs))
    match = replace(match, phase=Phase.PLAY if example.dice else Phase.ROLL, dice=example.dice)
    view = Viewpoint(reader, example.variant, 0, 0)
    poor, good = (
        Play(readings(match.turn, read_legs(play))[0].steps) if play else None
        for play in (example.poor, example.good)
    )
    names = view.words("you"), view.words("opponent")
    return Diagram(match, view, names, (poor, good), example.chosen, example.crossed)
