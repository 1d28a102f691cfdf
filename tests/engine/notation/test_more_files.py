"""Reading .bgf, .ogxm, .gam, positions in files, and pasted matches."""

import gzip
import json
import re
from datetime import date

import pytest
from gvformat import mat_to_ogxm, write_gvab, write_gvab_v1
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.match.terms import Scoring, Terms
from engine.notation.files import bgf, ogxm
from engine.notation.files.position import PositionFile
from engine.notation.files.reader import read_matches
from engine.notation.ids import BadId, read_id, write_xgid
from engine.notation.mat.paste import is_match_text, read_paste
from engine.notation.mat.refusal import BadMatchFile, FileCause
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from tests.engine.notation.games import random_record, story
from tests.engine.notation.test_files import MAT, SGF, read, refusal, survives, zipped

PLAIN = MAT.replace("Анна", "Anna")
GAM = " Анна Ли                        Boris\n" + MAT.split("\n", 3)[3]
XGID = "XGID=aa-B--E-B---dDA--b-bcb---A:1:-1:1:63:2:4:0:7:10"
SNOWIE = "7;0;0;0;1;Анна Ли;B;0;2;4;2;-1;-1;-1;0;2;0;0;5;0;2;0;0;0;-4;4;1;0;0;-2;0;-2;-3;-2;0;0;0;1;6;3;"
SET_UP = (
    "(;FF[4]GM[6]MI[length:7][game:0][ws:4][bs:2]RU[Crawford];PL[B]AE[a:y]"
    "AW[d][d][e][e][e][f][f][h][h][m][m][m][m][x][y]AB[v][v][s][s][s][s][s][q][q][l][l][l][l][k][y]"
    ";CV[2];CP[w];PL[B]DI[63])"
)


def smile(value):
    """As much of binary JSON as a .bgf file needs."""
    match value:
        case dict():
            pairs = (bytes([0x7F + len(key)]) + key.encode() + smile(item) for key, item in value.items())
            return b"\xfa" + b"".join(pairs) + b"\xfb"
        case list():
            return b"\xf8" + b"".join(map(smile, value)) + b"\xf9"
        case bool():
            return bytes([0x22 + value])
        case int():
            return bytes([0x24, 0x80 | (2 * value if value >= 0 else -2 * value - 1)])
    return b"\xe0" + value.encode() + b"\xfc"


def bgf_file(points=bgf.START, **more):
    moves = [
        {"player": 1, "red": 6, "green": 5, "from": [24, 18, -1, -1], "to": [18, 13, -1, -1]},
        {"player": -1, "red": 3, "green": 1, "from": [8, 6, -1, -1], "to": [5, 5, -1, -1]},
    ]
    game = {"scoreGreen": 2, "scoreRed": 1, "wonPoints": 2, "wasResignation": True, "moves": moves}
    match = {"matchlen": 7, "nameGreen": "Vera", "nameRed": "Boris", "date": "2024.02.29", "finalGreen": 4}
    games = [game | {"initial": {"cube": 1, "points": points}}]
    return b'{"format":"BGF"}\n' + gzip.compress(b":)\n\0" + smile(match | {"games": games} | more), mtime=0)


def test_a_bgf_file_gives_its_names_date_score_and_plays():
    record = read(bgf_file())
    same = (
        "7 point match\nGame 1\nBoris : 1   Vera : 2\n1) 65: 24/13   31: 8/5 6/5\n"
        + " " * 30
        + "Wins 2 points"
    )
    assert (record.names, record.date, story(record)) == (
        ("Boris", "Vera"),
        date(2024, 2, 29),
        story(read(same)),
    )


@pytest.mark.parametrize("write", [write_gvab, write_gvab_v1])
def test_an_ogxm_file_of_either_version_tells_the_same_story_as_a_mat(write):
    played = random_record(Terms(Variant.SHORT, Scoring.CUBE, 3), 2)
    record = read(write(mat_to_ogxm(write_match(played))))
    assert (record.names, record.faults, story(record)) == (played.names, (), story(played))


OGXM = write_gvab(mat_to_ogxm(PLAIN))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (bgf_file()[:-40], FileCause.DAMAGED),
        (bgf_file(points=bgf.START[::-1]), FileCause.UNKNOWN_RULES),
        (bgf_file(comment=" " * bgf.LARGEST_MATCH), FileCause.TOO_MUCH_ANALYSIS),
        (bgf_file(comment=[{}] * bgf.MOST_OBJECTS), FileCause.TOO_MUCH_ANALYSIS),
        (OGXM[:-9], FileCause.DAMAGED),
        (OGXM.replace(b"Anna", b"Anne"), FileCause.DAMAGED),
        (OGXM[:16] + b"GAME\0\0\0\0\1" * ogxm.MOST_PLAYED, FileCause.TOO_MANY_MOVES),
        (f"{XGID}\nXGID=-b----E-C---eE---c-e----B-:0:0:1:52:0:0:1:0:10", FileCause.SEVERAL_POSITIONS),
        (XGID[:20], FileCause.BAD_POSITION),
        (SET_UP.replace("CV[2]", "CV[3]"), FileCause.BAD_POSITION),
        (SET_UP.replace("[k]", "[k][k]"), FileCause.BAD_POSITION),
        (MAT.split("\n", 1)[1], FileCause.NOT_A_MATCH),
        (MAT.split("\n", 2)[2], FileCause.NOT_A_MATCH),
    ],
    ids=lambda value: value if isinstance(value, FileCause) else "",
)
def test_a_bad_file_is_refused_with_its_cause(data, cause):
    assert refusal(data).cause is cause


