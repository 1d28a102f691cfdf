"""Every size of knockout and round robin, with results and withdrawals drawn at random."""

from collections import Counter
from dataclasses import replace
from itertools import combinations
from random import Random

import pytest

from bot.chat.clubs.pictures import picture_of
from bot.chat.clubs.plans import read_plan
from bot.domain.clock import MINUTE
from bot.domain.clubs.formats import FORMATS, Knockout, RoundRobin
from bot.domain.clubs.pairing import Verdict
from bot.domain.clubs.ranking import champion, ranking
from bot.domain.clubs.tournament import Entrant, Plan, Stage, Tournament
from bot.domain.person import Setup
from bot.domain.play.table import Venue
from bot.domain.play.timer import TimeControl
from bot.words import LANGUAGES, Words
from bot.words.typed import OPTION_WORDS
from engine.notation.spelling import plain
from render.bracket import draw_bracket
from render.standings import draw_standings

KNOCKOUT, ROUND_ROBIN = Knockout(), RoundRobin()
SIZES = {format: range(2, format.most_players + 1) for format in (KNOCKOUT, ROUND_ROBIN)}


def started(format, size):
    entrants = tuple(Entrant(person, f"Player {person}") for person in range(1, size + 1))
    return Tournament(1, Venue(-1), Plan(format), Stage.SIGN_UP, entrants).started(lambda one: one.person, 0)


def decide(tournament, pairing, winner, score=None):
    return tournament.with_pairing(
        pairing, replace(pairing.decided(Verdict.PLAYED, winner), score=score)
    ).advanced(0)


def played_out(tournament, pick):
    while pairing := next((pairing for pairing in tournament.pairings if pairing.is_open), None):
        tournament = decide(tournament, pairing, pick(pairing.players))
    return tournament


def disturbed(tournament, random):
    """Each state of a tournament in which people also stay away and leave, and an admin changes results."""
    while tournament.stage is Stage.PLAYING:
        yield tournament
        pairing = random.choice([pairing for pairing in tournament.pairings if pairing.is_open])
        player, chance = random.choice(pairing.players), random.random()
        if chance < 0.1:
            tournament = tournament.without(random.randrange(len(tournament.entrants))).advanced(0)
        elif chance < 0.2:
            tournament = tournament.with_pairing(pairing, tournament.unplayed(pairing)).advanced(0)
        elif chance < 0.3:
            pairing = random.choice(list(filter(tournament.can_rule, tournament.pairings)))
            if not tournament.entrants[winner := random.choice(pairing.players)].has_left:
                tournament = tournament.ruled(pairing, winner, 0).advanced(0)
        else:
            tournament = decide(
                tournament, pairing, player, (3, 1) if pairing.side_of(player) == 0 else (0, 3)
            )
    yield tournament


def test_a_knockout_of_any_size_gives_its_byes_to_the_best_seeds_and_pairs_the_best_with_the_worst():
    for size in SIZES[KNOCKOUT]:
        tournament = started(KNOCKOUT, size)
        assert [one.person for one in tournament.entrants] == list(range(size, 0, -1))
        places, opening = 2**tournament.rounds, tournament.pairings_of(1)
        assert places // 2 < size <= places == 2 * len(opening)
        assert sorted(p for pairing in opening for p in pairing.players if p is not None) == list(range(size))
        assert sorted(pairing.winner for pairing in opening if pairing.verdict is Verdict.BYE) == [
            *range(places - size)
        ]
        assert all(sum(pairing.players) == places - 1 for pairing in opening if pairing.is_between_two)


