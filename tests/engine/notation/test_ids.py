"""Positions as XGIDs and as GNU Backgammon's IDs."""

import re
from contextlib import suppress
from dataclasses import replace

import pytest
from gvformat import board_to_ogid
from hypothesis import given
from hypothesis import strategies as st

from engine.match.match import Match, Phase
from engine.match.terms import Scoring, Terms
from engine.notation.ids import BadId, IdCause, read_id, write_id, write_xgid
from engine.rules.position import POINTS, Position, Variant
from tests.engine.notation.games import random_actions
from tests.engine.notation.gnubg import gnubg, needs_gnubg

BOARD = "-b----E-C---eE---c-e----B-"
XGID = f"XGID={BOARD}:0:0:1:52:0:0:1:0:10"
GNU = "4HPwATDgc/ABMA:cIkKAAAAAAAA"
OGID = "11ccccchhhjjjjj:66666888dddddoo:N0N:25:W:R:0:0:7:0"
LNID = "LNID=xxxxxxxxxxxxxxm:xxxxxxxxxxxxxxx:2:43:0:0:2:3:7:mk:4f0f"


@pytest.fixture(scope="module")
def states():
    found = [
        replace(match, events=(), results=())
        for seed, length in enumerate((0, 3, 3, 3, 7))
        for match, _ in random_actions(Terms(Variant.SHORT, Scoring.CUBE, length), seed)
        if match.phase in (Phase.ROLL, Phase.PLAY, Phase.ANSWER)
    ]
    sample = found[::23] + [match for match in found if match.phase is Phase.ANSWER]
    assert any(match.crawford for match in sample) and {match.cube_owner for match in sample} == {None, 0, 1}
    return [replace(match, dice=match.dice and (max(match.dice), min(match.dice))) for match in sample]


@pytest.mark.parametrize(
    "text",
    [
        XGID,
        XGID.removeprefix("XGID="),
        f"How do I play this?\n{XGID.replace('XGID=', 'xgid: ')}. Thanks!",
        XGID.replace("--", "—"),
        XGID.replace("---", "—"),
        GNU,
        f"GNUBGID: {GNU}",
        f"Position ID: {GNU}",
        "4HPwATDgc/ABMA cIkKAAAAAAAA",
        "Position-ID: 4HPwATDgc/ABMA    Match‑ID: cIkKAAAAAAAA",
        "ID позиции: 4HPwATDgc/ABMA\n   ID матча  : cIkKAAAAAAAA",
        "Position ID: 4HPwATDgc/ABMA Identifiant du match : cIkKAAAAAAAA",
        "ID de match: cIkKAAAAAAAA, ID de position: 4HPwATDgc/ABMA",
        "cIkKAAAAAAAA:4HPwATDgc/ABMA",
        " GNU Backgammon  Position ID: 4HPwATDgc/ABMA\n                 Match ID   : cIkKAAAAAAAA\n +13-14-",
    ],
)
def test_an_id_is_found_however_it_is_pasted(text):
    terms = Terms(Variant.SHORT, Scoring.CUBE, jacoby_rule=True)
    assert read_id(text) == Match(terms, Position.start(Variant.SHORT), phase=Phase.PLAY, dice=(5, 2))


@pytest.mark.parametrize("text", ["4HPwATDgc/ABMA", "Position ID: 4HPwATDgc/ABMA", "and 4HPwATDgc/ABMA?"])
def test_a_position_id_alone_is_a_money_game_before_the_roll(text):
    assert read_id(text) == replace(Match.start(Terms(Variant.SHORT, Scoring.CUBE)), phase=Phase.ROLL)


