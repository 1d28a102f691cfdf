"""Reading match files: their dialects, and what is refused."""

import re
from datetime import date

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.match.actions import Cube, Ending, Forfeit, Play, Resign, Roll
from engine.match.match import Phase
from engine.match.record import Fault, FaultKind
from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_match
from engine.notation.mat.refusal import LARGEST_FILE, MOST_MOVES, BadMatchFile, FileCause
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from engine.rules.steps import BAR, Rule
from tests.engine.notation.games import random_record, story

MATCH = """\
; [Variation "Backgammon"]
; [Crawford "On"]

 5 point match

 Game 1
 Анна Ли : 0                    Boris : 0
  1)                             65: 24/18 18/13
  2) 31: 8/5 6/5                 21: 13/11 6/5
  3) 44: 24/20* 24/20 8/4 8/4    55:
  4)  Doubles => 2                Takes
  5) 62: 20/14* 13/11            55:
      Wins 2 points
"""
MONEY = MATCH.replace("5 point", "0 point")
HEAD = MATCH[: MATCH.index("  1)")]


def read(text):
    return read_match(text.encode())


def refusal(text):
    with pytest.raises(BadMatchFile) as refused:
        read(text)
    return refused.value.cause, refused.value.line, refused.value.rule


def rows(*written):
    return HEAD + "".join(f"{i:3}) {left:<28}{right}\n" for i, (left, right) in enumerate(written, 1))


def test_a_file_gives_its_names_terms_and_actions():
    record = read(MATCH)
    (game,) = record.games
    assert record.names == ("Анна Ли", "Boris")
    assert game.terms == Terms(Variant.SHORT, Scoring.CUBE, 5)
    assert game.actions[0] == Roll((5, 6))
    assert [action for action in game.actions if isinstance(action, Cube)] == [Cube.DOUBLE, Cube.TAKE]
    assert game.actions[-2:] == (Play(()), Resign(1, 1))
    assert game.end.score == (2, 0)


@pytest.mark.parametrize(
    ("usual", "other"),
    [
        ("24/18 18/13", "24/13"),
        ("24/18 18/13", "24/18/13"),
        ("24/18 18/13", "18/13 24/18"),
        ("24/20* 24/20 8/4 8/4", "24/20*(2) 8/4(2)"),
        ("8/4    55", "8/4 55"),
        ("*", ""),
        (" {9,}Boris", "Boris"),
        ("55:", "55: Cannot Move"),
        ("55:", "55: can't move"),
        ("65:", "56:"),
        ("Wins 2 points", "Wins 2 point"),
        ("Wins 2 points", " " * 30 + "Losses 2 point\n\n      Wins 2 point"),
        ("Wins 2 points", " " * 30 + "Resigns\n      Wins 2 points\nSaved by Some Site"),
        ("55:\n      Wins 2 points", "55:    5)  Wins 2 points"),
        ("Doubles => 2", "doubles"),
        ("31: 8/5", "61: 31: 8/5"),
        ('; [Variation "Backgammon"]', "*** Some Site, table 4 ***\n# a remark"),
        ("5 point match", "5 Point Match"),
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("\n", "  \n\n"),
        (" ", "\N{NO-BREAK SPACE}"),
        (" {2,}", " "),
        (" {3,}", "\t"),
    ],
)
def test_a_dialect_tells_the_same_story(usual, other):
    text = re.sub(usual if "{" in usual else re.escape(usual), other, MATCH)
    assert text != MATCH
    assert story(read(text)) == story(read(MATCH))


def test_the_bar_and_the_tray_may_be_words():
    record = random_record(Terms(Variant.SHORT), 1)
    text = re.sub(r"/0\b", "/off", write_match(record).replace(" 25/", " bar/"))
    assert "bar/" in text and "/off" in text
    assert story(read(text)) == story(record)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1251"])
def test_any_usual_encoding_is_recognised(encoding):
    assert read_match(MATCH.encode(encoding)) == read(MATCH)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1252") for name in ("José", "Jürgen Müller", "Åke")),
        *((name, "cp1251") for name in ("Вера", "ИВАН", "саша", "Пётр Ильич")),
        *((name, "cp1253") for name in ("Γιώργος", "Μαρία", "ΚΩΣΤΑΣ")),
        *((name, "cp1254") for name in ("Şükrü", "Çağrı", "Gökhan Yılmaz")),
        *((name, "utf-8") for name in ("Олег77", "Ян", "é", "\U000105bd")),
    ],
)
def test_a_name_is_enough_to_tell_the_code_page(name, encoding):
    assert read_match(MATCH.replace("Анна Ли", name).encode(encoding)).names[0] == name


