"""How the values that several tables share are laid out in columns."""

from collections.abc import Iterable
from dataclasses import replace
from sqlite3 import Row

from bot.domain.play.seat import Seat, Seats
from bot.domain.play.table import Venue
from bot.domain.play.transcript import Transcript
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant
from engine.search.players import Level

Columns = dict[str, object]

SEAT_COLUMNS = ", ".join(
    f"seat_{side}.{name} AS {name}_{side}"
    for side in (0, 1)
    for name in ("person_id", "name", "level", "namesake", "rating", "rating_change")
)


def seats_joined(match_id: str) -> str:
    """What `SEAT_COLUMNS` are selected from."""
    return " ".join(
        f"LEFT JOIN seats seat_{side} ON (seat_{side}.match_id, seat_{side}.side) = ({match_id}, {side})"
        for side in (0, 1)
    )


def read_seats(row: Row) -> Seats:
    def seat(side: int) -> Seat:
        level = row[f"level_{side}"]
        return Seat(
            row[f"person_id_{side}"],
            row[f"name_{side}"],
            level and Level(level),
            row[f"namesake_{side}"],
            row[f"rating_{side}"],
            row[f"rating_change_{side}"],
        )

    return seat(0), seat(1)


def spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))


def numbers(text: str) -> list[int]:
    return [int(word) for word in text.split()]


def pair(text: str) -> tuple[int, int]:
    first, second = numbers(text)
    return first, second


def terms_columns(terms: Terms) -> Columns:
    return {
        "variant": terms.variant,
        "scoring": terms.scoring,
        "length": terms.length,
        "koks": terms.koks,
        "crawford_rule": terms.crawford_rule,
        "jacoby_rule": terms.jacoby_rule,
    }


def read_terms(row: Row) -> Terms:
    return Terms(
        Variant(row["variant"]),
        Scoring(row["scoring"]),
        row["length"],
        koks=bool(row["koks"]),
        crawford_rule=bool(row["crawford_rule"]),
        jacoby_rule=bool(row["jacoby_rule"]),
    )


def transcript_columns(transcript: Transcript) -> Columns:
    """Without the terms."""
    return {
        "score": spaced(transcript.score),
        "crawford": transcript.crawford,
        "actions": "\n".join(transcript.lines),
        "hinted": spaced(sorted(transcript.hinted)),
    }


def read_transcript(row: Row) -> Transcript:
    lines, hinted = tuple(row["actions"].splitlines()), frozenset(numbers(row["hinted"]))
    return Transcript(read_terms(row), pair(row["score"]), bool(row["crawford"]), lines, hinted)


def played_columns(transcript: Transcript) -> Columns:
    """Of a game, which unlike a position may have had a tutor."""
    tries = "\n".join(f"{index} {line}" for index, line in transcript.first_tries)
    return transcript_columns(transcript) | {"first_tries": tries}


def read_played(row: Row) -> Transcript:
    tries = (line.split(" ", 1) for line in row["first_tries"].splitlines())
    return replace(read_transcript(row), first_tries=tuple((int(index), line) for index, line in tries))


def venue_columns(venue: Venue | None) -> Columns:
    return {"club": venue and venue.club, "topic": venue and venue.topic}


def read_venue(row: Row) -> Venue | None:
    return Venue(row["club"], row["topic"]) if row["club"] else None
