"""What can be said at a table, and how often."""

from enum import StrEnum

PAUSE = 10
"""Seconds between one player's phrases."""
PHRASES_A_GAME = 8


class Phrase(StrEnum):
    GOOD_LUCK = "good-luck"
    NICE_ROLL = "nice-roll"
    THANKS = "thanks"
    GOOD_GAME = "good-game"
