"""Reading .sgf, .xg and zips."""

import json
import re
import struct
import tracemalloc
import zlib
from dataclasses import replace
from datetime import date
from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.match.actions import Cube, Play
from engine.match.record import Fault, FaultKind
from engine.match.terms import Scoring, Terms
from engine.notation.files.reader import read_matches
from engine.notation.ids import read_id, write_xgid
from engine.notation.mat.refusal import LARGEST_FILE, LARGEST_UNPACKED, MOST_MATCHES, BadMatchFile, FileCause
from engine.notation.mat.writer import write_match
from engine.rules.position import POINTS, Variant
from engine.rules.steps import BAR, Rule
from tests.engine.notation.games import random_record, story
from tests.engine.notation.gnubg import gnubg, needs_gnubg

MAT = """\
 0 point match
 Game 1
 Анна : 0                       Boris : 0
  1)                             65: 24/18 18/13
  2) 31: 8/5 6/5                 21: 13/11 6/5
  3) 44: 24/20* 24/20 8/4 8/4    55:
  4)  Doubles => 2                Takes
  5) 62: 20/14* 13/11            55:
      Wins 2 points
"""
SGF = """\
(;FF[4]GM[6]CA[UTF-8]MI[length:0][game:0][ws:0][bs:0]PW[Анна]PB[Boris]DT[2024-02-29]RE[W+2R]
;B[65aggl]C[a (remark; with \\] in it];W[31hefe];B[21lnst];W[44xtxthdhd];B[55]
;W[double];B[take];W[62tnmk];B[55])
"""
LEFT = "AE[a:y]AW[x][x][m][m][m][m][m][h][h][f][f][f][f][e][e]AB[a][l][l][l][l][l][l][q][q][q][s][s][s][s][s]"


def read(data):
    (record,) = read_matches(data.encode() if isinstance(data, str) else data)
    return record


def refusal(data):
    with pytest.raises(BadMatchFile) as refused:
        list(read_matches(data.encode() if isinstance(data, str) else data))
    return refused.value


def zipped(members, method=ZIP_DEFLATED):
    with ZipFile(buffer := BytesIO(), "w", method) as archive:
        for name, data in members.items():
            archive.writestr(name, data)
    return buffer.getvalue()


def xg_record(kind, *fields):
    record = bytearray(2560)
    record[8] = kind
    for offset, layout, *values in fields:
        struct.pack_into("<" + layout, record, offset, *values)
    return bytes(record)


def xg_records(record):
    def counts(position):
        return (
            -position.theirs[BAR],
            *(position.mine[p] - position.opposing(p) for p in POINTS),
            position.mine[BAR],
        )

    first, second = (name.encode("utf-16-le") for name in record.names)
    length = record.games[0].terms.length or 99999
    yield xg_record(
        0,
        (92, "i", length),
        (100, "?", True),
        (128, "d", 45351.5),
        (880, "99s", first),
        (1138, "99s", second),
    )
    for game in record.games:
        yield xg_record(1, (12, "2i?", *game.score, game.crawford))
        for match, action in game.moments():
            player = 1 - 2 * match.mover
            if action in (Cube.TAKE, Cube.DROP):
                yield xg_record(2, (12, "3i", player, 1, action is Cube.TAKE))
            elif isinstance(action, Play):
                boards = *counts(match.seen_by(0)), *counts(match.after(action).position.turned)
                yield xg_record(3, (9, "52b", *boards), (64, "i", player), (100, "2i", *match.dice))
        (result,) = game.end.results
        yield xg_record(4, (24, "2i", 1 - 2 * result.winner, result.points))


def xg_file(records):
    return b"RGMH".ljust(8232, b"\0") + zlib.compress(b"".join(records), 1)


@pytest.fixture(scope="module")
def played():
    return random_record(Terms(Variant.SHORT, Scoring.CUBE, 3), 2, ("Анна 🎲", "Boris"))


def test_an_sgf_tells_the_same_story_as_a_mat():
    record = read(SGF)
    assert (record.names, record.date, story(record)) == (
        ("Анна", "Boris"),
        date(2024, 2, 29),
        story(read(MAT)),
    )


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_an_sgf_may_have_been_saved_in_another_encoding(encoding):
    assert read(SGF.encode(encoding)) == read(SGF)


def test_dice_that_were_set_by_hand_and_then_played_are_one_roll():
    assert read(SGF.replace(";W[31", ";PL[W]DI[42];PL[W]DI[31];W[31")) == read(SGF)


@pytest.mark.parametrize(
    ("written", "rule"), [("W[42hefe]", Rule.NO_SUCH_DIE), (f"PL[W]DI[42];{LEFT}", None)]
)
def test_an_sgf_may_hold_an_illegal_play(written, rule):
    assert read(SGF.replace("W[31hefe]", written)).faults == (
        Fault(FaultKind.ILLEGAL_PLAY, 1, 2, 0, None, rule),
    )