@pytest.mark.parametrize("rating", [",1612", ", 1612.35", " (1612)", ",1612.35/400"])
def test_a_rating_is_no_part_of_a_name(rating):
    assert read(MATCH.replace("Boris", "Boris" + rating)) == read(MATCH)


@pytest.mark.parametrize(
    ("written", "day"),
    [
        ("2024.02.29", date(2024, 2, 29)),
        ("1.3.2024", date(2024, 3, 1)),
        ("2023.02.29", None),
        ("1/3/2024", None),
    ],
)
def test_a_date_is_kept_if_it_is_beyond_doubt(written, day):
    record = read(f'; [EventDate "{written}"]\n{MATCH}')
    assert record.date == read(write_match(record)).date == day


@pytest.mark.parametrize("name", ["a:b", "Team 7 : 1 x", "Dr. No (2)", "; x", "Game 2"])
def test_a_name_may_look_like_anything(name):
    assert read(MATCH.replace("Анна Ли", name).replace("Boris", name + "!")).names == (name, name + "!")


def test_players_may_change_columns_between_games():
    second = " Game 2\n Boris : 0      Анна Ли : 2\n  1) 31: 8/5 6/5\n      Wins 1 point\n"
    game = read(MATCH + second).games[1]
    assert (game.score, game.end.score, game.actions[0]) == ((2, 0), (2, 1), Roll((1, 3)))


@pytest.mark.parametrize(("reply", "hits"), [("31: 25/22 6/5", 1), ("31: 8/5 6/5", 0), ("", 0)])
def test_the_way_of_a_joined_step_is_worked_out_from_what_follows(reply, hits):
    game = read(rows(("", "41: 13/9 6/5"), ("64: 24/14", reply))).games[0]
    assert game.start.replay(game.actions[:4]).position.mine[BAR] == hits


def test_a_hit_mark_settles_the_way_when_nothing_follows():
    assert read(rows(("", "41: 13/9 6/5"), ("64: 24/14*", ""))).games[0].end.position.mine[BAR] == 1


def test_steps_that_are_written_out_have_no_other_way():
    text = rows(("", "41: 13/9 6/5"), ("64: 24/18 18/14", "31: 25/22 6/5"))
    assert refusal(text) == (FileCause.ILLEGAL_PLAY, 9, Rule.NOT_YOUR_CHECKER)


@pytest.mark.parametrize("unplayed", ["42: ????", "42:"])
def test_a_last_roll_may_be_left_unplayed(unplayed):
    game = read(rows(("31: 8/5 6/5", unplayed), (" Wins 1 point", ""))).games[0]
    assert game.actions[-2:] == (Roll((4, 2)), Resign(1, 1))


@pytest.mark.parametrize(
    ("closing", "action"),
    [
        ("Wins 4 points", Resign(1, 2)),
        ("Wins 6 points and the match", Resign(1, 3)),
        ("Wins 4016 point", Forfeit(1)),
        ("Wins 2 points and the match", Forfeit(1)),
        ("Losses 2 point", Resign(0, 1)),
    ],
)
def test_the_closing_line_tells_what_was_given_up(closing, action):
    assert read(MATCH.replace("Wins 2 points", closing)).games[0].actions[-1] == action


def test_a_game_may_just_stop():
    assert read(MATCH.replace("Wins 2 points", "") + " Game 2\n").games[0].end.phase is Phase.ROLL


@pytest.mark.parametrize(
    ("answer", "cube"),
    [("Beavers => 4", 4), ("Beavers => 4\n      Takes", 4), ("Beavers => 4\n      Raccoons => 8", 8)],
)
def test_a_beaver_turns_the_cube_again_and_leaves_it_with_the_taker(answer, cube):
    record = read(MONEY.replace("Takes", answer).replace("Wins 2", f"Wins {cube}"))
    end = record.games[0].end
    assert (end.cube, end.cube_owner, end.score, record.faults) == (cube, 1, (cube, 0), ())
    assert read(write_match(record)) == record


