"""What a club's members, tournaments and times are called."""

from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import count

from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import Format, Swiss
from bot.domain.clubs.ranking import champion
from bot.domain.clubs.tournament import Plan, Stage, Tournament
from bot.views.names import dotted, terms_of
from bot.words import Words
from bot.words.text import Text, lines, styled

LONGEST_NAME, CROWDED_NAME, CROWD = 20, 14, 64
"""In Telegram's units of length. The second lets a list of more than so many fit in one message."""


def distinct_names(people: Sequence[tuple[int | None, str]], words: Words) -> list[str]:
    """Namesakes are numbered in the order of their ids, members first, and never into a third's name."""
    given, names = {name for _, name in people}, {}
    spellings: dict[str, Iterator[str]] = {}
    for person, name in sorted(((who, name) for who, name in people if who and name), key=_members_first):
        names[person] = next(spellings.setdefault(name, _numbered(name, given)))
    return [names.get(person or 0) or words("forgotten") for person, _ in people]


def player_names(tournament: Tournament, words: Words, room: int = LONGEST_NAME) -> list[str]:
    return distinct_names([(one.who, _shortened(one.name, room)) for one in tournament.entrants], words)


def names_for_one_message(tournament: Tournament, words: Words) -> list[str]:
    return player_names(tournament, words, CROWDED_NAME if len(tournament.entrants) > CROWD else LONGEST_NAME)


def tournament_title(tournament: Tournament, words: Words) -> str:
    kind = words("format", format=tournament.plan.format.name)
    return tournament.name or (f"{kind} №{tournament.number}" if tournament.number > 1 else kind)


def variation_name(kind: Format, words: Words) -> str:
    if not isinstance(kind, Swiss):
        return ""
    return words("swiss-lives", lives=kind.lives) if kind.lives else words("swiss-rounds", rounds=kind.fixed)


def plan_terms(plan: Plan, words: Words) -> str:
    return terms_of(plan.setup.terms, words, plan.setup.clock)


def plan_lines(tournament: Tournament, words: Words) -> list[str]:
    """All that its title does not say."""
    plan = tournament.plan
    kind = words("format", format=plan.format.name) if tournament.name else ""
    time = words("round-time", period=period(plan.round_time, words))
    said = dotted(kind, variation_name(plan.format, words)), plan_terms(plan, words)
    return [*filter(None, said), words("at-real-boards") if plan.at_boards else time]


def title_line(tournament: Tournament, words: Words) -> Text:
    return words("tournament-title", title=tournament_title(tournament, words))


def plan_heading(tournament: Tournament, words: Words) -> Text:
    return lines(title_line(tournament, words), *plan_lines(tournament, words))


def state_line(tournament: Tournament, downtime: float, words: Words) -> Text:
    if tournament.is_over:
        return winner_line(tournament, words)
    if tournament.stage is not Stage.PLAYING:
        most = tournament.plan.format.most_players
        return words("tournament-entered", count=len(tournament.entrants), most=most)
    if tournament.awaits_draw:
        return words("round-is-being-paired")
    name = round_name(tournament, tournament.round, words)
    if tournament.plan.at_boards:
        return words("heading", text=name)
    return words("round-until", round=name, deadline=deadline_of(tournament, downtime))


def winner_line(tournament: Tournament, words: Words) -> Text:
    if (winner := champion(tournament)) is None:
        return words("tournament-cancelled" if tournament.stage is Stage.CANCELLED else "tournament-not-won")
    return words("tournament-won", name=player_names(tournament, words)[winner])


def round_name(tournament: Tournament, number: int, words: Words) -> str:
    if tournament.is_knockout:
        return words("knockout-round", pairings=2 ** (tournament.rounds - number))
    return words("numbered-round", round=number, rounds=tournament.rounds)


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


def _numbered(name: str, taken: Collection[str]) -> Iterator[str]:
    yield name
    yield from (spelt for number in count(2) if (spelt := f"{name} ({number})") not in taken)


def _members_first(player: tuple[int, str]) -> tuple[bool, int]:
    return player[0] < 0, abs(player[0])


def _shortened(name: str, room: int) -> str:
    units = name.encode("utf-16-le")
    return name if len(units) <= 2 * room else units[: 2 * room - 2].decode("utf-16-le", "ignore") + "…"
