"""The board on which a position is set up, and the form for what it is played for. Light is on roll."""

from bot.domain.person import LENGTHS, Person
from bot.domain.position.conditions import Conditions
from bot.views.viewpoint import Viewpoint
from bot.webapp.frames import board
from bot.webapp.frames.forms import field, koks_field, length_field, scoring_field
from bot.webapp.frames.parts import Json, Plain, button
from engine.match.match import Match
from engine.match.terms import Scoring
from engine.rules.position import Position, Variant

CUBES = (2, 4, 8)


def frame(viewer: Person, match: Match) -> Json:
    words = Plain(viewer.language)
    return {
        "title": words("app-editor"),
        "prompt": words("app-editor-explained"),
        "players": [{"name": words("app-editor-side", side=side), "score": None} for side in (0, 1)],
        "variant": match.terms.variant,
        "checkers": [match.position.mine, match.position.theirs],
        "variants": {variant: _variant(viewer, variant, match) for variant in Variant},
    }


def _variant(viewer: Person, variant: Variant, match: Match) -> Json:
    view, start, words = Viewpoint(viewer, variant, 0, 0), Position.start(variant), Plain(viewer.language)
    return {
        "label": words("variant", variant=variant),
        "layouts": [board.layout(view, side) for side in (0, 1)],
        "start": [start.mine, start.theirs],
        "hasBar": not variant.is_long,
        "form": _form(variant, match, words),
    }


def _form(variant: Variant, match: Match, words: Plain) -> Json:
    """A cube's value is positive if Light owns it."""
    given, (high, low) = Conditions.of(match), sorted(match.dice or (0, 0), reverse=True)
    lengths = sorted({*LENGTHS, given.length})
    faces = [(0, "–", words("app-no-roll")), *((face, str(face), "") for face in range(1, 7))]
    cubes = [(1, words("key-cube-centred"), "")] + [
        (sign * cube, f"{disc} {cube}", "")
        for sign, disc in ((1, "⚪"), (-1, "🔴"))
        for cube in sorted({*CUBES, given.cube} - {1})
    ]
    crawford = [(False, words("app-no-crawford"), ""), (True, words("crawford"), "")]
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
        field("crawford", words, crawford, scoring=[Scoring.CUBE], length=lengths[1:]),
        field("cube", words, cubes, scoring=[Scoring.CUBE]),
    ]
    values = {
        "variant": variant,
        "first_die": high,
        "second_die": low or 1,
        "scoring": given.scoring,
        "koks": given.koks,
        "length": given.length,
        "own_score": given.score[match.mover],
        "other_score": given.score[1 - match.mover],
        "crawford": given.crawford,
        "cube": -given.cube if given.owner == 1 - match.mover else given.cube,
    }
    submit = button(words("key-analyse"), "analyse", "main")
    return {"title": words("app-question"), "values": values, "fields": fields, "submit": submit}
