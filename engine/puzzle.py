"""Finding a puzzle in the computer's own games."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from random import Random

from engine.analysis import JudgedPlay, analyse_plays, judge_play, ranked
from engine.match.actions import Play, Roll
from engine.match.match import Match, Phase
from engine.match.terms import Terms
from engine.review.reviewer import CONFIRMING_DEPTH, SHOWN
from engine.review.verdicts import DIGITS, Alternative, Decision, Kind
from engine.review.why import explained
from engine.rules.position import Variant
from engine.search.judge import Judge
from engine.search.players import Medium, Searcher, decide

MOST_TURNS = 3000
"""That are looked at."""
SKIPPED_TURNS = {Variant.SHORT: (4, 30), Variant.LONG: (10, 60)}
"""How many of a game's first turns are passed over, so that puzzles come from all through the game."""
FEWEST_PLAYS = 6
CLEAR = 0.06
"""The best play's least lead."""
GLARING = 0.25
"""With a greater lead no other play tempts."""
HOPELESS = 0.1
"""A winning chance this near to 0 or 1 makes a dull puzzle."""


class NoPuzzle(LookupError):
    """The judge found no clear play in all the turns that it may look at."""


@dataclass(frozen=True)
class FoundPuzzle:
    match: Match
    """A single game with marses and no cube, in which side 0 has rolled."""
    key: Decision
    """At depth 2, with the best play as the played one."""


def find_puzzle(seed: int, variant: Variant, judge: Judge) -> FoundPuzzle:
    """The seed and the nets decide which."""
    for match in islice(_turns(Random(f"{variant} {seed}"), variant, judge), MOST_TURNS):
        if match is None or not _is_promising(judge, match):
            continue
        leaders = analyse_plays(judge, match.turn, match.stakes, CONFIRMING_DEPTH - 1)
        plays = ranked(
            judge_play(judge, match.turn, match.stakes, play.steps, CONFIRMING_DEPTH) for play in leaders
        )
        if _is_puzzling(match, plays):
            return _puzzle(judge, match, plays)
    raise NoPuzzle(f"no clear play in {MOST_TURNS} turns")


def _turns(random: Random, variant: Variant, judge: Judge) -> Iterator[Match | None]:
    """Those of Strong against itself, game after game, while there is contact. None for a skipped one."""
    while True:
        match, skipped = Match.start(Terms(variant)), random.randint(*SKIPPED_TURNS[variant])
        while match.position.in_contact and match.in_game:
            if match.phase is Phase.PLAY:
                yield match if len(match.events) > skipped else None
            match = match.after(
                decide(Searcher(judge), match) or Roll((random.randint(1, 6), random.randint(1, 6)))
            )


def _is_promising(judge: Judge, match: Match) -> bool:
    turn = match.turn
    return turn.choices >= FEWEST_PLAYS and all(
        _is_puzzling(match, analyse_plays(judge, turn, match.stakes, depth, 2))
        for depth in range(CONFIRMING_DEPTH)
    )


def _is_puzzling(match: Match, plays: Sequence[JudgedPlay]) -> bool:
    """Whether the best play is clear, the game open, and the rules of thumb lead elsewhere."""
    best, second, *_ = plays
    turn = match.turn
    return (
        CLEAR <= second.loss <= GLARING
        and HOPELESS < best.odds.win < 1 - HOPELESS
        and turn.through(best.steps).position != turn.ending(Medium().play(turn, match.stakes)).position
    )


def _puzzle(judge: Judge, match: Match, plays: Sequence[JudgedPlay]) -> FoundPuzzle:
    choices = tuple(
        Alternative(
            Play(play.steps),
            round(play.loss, DIGITS),
            round(play.odds.win, DIGITS),
            (round(play.odds.win_mars, DIGITS), round(play.odds.lose_mars, DIGITS)),
        )
        for play in plays[:SHOWN]
    )
    posed = Match(match.terms, match.position, phase=Phase.PLAY, dice=match.dice)
    key = Decision(0, posed.mover, Kind.PLAY, choices[0], choices, counted=True)
    return FoundPuzzle(posed, explained(judge, posed, key))
