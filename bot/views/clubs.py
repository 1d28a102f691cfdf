"""What a club's members, tournaments and times are called."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.ranking import champion
from bot.domain.clubs.tournament import Plan, Stage, Tournament
from bot.views.names import terms_of
from bot.words import Words
from bot.words.text import Text, styled

LONGEST_NAME = 20
"""So that 64 fit in one message, whatever they are made of."""


def distinct_names(people: Sequence[tuple[int | None, str]], words: Words) -> list[str]:
    """Namesakes are numbered in the order of their ids, which is the same in every list."""
    seen: Counter[str] = Counter()
    names = {}
    for person, name in sorted((person, name) for person, name in people if person and name):
        seen[name] += 1
        names[person] = name if seen[name] == 1 else f"{name} ({seen[name]})"
    return [names.get(person or 0) or words("forgotten") for person, _ in people]


def player_names(tournament: Tournament, words: Words) -> list[str]:
    return distinct_names([(one.person, _shortened(one.name)) for one in tournament.entrants], words)


def plan_terms(plan: Plan, words: Words) -> str:
    return terms_of(plan.setup.terms, words, plan.setup.clock)


def plan_heading(plan: Plan, words: Words) -> Text:
    return words(
        "tournament-heading",
        format=words("format", format=plan.format.name),
        terms=plan_terms(plan, words),
        period=period(plan.round_time, words),
    )


def winner_line(tournament: Tournament, words: Words) -> Text:
    if (winner := champion(tournament)) is None:
        return words("tournament-cancelled" if tournament.stage is Stage.CANCELLED else "tournament-not-won")
    return words("tournament-won", name=player_names(tournament, words)[winner])


def round_name(tournament: Tournament, number: int, words: Words) -> str:
    if tournament.is_knockout:
        return words("knockout-round", pairings=2 ** (tournament.rounds - number))
    return words("round-robin-round", round=number, rounds=tournament.rounds)


def period(seconds: int, words: Words) -> str:
    if seconds % HOUR:
        return words("period-minutes", count=seconds // MINUTE)
    if seconds % DAY:
        return words("period-hours", count=seconds // HOUR)
    return words("period-days", count=seconds // DAY)


def date_of(time: float) -> str:
    return f"{datetime.fromtimestamp(time, UTC):%d.%m.%Y}"


def deadline_of(tournament: Tournament, downtime: float) -> Text:
    """It moves back by any time for which the bot is down."""
    return _local(tournament.deadline + downtime, "dt", "%d.%m %H:%M")


def time_of_day(time: float) -> Text:
    return _local(time, "t", "%H:%M")


def _local(time: float, shown: str, in_utc: str) -> Text:
    """Telegram shows it in each reader's own zone. Older apps show it in UTC."""
    text = f"{datetime.fromtimestamp(time, UTC):{in_utc}} UTC"
    return styled(f"time {int(time)} {shown}", text)


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else f"{name[: LONGEST_NAME - 1]}…"


@dataclass(frozen=True)
class PairingView:
    tournament: int
    round: int
    stage: str
    plan: Plan
    opponent: str
    is_ready: bool
    is_awaited: bool
    """The opponent is ready."""


def pairing_views(tournaments: list[Tournament], person: int, now: float, words: Words) -> list[PairingView]:
    """`now` is the running time."""
    return [
        PairingView(
            tournament.id,
            pairing.round,
            round_name(tournament, pairing.round, words),
            tournament.plan,
            player_names(tournament, words)[opponent],
            is_ready=tournament.is_ready(pairing, pairing.side_of(player), now),
            is_awaited=tournament.is_ready(pairing, pairing.side_of(opponent), now),
        )
        for tournament in tournaments
        if (player := tournament.player_of(person)) is not None
        and (pairing := tournament.pairing_of(player, tournament.round))
        and pairing.is_open
        and not pairing.table
        and (opponent := pairing.opponent_of(player)) is not None
    ]
