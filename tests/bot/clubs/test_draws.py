"""Every size of knockout and round robin, with results and withdrawals drawn at random."""

from collections import Counter
from itertools import combinations
from random import Random

import pytest

from bot.chat.screens.clubs.draws import picture_of
from bot.domain.clubs.bout import Verdict
from bot.domain.clubs.ranking import champion, ranking, wins
from bot.domain.clubs.tournament import MOST_PLAYERS, Entrant, Format, Plan, Stage, Tournament
from bot.domain.play.table import Venue
from bot.words import Words
from render.bracket import draw_bracket
from render.standings import draw_standings

KNOCKOUT, ROUND_ROBIN = Format
SIZES = {format: range(2, most + 1) for format, most in MOST_PLAYERS.items()}


def started(format, size):
    entrants = tuple(Entrant(person, f"Player {person}") for person in range(1, size + 1))
    return Tournament(1, Venue(-1), Plan(format), Stage.SIGN_UP, entrants).started(lambda one: one.person, 0)


def decide(tournament, bout, winner, score=None):
    return tournament.with_bout(bout, bout.decided(Verdict.PLAYED, winner, score)).advanced(0)


def played_out(tournament, pick):
    while bout := next((bout for bout in tournament.bouts if bout.is_open), None):
        tournament = decide(tournament, bout, pick(bout.players))
    return tournament


def disturbed(tournament, random):
    """Each state of a tournament in which people also stay away and leave, and an admin changes results."""
    while tournament.stage is Stage.PLAYING:
        yield tournament
        bout = random.choice([bout for bout in tournament.bouts if bout.is_open])
        player, chance = random.choice(bout.players), random.random()
        if chance < 0.1:
            tournament = tournament.without(random.randrange(len(tournament.entrants))).advanced(0)
        elif chance < 0.2:
            tournament = tournament.with_bout(bout, tournament.unplayed(bout)).advanced(0)
        elif chance < 0.3:
            bout = random.choice(list(filter(tournament.can_rule, tournament.bouts)))
            if not tournament.entrants[winner := random.choice(bout.players)].has_left:
                tournament = tournament.ruled(bout, winner, 0).advanced(0)
        else:
            tournament = decide(tournament, bout, player, (3, 1) if bout.side_of(player) == 0 else (0, 3))
    yield tournament


def test_a_knockout_of_any_size_gives_its_byes_to_the_best_seeds_and_pairs_the_best_with_the_worst():
    for size in SIZES[KNOCKOUT]:
        tournament = started(KNOCKOUT, size)
        assert [one.person for one in tournament.entrants] == list(range(size, 0, -1))
        places, opening = 2**tournament.rounds, tournament.bouts_of(1)
        assert places // 2 < size <= places == 2 * len(opening)
        assert sorted(p for bout in opening for p in bout.players if p is not None) == list(range(size))
        assert sorted(bout.winner for bout in opening if bout.verdict is Verdict.BYE) == [
            *range(places - size)
        ]
        assert all(sum(bout.players) == places - 1 for bout in opening if bout.is_between_two)


def test_if_the_better_seed_always_wins_each_round_of_a_knockout_holds_just_the_best():
    for size in SIZES[KNOCKOUT]:
        tournament = played_out(started(KNOCKOUT, size), min)
        assert champion(tournament) == 0
        for number in range(2, tournament.rounds + 1):
            left = 2 ** (tournament.rounds - number + 1)
            pairs = sorted(sorted(bout.players) for bout in tournament.bouts_of(number))
            assert pairs == [[seed, left - 1 - seed] for seed in range(left // 2)]


def test_in_a_knockout_of_any_size_all_but_the_winner_lose_once():
    for size in SIZES[KNOCKOUT]:
        tournament = played_out(started(KNOCKOUT, size), Random(size).choice)
        losers = [bout.opponent_of(bout.winner) for bout in tournament.bouts if bout.is_between_two]
        assert sorted([*losers, champion(tournament)]) == list(range(size))
        assert all(bout.is_between_two for bout in tournament.bouts if bout.round > 1)


def test_in_a_round_robin_of_any_size_each_pair_meets_once_and_an_odd_field_rests_in_turn():
    for size in SIZES[ROUND_ROBIN]:
        tournament = played_out(started(ROUND_ROBIN, size), Random(size).choice)
        met = sorted(tuple(sorted(bout.players)) for bout in tournament.bouts if bout.is_between_two)
        assert met == list(combinations(range(size), 2))
        rested = Counter(bout.players[0] for bout in tournament.bouts if bout.verdict is Verdict.BYE)
        assert rested == dict.fromkeys(range(size) if size % 2 else (), 1)
        assert tournament.round == size - 1 + size % 2 and tournament.bout_of(
            0, tournament.round
        ).players == (0, 1)
        scores = [wins(tournament, player) for player in ranking(tournament)]
        assert scores == sorted(scores, reverse=True) and sum(scores) == len(met)


@pytest.mark.parametrize("format", Format)
def test_any_size_ends_with_one_winner_whoever_stays_away_leaves_or_is_overruled(format):
    for size in SIZES[format]:
        for seed in range(2 if format is KNOCKOUT else 10):
            *states, end = disturbed(started(format, size), Random(f"{size} {seed}"))
            for state in states:
                playing = [player for bout in state.bouts if bout.is_open for player in bout.players]
                assert len(set(playing)) == len(playing) and all(map(state.is_in, playing))
            assert end.stage is Stage.FINISHED and end.is_in(champion(end))
            if format is KNOCKOUT:
                assert list(filter(end.is_in, range(size))) == [champion(end)]


def test_a_tie_is_broken_by_the_meeting_then_by_point_difference_then_by_seed():
    def order(size, results):
        tournament = started(ROUND_ROBIN, size)
        while bout := next((bout for bout in tournament.bouts if bout.is_open), None):
            score = results[bout.players]
            tournament = decide(tournament, bout, bout.players[score[1] > score[0]], score)
        return ranking(tournament)

    close, clear = (2, 3), (3, 0)
    met = {(0, 1): close, (0, 2): clear, (0, 3): clear, (1, 2): (3, 2), (1, 3): close, (2, 3): (3, 2)}
    assert order(4, met) == [1, 0, 2, 3]
    assert order(3, {(0, 1): (3, 2), (1, 2): (3, 2), (0, 2): (0, 3)}) == [2, 1, 0]
    assert order(3, {(0, 1): close, (1, 2): close, (0, 2): (3, 2)}) == [0, 1, 2]


@pytest.mark.parametrize(
    ("format", "size"), [(KNOCKOUT, 2), (KNOCKOUT, 37), (ROUND_ROBIN, 3), (ROUND_ROBIN, 12)]
)
def test_a_tournament_can_be_drawn_from_its_start_to_its_end(format, size):
    states = list(disturbed(started(format, size), Random(size)))
    for state in (states[0], states[len(states) // 2], states[-1]):
        picture = picture_of(state, Words("ru"))
        assert (draw_bracket if format is KNOCKOUT else draw_standings)(picture).startswith(b"\xff\xd8")
    winner = picture.rounds[-1].bouts[0].winner if format is KNOCKOUT else picture.rows[0]
    assert winner.name == state.entrants[champion(state)].name
