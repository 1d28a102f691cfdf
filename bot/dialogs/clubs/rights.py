"""Commands that concern one club. Before one runs, Telegram is asked what the person is in that group."""

from typing import Annotated

from pydantic import Field

from bot.actions.clubs.admin import Admin, check_member
from bot.actions.clubs.progress import tournament_at
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Reply, Report
from bot.domain.clubs.club import Role
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.refusals import Cause, Refusal
from bot.store.database import Store

ClubId = Annotated[int, Field(gt=-(2**53), lt=0)]


class ClubCommand(Command):
    async def club_meant(self, store: Store) -> int | None:
        raise NotImplementedError

    async def group_to_ask(self, store: Store) -> int | None:
        """It may have moved to another id than the club's."""
        club = await self.club_meant(store)
        return (await store.chats.current(club)).id if club else None

    async def check_member(self, me: Actor) -> None:
        if (club := await self.club_meant(me.tx.store)) is None:
            raise Refusal(Cause.GONE)
        await check_member(me.tx.store, me.id, club, me.role)


class AboutClub(ClubCommand):
    club: ClubId

    async def club_meant(self, store: Store) -> int:
        return self.club


class AboutSeason(ClubCommand):
    season: Count

    async def club_meant(self, store: Store) -> int | None:
        return found.club if (found := await store.seasons.find(self.season)) else None


class AboutTournament(ClubCommand):
    tournament: Count

    async def club_meant(self, store: Store) -> int | None:
        return await store.tournaments.club_of(self.tournament)

    async def organised(self, me: Actor, *stages: Stage) -> tuple[Admin, Tournament]:
        found = await tournament_at(me.tx, self.tournament, *stages)
        return as_admin(me), found


class ClubReport(ClubCommand, Report):
    """For the club's members."""

    turns_in_place = True

    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        return await super().run(me)


def as_admin(me: Actor) -> Admin:
    return Admin(me.tx, me.role and me.role is Role.ADMIN)
