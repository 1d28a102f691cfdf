"""A Swiss with late entries, leavers and corrections, and a check that shares no code with the pairing."""

from collections import Counter
from dataclasses import replace
from functools import cache
from random import Random

from bot.domain.clubs.formats import Swiss
from bot.domain.clubs.pairing import Verdict
from bot.domain.clubs.ranking import champion, ranking
from bot.domain.clubs.tournament import Entrant, Plan, Stage, Tournament
from bot.domain.person import Setup
from bot.domain.play.table import Venue


def started(swiss, size):
    entrants = tuple(Entrant(person, f"Player {person}") for person in range(1, size + 1))
    plan = Plan(swiss, Setup(length=5), at_boards=True)
    return Tournament(1, Venue(-1), plan, Stage.SIGN_UP, entrants).started(lambda one: -one.person, 0)


def paired(tournament):
    """As the worker does it."""
    return tournament.with_round(tournament.next_draw(), 0).advanced(0)


def won(tournament, pairing, side):
    return tournament.corrected(pairing, pairing.played((2, 5) if side else (5, 2)), 0).advanced(0)


def remaining(tournament):
    """Counted from the pairings alone."""
    lives, first, lost = tournament.plan.format.lives, {}, Counter()
    for pairing in tournament.pairings:
        for player in pairing.players:
            first.setdefault(player, pairing.round)
            lost[player] += None not in pairing.players and pairing.winner != player
    return {
        player
        for player, entrant in enumerate(tournament.entrants)
        if not entrant.has_left
        and not (lives and lost[player] + min(first.get(player, tournament.round + 1), lives) - 1 >= lives)
    }


def can_pair(players, met, may_rest, rematches):
    """Whether there is a round with at most so many rematches, by trying all."""

    @cache
    def can(left, allowed):
        if not left:
            return True
        one = max(left, key=lambda player: len(met[player] & left))
        others = left - {one}
        return any(
            can(others - {other}, allowed - (other in met[one]))
            for other in others
            if allowed or other not in met[one]
        )

    fields = [players - {resting} for resting in may_rest] if len(players) % 2 else [players]
    return any(can(frozenset(field), rematches) for field in fields)


def check_draw(before, drawn):
    """Returns its rematches."""
    players, met = remaining(before), {player: set() for player in range(len(before.entrants))}
    assert sorted(player for one in drawn for player in one.players if player is not None) == sorted(players)
    byes = Counter(one.players[0] for one in before.pairings if one.players[1] is None)
    for first, second in (one.players for one in before.pairings if one.players[1] is not None):
        met[first].add(second)
        met[second].add(first)
    may_rest = {player for player in players if byes[player] == min(byes[other] for other in players)}
    resting = [one.players[0] for one in drawn if one.players[1] is None]
    assert len(resting) == len(players) % 2 and set(resting) <= may_rest, "a bye out of turn"
    rematches = sum(one.players[1] in met[one.players[0]] for one in drawn)
    assert not rematches or not can_pair(players, met, may_rest, rematches - 1), "an avoidable rematch"
    return rematches


def check_end(end):
    swiss, first = end.plan.format, ranking(end)[0]
    assert end.stage is Stage.FINISHED
    assert len(remaining(end)) < 2 or end.round == swiss.fixed
    if swiss.lives and remaining(end):
        assert remaining(end) == {first}
    has_won = any(one.winner == first and one.verdict is Verdict.PLAYED for one in end.pairings)
    assert champion(end) == (first if has_won else None)
    return has_won


def disturb(tournament, random, seen):
    """Somebody comes late or leaves, or an admin overturns a result and may have the round paired again."""
    size, chance = len(tournament.entrants), random.random()
    played = [one for one in tournament.pairings if one.verdict is Verdict.PLAYED]
    if chance < 0.3 and tournament.takes_latecomers and size < Swiss.most_players:
        seen["late entries"] += 1
        return tournament.with_entrant(Entrant(None, "Late", guest=size))
    if chance < 0.55:
        seen["leavers"] += 1
        return tournament.without(random.randrange(size))
    if not played:
        return tournament
    seen["corrections"] += 1
    pairing = random.choice(played)
    tournament = won(tournament, pairing, 1 - pairing.side_of(pairing.winner))
    return tournament.without_round() if tournament.can_redraw and random.random() < 0.5 else tournament


def run_checked(swiss, size, seed, troubles=1.0):
    """`troubles` is how many disturbances a round has on average. Returns what happened how often."""
    random, tournament, seen = Random(f"{swiss} {size} {seed}"), started(swiss, size), Counter()
    while tournament.stage is Stage.PLAYING:
        if tournament.awaits_draw:
            drawn = tournament.next_draw()
            seen.update({"rounds": 1, "unavoidable rematches": check_draw(tournament, drawn)})
            tournament = tournament.with_round(drawn, 0).advanced(0)
        elif random.random() < troubles / (1 + troubles) and tournament.round < 30:
            tournament = disturb(tournament, random, seen).advanced(0)
        else:
            share = random.choice((0.5, 1, 1))
            results = (
                one.played(random.choice([(5, 2), (2, 5)]))
                if one.is_open and random.random() < share
                else one
                for one in tournament.pairings
            )
            tournament = replace(tournament, pairings=tuple(results)).advanced(0)
    seen["champions" if check_end(tournament) else "led by walkovers alone"] += 1
    return seen
