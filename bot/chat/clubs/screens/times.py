"""Times that Telegram shows in each reader's own zone. Older apps show them in UTC."""

from datetime import UTC, datetime

from bot.domain.clubs.tournament import Tournament
from bot.words.text import Text, styled


def deadline_of(tournament: Tournament, downtime: float) -> Text:
    """It moves back by any time for which the bot is down."""
    return _local(tournament.deadline + downtime, "dt", "%d.%m %H:%M")


def time_of_day(time: float) -> Text:
    return _local(time, "t", "%H:%M")


def _local(time: float, shown: str, in_utc: str) -> Text:
    text = f"{datetime.fromtimestamp(time, UTC):{in_utc}} UTC"
    return styled(f"time {int(time)} {shown}", text)
