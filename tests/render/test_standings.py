"""The picture of a table, judged by its pixels."""

import pytest

from render.standings import Row, Standings, draw_standings
from tests.render.pixels import changed, decoded


def drawn(rows, columns):
    return decoded(
        draw_standings(Standings("Club", "Season 2", tuple(map(str, range(columns))), tuple(rows)))
    )


@pytest.mark.parametrize(("count", "columns"), [(0, 0), (0, 3), (1, 1), (12, 13), (30, 3), (30, 16)])
def test_a_table_of_any_allowed_size_can_be_sent(count, columns):
    rows = (Row(place + 1, "Щ" * 99, ("11:10",) * columns) for place in range(count))
    assert max(drawn(rows, columns).size) <= 1280


def test_a_result_stands_in_its_row_and_column_clear_of_the_names():
    def table(name="Anna", played=None):
        cells = [tuple("5:3" if (row, n) == played else "" for n in range(12)) for row in range(12)]
        return drawn((Row(row + 1, name, cells[row]) for row in range(12)), 12)

    empty = table()
    first, last = (changed(empty, table(played=played)) for played in ((0, 0), (11, 11)))
    assert changed(empty, table("Щ" * 99)).right < first.left < first.right + 400 < last.left
    assert first.bottom + 600 < last.top


@pytest.mark.parametrize(
    ("rows", "cause"), [([Row(1, "Anna", ("1",))] * 31, "30 rows"), ([Row(1, "Anna", ())], "each heading")]
)
def test_a_table_that_is_too_long_or_ragged_is_refused(rows, cause):
    with pytest.raises(ValueError, match=cause):
        drawn(rows, 1)