UNCHECKED, UNPACKED = OGXM.replace(b"CSUM", b"none"), gzip.decompress(bgf_file().partition(b"\n")[2])


@settings(max_examples=30)
@given(st.dictionaries(st.integers(4, 400), st.integers(0, 255), max_size=2))
def test_a_damaged_bgf_or_ogxm_file_is_read_or_refused(damage):
    for head, body in (b"", UNCHECKED), (b'{"format":"BGF"}\n', UNPACKED):
        survives(head + bytes(damage.get(i, byte) for i, byte in enumerate(body)))


def test_a_gam_file_is_one_game_for_money():
    assert (read(GAM).names, read(GAM).games) == (("Анна Ли", "Boris"), read(MAT).games)


def test_a_zip_may_hold_each_format():
    members = {"a": GAM, "b": OGXM, "c": bgf_file(), "d": SET_UP}
    assert [getattr(item, "cause", None) for item in read_matches(zipped(members))] == [
        *[None] * 3,
        FileCause.POSITION,
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1251", "utf-16"])
@pytest.mark.parametrize("text", [MAT, GAM, SGF], ids=["mat", "gam", "sgf"])
def test_no_break_spaces_are_spaces(text, encoding):
    assert read(text.replace(" ", "\xa0").encode(encoding)) == read(text)


@pytest.mark.parametrize(
    ("text", "xgid"),
    [
        (f"From the club:\r\n{XGID}\r\n".encode("utf-16"), XGID),
        (SNOWIE.encode("cp1251"), XGID),
        (SET_UP, XGID),
        (SET_UP.replace("PL[B]DI[63]", "B[63ylvz]"), XGID),
        (SET_UP.replace(";PL[B]DI[63]", ""), XGID.replace(":63:", ":00:")),
        (SET_UP.replace("CP[w];PL[B]DI[63]", "CP[b];W[take]"), XGID.replace("-1:1:63", "1:1:D")),
        (SET_UP.replace("PL[B]", "PL[W]"), XGID.replace(":1:63", ":-1:63")),
    ],
    ids=range(7),
)
def test_a_file_may_hold_a_position(text, xgid):
    refused = refusal(text)
    assert isinstance(refused, PositionFile) and write_xgid(refused.match) == xgid and xgid in str(refused)


def test_snowies_text_is_told_from_the_side_on_roll():
    first, second = read_id(f"What now? {SNOWIE}"), read_id(SNOWIE.replace("0;1;Анна", "0;0;Анна"))
    assert write_xgid(first) == XGID and second.position == first.position
    assert (second.mover, second.score, second.cube_owner) == (1, (4, 2), 0)


@pytest.mark.parametrize("text", [SNOWIE[:-6], SNOWIE + "0;", SNOWIE.replace("4;2;-1", "4;3;-1")])
def test_snowies_text_with_a_field_amiss_is_refused(text):
    with pytest.raises(BadId):
        read_id(text)


@pytest.mark.parametrize("text", ["1) 31: 8/5 6/5", "31: 8/5 6/5", "game 1 was good", XGID, SNOWIE])
def test_a_move_or_a_position_is_no_pasted_match(text):
    assert not is_match_text(text) and is_match_text(MAT) and is_match_text(GAM)


def test_a_paste_that_is_cut_anywhere_is_read_rightly_or_refused():
    text = MAT + re.sub(r".*match\n", "", MAT).replace("Анна : 0", "Анна : 2")
    start, expected, refused = text.index("  5)"), read(text).games, []
    for at in *range(start, len(text) - len("points\n"), 7), text.rindex("Wins"):
        try:
            assert read_paste([text[:at].strip(), text[at:].strip()]).games == expected, at
        except BadMatchFile:
            refused.append(text[at:].strip())
    assert set(refused) == {"Wins 2 points"}, "only who won by resignation is lost with its indent"


def test_a_paste_without_its_start_is_refused():
    with pytest.raises(BadMatchFile) as refused:
        read_paste([MAT[MAT.index("  2)") :]])
    assert refused.value.cause is FileCause.PASTE_CUT


def test_what_people_send_gives_what_is_expected_of_it(shared):
    for name, expected in json.loads((shared / "inputs" / "expected.json").read_text()).items():
        data = (shared / "inputs" / name).read_bytes()
        if "xgid" in expected:
            assert write_xgid(refusal(data).match) == expected["xgid"], name
        else:
            record = read(data)
            found = (
                [*record.names],
                record.games[0].terms.length,
                len(record.games),
                [*record.games[-1].end.score],
            )
            assert found == tuple(
                expected[key] for key in ("players", "match_length", "games", "final_score")
            )
