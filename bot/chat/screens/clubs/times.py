"""Times that Telegram shows in each reader's own zone. Older apps show them in UTC."""

from datetime import UTC, datetime

from bot.chat.markup import Html
from bot.domain.clubs.tournament import Tournament


def deadline_of(tournament: Tournament, downtime: float) -> Html:
    """It moves back by any time for which the bot is down."""
    return _local(tournament.deadline + downtime, "dt", "%d.%m %H:%M")


def time_of_day(time: float) -> Html:
    return _local(time, "t", "%H:%M")


def _local(time: float, shown: str, in_utc: str) -> Html:
    text = f"{datetime.fromtimestamp(time, UTC):{in_utc}} UTC"
    return Html(f'<tg-time unix="{int(time)}" format="{shown}">{text}</tg-time>')
