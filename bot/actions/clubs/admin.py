"""The right to run a club."""

from dataclasses import dataclass

from bot.actions.core import Transaction
from bot.domain.refusals import Cause, Refusal


@dataclass(frozen=True)
class Admin:
    """An action for admins takes this in place of its transaction, so no front end can forget the check."""

    tx: Transaction
    is_confirmed: bool | None
    """By Telegram, for the club that is acted on. None if it did not say."""

    def __post_init__(self) -> None:
        if not self.is_confirmed:
            raise Refusal(Cause.ADMIN_UNKNOWN if self.is_confirmed is None else Cause.ADMINS_ONLY)
