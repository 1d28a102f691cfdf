"""Typing a recording, and correcting it."""

from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from bot.domain.person import Person
from bot.domain.play.recording import Recording
from bot.domain.play.table import Origin, Seat, Table
from bot.domain.play.transcript import Transcript
from bot.domain.record.entering import entered, roll_for
from bot.domain.record.lines import with_lines
from bot.domain.record.revising import Revision, placed_moves, resumed, revised
from bot.domain.record.wording import Typist, is_entry
from bot.domain.refusals import Cause, Refusal
from bot.views.play.story import told
from bot.views.play.table import table_view
from engine import duel
from engine.dice import Cup
from engine.match.actions import Arrange, Play
from engine.match.match import Phase
from engine.match.record import Record
from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_matches
from engine.notation.mat.writer import write_match
from engine.notation.plays import write_play
from engine.rules.position import Position, Variant
from engine.rules.steps import Rule
from engine.rules.turn import IllegalMove
from engine.search.players import Easy
from tests.bot.situations import arranged

NAMES = "Anna", "Борис"
TYPIST = Typist(NAMES, 0)
OPENING = "3-1 8/5 6/5\n4-2 8/4 6/4\n6-5 24/13\n6-1 13/7 8/7"
TWO_GAMES = f"{OPENING}\ndouble\ndrop\n1-2 13/11 24/23"


def empty(variant=Variant.SHORT, length=5, lines=()):
    transcript = Transcript(Terms(variant, Scoring.CUBE, length), lines=lines)
    return Table(
        1, (Seat(1), Seat(1)), transcript, Cup(("0",), (0, 0)), origin=Origin.RECORDING, recording=Recording()
    )


def typed(text, table=None, ascending=False):
    table, refused = with_lines(table or empty(), text, Typist(NAMES, 0, ascending))
    assert refused is None
    return table


def games_of(table):
    """Each as the positions that it went through, since steps may be made in any order."""
    games = (each.game for each in (*table.recording.earlier, table.transcript))
    return [
        [(game.score, match.after(action).position) for match, action in game.moments()] for game in games
    ]


@pytest.mark.parametrize(
    "text",
    [
        "31: 8/5 6/5\n42: 8/4 6/4\n65: 24/13\n61: 13/7 8/7",
        "1. 3:1 8-5, 6-5\n2. 2:4 8-4, 6-4\n\n3.6:5 24-18-13\n4) 6:1 13-7 8-7",
        "Game 1\n 1) 31: 8/5 6/5      42: 8/4 6/4\n 2) 65: 24/18 18/13   61: 13/7 8/7",
        "3 1 8/5 6/5; 42 8/4 6/4; 6–5 24/13; 1-6 13/7 8/7",
        "Anna: 1-3 8/5 6/5\nборис 4-2 с 8 на 4, с 6 на 4\n⚪ 6-5\n24/13\nвыпало 6-1 13/7 8/7",
        "1-я партия\nAnna - Борис\nбелые 3х1 8/5 6/5!\nЧёрные: 4*2 8/4 6/4\nя 6 и 5 24/13?!\nон 6.1 13/7 8/7",
        "1. 3-1 8/5 6/5   4-2 8/4 6/4\nход 2: 6:5 24-13 6:1 13-7 8-7",
        "б 3-1: 8-5 6-5 | ч 4-2: 8-4 6-4\n2 ход 65 24/13, 61 13/7 8/7",
    ],
)
def test_lines_are_read_as_people_type_them(text):
    assert is_entry(text, TYPIST) and games_of(typed(text)) == games_of(typed(OPENING))


@pytest.mark.parametrize(
    "text",
    [
        "menu",
        "мои: 24 24 13\nего: 6 6\nбросок 6-5",
        "Anna, Boris",
        "13 point match\nGame 1",
        "4HPwATDgc/ABMA",
        "XGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:1:0:10",
        "",
    ],
)
def test_other_text_is_no_entry(text):
    assert not is_entry(text, TYPIST)


@pytest.mark.parametrize(
    ("cube", "value", "score"),
    [
        ("Doubles => 2   Takes", 2, (0, 0)),
        ("удвоил до 2\nпринял", 2, (0, 0)),
        ("5. дабл, пас", 1, (1, 0)),
        ("Борис сдался 2", 1, (2, 0)),
        ("resigns 1 point", 1, (0, 1)),
        ("он сдался с марсом", 1, (2, 0)),
        ("I double\nhe takes!", 2, (0, 0)),
    ],
)
def test_the_cube_and_resigning_have_words_in_both_languages(cube, value, score):
    match = typed(f"{OPENING}\n{cube}").match
    assert (match.cube, match.score) == (value, score)


