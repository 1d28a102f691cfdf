"""Anna's match with Boris in a club, and the things that can happen to it."""

from bot.actions.clubs import entering, organising, progress
from bot.actions.clubs.admin import Admin
from bot.actions.lobby import forgetting, invites
from bot.actions.play import clocks, flow, moving, resigning
from bot.domain.clock import DAY, HOUR, MINUTE
from bot.domain.clubs.formats import RoundRobin
from bot.domain.clubs.tournament import GRACE, Plan
from bot.domain.play.moves import Throw
from bot.domain.play.resignation import Offer
from bot.domain.play.table import Venue
from engine.match.actions import Arrange, Cube, Play
from engine.match.match import Phase
from engine.rules.position import Position
from tests.bot.actions.doing import ANNA, BORIS

CLUB = Venue(-1)


class Contest:
    """Anna has side 0. In a tournament they are the only two, and she is the better seed."""

    def __init__(self, do, setup):
        self.do, self.setup, self.store, self.table_id = do, setup, do.core.database.archive(), None

    async def table(self):
        return await self.do.table(self.table_id)

    async def tournament(self):
        return await self.store.tournaments.find(1)

    async def organise(self, action, *arguments):
        return await self.do(lambda tx: action(Admin(tx, is_confirmed=True), *arguments))

    async def by_invite(self):
        invite = await self.do(invites.invite, ANNA, self.setup, CLUB)
        self.table_id = await self.do(invites.accept, BORIS, invite.code, None, CLUB.club)

    async def by_pairing(self):
        drafted = await self.organise(organising.draft, CLUB, Plan(RoundRobin(), self.setup))
        await self.organise(organising.open_sign_up, drafted)
        for person in (ANNA, BORIS):
            await self.do(entering.join, await self.store.people.get(person), CLUB.club, drafted.id)
        await self.organise(organising.start, await self.tournament())
        for person in (ANNA, BORIS):
            self.table_id = await self.do(entering.get_ready, person, drafted.id, 1)

    # The game.

    async def move(self):
        table = await self.table()
        move = Play(table.match.turn.ending(0).steps) if table.match.phase is Phase.PLAY else Throw.ROLL
        await self.do(moving.make_move, table.decider, table.id, table.version, move)

    async def anna_is_on_turn(self):
        while (await self.table()).decider != ANNA:
            await self.move()

    async def both_play(self):
        while not all(map((await self.table()).has_decided, (0, 1))):
            await self.move()
        await self.anna_is_on_turn()

    async def anna_leads(self):
        """By 4:0, and the next game has not begun."""
        await self.cube_is_4()
        await self.boris_offers_less()

    async def next_game(self):
        await self.do(moving.start_next_game, BORIS, self.table_id, 1)

    async def cube_is_4(self):
        await self._arrange(Position.start(self.setup.variant))

    async def anna_bears_off(self):
        await self._arrange(Position.of(self.setup.variant, {1: 1}, {6: 1}))

    async def boris_drops(self):
        await self._arrange(Position.start(self.setup.variant), owner=0)
        for person, move in ((ANNA, Cube.DOUBLE), (BORIS, Cube.DROP)):
            await self.do(moving.make_move, person, self.table_id, (await self.table()).version, move)

    async def _arrange(self, position, owner=1):
        await self.do(flow.act, await self.table(), Arrange(0, position.mine, position.theirs, 4, owner))

    # Giving up.

    async def boris_resigns_the_game(self):
        await self._resign(Offer(1, 3))

    async def boris_offers_less(self):
        table = await self._resign(offer := Offer(1, 1))
        await self.do(resigning.answer_offer, ANNA, table.id, table.version, offer, True)

    async def _resign(self, offer):
        table = await self.table()
        await self.do(resigning.resign_game, BORIS, table.id, table.game, table.match.cube, offer)
        return table

    async def anna_resigns_the_match(self):
        await self.do(resigning.resign_match, ANNA, self.table_id, 0)

    async def anna_runs_out_of_time(self):
        await self.anna_is_on_turn()
        await self.do(clocks.start_clock, ANNA, self.table_id, (await self.table()).version)
        self.do.now += DAY
        while (table := await self.table()).is_running:
            await self.do(clocks.ring_alarm, table)

    async def boris_claims(self):
        await self.anna_is_on_turn()
        self.do.now += 7 * DAY
        await self.do(resigning.claim, BORIS, self.table_id)

    async def boris_calls_it_off(self):
        await self.anna_is_on_turn()
        self.do.now += DAY
        await self.do(resigning.call_off, BORIS, self.table_id)

    async def anna_is_forgotten(self):
        await self.do(forgetting.forget, ANNA, None)

    # The tournament.

    async def anna_leaves(self):
        await self.do(entering.withdraw, await self.tournament(), ANNA)

    async def anna_is_removed(self):
        await self.organise(organising.remove, await self.tournament(), ANNA)

    async def anna_dawdles(self):
        """And then moves, so that it is Boris who is on turn."""
        await self.anna_is_on_turn()
        self.do.now += DAY - MINUTE
        while (await self.table()).decider == ANNA:
            await self.move()

    async def the_deadline_passes(self):
        tournament = await self.tournament()
        self.do.now = max(self.do.now + GRACE, tournament.deadline + HOUR)
        await self.do(progress.ring_alarm, tournament.id)

    async def anna_is_given_the_match(self):
        await self._rule(0)

    async def boris_is_given_the_match(self):
        await self._rule(1)

    async def _rule(self, winner):
        tournament = await self.tournament()
        await self.organise(organising.set_result, tournament, tournament.pairings[0], winner)

    async def it_is_cancelled(self):
        await self.organise(organising.cancel, await self.tournament())