def test_a_double_in_answer_to_a_double_is_a_beaver():
    beavered = SGF.replace("B[take]", "B[double];W[take]").replace("W+2", "W+4")
    assert story(read(beavered)) == story(read(MAT.replace("Takes", "Beavers").replace("Wins 2", "Wins 4")))


@pytest.mark.parametrize(
    ("right", "wrong", "cause"),
    [
        ("GM[6]", "GM[1]", FileCause.UNKNOWN_RULES),
        ("DT[", "RU[Nackgammon]DT[", FileCause.UNKNOWN_RULES),
        (";B[65", f";{LEFT};B[65", FileCause.UNKNOWN_RULES),
        ("B[55])", "B[55]", FileCause.DAMAGED),
        ("31hefe", "31hef", FileCause.DAMAGED),
        ("ws:0", "ws:x", FileCause.DAMAGED),
        ("B[55])", "B[55])" + SGF, FileCause.SEVERAL_MATCHES),
        ("B[55])", "B[55]C" + "[]" * 500_000 + ")", FileCause.TOO_MANY_MOVES),
    ],
    ids=lambda value: str(value)[:12],
)
def test_a_bad_sgf_is_refused_with_its_cause(right, wrong, cause):
    assert refusal(SGF.replace(right, wrong)).cause is cause


def test_without_lines_a_refusal_names_the_game_and_the_move():
    assert (
        str(refusal(SGF.replace("31hefe", "31iffe"))) == "game 1, move 2: an illegal play (not your checker)"
    )


def test_an_xg_file_gives_its_names_date_and_games(played):
    record = read(xg_file(xg_records(played)))
    assert (record.names, record.date, record.faults) == (played.names, date(2024, 2, 29), ())
    assert story(record) == story(played)


def test_an_xg_file_may_hold_an_illegal_play():
    records = list(xg_records(read(MAT)))
    records[3] = records[3][:100] + struct.pack("<2i", 6, 6) + records[3][108:]
    assert read(xg_file(records)).faults == (Fault(FaultKind.ILLEGAL_PLAY, 1, 2, 0),)


def test_an_xg_file_may_hold_a_beaver():
    records = list(xg_records(read(MAT)))
    records[7], records[-1] = xg_record(2, (12, "3i", 1, 1, 2)), xg_record(4, (24, "2i", 1, 4))
    end = read(xg_file(records)).games[0].end
    assert (end.cube, end.cube_owner, end.score) == (4, 1, (4, 0))


def test_an_xg_file_that_is_cut_short_or_set_up_is_refused():
    records = list(xg_records(read(MAT)))
    assert refusal(xg_file(records)[:-9]).cause is FileCause.DAMAGED
    assert refusal(xg_file(records[:2] + records[3:])).cause is FileCause.UNKNOWN_RULES


def test_a_zip_gives_each_match_or_its_refusal_under_its_name():
    members = {"a/": "", "a/один.sgf": MAT, "__MACOSX/._x": "x", "notes": "hello", "x": SGF, ".DS_Store": "x"}
    first, second, third = read_matches(zipped(members))
    assert (first, third) == (replace(read(MAT), member="a/один.sgf"), replace(read(SGF), member="x"))
    assert (second.member, second.cause) == ("notes", FileCause.NOT_A_MATCH)


def test_a_zip_holds_fifty_matches_beside_its_notes():
    members = {"notes": "hello", **{str(number): MAT for number in range(MOST_MATCHES)}}
    assert len(list(read_matches(zipped(members)))) == MOST_MATCHES + 1
    assert refusal(zipped({**members, "more": SGF})).cause is FileCause.TOO_MANY_MATCHES


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped({}), FileCause.NOT_A_MATCH),
        (zipped({"word/document.xml": "<a/>", "inner.zip": zipped({"a": MAT})}), FileCause.NOT_A_MATCH),
        (zipped({"a": MAT})[:-9], FileCause.DAMAGED),
        (zipped({"a": MAT}, ZIP_BZIP2), FileCause.LOCKED),
        (bytes(LARGEST_FILE + 1), FileCause.TOO_LARGE),
        (zipped({f"{number}/": "" for number in range(5001)} | {"a": MAT}), FileCause.TOO_MANY_MATCHES),
        (" GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n +13-14-15-16-17-18-\n" * 2, FileCause.TEXT_EXPORT),
    ],
    ids=lambda value: value if isinstance(value, FileCause) else "",
)
def test_a_file_may_be_bad_as_a_whole(data, cause):
    assert refusal(data).cause is cause