def test_a_doublet_has_a_word_and_a_first_line_that_is_no_move_does_not_hide_the_rest():
    assert games_of(typed(f"{OPENING}\nкуш 3 13/10(2) 6/3(2)")) == games_of(
        typed(f"{OPENING}\n33 13/10(2) 6/3(2)")
    )
    assert is_entry(f"Клуб, вторник\n{OPENING}", TYPIST)


def test_the_opening_roll_or_a_name_says_who_starts():
    assert [typed(text).match.mover for text in ("6-5", "5-6", "Борис 6-5")] == [0, 1, 1]


def test_long_nardy_is_read_from_either_end():
    ways = [
        typed(text, empty(Variant.LONG), up) for text in ("6-5 24/13", "6-5 1/12") for up in (False, True)
    ]
    assert {way.match.seen_by(0).mine[13] for way in ways} == {1}


@pytest.mark.parametrize(
    ("line", "why", "could_stand"),
    [
        ("6-5 24/18", Rule.BOTH_DICE, True),
        ("6-5 24/14", Rule.NO_SUCH_DIE, True),
        ("6-5 24/18 24/19", Rule.POINT_CLOSED, False),
        ("6-5 24/18 24/19 illegal", Cause.CANNOT_HAVE_STOOD, False),
        ("take", Cause.NOBODY_HAS_DOUBLED, False),
        ("Борис 6-5 24/13", Cause.OTHERS_TURN, False),
        ("Партия 2", Cause.GAME_GOES_ON, False),
        ("resigns", Cause.NAME_THE_POINTS, False),
        ("7-1 24/16", Cause.UNREADABLE_LINE, False),
    ],
)
def test_a_refusal_names_the_line_and_the_rule_and_keeps_the_lines_before(line, why, could_stand):
    good = "3-1 8/5 6/5\n4-2 8/4 6/4"
    table, bad = with_lines(empty(), f"{good}\n{line}\n6-1 13/7 8/7", TYPIST)
    assert (bad.number, bad.text, bad.later, bad.could_stand) == (3, line, 1, could_stand)
    assert (bad.error.cause if isinstance(bad.error, Refusal) else bad.error.rule) is why
    assert table == typed(good)


def test_a_forced_play_needs_only_its_roll_and_a_closed_out_player_not_even_that():
    closed = Position.of(Variant.SHORT, {25: 1, 6: 14}, {**dict.fromkeys(range(1, 7), 2), 13: 3})
    table = empty(lines=(arranged(closed),))
    assert typed("6-5", table).match.mover == 1
    passed = typed("2-1 13/10", table)
    assert "2-1" not in told(passed.match.events[1], table_view(passed, Person(1), 0))
    assert typed("2-1 13/10", table).match.seen_by(1).mine[10] == 1


def test_the_mark_of_a_hit_chooses_the_way():
    table = empty(lines=(arranged(Position.of(Variant.SHORT, {13: 15}, {15: 1, 6: 14})),))
    assert [typed(f"3-1 13/9{mark}", table).match.position.mine[25] for mark in ("", "*")] == [0, 1]


@pytest.mark.parametrize("variant", Variant)
@pytest.mark.parametrize("play", ["24/14", ""])
def test_an_illegal_play_survives_the_export_even_as_a_games_only_one(variant, play):
    game = typed(f"6-5 {play} нарушение", empty(variant)).transcript.game
    (read,) = read_matches(write_match(Record(NAMES, (game,))).encode())
    assert isinstance(game.actions[-1], Arrange) and read.games == (game,) and len(read.faults) == 1


def test_a_correction_in_an_earlier_game_keeps_all_that_still_fits():
    table = revised(typed(TWO_GAMES), Revision.PLAY, 1, 0)
    assert (table.game, table.match.dice, sum(map(len, table.recording.ahead))) == (1, (3, 1), 7)
    table = resumed(typed("24/20", table))
    assert not table.recording.ahead
    assert games_of(table) == games_of(typed(TWO_GAMES.replace("8/5 6/5", "24/20")))


def test_a_correction_stops_at_a_move_that_no_longer_fits_and_goes_on_once_that_is_entered():
    table = resumed(typed("6-1 13/7 8/7", revised(typed(TWO_GAMES), Revision.WHOLE, 1, 1)))
    assert table.recording.has_misfit and table.match.dice == (6, 5) and len(table.recording.waiting) == 4
    table = resumed(typed("13/2", table))
    assert (table.game, table.match.score, table.recording.ahead) == (2, (1, 0), ())


def test_a_corrected_opening_roll_hands_the_game_to_the_other_player():
    table = resumed(typed("1-3 8/5 6/5", revised(typed(TWO_GAMES), Revision.WHOLE, 1, 0)))
    assert (table.game, table.match.score) == (2, (0, 1))