def test_if_the_better_seed_always_wins_each_round_of_a_knockout_holds_just_the_best():
    for size in SIZES[KNOCKOUT]:
        tournament = played_out(started(KNOCKOUT, size), min)
        assert champion(tournament) == 0
        for number in range(2, tournament.rounds + 1):
            left = 2 ** (tournament.rounds - number + 1)
            pairs = sorted(sorted(pairing.players) for pairing in tournament.pairings_of(number))
            assert pairs == [[seed, left - 1 - seed] for seed in range(left // 2)]


def test_in_a_knockout_of_any_size_all_but_the_winner_lose_once():
    for size in SIZES[KNOCKOUT]:
        tournament = played_out(started(KNOCKOUT, size), Random(size).choice)
        losers = [
            pairing.opponent_of(pairing.winner) for pairing in tournament.pairings if pairing.is_between_two
        ]
        assert sorted([*losers, champion(tournament)]) == list(range(size))
        assert all(pairing.is_between_two for pairing in tournament.pairings if pairing.round > 1)


def test_in_a_round_robin_of_any_size_each_pair_meets_once_and_an_odd_field_rests_in_turn():
    for size in SIZES[ROUND_ROBIN]:
        tournament = played_out(started(ROUND_ROBIN, size), Random(size).choice)
        met = sorted(
            tuple(sorted(pairing.players)) for pairing in tournament.pairings if pairing.is_between_two
        )
        assert met == list(combinations(range(size), 2))
        rested = Counter(
            pairing.players[0] for pairing in tournament.pairings if pairing.verdict is Verdict.BYE
        )
        assert rested == dict.fromkeys(range(size) if size % 2 else (), 1)
        assert tournament.round == size - 1 + size % 2 and tournament.pairing_of(
            0, tournament.round
        ).players == (0, 1)
        scores = [tournament.cards[player].wins for player in ranking(tournament)]
        assert scores == sorted(scores, reverse=True) and sum(scores) == len(met)


@pytest.mark.parametrize("format", SIZES, ids=str)
def test_any_size_ends_with_one_winner_at_most_whoever_stays_away_leaves_or_is_overruled(format):
    for size in SIZES[format]:
        for seed in range(2 if format.is_knockout else 10):
            *states, end = disturbed(started(format, size), Random(f"{size} {seed}"))
            for state in states:
                playing = [
                    player for pairing in state.pairings if pairing.is_open for player in pairing.players
                ]
                assert len(set(playing)) == len(playing) and all(map(state.is_in, playing))
            first = end.pairings[-1].winner if format.is_knockout else ranking(end)[0]
            assert end.stage is Stage.FINISHED and end.is_in(first)
            earned = any(
                b.winner == first and b.verdict in (Verdict.PLAYED, Verdict.RULED) for b in end.pairings
            )
            assert champion(end) == (first if earned else None)
            if format.is_knockout:
                assert list(filter(end.is_in, range(size))) == [first]


def test_a_tie_is_broken_by_the_meeting_then_by_point_difference_then_by_seed():
    def order(size, results):
        tournament = started(ROUND_ROBIN, size)
        while pairing := next((pairing for pairing in tournament.pairings if pairing.is_open), None):
            score = results[pairing.players]
            tournament = decide(tournament, pairing, pairing.players[score[1] > score[0]], score)
        return ranking(tournament)

    close, clear = (2, 3), (3, 0)
    met = {(0, 1): close, (0, 2): clear, (0, 3): clear, (1, 2): (3, 2), (1, 3): close, (2, 3): (3, 2)}
    assert order(4, met) == [1, 0, 2, 3]
    assert order(3, {(0, 1): (3, 2), (1, 2): (3, 2), (0, 2): (0, 3)}) == [2, 1, 0]
    assert order(3, {(0, 1): close, (1, 2): close, (0, 2): (3, 2)}) == [0, 1, 2]


@pytest.mark.parametrize("format", [KNOCKOUT, ROUND_ROBIN], ids=str)
def test_byes_and_walkovers_alone_crown_nobody(format):
    tournament = started(format, 3)
    while pairing := next((pairing for pairing in tournament.pairings if pairing.is_open), None):
        tournament = tournament.with_pairing(pairing, tournament.unplayed(pairing.with_ready(0, 0))).advanced(
            0
        )
    assert (
        tournament.stage is Stage.FINISHED and tournament.cards[0].wins == 2 and champion(tournament) is None
    )


@pytest.mark.parametrize(
    ("clock", "minutes_before", "verdict", "winner"),
    [
        (TimeControl.LIVE, (50, 2), Verdict.LAPSED, 1),
        (TimeControl.MOVE, (2, 50), Verdict.LAPSED, 0),
        (TimeControl.LIVE, (None, 50), Verdict.NO_SHOW, 1),
        (TimeControl.LIVE, (50, 30), Verdict.UNPLAYED, 0),
        (TimeControl.DAILY, (None, 50), Verdict.NO_SHOW, 1),
    ],
)
def test_the_deadline_favours_the_one_who_is_there(clock, minutes_before, verdict, winner):
    tournament = replace(started(KNOCKOUT, 2), plan=Plan(setup=Setup(clock=clock)))
    ready = tuple(minutes and tournament.deadline - minutes * MINUTE for minutes in minutes_before)
    pairing = tournament.unplayed(replace(tournament.pairings[0], ready=ready))
    assert (pairing.verdict, pairing.winner) == (verdict, winner)


def test_a_played_score_counts_whenever_its_winner_has_the_match():
    tournament = started(ROUND_ROBIN, 4)
    tournament = decide(tournament, tournament.pairings[0], 0, (7, 3))
    for winner, difference in ((0, 4), (3, 0), (0, 4)):
        tournament = tournament.ruled(tournament.pairings[0], winner, 0)
        assert tournament.cards[0].difference == difference == -tournament.cards[3].difference


def test_those_who_have_left_stand_last_with_a_mark():
    rows = picture_of(started(ROUND_ROBIN, 4).without(0).advanced(0), Words("en")).rows
    assert [row.name.startswith("*") for row in rows] == [False, False, False, True]


@pytest.mark.parametrize(
    ("format", "size"), [(KNOCKOUT, 2), (KNOCKOUT, 37), (ROUND_ROBIN, 3), (ROUND_ROBIN, 12)]
)
def test_a_tournament_can_be_drawn_from_its_start_to_its_end(format, size):
    states = list(disturbed(started(format, size), Random(size)))
    for state in (states[0], states[len(states) // 2], states[-1]):
        picture = picture_of(state, Words("ru"))
        assert (draw_bracket if format.is_knockout else draw_standings)(picture).startswith(b"\xff\xd8")
    winner = picture.rounds[-1].pairings[0].winner if format.is_knockout else picture.rows[0]
    if champion(state) is None:
        assert winner is None
    else:
        assert winner.name == state.entrants[champion(state)].name


@pytest.mark.parametrize("language", LANGUAGES)
def test_each_format_has_texts_of_its_own_and_can_be_typed_as_in_its_title(language):
    words = Words(language)
    assert len({words("format-explained", format=name) for name in FORMATS}) == len(FORMATS)
    for name, format in FORMATS.items():
        typed = OPTION_WORDS.find(name, plain(words("format", format=name)))
        assert read_plan(typed, Setup()).format == format
