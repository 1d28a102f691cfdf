"""A reason in words: the principle, the fact that makes it apply, and the price."""

from dataclasses import dataclass, replace
from enum import StrEnum
from itertools import product
from typing import Self

from bot.views.names import roll_of
from bot.views.viewpoint import Viewpoint
from bot.words import Words
from bot.words.text import Text, lines
from engine.match.actions import Play
from engine.match.match import Match, Phase
from engine.review.counts import DIE
from engine.review.facts import Fact
from engine.review.price import Currency, changes, price_of
from engine.review.principles import Principle
from engine.review.verdicts import Decision, KeyRoll, KeyRolls, Reason, TakeOutlook
from engine.review.why import reason_of

FINE = 0.02
"""A smaller change of a chance is given with a decimal."""
NO_HURRY = 85
"""Per cent of exchanges after which a double is still taken."""


class Whose(StrEnum):
    """The worse choice."""

    OWN = "own"
    OTHER = "other"
    """Another player's."""
    FOIL = "foil"
    """Nobody made it. It is there for comparison."""


@dataclass(frozen=True)
class Why:
    reason: Reason
    match: Match
    """The state before the decision."""
    view: Viewpoint
    whose: Whose = Whose.OWN
    tells_answer: bool = True
    """The tutor's first word does not."""

    @classmethod
    def of(cls, made: Decision, match: Match, view: Viewpoint, whose: Whose = Whose.OWN) -> Self | None:
        """`whose` is the played choice. A good one is compared with another."""
        reason = reason_of(match, made)
        return cls(reason, match, view, whose if made.mark else Whose.FOIL) if reason else None

    @property
    def words(self) -> Words:
        return self.view.words

    def told(self) -> list[str]:
        if not self.tells_answer:
            # The cube has two answers, so the warning alone has given the right one away.
            clue = "" if self._is_play else self._fact()
            return [_sentences(self._principle() or self.rolls(), clue, self._price())]
        is_foil = self.whose is Whose.FOIL and self._is_play
        compare = [self.words("why-compare", play=self._worse)] if is_foil else []
        return [*compare, _sentences(self._principle(), self._fact() or self.rolls(), self._price())]

    def rolls(self) -> str:
        if not (key := self.reason.rolls):
            return ""
        if not self._is_play:
            ends = "worst" if self.reason.principle in (Principle.WAIT, Principle.TAKE) else "best"
            return self.words("why-cube-rolls", ends=ends, rolls=self._listed(key))
        count = sum(map(_throws, key.rolls))
        whose = "replies" if not key.are_movers else "mover" if self.whose is Whose.OTHER else "own"
        named = self.words("why-rolls", count=count, whose=whose, rolls=self._listed(key))
        worse, best = (sum(_throws(r) * r.sequels[at].win for r in key.rolls) / count for at in (0, 1))
        if best - worse < FINE:
            return named
        percent = self.words.percent
        return _sentences(named, self.words("why-rolls-wins", best=percent(best), worse=percent(worse)))

    def match_at(self, roll: KeyRoll, after_best: bool) -> Match:
        """With a key roll on the board. The mover's own is shown as if the opponent had passed."""
        match, action = self.match, (self.reason.best if after_best else self.reason.worse).action
        if isinstance(action, Play) and self.reason.rolls:
            position = match.turn.through(action.steps).position
            if self.reason.rolls.are_movers:
                match = replace(match, position=position)
            else:
                match = replace(match, position=position.turned, mover=1 - match.mover)
        return replace(match, phase=Phase.PLAY, dice=roll.dice)

    def sequel(self, roll: KeyRoll, after_best: bool) -> str:
        view, match, sequel = self.view, self.match_at(roll, after_best), roll.sequels[after_best]
        currency = next(iter(self._currencies), Currency.WINS)
        return self.words(
            "key-roll",
            after=("best" if after_best else "worse") if self._is_play else "none",
            play=view.choice(self.match, self.reason.best.action) if after_best else self._worse,
            roller=view.disc(match.mover),
            dice=roll_of(roll.dice),
            reply=view.choice(match, sequel.play),
            decider=view.disc(self.match.decider),
            win=self.words.percent(sequel.win),
            currency=currency,
            mars=self.words.percent(sequel.marses[currency is Currency.MARSES_LOST]),
            variant=view.variant,
        )

    @property
    def _currencies(self) -> list[Currency]:
        return price_of(self.reason.best, self.reason.worse, self.match.stakes)

    @property
    def _is_play(self) -> bool:
        return isinstance(self.reason.best.action, Play)

    @property
    def _worse(self) -> str:
        return self.view.choice(self.match, self.reason.worse.action)

    def _principle(self) -> str:
        principle = self.reason.principle
        return self.words("principle", principle=principle, variant=self.view.variant) if principle else ""

    def _fact(self) -> str:
        fact = self.reason.fact
        if not isinstance(fact, Fact):
            return self._outlook(fact) if fact else ""
        return self.words(
            "why-fact",
            kind=fact.kind,
            worse=fact.worse,
            best=fact.best,
            mine=fact.mine,
            theirs=fact.theirs,
            gap=abs(fact.mine - fact.theirs),
            point=self.view.number(self.match.mover, fact.point) if fact.point else 0,
            play=self.words("why-play", whose=self.whose),
        )

    def _outlook(self, take: TakeOutlook) -> str:
        words, stakes, principle = self.words, self.match.stakes, self.reason.principle
        side = "taker" if self.match.phase is Phase.ANSWER else "doubler"
        said = [words("why-take", side=side, win=take.win, mars=take.mars, variant=self.view.variant)]
        if take.needed is not None:
            said.append(words("why-needed", needed=take.needed, length=self.match.terms.length))
        if principle is Principle.DOUBLE and stakes.away and stakes.away[1] <= stakes.cube:
            said.append(words("why-free-double"))
        elif take.drops is not None and take.spread:
            outlook, share = "spread", 100 - take.drops
            if principle is Principle.DOUBLE and take.should_take and take.drops:
                outlook, share = "drops", take.drops
            elif principle is Principle.DOUBLE and not take.should_take and share:
                outlook = "takes"
            elif principle is Principle.WAIT and share >= NO_HURRY:
                outlook = "seldom"
            low, high = take.spread
            if outlook != "spread" or low < high:
                said.append(words("why-exchange", outlook=outlook, share=share, low=low, high=high))
        return _sentences(*said)

    def _price(self) -> str:
        """That of a wrong answer to a double is the gap between the wins and those needed."""
        if self.match.phase is Phase.ANSWER:
            return ""
        if not (costs := [self._cost(currency) for currency in self._currencies[:2]]):
            # A single win is worth 1 and a single loss -1, so that a win in a hundred is 0.02.
            return self.words("why-worth", whose=self.whose, change=self._change(self.reason.worse.loss / 2))
        return self.words("why-price", whose=self.whose, price=self._joined(costs))

    def _cost(self, currency: Currency) -> str:
        choices = self.reason.best, self.reason.worse
        change, at = changes(*choices)[currency], int(currency is Currency.MARSES_LOST)
        best, worse = (self.words.percent((c.marses or (0, 0))[at], int(change < FINE)) for c in choices)
        return self.words(
            "why-cost",
            currency=currency,
            whose=self.whose,
            change=self._change(change),
            best=best,
            worse=worse,
            variant=self.view.variant,
        )

    def _change(self, change: float) -> str:
        return self.words.percent(change, int(change < FINE))

    def _listed(self, key: KeyRolls) -> str:
        dice = [roll.dice for roll in key.rolls]
        for die in DIE:
            if all((max(pair), min(pair)) in dice for pair in product([die], DIE)):
                others = (roll_of(pair) for pair in dice if die not in pair)
                return self._joined([self.words("why-any", die=die), *others])
        return self._joined([*map(roll_of, dice)])

    def _joined(self, parts: list[str]) -> str:
        *first, last = parts
        return self.words("why-and", first=lines(*first, between=", "), last=last) if first else last


def _throws(roll: KeyRoll) -> int:
    return len(set(roll.dice))


def _sentences(*parts: str) -> Text:
    return lines(*parts, between=" ")