def test_a_forgotten_double_goes_in_between_and_can_be_taken_out_again():
    table = resumed(typed("double take", revised(typed(OPENING), Revision.WHOLE, 1, 2)))
    assert table.match.cube == 2 and table.match.position == typed(OPENING).match.position
    assert revised(table, Revision.REMOVE, 1, 2).transcript == typed(OPENING).transcript


def test_two_turns_can_be_put_in_and_taken_out():
    table = resumed(typed("2-1 13/10", revised(typed(OPENING), Revision.INSERT, 1, 2)))
    table = resumed(typed("2-1 13/10", table))
    assert len(list(placed_moves(table.transcript))) == 6 and not table.recording.ahead
    assert revised(table, Revision.REMOVE, 1, 2).transcript == typed(OPENING).transcript


def test_a_drop_that_was_a_take_leaves_the_next_game_waiting_for_this_one_to_end():
    table = resumed(typed("take", revised(typed(TWO_GAMES), Revision.WHOLE, 1, 5)))
    assert table.game == 1 and len(table.recording.ahead) == 2
    table = resumed(typed("resigns 2", table))
    assert (table.game, table.match.score, len(table.transcript.lines)) == (2, (0, 2), 2)


def test_moves_after_a_games_new_end_wait_until_they_are_discarded():
    table = resumed(typed("double drop", revised(typed(TWO_GAMES), Revision.WHOLE, 1, 2)))
    assert table.match.phase is Phase.GAME_OVER and len(table.recording.waiting) == 4
    table = revised(table, Revision.DISCARD)
    assert (table.game, len(table.transcript.lines), table.recording.ahead) == (2, 2, ())


def test_an_illegal_play_follows_an_earlier_correction_instead_of_undoing_it():
    text = "3-1 8/5 6/5\n4-2 8/4 6/4\n6-5 24/14 illegal"
    table = resumed(typed("13/9", revised(typed(text), Revision.PLAY, 1, 0)))
    assert table.match.position == typed(text.replace("8/5 6/5", "13/9")).match.position


def test_a_match_grows_no_further_than_its_limit(monkeypatch):
    monkeypatch.setattr("bot.domain.limits.RECORDED_TURNS", 2)
    assert with_lines(empty(), OPENING, TYPIST)[1].error.cause is Cause.RECORDING_FULL


@pytest.mark.parametrize("variant", Variant)
def test_a_whole_game_can_be_typed_left_as_it_was_and_undone(variant):
    random = Random(1)
    game = duel.play_game(Terms(variant), (Easy(random), Easy(random)), random)
    plays = [(event.dice, event.action.steps, event.hits) for event in game.end.events if event.dice]
    text = "\n".join("{}-{} {}".format(*dice, write_play(steps, hits)) for dice, steps, hits in plays)
    table = typed(text, empty(variant, 7))
    assert table.recording.earlier[0].match.position == game.end.position

    twice = revised(revised(table, Revision.PLAY, 1, 30), Revision.WHOLE, 1, 10)
    assert resumed(revised(twice, Revision.UNDO)).recording == table.recording

    before = revised(table, Revision.UNDO)
    assert before.game == 1 and before.match.in_game and not before.recording.ahead
    if before.match.dice:
        assert entered(before, Play(plays[-1][1])).game == 2
    with pytest.raises(Refusal):
        revised(replace(table, recording=Recording()), Revision.WHOLE, 2, 0)


@pytest.mark.parametrize("variant", Variant)
def test_any_jumble_of_entries_and_corrections_leaves_a_match_that_can_be_exported(variant):
    random, table = Random(2), empty(variant, 7)
    for _ in range(500):
        with suppress(Refusal, IllegalMove):
            table = jumbled(table, random)
        games = tuple(each.game for each in (*table.recording.earlier, table.transcript) if each.lines)
        assert table.game == len(table.recording.earlier) + 1
        if games and random.random() < 0.04:
            (read,) = read_matches(write_match(Record(NAMES, games)).encode())
            assert [(game.end.position, game.end.score) for game in read.games] == [
                (game.end.position, game.end.score) for game in games
            ]


def jumbled(table, random):
    match = table.match
    if random.random() < 0.15 or not match.in_game:
        return revised(
            table, random.choice(list(Revision)), random.randint(1, table.game), random.randrange(12)
        )
    if random.random() < 0.1 or match.phase is Phase.ANSWER:
        line = random.choice(["double", "take", "take", "drop", "resigns 1", "2-1 illegal"])
        table, _ = with_lines(table, line, TYPIST)
    elif match.phase is Phase.PLAY:
        table = entered(table, Play(match.turn.ending(random.randrange(match.turn.choices)).steps))
    else:
        table = entered(table, roll_for(match, (random.randint(1, 6), random.randint(1, 6))))
    return table if table.match.phase is Phase.PLAY else resumed(table)
