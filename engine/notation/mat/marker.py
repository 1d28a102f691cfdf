"""`Illegal play (…)`: the position that an illegal play left, in Snowie's notation.

Its fields are the match's length, three flags, the side on roll, two names, the Crawford flag, two scores,
the cube, its owner, 26 counts of checkers, and two dice.
"""

import re

from engine.match.actions import Arrange
from engine.match.match import Match
from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR

_MARKER = re.compile(r"illegal play \(.*;((?:-?[0-9]{1,2};){26})[0-6];[0-6];?\)", re.IGNORECASE)


def read_marker(text: str, before: Position) -> Position | None:
    """Seen, like `before`, from the side that made the play. Raises InvalidPosition."""
    if not (marker := _MARKER.fullmatch(text)):
        return None
    their_bar, *points, my_bar = map(int, marker[1].split(";")[:-1])
    written = signed_position(before.variant, [-abs(their_bar), *points, abs(my_bar)])

    def distance(after: Position) -> int:
        return sum(
            abs(a - b) for a, b in zip(after.mine + after.theirs, before.mine + before.theirs, strict=True)
        )

    # Programs disagree on whose checkers are the positive ones.
    return min(written.turned, written, key=distance)


def write_marker(match: Match, arrange: Arrange) -> str:
    mover, position = arrange.mover, Position(match.terms.variant, arrange.mine, arrange.theirs)
    scores = [
        score - sum(r.points for r in match.results if r.winner == side)
        for side, score in enumerate(match.score)
    ]
    fields = (
        *(match.terms.length, int(match.terms.jacoby_rule), 1, 0, 1 - mover, "X", "O"),
        *(int(match.crawford), scores[mover], scores[1 - mover]),
        *(arrange.cube, {mover: 1, None: 0}.get(arrange.cube_owner, -1)),
        -position.theirs[BAR],
        *(position.mine[point] - position.opposing(point) for point in POINTS),
        *(position.mine[BAR], 0, 0),
    )
    return f"Illegal play ({''.join(f'{field};' for field in fields)})"


def signed_position(variant: Variant, counts: list[int]) -> Position:
    """From their bar, my points 1 to 24 and my bar, with their checkers negative. Raises InvalidPosition."""
    mine = {point: count for point, count in enumerate(counts) if count > 0}
    theirs = {variant.facing(point): -counts[point] for point in POINTS if counts[point] < 0}
    return Position.of(variant, mine, {**theirs, BAR: max(-counts[0], 0)})
