"""What a teacher would have a player learn. The names are stored, and lessons and texts go by them."""

from enum import StrEnum


class Principle(StrEnum):
    # Backgammon.
    HIT = "hit"
    """A blot outside one's home, which loses ground by it."""
    ATTACK = "attack"
    """A blot in one's home."""
    NEEDLESS_HIT = "needless-hit"
    SAFETY = "safety"
    """Leave few shots and few blots."""
    BOLD_OR_SAFE = "bold-or-safe"
    """Bold with the better home board, safe with the worse."""
    CLEAR_FROM_REAR = "clear-from-rear"
    MAKE_POINTS = "make-points"
    """The 5-point first."""
    PRIME = "prime"
    BUILDERS = "builders"
    NO_BURYING = "no-burying"
    ANCHOR = "anchor"
    BACK_CHECKERS = "back-checkers"
    """Get them going before they are shut in."""
    RACE_WHEN_AHEAD = "race-when-ahead"
    KEEP_CONTACT = "keep-contact"
    """When behind in the race."""

    # Long nardy.
    LEAVE_HEAD = "leave-head"
    TAKE_POINTS = "take-points"
    """In front of the opponent's head."""
    GUARD_HEAD = "guard-head"
    """Hold the points in front of one's own."""
    WAY_THROUGH = "way-through"
    BLOCK = "block"
    SPARE_MOVES = "spare-moves"
    PLAYABLE_DICE = "playable-dice"
    STRAGGLERS = "stragglers"

    # Both games.
    BRING_HOME = "bring-home"
    """To the edge of home, not deep."""
    BEAR_OFF = "bear-off"
    SAVE_MARS = "save-mars"

    # The cube, in both games.
    DOUBLE = "double"
    WAIT = "wait"
    """Do not double too early."""
    TOO_GOOD = "too-good"
    TAKE = "take"
    DROP = "drop"
