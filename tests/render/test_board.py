"""The picture of the board, judged by its pixels."""

import random
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice

import numpy as np
import pytest

from bot.domain.person import Woodwork
from engine.rules.position import POINTS, Position, Variant
from engine.rules.steps import BAR, OFF
from render.board import draw_board
from render.paint import text
from render.paint.geometry import Box
from render.paint.looks import LOOKS
from render.paint.palette import BLUE, BRASS, CORAL, CRIMSON, EBONY, GREEN, IVORY, LIME, ORANGE, YELLOW
from render.parts.layout import (
    CENTRE_X,
    CENTRE_Y,
    COLUMNS,
    FIELD,
    HALVES,
    PANEL_TOP,
    PITCH,
    WIDTH,
    BoardLayout,
)
from render.scene import Arrow, ArrowKind, Colour, CubeLook, Die, PlayerPanel, Scene
from tests.bench.drawing import game_scenes, random_scene
from tests.render.pixels import area, decoded, differ, grey, patch, where

LIGHT, RED = Colour
SHORT, LONG = Variant
START = Scene(Position.start(SHORT), PlayerPanel("Anna"), PlayerPanel("Boris"), tuple(POINTS))
LAYOUT = BoardLayout(SHORT, mirrored=False)
TOP, BOTTOM = FIELD.top + 32, FIELD.bottom - 32


def drawn(**changes):
    return decoded(draw_board(replace(START, **changes)))


def checker_at(picture, centre):
    red, green, _ = np.asarray(patch(picture, centre)).mean(axis=(0, 1))
    return "o" if green > 210 else "x" if red > 3 * green else "."


def row(picture, y):
    return "".join(checker_at(picture, (x, y)) for x in COLUMNS)


@pytest.mark.parametrize("board", Woodwork)
def test_each_board_of_the_settings_is_made_of_its_woods_and_its_checkers_can_be_told(board):
    picture, look = drawn(look=board), LOOKS[board]
    spots = {look.field: (COLUMNS[4], CENTRE_Y), look.odd: (COLUMNS[2], TOP), look.even: (COLUMNS[1], TOP)}
    assert all(area(patch(picture, spot), wood.middle) == 144 for wood, spot in spots.items())
    assert row(picture, TOP) == "o...x.x....o"


def test_only_an_empty_tray_is_named():
    bearing_off = Position.of(SHORT, {6: 14}, {6: 15})
    plain, named = (drawn(position=bearing_off, tray_name=name) for name in ("", "Off"))
    assert [differ(plain.crop(tray), named.crop(tray)) for tray in map(LAYOUT.tray, Colour)] == [False, True]


@pytest.mark.parametrize("mirrored", [False, True])
@pytest.mark.parametrize(
    ("variant", "top", "bottom"),
    [(SHORT, "o...x.x....o", "x...o.o....x"), (LONG, "...........o", "x...........")],
)
def test_a_game_starts_as_on_a_real_board(variant, top, bottom, mirrored):
    picture, way = drawn(position=Position.start(variant), mirrored=mirrored), -1 if mirrored else 1
    assert (row(picture, TOP), row(picture, BOTTOM)) == (top[::way], bottom[::way])


@pytest.mark.parametrize(
    ("variant", "mirrored", "top"),
    [(SHORT, False, "......x...xx"), (LONG, False, "xx...x......"), (LONG, True, "......x...xx")],
)
def test_reds_tray_adjoins_its_home(variant, mirrored, top):
    picture = drawn(position=Position.of(variant, {7: 15}, {6: 1, 2: 1, 1: 1}), mirrored=mirrored)
    xs, _ = where(picture.crop((0, PANEL_TOP[RED], WIDTH, PANEL_TOP[RED] + 56)), CRIMSON)
    assert row(picture, TOP) == top
    assert (np.median(xs) > CENTRE_X) == top.endswith("x")


@pytest.mark.parametrize("count", [1, 3, 5])
def test_a_low_stack_shows_each_checker(count):
    picture = drawn(position=Position.of(SHORT, {1: count}, {1: 1}))
    stack = "".join(checker_at(picture, (COLUMNS[-1], BOTTOM - n * PITCH)) for n in range(6))
    assert stack == ("o" * count).ljust(6, ".")


