"""The picture of a result, judged by its pixels."""

from render.paint.palette import CRIMSON
from render.poster import ROWS, Finisher, Poster, draw_poster
from render.scene import Colour
from tests.render.pixels import area, decoded, differ


def drawn(red, winner=Colour.LIGHT):
    return decoded(
        draw_poster(Poster("Mars!", "Long nardy", Finisher("Anna", 2, 15), red, winner, (6, 6), "@bot"))
    )


def test_the_winner_comes_first_and_a_tray_holds_what_was_borne_off():
    none, some = (drawn(Finisher("Boris", 0, off)).crop(ROWS[1]) for off in (0, 9))
    assert area(some, CRIMSON) > area(none, CRIMSON) > 0
    assert area(drawn(Finisher("Boris", 1, 15), Colour.RED).crop(ROWS[0]), CRIMSON) > area(some, CRIMSON)


def test_a_long_name_stays_out_of_the_tray():
    right = ROWS[1]._replace(left=ROWS[1].left + 528)
    assert not differ(*(drawn(Finisher(name, 0, 3)).crop(right) for name in ("Boris", "Щ" * 99)))
