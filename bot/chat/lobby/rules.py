"""The rule book: short pages, each with an example on the board, all as the reader's settings have it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.chat.kit import on
from bot.chat.kit.buttons import ReadRules
from bot.chat.kit.dialogs import way_back
from bot.chat.kit.draft import targets
from bot.chat.kit.request import Request
from bot.chat.kit.scenes import arrows_of, scene_of
from bot.chat.kit.screen import Screen, in_rows, keyboard
from bot.domain.person import Person
from bot.domain.refusals import Cause, Refusal
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import paragraphs
from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.plays import read_legs, readings
from engine.rules.position import POINTS, Position, Variant
from engine.rules.turn import Dice
from render.scene import ArrowKind, Scene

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


def page(name: str, reader: Person, running_table: int | None) -> Screen:
    """Without a name, the contents."""
    words, names = Words(reader.language), list(PAGES)
    back = [way_back(running_table, words)]
    if not name:
        titles = [ReadRules(other).key(words("rules-title", page=other)) for other in names]
        return Screen(
            words("rules-contents"), keyboard(*in_rows(titles, 2), back), _scene(Example(SHORT), reader)
        )
    previous, following = (names[(names.index(name) + turn) % len(names)] for turn in (-1, 1))
    keys = [
        ReadRules(previous).key(words("key-previous")),
        ReadRules().key(words("key-contents")),
        ReadRules(following).key(words("key-next")),
    ]
    heading = words("heading", text=words("rules-title", page=name))
    text = paragraphs(heading, words("rules-page", page=name, **long_points(reader)))
    return Screen(text, keyboard(keys, back), _scene(PAGES[name], reader))


def long_points(reader: Person) -> dict[str, int]:
    """For texts about long nardy: `p1` is the reader's number for the head, and `p24` for the end."""
    view = Viewpoint(reader, LONG, 0, 0)
    return {f"p{place}": view.number(0, point) for place, point in enumerate(reversed(POINTS), 1)}


@on.command("rules")
async def rule_book(request: Request, _: str) -> None:
    await read_rules(request, ReadRules(in_place=False))


@on.press
async def read_rules(request: Request, button: ReadRules) -> None:
    if button.page and button.page not in PAGES:
        raise Refusal(Cause.GONE)
    screen = page(button.page, request.person, await request.table_in_view())
    await request.show(screen, button.in_place)


@on.command("help")
async def help_command(request: Request, _: str) -> Screen:
    return Screen(request.words("help", bot=request.site.username, **long_points(request.person)))


def _scene(example: Example, reader: Person) -> Scene:
    match = Match.start(Terms(example.variant, example.scoring))
    if example.mine and example.theirs:
        match = replace(match, position=Position.of(example.variant, example.mine, example.theirs))
    match = replace(match, phase=Phase.PLAY if example.dice else Phase.ROLL, dice=example.dice)
    view = Viewpoint(reader, example.variant, 0, 0)
    arrows = [
        arrows_of(view, 0, readings(match.turn, read_legs(play))[0].steps, kind)
        for play, kind in ((example.poor, ArrowKind.PLAYED), (example.good, ArrowKind.BEST))
        if play
    ]
    return replace(
        scene_of(match, view, (view.words("you"), view.words("opponent"))),
        arrows=sum(arrows, ()),
        chosen=example.chosen,
        targets=frozenset(targets(match.turn, example.chosen) if example.chosen else ()),
        crossed=frozenset([example.crossed] if example.crossed else ()),
    )