def test_a_tall_stack_shows_its_count():
    five, fourteen, fifteen = (
        patch(drawn(position=Position.of(LONG, {24: count}, {1: 1})), (COLUMNS[-1], TOP + 4 * PITCH), 36)
        for count in (5, 14, 15)
    )
    assert area(five, EBONY) == 0
    assert area(fifteen, EBONY) > 200
    assert differ(fourteen, fifteen)


def test_hit_checkers_wait_on_the_bar_beside_the_row_they_enter():
    picture = drawn(position=Position.of(SHORT, {BAR: 1}, {BAR: 1}), cube=CubeLook(1, None))
    assert [checker_at(picture, (CENTRE_X, CENTRE_Y + y)) for y in (-92, 92)] == ["o", "x"]


def test_a_tray_fills_as_checkers_are_borne_off():
    trays = (
        drawn(position=Position.of(SHORT, {1: left}, {1: 1})).crop(LAYOUT.tray(LIGHT)) for left in (15, 9, 0)
    )
    empty, some, full = (area(tray, IVORY) for tray in trays)
    assert empty == 0 < some < full / 2


def test_the_sides_are_far_apart_in_greyscale():
    picture = drawn()
    assert grey(patch(picture, (COLUMNS[0], TOP), 32)) - grey(patch(picture, (COLUMNS[0], BOTTOM), 32)) > 140


def test_the_numbers_are_printed_where_the_caller_says():
    changed = drawn(numbers=(24, *POINTS[1:]))
    assert [
        p for p in POINTS if differ(*(patch(b, LAYOUT.number(LIGHT, p), 50) for b in (drawn(), changed)))
    ] == [1]


@pytest.mark.parametrize("turn", [LIGHT, RED, None])
def test_only_the_side_on_turn_has_its_name_lit(turn):
    picture = drawn(turn=turn)
    for colour, ink in (LIGHT, IVORY), (RED, CRIMSON):
        assert (area(picture.crop(LAYOUT.nameplate(colour)), ink) > 18_000) == (colour is turn)


def test_a_used_die_is_dimmed():
    lane = Box.around(HALVES[1].centre, 400, 80)
    fresh, used = (drawn(turn=LIGHT, dice=(Die(6, used), Die(6))).crop(lane) for used in (False, True))
    assert area(used, IVORY) == pytest.approx(area(fresh, IVORY) / 2, rel=0.1)


def test_dice_and_cube_leave_the_tallest_stacks_whole():
    position = Position.of(SHORT, {3: 5, 4: 5, BAR: 5}, {3: 5, 4: 5, BAR: 5})
    bare, busy = (
        drawn(position=position),
        drawn(position=position, dice=(Die(6),) * 4, cube=CubeLook(64, None)),
    )
    for colour in Colour:
        for centre in (LAYOUT.slot(colour, point, n) for point in (3, 4, BAR) for n in range(1, 6)):
            assert not differ(patch(bare, centre, 44), patch(busy, centre, 44))


def test_the_cube_lies_on_its_owners_side():
    bar = (CENTRE_X - 30, PANEL_TOP[RED] + 58, CENTRE_X + 30, PANEL_TOP[LIGHT])
    red, nobody, light = (
        np.median(where(drawn(cube=CubeLook(2, owner)).crop(bar), BRASS, 16)[1])
        for owner in (RED, None, LIGHT)
    )
    assert red + 250 < nobody < light - 250


@pytest.mark.parametrize(("variant", "turn", "point"), [(SHORT, LIGHT, 9), (SHORT, RED, 16), (LONG, RED, 21)])
def test_marks_follow_the_numbering_of_the_side_on_turn(variant, turn, point):
    nine = frozenset({9})
    for marks, ink in (
        ({"chosen": 9}, YELLOW),
        ({"targets": nine}, LIME),
        ({"crossed": nine}, CORAL),
        ({"movable": nine}, GREEN),
    ):
        xs, _ = where(drawn(position=Position.start(variant), turn=turn, **marks).crop(FIELD), ink)
        assert FIELD.left + np.median(xs) == pytest.approx(LAYOUT.column(LIGHT, point), abs=25)


def test_the_tray_can_be_a_target():
    assert area(drawn(turn=LIGHT, targets=frozenset({OFF})).crop(LAYOUT.tray(LIGHT)), LIME) > 1000


def test_an_arrow_runs_between_its_points_in_its_colours_numbering():
    xs, ys = where(drawn(arrows=(Arrow(RED, 24, 18),)), BLUE)
    assert (xs.min(), xs.max()) == pytest.approx((COLUMNS[5], COLUMNS[11]), abs=30)
    assert ys.min() > CENTRE_Y