def test_what_unpacks_past_the_limit_is_refused():
    huge = bytes(LARGEST_UNPACKED + 1)
    padded = xg_file([*xg_records(read(MAT)), xg_record(9) * (LARGEST_UNPACKED // 2560)])
    assert refusal(padded).cause is refusal(zipped({"a": huge})).cause is FileCause.TOO_LARGE_UNPACKED


def test_a_member_has_the_limit_of_a_file():
    full = MAT.replace("Boris", "🎲").encode().ljust(LARGEST_FILE)
    first, second = read_matches(zipped({"a": full, "b": full + b" "}))
    assert (first.names, second.member, second.cause) == (("Анна", "🎲"), "b", FileCause.TOO_LARGE)


def test_a_member_is_not_unpacked_past_the_size_that_it_claims():
    size = 20 * 2**20
    lying = zipped({"a": bytes(size)}).replace(struct.pack("<I", size), struct.pack("<I", 99))
    tracemalloc.start()
    (refused,) = read_matches(lying)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert refused.cause is FileCause.DAMAGED and peak < size / 10


def records_in(data):
    try:
        return [record for record in read_matches(data) if not isinstance(record, BadMatchFile)]
    except BadMatchFile:
        return []


def survives(data):
    """Whatever is read can be written, and comes back the same."""
    for record in records_in(data):
        assert story(read(write_match(record))) == story(record)


WORDS = re.findall(r"[A-Z]+|\d|[a-z]{1,6}|.|\n", SGF.replace("W[31hefe]", f"PL[W]DI[31];{LEFT}"))


@given(
    st.dictionaries(
        st.integers(0, len(WORDS) - 1), st.sampled_from(["", "y", "z", "9" * 30, *WORDS]), max_size=3
    )
)
def test_a_damaged_sgf_is_read_or_refused(damage):
    survives("".join(damage.get(i, word) for i, word in enumerate(WORDS)).encode())


RECORDS = list(xg_records(read(MAT)))


@given(st.dictionaries(st.tuples(st.integers(0, 10), st.integers(8, 135)), st.integers(-3, 7), max_size=4))
def test_a_damaged_xg_file_is_read_or_refused(damage):
    records = [bytearray(record) for record in RECORDS]
    for (number, offset), byte in damage.items():
        records[number][offset] = byte % 256
    survives(xg_file(records))


ZIP = zipped({"a": MAT, "б": SGF})


@given(st.dictionaries(st.integers(0, len(ZIP) - 1), st.integers(0, 255), max_size=3))
def test_a_damaged_zip_gives_no_match_but_those_packed(damage):
    for record in records_in(bytes(damage.get(i, byte) for i, byte in enumerate(ZIP))):
        assert story(record) == story(read(MAT))


def positions(record):
    return [
        (m.position, sorted(m.dice), m.cube) for game in record.games for m, _ in game.moments() if m.dice
    ]


@needs_gnubg
def test_gnubg_saves_our_matches_as_sgf_that_we_read_as_the_same(tmp_path, played):
    raccoon = MAT.replace("Takes", "Beavers\n      Raccoons").replace("Wins 2", "Wins 8")
    illegal = MAT.replace("62: 20", "61: 20")
    records = [played, read(raccoon), read(illegal), read(MAT.replace("21: 13", "43: 13"))]
    commands = ["set jacoby off"]
    for i, record in enumerate(records):
        (tmp_path / f"{i}.mat").write_text(write_match(record), encoding="utf-8")
        commands += [f'import mat "{tmp_path}/{i}.mat"', f'save match "{tmp_path}/{i}.sgf"']
    gnubg(*commands)
    for i, record in enumerate(records):
        saved = read((tmp_path / f"{i}.sgf").read_bytes())
        assert (positions(saved), saved.games[-1].end.score) == (
            positions(record),
            record.games[-1].end.score,
        )


def test_players_files_give_what_is_expected_of_them(shared):
    for name, expected in json.loads((shared / "files" / "expected.json").read_text()).items():
        data = (shared / "files" / name).read_bytes()
        if "xgid" in expected:
            assert write_xgid(read_id(data.decode())) == expected["xgid"]
        elif "refused" in expected:
            assert refusal(data).cause is (
                FileCause.ENDLESS_GAME if "limit" in expected["refused"] else FileCause.TEXT_EXPORT
            )
        else:
            record = read(data)
            terms, ends = record.games[0].terms, [game.end for game in record.games]
            found = {
                "players": list(record.names),
                "match_length": terms.length,
                "games": len(ends),
                "final_score": list(ends[-1].score),
                "game_points": [end.results[0].points for end in ends],
                "variant": terms.variant,
                "jacoby_rule": terms.jacoby_rule,
                "note": expected.get("note"),
            }
            assert {key: found[key] for key in expected} == expected, name
            assert [f"line {fault.line}" for fault in record.faults] == re.findall(
                r"^line \d+", expected["note"] if "play" in name else ""
            )
