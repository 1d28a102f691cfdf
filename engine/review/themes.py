"""What kind of decision it was: its category, its phase of the game, its theme."""

from enum import StrEnum

from engine.match.actions import Cube, Play
from engine.match.match import Match
from engine.review.counts import bars, checkers_home
from engine.review.principles import Principle
from engine.review.verdicts import Decision
from engine.review.why import principle_of
from engine.rules.position import Position
from engine.rules.steps import BAR, CHECKERS, OFF

OPENING_SHARE = 0.8
"""The opening lasts while both sides together have this share of their pips to go."""
ANCHORS = range(18, 24)
"""Without 24, where the back checkers start: to split them gives up no anchor worth the name."""


class Category(StrEnum):
    CHECKER_PLAY = "checker-play"
    MISSED_DOUBLE = "missed-double"
    WRONG_DOUBLE = "wrong-double"
    WRONG_TAKE = "wrong-take"
    WRONG_DROP = "wrong-drop"


class GamePhase(StrEnum):
    OPENING = "opening"
    MIDDLE_GAME = "middle-game"
    RACE = "race"
    """No contact is left, and the decider is not yet home."""
    BEAR_OFF = "bear-off"
    """The decider is home."""


class Theme(StrEnum):
    MARS = "mars"
    BEAR_OFF = "bear-off"
    RACE = "race"
    HITTING = "hitting"
    ANCHORS = "anchors"
    SAFETY = "safety"
    PRIMES = "primes"
    HEAD = "head"
    BLOCKS = "blocks"
    POINTS = "points"
    PLAYABLE_DICE = "playable-dice"
    NONE = "none"
    """Nothing countable tells, or the decision is about the cube."""


PRINCIPLES = {
    Theme.MARS: (Principle.SAVE_MARS,),
    Theme.BEAR_OFF: (Principle.BEAR_OFF,),
    Theme.RACE: (Principle.BRING_HOME, Principle.RACE_WHEN_AHEAD, Principle.KEEP_CONTACT),
    Theme.HITTING: (Principle.HIT, Principle.ATTACK, Principle.NEEDLESS_HIT),
    Theme.ANCHORS: (Principle.ANCHOR, Principle.BACK_CHECKERS),
    Theme.SAFETY: (Principle.SAFETY, Principle.BOLD_OR_SAFE, Principle.CLEAR_FROM_REAR),
    Theme.PRIMES: (Principle.MAKE_POINTS, Principle.PRIME, Principle.BUILDERS, Principle.NO_BURYING),
    Theme.HEAD: (Principle.LEAVE_HEAD,),
    Theme.BLOCKS: (Principle.BLOCK, Principle.SPARE_MOVES),
    Theme.POINTS: (Principle.TAKE_POINTS, Principle.GUARD_HEAD, Principle.WAY_THROUGH),
    Theme.PLAYABLE_DICE: (Principle.PLAYABLE_DICE, Principle.STRAGGLERS),
}
"""Those of each theme, the chief one first. The cube's principles have no theme."""
THEMES = {principle: theme for theme, principles in PRINCIPLES.items() for principle in principles}

_CUBE_CATEGORIES = {
    None: Category.MISSED_DOUBLE,
    Cube.DOUBLE: Category.WRONG_DOUBLE,
    Cube.TAKE: Category.WRONG_TAKE,
    Cube.DROP: Category.WRONG_DROP,
}


def category_of(decision: Decision) -> Category:
    """What it is, if it is a mistake."""
    action = decision.played.action
    return Category.CHECKER_PLAY if isinstance(action, Play) else _CUBE_CATEGORIES[action]


def phase_of(match: Match) -> GamePhase:
    position = match.seen_by(match.decider)
    if checkers_home(position) == CHECKERS:
        return GamePhase.BEAR_OFF
    if not position.in_contact:
        return GamePhase.RACE
    at_the_start = 2 * Position.start(position.variant).pips
    early = position.pips + position.turned.pips >= OPENING_SHARE * at_the_start
    return GamePhase.OPENING if early else GamePhase.MIDDLE_GAME


def theme_of(match: Match, decision: Decision) -> Theme:
    """That of its principle. Without one, what the two plays differ in. `match` is the state before it."""
    played, best = decision.played.action, decision.choices[0].action
    if not (isinstance(played, Play) and isinstance(best, Play)):
        return Theme.NONE
    if principle := principle_of(match, decision):
        return THEMES[principle]
    turn, before = match.turn, match.position
    after = [turn.through(play.steps).position for play in (played, best)]
    if checkers_home(before) == CHECKERS or any(position.mine[OFF] > before.mine[OFF] for position in after):
        return Theme.BEAR_OFF
    if not before.in_contact:
        return Theme.RACE
    if after[0].theirs[BAR] != after[1].theirs[BAR]:
        return Theme.HITTING
    # An anchor held too long is a mistake of the same theme as one given up.
    if not before.variant.is_long and _anchors(after[0]) != _anchors(after[1]):
        return Theme.ANCHORS
    return Theme.NONE


def _anchors(position: Position) -> list[int]:
    return [point for point in ANCHORS if bars(position, point)]