def test_the_played_and_the_best_step_both_show_when_they_are_the_same():
    played, best = Arrow(LIGHT, 13, 7, ArrowKind.PLAYED), Arrow(LIGHT, 13, 7, ArrowKind.BEST)
    together = drawn(arrows=(played, best))
    assert area(together, ORANGE) > 0.9 * area(drawn(arrows=(played,)), ORANGE) > 1000
    assert area(together, GREEN) > 0.9 * area(drawn(arrows=(best,)), GREEN) > 1000


def test_like_steps_are_counted_on_one_arrow():
    position = Position.of(LONG, {24: 7, 18: 8}, {24: 15})
    assert differ(*(drawn(position=position, arrows=(Arrow(LIGHT, 24, 18),) * n) for n in (2, 3)))


@pytest.mark.parametrize(
    ("odd", "plain"),
    [("🎲 Anna 中文", "Anna"), ("👩‍👩‍👧❤️", ""), ("A\n\tB\0", "A B"), ("𝓐𝓷𝓷𝓪", "Anna"), ("И\u0306а", "Йа")],
)
def test_what_the_font_lacks_is_left_out_of_a_name(odd, plain):
    assert not differ(drawn(red=PlayerPanel(odd)), drawn(red=PlayerPanel(plain)))


@pytest.mark.parametrize("name", ["Տիգրան", "გიორგი", "ᲜᲘᲜᲝ", "Արամ Aram Арам არამ", "Əli Şükürov", "Қайрат"])
def test_a_name_from_the_lands_of_nardy_is_drawn_whole(name):
    assert text.printable(name) == name
    plates = [drawn(red=PlayerPanel(name[:end])).crop(LAYOUT.nameplate(RED)) for end in (0, 2, len(name))]
    nothing, start, whole = (area(plate, IVORY) for plate in plates)
    assert nothing < start < whole


@pytest.mark.parametrize("name", ["Տիգրան", "გიორგი"])
def test_every_script_is_as_bold_as_the_latin(name):
    def weight(words):
        return area(drawn(red=PlayerPanel(words)).crop(LAYOUT.nameplate(RED)), IVORY) / text.measure(
            words, 37
        )

    assert weight(name) == pytest.approx(weight("Tigran"), rel=0.25)


@pytest.mark.parametrize("name", ["中文", "שלום", "رضا", "🎲"])
def test_a_name_that_cannot_be_drawn_is_known_as_such(name):
    assert text.printable(name) == ""


def test_a_long_name_leaves_the_pips_and_the_score_alone():
    plate = LAYOUT.nameplate(RED)
    rest = plate._replace(left=plate.right - 188, right=WIDTH)
    assert not differ(*(drawn(red=PlayerPanel(name, 10)).crop(rest) for name in ("Щ", "Щ" * 500)))


def test_a_long_name_keeps_the_number_that_tells_it_from_its_namesake():
    assert differ(*(drawn(red=PlayerPanel("Константин " * 3 + number)) for number in ("(2)", "(3)")))


def test_a_long_banner_keeps_its_result():
    assert differ(*(drawn(banner="Константин " * 9 + result) for result in ("wins · oin", "wins · mars")))


def test_a_target_lets_the_wood_show_through():
    centre = LAYOUT.slot(LIGHT, 9, 1)
    boards = drawn(), drawn(targets=frozenset({9}))
    wood, target = (np.asarray(patch(board, centre)).mean(axis=(0, 1)) for board in boards)
    assert target == pytest.approx(0.7 * wood + 0.3 * np.array(LIME), abs=8)


@pytest.mark.parametrize("variant", Variant)
def test_a_board_in_play_is_light_to_send(variant):
    scenes = islice(game_scenes(random.Random(1), variant), 0, 100, 5)
    assert np.mean([len(draw_board(scene)) for scene in scenes]) < 65_000


def test_crowded_boards_are_small_and_the_same_from_any_thread():
    rng = random.Random(7)
    scenes = [random_scene(rng) for _ in range(24)]
    with ThreadPoolExecutor(4) as pool:
        pictures = list(pool.map(draw_board, scenes))
    assert pictures == [draw_board(scene) for scene in scenes]
    assert max(map(len, pictures)) < 150_000
    assert max(decoded(pictures[0]).size) <= 1280
