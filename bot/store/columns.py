"""The layouts that several tables share."""

from bot.domain.play.table import Seat, Seats
from bot.domain.play.transcript import Transcript
from bot.store.layout import Layout, column, fields_of
from engine.match.terms import Terms

SEAT = fields_of(Seat, person="person_id")
_SEATS = [
    fields_of(Seat, **{n.removesuffix("_id"): f"{n}_{side}" for n in SEAT.write(None)}) for side in (0, 1)
]
SEATS: Layout[Seats] = Layout(lambda row: (_SEATS[0].read(row), _SEATS[1].read(row)))
SEAT_COLUMNS = ", ".join(f"seat_{side}.{n} AS {n}_{side}" for side in (0, 1) for n in SEAT.write(None))

_LINES = column("actions", lambda text: tuple(text.splitlines()), "\n".join)
_TRIES = column(
    "first_tries",
    lambda text: tuple((int(n), move) for n, move in (line.split(" ", 1) for line in text.splitlines())),
    lambda tries: "\n".join(f"{index} {move}" for index, move in tries),
)
POSITION = fields_of(Transcript, lines=_LINES, first_tries=None)
PLAYED_GAME = fields_of(Transcript, terms=Layout(fields_of(Terms).read), lines=_LINES, first_tries=_TRIES)
"""Its terms are the match's."""

NEXT_BOARD_ID = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'matches' RETURNING seq"
"""Tables, exercises and analyses share a sequence, since a reply or the keypad may mean any of them."""


def seats_joined(match_id: str) -> str:
    """What `SEAT_COLUMNS` are selected from."""
    return " ".join(
        f"LEFT JOIN seats seat_{side} ON (seat_{side}.match_id, seat_{side}.side) = ({match_id}, {side})"
        for side in (0, 1)
    )
