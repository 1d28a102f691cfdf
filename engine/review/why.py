"""Why the best choice beats another: the principle, the fact that makes it apply, and the rolls."""

from dataclasses import replace

from engine.match.actions import Play
from engine.match.match import Match
from engine.review import counts
from engine.review.comparison import Comparison, Facts
from engine.review.cube_facts import cube_reason
from engine.review.exchange import Exchange
from engine.review.facts import FactKind
from engine.review.key_rolls import key_rolls
from engine.review.long_facts import long_facts
from engine.review.price import Currency, price_of
from engine.review.principles import Principle
from engine.review.short_facts import short_facts
from engine.review.verdicts import Alternative, Decision, Kind, Mark, Reason
from engine.rules.position import Position
from engine.rules.steps import CHECKERS, HOME, OFF
from engine.search.judge import Judge

RIVAL_SHARE = 1 / 3
"""A play that loses no more than this share of the loss is nearly as good as the best."""
ROLLS_FROM = Mark.MISTAKE
"""Split among the rolls, a smaller loss is no more than the judge's own error."""

_ABOUT_OWN_ROLLS = {
    Principle.BUILDERS,
    Principle.CLEAR_FROM_REAR,
    Principle.BACK_CHECKERS,
    Principle.PLAYABLE_DICE,
    Principle.STRAGGLERS,
    Principle.SAVE_MARS,
}
"""Under any other principle, the mover's next rolls would say too little for what they cost to find."""


def explained(judge: Judge, match: Match, decision: Decision) -> Decision:
    """With its reason. `match` is the state before it, here as below."""
    known = decision.reason
    if known and (known.worse == decision.played or not decision.mark):
        return decision
    return replace(decision, reason=reason_for(match, decision, judge))


def reason_of(match: Match, decision: Decision) -> Reason | None:
    """The stored one. A mistake that has none, as in an old review, gets what can be counted at once."""
    return decision.reason or (reason_for(match, decision) if decision.mark else None)


def principle_of(match: Match, decision: Decision) -> Principle | None:
    """The one that separates the best choice from the played one."""
    return reason.principle if (reason := reason_of(match, decision)) else None


def reason_for(match: Match, decision: Decision, judge: Judge | None = None) -> Reason | None:
    """Against the played choice if that is marked, or else against the best marked one with a principle.

    None if no choice is marked. Without a judge there are no rolls.
    """
    marked = [decision.played] if decision.mark else [c for c in decision.choices if Mark.of(c.loss)]
    if not marked:
        return None
    if decision.kind is not Kind.PLAY:
        return cube_reason(match, decision, judge)
    telling = (worse for worse in marked if any(facts(_compared(match, decision, worse))))
    worse = next(telling, marked[0]) if len(marked) > 1 else marked[0]
    plays, exchange, rolls = _compared(match, decision, worse), None, None
    after = [plays.worse, plays.best]
    if judge and not plays.best.won:
        exchange = Exchange(judge, [position.turned for position in after], match.stakes)
        plays = replace(plays, replies=exchange.first.values[1] - exchange.first.values[0])
    fact = next(facts(plays), None)
    if judge and exchange and Mark.of(worse.loss) >= ROLLS_FROM:
        tries_own = fact is None or fact.kind.principle in _ABOUT_OWN_ROLLS
        rolls = key_rolls(judge, exchange, after, match.stakes, tries_own)
    return Reason(decision.choices[0], worse, fact.kind.principle if fact else None, fact, rolls)


def _compared(match: Match, decision: Decision, worse: Alternative) -> Comparison:
    def after(choice: Alternative) -> Position:
        assert isinstance(choice.action, Play)
        return match.turn.through(choice.action.steps).position

    best, *others = decision.choices
    rivals = tuple(after(other) for other in others if other.loss <= RIVAL_SHARE * worse.loss)
    currency = next(iter(price_of(best, worse, match.stakes)), None)
    return Comparison(match.position, after(worse), after(best), rivals, currency=currency)


def facts(plays: Comparison) -> Facts:
    """The weightiest first."""
    before = plays.before
    if plays.currency is Currency.MARSES_LOST and before.turned.rearmost <= 2 * HOME and not before.mine[OFF]:
        yield from _mars_facts(plays)
    if before.in_contact:
        yield from long_facts(plays) if before.variant.is_long else short_facts(plays)
    yield from _homecoming(plays)


def _mars_facts(plays: Comparison) -> Facts:
    left = CHECKERS - plays.before.theirs[OFF]
    yield from plays.more(FactKind.MARS_OFF, lambda after: min(after.mine[OFF], 1), theirs=left)
    yield from plays.fewer(FactKind.MARS_PIPS, counts.pips_to_home, theirs=left)
    yield from plays.fewer(FactKind.MARS_HOME, _outside, theirs=left)


def _homecoming(plays: Comparison) -> Facts:
    """Speed counts once nothing can hold the mover up, or where it wins marses."""
    before = plays.before
    is_free = not before.in_contact or (before.variant.is_long and before.rearmost <= 2 * HOME)
    if is_free or plays.currency is Currency.MARSES_WON:
        yield from plays.fewer(FactKind.CHECKERS_OFF, lambda after: CHECKERS - after.mine[OFF])
    if is_free:
        yield from plays.fewer(FactKind.PIPS_TO_HOME, counts.pips_to_home)
        yield from plays.fewer(FactKind.CHECKERS_HOME, _outside)


def _outside(position: Position) -> int:
    return counts.checkers_behind(position, HOME)
