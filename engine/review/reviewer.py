"""Going through a game, to judge each of its decisions and rolls."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from engine.match.actions import Action, Cube, Play, Roll
from engine.match.match import Match, Phase
from engine.match.record import Game
from engine.review.verdicts import DIGITS, Alternative, Decision, Kind, Luck, Reason, Review
from engine.review.why import explained, reason_for
from engine.rules.turn import Turn
from engine.search.decisions import DEEPEST, Candidate, Ranking, luck_of, weigh_cube
from engine.search.judge import Judge

SHOWN = 4
"""Choices kept of a decision."""
RIVALS = 2
"""The most plays that a marked one is checked against. These take most of a review's time."""
RIVALRY = 0.02
"""A play further behind the best hardly ever overtakes it one depth deeper."""
BEYOND_DOUBT = 0.16
"""A play that loses so much is a blunder at any depth."""
INDIFFERENT = 0.001
"""Plays this close together leave nothing to decide."""
OBVIOUS = 0.2
"""Not to double takes no skill when it is right by more than this."""
FOILS = 3
"""Plays that a hint is compared with, for one that shows a principle."""
FOIL_BEHIND = 0.03
CONFIRMING_DEPTH = 2
"""That of a marked decision in a review of the usual depth."""


def review_game(judge: Judge, game: Game, depth: int = 1, hinted: Collection[int] = ()) -> Review:
    return Review.of(judge_moments(judge, game, depth, hinted))


def judge_moments(
    judge: Judge, game: Game, depth: int = 1, hinted: Collection[int] = ()
) -> Iterator[Decision | Luck]:
    """A review in small pieces. Each one's index, over the number of actions, is the progress."""
    for index, (match, action) in enumerate(game.moments()):
        is_hinted = index in hinted or index in game.hinted
        yield from judge_moment(judge, match, action, index, depth, is_hinted, game.first_tries)


def judge_moment(
    judge: Judge,
    match: Match,
    action: Action,
    index: int,
    depth: int = 1,
    hinted: bool = False,
    first_tries: Collection[tuple[int, Play | Cube | None]] = (),
) -> Iterator[Decision | Luck]:
    """What a review has to say of one action, which was made in the state `match`.

    A move that the tutor stopped stands for its decision, and counts even if a hint followed.
    """
    if index in (tries := dict(first_tries)):
        yield replace(weigh(judge, match, tries[index], depth), index=index)
    elif isinstance(action, Play | Cube) or (isinstance(action, Roll) and match.offers_cube):
        decision = weigh(judge, match, action, depth)
        yield replace(decision, index=index, counted=decision.counted and not hinted)
    if isinstance(action, Roll) and (rolled := match.after(action)).phase is Phase.PLAY:
        opening = match.phase is Phase.OPENING
        luck = luck_of(judge, rolled.position, action.dice, rolled.stakes, opening)
        # Both throw the opening roll. Were it all the starter's, everybody would be lucky on average.
        shares = {rolled.mover: 0.5, 1 - rolled.mover: -0.5} if opening else {rolled.mover: 1}
        yield from (Luck(index, side, round(share * luck, DIGITS)) for side, share in shares.items())


def weigh_again(judge: Judge, match: Match, known: Decision, action: Play | Cube | None) -> Decision:
    """Another answer to a decision that has been judged. The best choice and all known figures stand."""
    listed = {outcome_of(match, choice.action): choice for choice in (known.played, *known.choices)}
    if (same := listed.get(outcome_of(match, action))) is not None:
        return explained(judge, match, replace(known, played=same))
    best = known.choices[0].action
    assert isinstance(action, Play) and isinstance(best, Play), "a cube decision lists both its answers"
    pair = [_index_of(match.turn, play) for play in (best, action)]
    ranking = Ranking(judge, match.turn, match.stakes)
    for _ in range(CONFIRMING_DEPTH):
        ranking.deepen(pair)
    first, answer = map({candidate.index: candidate for candidate in ranking.candidates()}.__getitem__, pair)
    return explained(judge, match, replace(known, played=_choice(action, answer, first)))


def advise(judge: Judge, match: Match, hint: Play | Cube | None, tried: Play | None = None) -> Reason | None:
    """Why a hint beats the play that was tried, or else a tempting one. None if no choice is much worse."""
    if not isinstance(hint, Play):
        decision = _weigh_cube(judge, match, hint, CONFIRMING_DEPTH)
        return None if decision.loss else reason_for(match, decision, judge)
    turn, ranking = match.turn, Ranking(judge, match.turn, match.stakes)
    plays = {_index_of(turn, play): play for play in (tried, hint) if play}
    first, *others = ranking.candidates()
    foils = [other.index for other in others if first.equity - other.equity >= FOIL_BEHIND][:FOILS]
    ranking.deepen([*plays, *_leaders(ranking), *foils])
    judged = {candidate.index: candidate for candidate in ranking.candidates() if candidate.depth}
    best = judged[_index_of(turn, hint)]
    choices = {
        index: _choice(plays.get(index) or Play(turn.ending(index).steps), candidate, best)
        for index, candidate in ({best.index: best} | judged).items()
    }
    played = choices[_index_of(turn, tried or hint)]
    return reason_for(match, Decision(0, match.mover, Kind.PLAY, played, (*choices.values(),), False), judge)


