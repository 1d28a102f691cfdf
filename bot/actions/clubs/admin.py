"""The right to run a club, and the right to see its affairs."""

from dataclasses import dataclass

from bot.actions.core import Transaction
from bot.domain.clubs.club import Role
from bot.domain.refusals import Cause, Refusal
from bot.store.database import Store


@dataclass(frozen=True)
class Admin:
    """An action for admins takes this in place of its transaction, so no front end can forget the check."""

    tx: Transaction
    is_confirmed: bool | None
    """By Telegram, for the club that is acted on. None if it did not say."""

    def __post_init__(self) -> None:
        if not self.is_confirmed:
            raise Refusal(Cause.ADMIN_UNKNOWN if self.is_confirmed is None else Cause.ADMINS_ONLY)


async def check_member(store: Store, person: int, club: int, role: Role | None) -> None:
    """They have been seen in its group, and Telegram does not say that they have left it.

    Telegram's word alone would not do, since it promises one only to a bot that is an admin.
    """
    if role is Role.OUTSIDER or not (role is Role.ADMIN or await store.members.is_known(club, person)):
        raise Refusal(Cause.MEMBERS_ONLY)
