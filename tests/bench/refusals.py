"""Random taps and typed moves in both games, against a slow reading of the rules that shares no code.

A refusal must name a rule that the move really breaks, a legal move must be made, and no step may be
undone but by Undo or by a whole typed play.
"""

from collections import Counter
from itertools import combinations, permutations
from random import Random

import typer

from bot.chat.kit.draft import Draft
from bot.domain.refusals import Refusal
from engine.rules.position import Position, Variant
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove, Turn
from tests.engine.slow_rules import is_walled_in, legal_plays, opposite, random_position

ACTIONS_A_TURN = 12


class SlowTurn:
    def __init__(self, position, dice):
        self.position, self.long = position, position.variant.is_long
        self.dice = dice * 2 if dice[0] == dice[1] else dice
        self.plays = legal_plays(position, dice)
        self.beginnings = {play[:length] for play in self.plays for length in range(len(play) + 1)}
        self.from_head = 2 if self.dice[0] in (3, 4, 6) and self.dice[2:] and position.mine[24] == 15 else 1

    def sides(self, steps):
        mine, theirs = list(self.position.mine), list(self.position.theirs)
        for start, die in steps:
            end = max(start - die, 0)
            mine[start], mine[end] = mine[start] - 1, mine[end] + 1
            if end and theirs[opposite(self.long, end)] == 1:
                theirs[opposite(self.long, end)], theirs[25] = 0, theirs[25] + 1
        return mine, theirs

    def left(self, steps):
        return [*(Counter(self.dice) - Counter(die for _, die in steps)).elements()]

    def broken_by(self, made, step):
        """Every rule that this one step breaks by itself."""
        (start, die), mine = step, self.sides(made)[0]
        if not start or not mine[start]:
            return {Rule.NOT_YOUR_CHECKER}
        end, is_home = start - die, not any(mine[7:])
        is_closed = self._is_closed(end)
        breaks = {
            Rule.BAR_FIRST: mine[25] and start != 25,
            Rule.ONE_FROM_HEAD: self.long
            and start == 24
            and [s for s, _ in made].count(24) == self.from_head,
            Rule.NOT_ALL_HOME: end < 1 and not is_home,
            Rule.HIGHER_CHECKER_FIRST: end < 0 and is_home and any(mine[start + 1 :]),
            Rule.POINT_CLOSED: is_closed,
            Rule.SIX_POINT_BLOCK: self.long and not is_closed and is_walled_in(*self.sides((*made, step))),
        }
        return {rule for rule, is_broken in breaks.items() if is_broken}

    def spellings(self, made, legs):
        """The legs, in this order, as steps with the dice that are left."""
        if not legs:
            yield ()
            return
        start, end = legs[0]
        for die in set(self.left(made)) if start else ():
            reached = max(start - die, 0)
            if reached >= end:
                rest = legs[1:] if reached == end else [(reached, end), *legs[1:]]
                yield from (((start, die), *more) for more in self.spellings((*made, (start, die)), rest))

    def rules_against(self, made, legs):
        """Those that can truly be named. None for legs that are legal."""
        spelt = {
            order
            for arranged in permutations(legs)
            for steps in self.spellings(made, arranged)
            for order in (permutations(steps) if self.dice[2:] else [steps])
        }
        if any((*made, *steps) in self.beginnings for steps in spelt):
            return None
        stops = {steps: self._first_broken(made, steps) for steps in spelt}
        if sound := [steps for steps, rules in stops.items() if not rules]:
            return {self._dice_rule((*made, *steps)) for steps in sound}
        if not spelt:
            parts = (self.rules_against(made, part) for part in combinations(legs, len(legs) - 1) if part)
            return {Rule.NO_SUCH_DIE}.union(self._against_each(made, legs), *filter(None, parts))
        # Moving the rearmost checker first never does harm, but for the block.
        natural = [rules for steps, rules in stops.items() if self._is_natural(steps, legs)]
        return set().union(*natural) | self._against_each(made, legs, only_lasting=True)

    def rules_against_checker(self, made, start):
        found = [self.rules_against(made, [(start, max(start - die, 0))]) for die in self.left(made)]
        if any((*made, (start, die)) in self.beginnings for die in self.left(made)):
            return None
        lone = [self.broken_by(made, (start, die)) for die in self.left(made)]
        dice = {self._dice_rule((*made, (start, die))) for die in self.left(made) if not all(lone)}
        return set().union(*filter(None, found), *lone, dice)

    def _is_closed(self, point):
        return point > 0 and self.position.theirs[opposite(self.long, point)] > (0 if self.long else 1)

    def _first_broken(self, made, steps):
        for index, step in enumerate(steps):
            if rules := self.broken_by((*made, *steps[:index]), step):
                return rules
        return set()

    def _is_natural(self, steps, legs):
        starts = [start for start, _ in steps]
        return starts[0] == max(starts) and (len(legs) == 1 or starts == sorted(starts, reverse=True))

    def _dice_rule(self, steps):
        return Rule.LARGER_DIE if max(map(len, self.plays)) == len(steps) == 1 else Rule.BOTH_DICE

    def _against_each(self, made, legs, only_lasting=False):
        """What stops one of the legs, taken alone. A lasting rule is one that no other leg can lift."""
        mine, rules = self.sides(made)[0], set()
        for start, end in legs:
            for steps in self.spellings(() if self.dice[2:] else made, [(start, end)]):
                rules |= self._first_broken(made, steps)
                rules |= {Rule.POINT_CLOSED for point, die in steps if self._is_closed(point - die)}
            starts, ends = zip(*legs, strict=True)
            if not start or starts.count(start) > mine[start] + ends.count(start):
                rules.add(Rule.NOT_YOUR_CHECKER)
            if self.long and start == 24 and [*starts, *(s for s, _ in made)].count(24) > self.from_head:
                rules.add(Rule.ONE_FROM_HEAD)
            if not only_lasting:
                rules |= {Rule.BAR_FIRST} if mine[25] and start != 25 else set()
                rules |= {Rule.NOT_ALL_HOME} if not end and any(mine[7:]) else set()
                rules |= {Rule.NOT_YOUR_CHECKER} if not mine[start] else set()
        return rules


