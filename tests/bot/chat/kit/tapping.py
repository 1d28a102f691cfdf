"""Everything that taps can make of a turn."""

from contextlib import suppress
from dataclasses import replace

from bot.chat.kit.draft import Draft
from bot.domain.refusals import Refusal
from engine.rules.steps import BAR, OFF
from engine.rules.turn import IllegalMove


def finished_by_taps(begun, shortcut=False):
    """Each position at which Done is allowed, with the fewest taps to it; nearest first."""
    level, seen, taps = [Draft()], set(), 0
    while level:
        following = []
        for draft in level:
            turn = draft.on(begun)
            if (state := (turn.position, turn.dice_left, draft.chosen)) in seen:
                continue
            seen.add(state)
            if not turn.steps_left:
                yield turn.position, taps
            for point in range(OFF, BAR + 1):
                with suppress(IllegalMove, Refusal):
                    following.append(replace(draft.tapped(begun, point, shortcut), drawing=0))
        level, taps = following, taps + 1
