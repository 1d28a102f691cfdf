"""A game counts once, in however many files it comes."""

from dataclasses import replace

import pytest

from bot.domain.play.table import Seat
from bot.domain.play.transcript import Transcript
from bot.domain.review.copies import Course, copies_in, holder_of, opening_of, side_in_file
from bot.domain.review.game import FinishedGame
from engine.match.actions import Resign, Roll
from engine.notation.files.reader import read_match
from tests.bot.chat.coach.test_practice import solve
from tests.bot.chat.review.matches import MONEY, match_file, send, tap, written
from tests.bot.chat.review.test_library import stats
from tests.bot.club import labels

THREE = replace(MONEY, length=3)
GAMES = [
    replace(read_match(match_file(die=die)).games[0], terms=THREE, score=(0, die - 2)) for die in (2, 3, 4)
]
"""Vera loses a match to three, with blunders in each game."""
CUT = replace(GAMES[1], actions=GAMES[1].actions[:-1])
STUB = replace(GAMES[1], actions=GAMES[1].actions[:2])
ALONE = replace(GAMES[1], terms=MONEY, score=(0, 0))
BRIEF = replace(GAMES[0], actions=(*GAMES[0].actions[:2], Resign(0, 1)))
NAMES = "Vera", "Timur"


def copies(known, file):
    seats, match = (Seat(7), Seat()), []
    for number, transcript in enumerate(map(Transcript.of, known), 1):
        game = FinishedGame(number, 1, number, len(known), seats, transcript, None, 0, is_upload=True)
        match.append((game, Course.of(transcript)))
    return copies_in(match, [Course.of(Transcript.of(game)) for game in file])


@pytest.mark.parametrize(
    ("part", "numbers"),
    [
        (GAMES[1:2], [2]),
        (GAMES[:2], [1, 2]),
        ([GAMES[0], CUT], [1, 2]),
        ([GAMES[0], STUB], [1, 2]),
        ([ALONE], [2]),
    ],
)
def test_a_part_gives_way_to_the_whole_and_adds_nothing_to_it(part, numbers):
    later = copies(part, GAMES)
    assert [(copy.number, copy.is_better) for copy in later] == [(number, False) for number in numbers]
    assert holder_of(later, len(GAMES)) is None and holder_of(copies(GAMES, part), len(part)) == 1


def test_a_game_that_is_cut_short_gives_way_even_if_it_comes_later():
    assert [copy.is_better for copy in copies(GAMES[1:], [GAMES[0], CUT])] == [True]


def test_two_matches_may_have_the_same_short_game():
    assert not copies([BRIEF, GAMES[1]], [BRIEF, GAMES[2]]) and copies([BRIEF], [BRIEF, GAMES[2]])
    assert not copies([BRIEF], GAMES)


def test_a_copy_is_known_with_its_columns_exchanged_and_after_a_tie():
    turned = replace(GAMES[0], actions=(Roll((2, 2)), Roll((1, 3)), *GAMES[0].actions[1:-1], Resign(1, 1)))
    assert [side_in_file(copies(GAMES, [game]), 7) for game in (GAMES[0], turned)] == [0, 1]
    assert len({opening_of("\n".join(Transcript.of(game).lines)) for game in (GAMES[0], turned)}) == 1


async def practised(club):
    async with club.store() as store:
        return await store.jobs.sql.column("SELECT due FROM exercises WHERE due IS NOT NULL ORDER BY due")


async def count_blunders(club):
    """Of the last upload."""
    latest = "SELECT id FROM games WHERE match_id = (SELECT max(match_id) FROM games)"
    async with club.store() as store:
        return await store.jobs.sql.value(f"SELECT count(*) FROM exercises WHERE game_id IN ({latest})")


async def test_a_match_after_its_half_counts_once_with_my_side_and_my_schedule(club, anna):
    await send(anna, written(NAMES, [GAMES[0], CUT]))
    await tap(anna, "I am Vera")
    await anna.say("/practice")
    await solve(anna)
    await anna.say("/practice")
    await solve(anna)
    await tap(anna, "Don't repeat")
    half = await practised(club)
    await send(anna, written(("White", "Black"), GAMES))
    whole = await practised(club)
    assert anna.saw("You are White") and "won 0, lost 3" in await stats(anna)
    assert len(whole) == await count_blunders(club) - 1 and whole[-1] == half[-1] > 0
    await tap(anna, "Neither", anna.saw("You are White"))
    assert "won 0, lost 1" in await stats(anna) and await practised(club) == half


async def test_a_game_counts_again_when_the_match_that_held_it_is_deleted(club, anna):
    await send(anna, written(NAMES, GAMES[2:]))
    await tap(anna, "I am Vera")
    alone = await practised(club)
    await send(anna, written(NAMES, GAMES))
    assert "won 0, lost 3, points −3; matches 0 : 1" in await stats(anna)
    assert len(await practised(club)) == await count_blunders(club)
    await tap(anna, "Delete…")
    await tap(anna, "Delete the match")
    assert "won 0, lost 1" in await stats(anna) and await practised(club) == alone


async def test_a_game_played_here_is_not_counted_again_from_its_export_or_a_longer_file(anna):
    await anna.say("/play short easy")
    await anna.decide()
    await anna.say("/resign")
    await tap(anna, "Resign the game")
    await tap(anna, "Export")
    own = read_match(exported := anna.last.document[1])
    await send(anna, exported)
    assert anna.saw("not counted twice") and len(labels(await anna.say("/review"))) == 1
    later = replace(GAMES[0], terms=own.games[0].terms, score=own.games[0].end.score)
    await send(anna, written(own.names, [*own.games, later]))
    assert anna.saw("You are Anna") and "Uploaded matches: won 0, lost 1" in await stats(anna)