def check_tap(slow, begun, draft, point, shortcut):
    made, chosen = draft.on(begun).steps, draft.chosen
    mine = slow.sides(made)[0]
    is_target = (
        chosen
        and point != chosen
        and (not point or not mine[point] or any(slow.spellings(made, [(chosen, point)])))
    )
    try:
        after = draft.tapped(begun, point, shortcut)
    except Refusal:
        assert not point or slow.rules_against(made, [(chosen, point)]) is None
        return draft, "asked"
    except IllegalMove as illegal:
        if made in slow.plays:
            return draft, "played"  # The player is told that, and no rule.
        if is_target:
            true = slow.rules_against(made, [(chosen, point)])
        elif not point:
            each = [slow.rules_against(made, [(start, 0)]) for start in range(1, 26) if mine[start]]
            true = None if None in each else {Rule.NOT_ALL_HOME} if any(mine[7:]) else set().union(*each)
        elif mine[point]:
            true = slow.rules_against_checker(made, point)
        else:
            true = {Rule.BAR_FIRST if mine[25] else Rule.NOT_YOUR_CHECKER}
        assert illegal.rule in (true or ()), (begun, draft, point, illegal.rule, true)
        return draft, illegal.rule.name
    assert after.taps[: len(draft.taps)] == draft.taps and after.on(begun).steps in slow.beginnings
    assert (after.taps != draft.taps) == bool(is_target) or shortcut or not point
    return after, "made"


def check_typed(slow, begun, draft, legs):
    made = draft.on(begun).steps
    as_sequel, anew = slow.rules_against(made, legs), slow.rules_against((), legs)
    from_start = [steps for order in permutations(legs) for steps in slow.spellings((), order)]
    fits_rest = any(any(slow.spellings(made, order)) for order in permutations(legs))
    is_whole = max(map(len, from_start), default=0) >= max(map(len, slow.plays))
    try:
        kept, found = draft.typed(begun, legs)
    except IllegalMove as illegal:
        assert slow.plays.keys().isdisjoint(from_start)
        true = as_sequel
        if anew and is_whole and not fits_rest:
            true = anew | as_sequel if Rule.NOT_YOUR_CHECKER in anew else anew
        assert illegal.rule in (true or ()), (begun, draft, legs, illegal.rule, true)
        return draft, illegal.rule.name
    assert all(turn.steps in slow.beginnings for turn in found)
    assert kept.taps == draft.taps if as_sequel is None else anew is None and found[-1].steps in slow.plays
    return kept.moved(kept.on(begun), found[-1]), "made"


def random_legs(slow, made, random):
    """Mostly by the dice, and from points that hold a checker."""
    mine = slow.sides(made := random.choice([made, ()]))[0]
    dice, legs = slow.left(made) or [1], []
    random.shuffle(dice)
    while dice and (not legs or random.random() < 0.8):
        pips = sum(dice.pop() for _ in range(min(len(dice), random.choice([1, 1, 2]))))
        held = [point for point in range(1, 26) if mine[point]] + [end for _, end in legs if end]
        start = random.choice(held) if held and random.random() < 0.95 else random.randint(1, 25)
        legs.append((start, max(start - pips + (random.random() < 0.05), 0)))
    return [(start, end) for start, end in legs if start != end] or [(24, 23)]


def random_point(slow, draft, made, random):
    held = [point for point, count in enumerate(slow.sides(made)[0]) if count and point]
    if draft.chosen and random.random() < 0.6:
        return max(draft.chosen - sum(slow.left(made)[: random.randint(1, 4)]), 0)
    return random.choice(held) if held and random.random() < 0.7 else random.randint(0, 25)


def random_turns(random):
    """Of random games and of crowded boards, and mostly such as a rule about the dice narrows."""
    played = Position.start(Variant.LONG)
    while True:
        dice = random.randint(1, 6), random.randint(1, 6)
        turn = Turn.begin(played, dice)
        after = turn.ending(random.randrange(turn.choices)).position
        played = Position.start(random.choice(list(Variant))) if after.won else after.turned
        for begun in (turn, Turn.begin(random_position(random), dice)):
            if begun.choices > 1 and (random.random() < 0.2 or begun.narrowed_by()):
                yield begun


def check_refusals(actions, random):
    """Returns how often each outcome was met."""
    met, turns = Counter(), random_turns(random)
    while met.total() < actions:
        begun, shortcut = next(turns), random.random() < 0.5
        slow, draft = SlowTurn(begun.position, begun.dice), Draft()
        for _ in range(ACTIONS_A_TURN):
            made = draft.on(begun).steps
            if made in slow.plays and random.random() < 0.5:
                draft = draft.undone()
            elif random.random() < 0.4:
                draft, outcome = check_typed(slow, begun, draft, random_legs(slow, made, random))
                met[outcome] += 1
            else:
                point = random_point(slow, draft, made, random)
                draft, outcome = check_tap(slow, begun, draft, point, shortcut)
                met[outcome] += 1
    return met


def main(actions: int = 100_000, seed: int = 2):
    met = check_refusals(actions, Random(seed))
    print(f"{met.total():,} taps and typed moves, with no wrong rule and no step undone unasked:")
    print(", ".join(f"{outcome.lower()} {count:,}" for outcome, count in met.most_common()))


if __name__ == "__main__":
    typer.run(main)