@pytest.mark.parametrize(
    "text", ["", "24/18 13/11", "congratulating", "Congratulating", "AAAAAAAAAAAAAA", "what is an XGID?"]
)
def test_other_text_holds_no_id(text):
    assert read_id(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ID de position: 4HPwATDgc/ABMA ID de match: cIkKAA", IdCause.MALFORMED),
        (OGID[:-6], IdCause.MALFORMED),
        (OGID.replace(":25:", ":27:"), IdCause.MALFORMED),
        (OGID.replace("11c", "16c"), IdCause.BAD_POSITION),
        (OGID + ":3", IdCause.BAD_POSITION),
        (OGID.replace("N0N", "N0P"), IdCause.GAME_OVER),
        (LNID.replace("=x", "="), IdCause.MALFORMED),
        (LNID[:-6], IdCause.MALFORMED),
        ("XGID=", IdCause.MALFORMED),
        (XGID[:30], IdCause.MALFORMED),
        (XGID.replace(":52:", ":72:"), IdCause.MALFORMED),
        ("Position ID: 4HPwATDgc", IdCause.MALFORMED),
        ("4HPwATDgc/ABMA:cIkfAAAAAAAA", IdCause.MALFORMED),
        (XGID.replace("B-", "C-"), IdCause.BAD_POSITION),
        (XGID.replace("B-", "-b"), IdCause.BAD_POSITION),
        ("Position ID: //////////////", IdCause.BAD_POSITION),
        (f"XGID={'-A':-<26}:0:0:1:52:0:0:0:0:10", IdCause.GAME_OVER),
        (f"XGID={BOARD}:0:0:1:52:5:0:0:5:10", IdCause.BAD_SCORE),
        (f"XGID={BOARD}:0:0:1:52:0:0:0:27:10", IdCause.BAD_SCORE),
        (f"XGID={BOARD}:1:-1:1:D:0:0:0:0:10", IdCause.BAD_CUBE),
        (f"XGID={BOARD}:0:0:1:B:0:0:0:0:10", IdCause.BAD_CUBE),
    ],
)
def test_a_bad_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(BadId) as refused:
        read_id(text)
    assert refused.value.cause is cause


def test_an_xgid_comes_back_as_it_was(states):
    assert write_xgid(read_id(GNU)) == XGID
    for match in states:
        assert read_id(write_xgid(match)) == match


def test_an_ogid_is_read_as_its_library_writes_it(states):
    assert (
        write_id(read_id(f"Is OGID={OGID}?"))
        == write_id(read_id(OGID))
        == f"XGID={BOARD}:0:0:1:52:0:0:0:7:10"
    )
    for match in states:
        position, answering = match.position, match.phase is Phase.ANSWER
        points = [position.mine[point] - position.opposing(point) for point in POINTS]
        ogid = board_to_ogid(
            [position.theirs[-1], *points, position.mine[-1]],
            mover_is_white=bool(match.mover),
            cube_value=match.cube,
            cube_owner={None: "N", 0: "B", 1: "W"}[match.cube_owner],
            cube_action="O" if answering else "N",
            dice=match.dice,
            on_roll="BW"[match.decider],
            score_white=match.score[1],
            score_black=match.score[0],
            match_length=match.terms.length,
            crawford=match.crawford,
        )
        assert read_id(ogid) == match


def test_long_nardys_id_keeps_its_form():
    position = Position.of(Variant.LONG, {24: 15}, {24: 14, 13: 1})
    match = Match(
        Terms(Variant.LONG, length=7, koks=True), position, (2, 3), phase=Phase.PLAY, mover=1, dice=(4, 3)
    )
    assert write_id(match) == LNID
    assert read_id(f"Как тут? {LNID.upper()}.") == match


@pytest.mark.parametrize("scoring", Scoring)
def test_long_nardys_id_comes_back_as_it_was(scoring):
    for match, _ in random_actions(Terms(Variant.LONG, scoring, 3, koks=scoring is Scoring.CUBE), 1):
        if match.phase in (Phase.ROLL, Phase.PLAY, Phase.ANSWER):
            dice = match.dice and (max(match.dice), min(match.dice))
            assert read_id(write_id(match)) == replace(match, dice=dice, events=(), results=())


def test_long_nardy_has_no_xgid():
    with pytest.raises(ValueError, match="long nardy"):
        write_xgid(Match.start(Terms(Variant.LONG)))


@given(
    st.sampled_from([XGID, GNU, OGID, LNID]),
    st.integers(0, 60),
    st.text("-:019ADbo/+ ٣", max_size=2) | st.text(),
)
def test_a_damaged_id_is_read_or_refused(text, at, damage):
    with suppress(BadId):
        if match := read_id(text[:at] + damage + text[at + 1 :]):
            assert read_id(write_id(match)).position == match.position


@needs_gnubg
def test_gnubg_makes_of_our_xgids_the_ids_that_we_read_as_the_same(states):
    commands = ["set player 0 human"]
    for match in states:
        # gnubg takes a double back from an XGID, and puts the side on roll at the bottom.
        doubled = match.phase is Phase.ANSWER
        commands += [f"set xgid {write_xgid(replace(match, phase=Phase.ROLL) if doubled else match)}"]
        commands += ["swap players"] * match.mover + ["double"] * doubled + ["show board", "show score"]
    boards = gnubg(*commands).split("The score")[:-1]
    for match, shown in zip(states, boards, strict=True):
        assert read_id(shown[[*re.finditer("Position ID", shown)][-1].start() :]) == match
