"""The board on which a position is set up, and the form for what it is played for. Light is to decide."""

from bot.domain.person import LENGTHS, Person
from bot.domain.position.conditions import Conditions
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.forms import field, koks_field, length_field, scoring_field
from bot.webapp.frames.parts import Json, button
from bot.words import Words
from engine.match.match import Match, Phase
from engine.match.terms import Scoring
from engine.rules.position import Position, Variant

CUBES = (2, 4, 8)
CRAWFORD = 0
"""Among the cube's values, since the Crawford game has no cube."""


def frame(viewer: Person, match: Match) -> Json:
    words, position = Words(viewer.language), match.seen_by(match.decider)
    return {
        "title": words("app-editor"),
        "prompt": words("app-editor-explained"),
        "players": [{"name": words("app-editor-side", side=side), "score": None} for side in (0, 1)],
        "variant": match.terms.variant,
        "checkers": [position.mine, position.theirs],
        "variants": {variant: _variant(viewer, variant, match) for variant in Variant},
    }


def _variant(viewer: Person, variant: Variant, match: Match) -> Json:
    view, start, words = Viewpoint(viewer, variant, 0, 0), Position.start(variant), Words(viewer.language)
    return {
        "label": words("variant", variant=variant),
        "layouts": [board.layout(view, side) for side in (0, 1)],
        "start": [start.mine, start.theirs],
        "hasBar": not variant.is_long,
        "form": _form(variant, match, words),
    }


def _form(variant: Variant, match: Match, words: Words) -> Json:
    """A cube's value is positive if Light owns it."""
    given, (high, low) = Conditions.of(match), sorted(match.dice or (0, 0), reverse=True)
    lengths = sorted({*LENGTHS, given.length})
    faces = [(0, "–", words("app-no-roll")), *((face, str(face), "") for face in range(1, 7))]
    cubes = [(1, words("key-cube-centred"), "")] + [
        (sign * cube, f"{disc} {cube}", "")
        for sign, disc in ((1, "⚪"), (-1, "🔴"))
        for cube in sorted({*CUBES, given.cube} - {1})
    ]
    me, reds = match.decider, [value for value, *_ in cubes if value < 0]
    doubled = [(each, words("app-doubled", by="red" if each else "nobody"), "") for each in (False, True)]
    jacoby = [(False, words("app-no-jacoby"), ""), (True, words("app-jacoby"), words("app-jacoby-explained"))]
    fields = [
        field("first_die", words, faces),
        field("second_die", words, faces[1:], first_die=range(1, 7)),
        scoring_field(variant, words),
        *([koks_field(words)] if variant.is_long else []),
        length_field(lengths, words),
        *(
            field(name, words, ((points, str(points), "") for points in range(length)), length=[length])
            for length in lengths[1:]
            for name in ("own_score", "other_score")
        ),
        field("cube", words, [*cubes, (CRAWFORD, words("crawford"), "")], scoring=[Scoring.CUBE]),
        field("doubled", words, doubled, first_die=[0], scoring=[Scoring.CUBE], cube=[1, *reds])
        | {"label": words("app-doubled-field")},
        field("jacoby", words, jacoby, scoring=[Scoring.CUBE], length=[0])
        | {"label": words("app-jacoby-field")},
    ]
    values = {
        "variant": variant,
        "first_die": high,
        "second_die": low or 1,
        "scoring": given.scoring,
        "koks": given.koks,
        "length": given.length,
        "own_score": given.score[me] if given.length else 0,
        "other_score": given.score[1 - me] if given.length else 0,
        "cube": CRAWFORD if given.crawford else -given.cube if given.owner == 1 - me else given.cube,
        "doubled": match.phase is Phase.ANSWER,
        "jacoby": match.terms.jacoby_rule,
        "crawford_rule": match.terms.crawford_rule,
    }
    submit = button(words("key-analyse"), "analyse", "main")
    return {"title": words("app-question"), "values": values, "fields": fields, "submit": submit}