def weigh(judge: Judge, match: Match, action: Action | None, depth: int = 1) -> Decision:
    """The decision that the match waits for, with index 0. A mark in doubt is confirmed one depth deeper.

    Before a roll, None is not to double. At any other time it stands for the best choice.
    """
    if match.phase is Phase.PLAY:
        return _weigh_play(judge, match, action if isinstance(action, Play) else None, depth)
    decision = _weigh_cube(judge, match, action, depth)
    return _weigh_cube(judge, match, action, depth + 1) if decision.mark and depth < DEEPEST else decision


def weigh_and_explain(judge: Judge, match: Match, action: Action | None, depth: int = 1) -> Decision:
    """With a reason even if the choice is good."""
    return explained(judge, match, weigh(judge, match, action, depth))


def _weigh_play(judge: Judge, match: Match, play: Play | None, depth: int) -> Decision:
    turn = match.turn
    ranking = Ranking(judge, turn, match.stakes)
    spread = ranking.spread
    made: dict[int, Play] = {}
    if play is not None:
        made[_index_of(turn, play)] = play

    def decision() -> Decision:
        best, *others = ranking.candidates()
        judged = [best, *(other for other in others if other.depth == best.depth)]

        def loss(candidate: Candidate) -> float:
            return _loss(best.equity, candidate.equity)

        def choice(candidate: Candidate) -> Alternative:
            return _choice(
                made.get(candidate.index) or Play(turn.ending(candidate.index).steps), candidate, best
            )

        judged.sort(key=lambda candidate: (loss(candidate), candidate.index not in made))
        played = next((candidate for candidate in judged if candidate.index in made), best)
        counted = max(spread, loss(judged[-1])) > INDIFFERENT
        return Decision(0, match.mover, Kind.PLAY, choice(played), (*map(choice, judged[:SHOWN]),), counted)

    for _ in range(depth):
        if (close := ranking.contenders()) == [*made]:
            return decision()  # The play that was made has no rival.
        ranking.deepen([*_leaders(ranking), *close, *made])
    if not (first := decision()).mark or first.loss >= BEYOND_DOUBT or depth >= DEEPEST:
        return first
    others = [choice for choice in first.choices if choice != first.played][:RIVALS]
    rivals = [choice.action for choice in others if choice.loss <= RIVALRY]
    ranking.deepen([*made, *(_index_of(turn, rival) for rival in rivals if isinstance(rival, Play))])
    confirmed = decision()
    choices = sorted((*confirmed.choices, *others[len(rivals) :]), key=lambda choice: choice.loss)
    return replace(confirmed, choices=tuple(choices))


def _choice(play: Play, candidate: Candidate, best: Candidate) -> Alternative:
    won, lost = (round(chance, DIGITS) for chance in candidate.marses)
    return Alternative(play, _loss(best.equity, candidate.equity), round(candidate.win, DIGITS), (won, lost))


def _index_of(turn: Turn, play: Play) -> int:
    return int((turn.results == turn.through(play.steps).position.board).all(axis=(1, 2)).argmax())


def outcome_of(match: Match, action: Play | Cube | None) -> object:
    """Equal for two ways of making the same choice."""
    return match.turn.through(action.steps).position if isinstance(action, Play) else action


def _leaders(ranking: Ranking) -> list[int]:
    return [candidate.index for candidate in ranking.candidates()[:SHOWN]]


def _weigh_cube(judge: Judge, match: Match, action: Action | None, depth: int) -> Decision:
    verdict = weigh_cube(judge, match.position, match.stakes, depth)
    equities: dict[Cube | None, float]
    if match.phase is Phase.ANSWER:
        kind, win, (lost, won) = Kind.ANSWER, 1 - verdict.win, verdict.marses
        equities = {Cube.TAKE: -verdict.take, Cube.DROP: -verdict.drop}
    else:
        kind, win, (won, lost) = Kind.DOUBLE, verdict.win, verdict.marses
        equities = {None: verdict.no_double, Cube.DOUBLE: verdict.no_double + verdict.gain}
    best = max(equities.values())
    made = action if isinstance(action, Cube) else None
    chances = round(win, DIGITS), (round(won, DIGITS), round(lost, DIGITS))
    choices = [Alternative(cube, _loss(best, equity), *chances) for cube, equity in equities.items()]
    choices.sort(key=lambda choice: (choice.loss, choice.action != made))
    played = next((choice for choice in choices if choice.action == made), choices[0])
    obvious = played.action is None and verdict.gain < -OBVIOUS
    return Decision(0, match.decider, kind, played, tuple(choices), not obvious, verdict.accept)


def _loss(best: float, equity: float) -> float:
    return round(max(best - equity, 0.0), DIGITS)