def test_a_dropped_beaver_costs_the_double():
    text = MONEY[: MONEY.index("Takes")] + "Beavers => 4\n  5)  Drops                       Wins 2 points"
    record = read(text)
    assert (record.games[0].end.score, record.faults) == ((0, 2), ())


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ("31:", "42:", Fault(FaultKind.ILLEGAL_PLAY, 1, 2, 0, 9, Rule.NO_SUCH_DIE)),
        ("14* 13/11", "14*", Fault(FaultKind.ILLEGAL_PLAY, 1, 6, 0, 12, Rule.BOTH_DICE)),
        ("20/14* 13/11", "", Fault(FaultKind.SKIPPED_PLAY, 1, 6, 0, 12, Rule.BOTH_DICE)),
        ("20/14* 13/11", "Cannot Move", Fault(FaultKind.SKIPPED_PLAY, 1, 6, 0, 12, Rule.BOTH_DICE)),
        ("55:\n  4)", "55: 13/8\n  4)", Fault(FaultKind.ILLEGAL_PLAY, 1, 5, 1, 10, Rule.BAR_FIRST)),
        ("62: 20", "61: 20", Fault(FaultKind.ILLEGAL_PLAY, 1, 6, 0, 12, Rule.NO_SUCH_DIE)),
    ],
)
def test_a_play_that_stood_against_the_rules_is_told_and_the_game_goes_on(right, wrong, fault):
    record = read(MATCH.replace(right, wrong))
    assert (record.faults, record.games[0].end.score) == ((fault,), (2, 0))
    written = read(write_match(record))
    assert written.games == record.games and [f.move for f in written.faults] == [fault.move]


def test_an_illegal_play_hits_where_it_lands():
    assert read(MATCH.replace("62: 20", "61: 20")).games[0].end.position == read(MATCH).games[0].end.position


def test_a_forced_play_need_not_be_written_out():
    record = random_record(Terms(Variant.SHORT), 1)
    text, count = re.subn(r"(?<=\d\d:) 25/\d+\*?(?=  |\n)", "", write_match(record), count=1)
    assert count and story(read(text)) == story(record)


def test_a_file_that_is_mostly_illegal_is_refused_at_its_first_fault():
    assert refusal(re.sub("(31|21|44|62):", "65:", MATCH)) == (FileCause.ILLEGAL_PLAY, 9, Rule.NO_SUCH_DIE)


def test_a_slip_of_the_pen_is_refused_where_it_was_made():
    assert refusal(
        MATCH.replace("13/11 6/5", "13/11 6/4").replace("24/20*", "24/21*").replace("20/14*", "19/13")
    ) == (FileCause.ILLEGAL_PLAY, 9, Rule.NO_SUCH_DIE)


@pytest.mark.parametrize("variant", Variant)
def test_without_a_header_both_games_are_tried(variant):
    record = random_record(Terms(variant), 1)
    text = re.sub(r".*Variation.*\n", "", write_match(record))
    assert story(read(text)) == story(record)
    assert refusal(re.sub(r"( 12\) \d\d:).{20}", r"\1 25/1 25/2 25/3 25/4 ", text))[:2] == (
        FileCause.ILLEGAL_PLAY,
        23,
    )


def second_game(score):
    return f" Game 2\n Анна Ли : {score}          Boris : 0\n  1) 31: 8/5 6/5\n      Wins 2 points\n"


def test_the_next_score_shows_the_jacoby_rule():
    gammon = MONEY[: MONEY.index("  4)")] + "      Wins 2 points\n"
    for score, jacoby in (1, True), (2, False):
        record = read(gammon + second_game(score))
        assert (record.games[0].terms.jacoby_rule, record.games[1].end.score) == (jacoby, (2 * score, 0))
        assert not record.faults


@pytest.mark.parametrize(
    ("text", "line"), [(MATCH + second_game(3), 15), (MATCH.replace("Wins 2", "Wins 3"), 13)]
)
def test_a_score_that_the_moves_do_not_come_to_is_told(text, line):
    assert read(text).faults == (Fault(FaultKind.WRONG_SCORE, 1, 7, 0, line),)


def test_without_a_closing_line_the_next_score_tells_the_resignation():
    record = read(MATCH.replace("Wins 2 points", "") + second_game(4))
    assert (record.games[0].actions[-1], record.faults) == (Resign(1, 2), ())


def test_a_game_past_a_thousand_plays_is_refused_before_it_is_played():
    text = " 0 point match\n Game 1\n A : 0    B : 0\n" + "  1) 31: 9/6 9/8    31: 9/6 9/8\n" * 501
    assert refusal(text)[0] is FileCause.ENDLESS_GAME


