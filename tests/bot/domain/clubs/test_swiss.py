"""The Swiss system. `tests.bench.swiss` runs the first test's check for every size and variation."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from bot.chat.clubs.pictures import picture_of
from bot.chat.clubs.plans import read_plan, split_name
from bot.domain.clubs.formats import Knockout, Swiss
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.ranking import champion, ranking
from bot.domain.clubs.tournament import Entrant, Stage
from bot.domain.person import Setup
from bot.words import Words
from render.standings import draw_standings
from tests.bot.domain.clubs.swiss import check_draw, paired, run_checked, started, won

VARIATIONS = Swiss(1), Swiss(2), Swiss(3), Swiss(0, 4), Swiss(0, 7)
LATE = Entrant(None, "Late", guest=1)


def favourites_win(tournament):
    for pairing in [one for one in tournament.pairings if one.is_open]:
        tournament = won(tournament, pairing, pairing.players[1] < pairing.players[0])
    return tournament


def pairs(tournament):
    return [one.players for one in tournament.pairings_of(tournament.round)]


def test_whoever_comes_late_leaves_or_is_overruled_no_rematch_is_avoidable_and_no_bye_out_of_turn():
    cases = [(swiss, size) for swiss in VARIATIONS for size in range(2, 19)]
    cases += [(Random(size).choice(VARIATIONS), size) for size in (31, 64, 97, 127, 128)]
    seen = sum((run_checked(swiss, size, 1) for swiss, size in cases), Counter())
    assert (
        min(seen[each] for each in ("late entries", "leavers", "corrections", "unavoidable rematches")) > 20
    )


def test_left_alone_it_always_has_a_champion():
    assert all(
        run_checked(swiss, size, 1, troubles=0)["champions"] for swiss in VARIATIONS for size in range(2, 10)
    )


@pytest.mark.parametrize(
    ("size", "drawn", "fault"),
    [(4, [(0, 2), (1, 3)], "avoidable rematch"), (3, [(0, 1), (2, None)], "out of turn")],
)
def test_the_check_itself_catches_a_bad_round(size, drawn, fault):
    with pytest.raises(AssertionError, match=fault):
        check_draw(favourites_win(paired(started(Swiss(2), size))), [Pairing(2, pair) for pair in drawn])


def test_the_upper_half_meets_the_lower_and_then_winners_meet_winners():
    first = paired(started(Swiss(2), 9))
    assert pairs(first) == [(0, 4), (1, 5), (2, 6), (3, 7), (8, None)]
    second = paired(favourites_win(first))
    assert sum(len({player in (0, 1, 2, 3, 8) for player in pair}) > 1 for pair in pairs(second)) == 1
    assert pairs(second)[-1] == (7, None)


def test_places_go_by_the_round_of_leaving_then_by_wins_then_by_the_opponents_wins():
    tournament = started(Swiss(1), 8)
    while tournament.stage is Stage.PLAYING:
        tournament = favourites_win(paired(tournament))
    assert ranking(tournament) == [0, 1, 2, 3, 4, 5, 6, 7] and champion(tournament) == 0
    tournament = won(tournament, tournament.pairings[-1], 1)
    assert ranking(tournament) == [1, 0, 3, 2, 5, 4, 6, 7]


def test_a_bye_and_a_leaver_crown_nobody():
    tournament = favourites_win(paired(started(Swiss(1), 3))).without(0).advanced(0)
    assert tournament.stage is Stage.FINISHED and ranking(tournament)[0] == 2 and champion(tournament) is None


def test_a_latecomer_takes_the_bye_or_meets_the_next_latecomer_and_pays_a_life_for_each_round_missed():
    tournament = paired(started(Swiss(2), 5)).with_entrant(LATE)
    assert pairs(tournament)[-1] == (4, 5) and not tournament.cards[4].byes
    waiting = tournament.with_entrant(LATE)
    assert pairs(waiting) == pairs(tournament) and pairs(waiting.with_entrant(LATE))[-1] == (6, 7)
    third = paired(favourites_win(paired(favourites_win(tournament)))).with_entrant(LATE)
    assert third.cards[6].losses == 1 and third.is_in(6)


def test_online_a_latecomer_takes_nobodys_bye_once_the_round_is_nearly_over():
    tournament = started(Swiss(2), 3)
    online = paired(replace(tournament, plan=replace(tournament.plan, at_boards=False)))
    assert pairs(online.with_entrant(LATE))[-1] == (2, 3)
    reminded = replace(online, alarm=online.deadline).with_entrant(LATE)
    assert pairs(reminded) == pairs(online) and reminded.is_in(3)


def test_a_latecomer_fills_a_knockouts_bye_in_the_first_round_only():
    tournament = started(Knockout(), 6)
    assert (1, 6) in pairs(tournament.with_entrant(LATE))
    assert not favourites_win(tournament).takes_latecomers and not started(Knockout(), 4).takes_latecomers


def test_a_correction_leaves_the_paired_round_standing_and_counts_from_the_next():
    second = paired(favourites_win(paired(started(Swiss(1), 8))))
    corrected = won(second, second.pairings[0], 1)
    assert pairs(corrected) == pairs(second) and corrected.is_in(0) and corrected.is_in(4)
    assert {player for pair in pairs(paired(corrected.without_round())) for player in pair} == {1, 2, 3, 4}
    assert pairs(paired(favourites_win(corrected))) == [(1, 4)]
    assert corrected.can_redraw and not won(corrected, corrected.pairings[-1], 0).can_redraw


def test_the_picture_of_the_largest_has_its_top():
    picture = picture_of(favourites_win(paired(started(Swiss(3), 128))), Words("ru"))
    assert len(picture.rows) == 30 and draw_standings(picture).startswith(b"\xff\xd8")


@pytest.mark.parametrize(
    ("typed", "kind", "length", "at_boards"),
    [
        ("swiss 3 lives long 7", Swiss(3), 7, False),
        ("at real boards, 5 rounds, to 9", Swiss(0, 5), 9, True),
        ("за досками до 2 поражений до 7 14+8", Swiss(2), 7, True),
        ("швейцарка 6 туров 2 часа на тур", Swiss(0, 6), 0, False),
        ("boards", Swiss(2), 5, True),
        ("офлайн на вылет 1", Knockout(), 0, True),
    ],
)
def test_an_evening_can_be_typed(typed, kind, length, at_boards):
    name, terms = split_name(f"«Cup of 3 lives» {typed}")
    plan = read_plan(terms, Setup())
    assert (name, plan.format, plan.setup.length, plan.at_boards) == (
        "Cup of 3 lives",
        kind,
        length,
        at_boards,
    )