def test_many_long_games_are_refused_before_any_is_played():
    game = " Game 1\n A : 0    B : 0\n" + "  1) 31: 9/6 9/8    31: 9/6 9/8\n" * 500
    assert refusal(" 0 point match\n" + game * (MOST_MOVES // 1000 + 1)) == (
        FileCause.TOO_MANY_MOVES,
        None,
        None,
    )


def test_a_lone_game_at_match_point_is_the_crawford_game_unless_it_has_a_double():
    assert read(rows(("31: 8/5 6/5", "")).replace("Boris : 0", "Boris : 4")).games[0].crawford
    assert not read(MATCH.replace("Boris : 0", "Boris : 4")).games[0].crawford


def test_a_double_in_the_crawford_game_is_refused_where_the_rule_is_on():
    text = MATCH + MATCH[MATCH.index(" Game 1") :].replace("Boris : 0", "Boris : 4")
    assert refusal(text) == (FileCause.ILLEGAL_DOUBLE, 19, None)
    assert read(text.replace('"On"', '"Off"')).games[1].end.cube == 2


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("8/5 6/5", "9/6 6/5", (FileCause.ILLEGAL_PLAY, 9, Rule.NOT_YOUR_CHECKER)),
        ("8/5 6/5", "13/12 8/5", (FileCause.ILLEGAL_PLAY, 9, Rule.POINT_CLOSED)),
        ("8/5 6/5", "somewhere", (FileCause.UNREADABLE_LINE, 9, None)),
        ("31:", "71:", (FileCause.UNREADABLE_LINE, 9, None)),
        ("Boris : 0", "Boris", (FileCause.UNREADABLE_LINE, 7, None)),
        ("Boris : 0", "Boris : 5", (FileCause.BAD_SCORE, 7, None)),
        ("65: 24/18 18/13", "66: 24/18(2) 13/7(2)", (FileCause.OPENING_DOUBLE, 8, None)),
        ("21: 13/11 6/5", "", (FileCause.OUT_OF_TURN, 10, None)),
        ("Takes", "", (FileCause.OUT_OF_TURN, 12, None)),
        ("Takes", "Drops", (FileCause.OUT_OF_TURN, 12, None)),
        ('Crawford "On"', 'Scoring "Mars"', (FileCause.ILLEGAL_DOUBLE, 11, None)),
        ("Backgammon", "NackGammon", (FileCause.UNKNOWN_RULES, None, None)),
        ("5 point", "27 point", (FileCause.TOO_LONG, None, None)),
        ("5 point match", "", (FileCause.NOT_A_MATCH, None, None)),
        ("Wins 2 points", "\n 3 point match", (FileCause.SEVERAL_MATCHES, 14, None)),
        (MATCH, HEAD, (FileCause.NO_GAMES, None, None)),
        (MATCH, "", (FileCause.NOT_A_MATCH, None, None)),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_refusal_names_the_cause_the_line_and_the_rule(right, wrong, expected):
    assert refusal(MATCH.replace(right, wrong)) == expected


def test_long_nardy_is_read_by_its_own_rules():
    text = rows(("65: 24/18 24/19", "")).replace("Backgammon", "Long nardy")
    with pytest.raises(BadMatchFile, match=r"^line 8: an illegal play \(one from head\)$"):
        read(text)


def test_the_size_limit_is_exact():
    full = MATCH.encode().ljust(LARGEST_FILE)
    assert read_match(full) == read(MATCH)
    assert refusal(full.decode() + " ") == (FileCause.TOO_LARGE, None, None)


def reads_or_refuses(data):
    try:
        record = read_match(data)
    except BadMatchFile as refused:
        assert str(refused) and (refused.rule is None or refused.cause is FileCause.ILLEGAL_PLAY)
    else:
        assert story(read(write_match(record))) == story(record)


@given(st.binary() | st.text().map(lambda text: (HEAD + text).encode()))
def test_any_bytes_are_read_or_refused(data):
    reads_or_refuses(data)


WORDS = re.findall(r"\d+|[^\W\d]+| +|.|\n", MATCH)
STRANGERS = ["Beavers", "Drops", "Losses", "????", "(4)", "bar", "off", "0", "9" * 30, "٣", "²", "\0", "\t"]


@settings(max_examples=150)
@given(st.dictionaries(st.integers(0, len(WORDS) - 1), st.sampled_from(["", *WORDS, *STRANGERS]), max_size=3))
def test_a_damaged_file_is_read_or_refused(damage):
    reads_or_refuses("".join(damage.get(i, word) for i, word in enumerate(WORDS)).encode())


def test_real_matches_load_with_each_game_ending_at_the_next_ones_score(shared):
    paths = list((shared / "backgammon" / "matches").iterdir())
    assert paths
    for path in paths:
        games = read_match(path.read_bytes()).games
        assert len(games) == path.read_text().count(" Game ")
        assert [game.end.score for game in games[:-1]] == [game.score for game in games[1:]]
        assert games[-1].end.results[0].ending is not Ending.LEFT
