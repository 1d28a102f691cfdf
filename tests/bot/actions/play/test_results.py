"""Which games are kept as played."""

from bot.actions.play.resigning import resign_match
from bot.domain.person import Setup
from engine.match.terms import Scoring
from engine.rules.position import Variant
from tests.bot.actions.contest import Contest


async def test_a_game_in_which_the_leaver_has_decided_something_counts(do):
    contest = Contest(do, Setup(Variant.SHORT, scoring=Scoring.MARS, length=5))
    await contest.by_invite()
    await contest.boris_resigns_the_game()
    await contest.next_game()
    table = await contest.table()
    await contest.move()
    await do(resign_match, table.decider, table.id, table.side_of(table.decider))
    assert await contest.store.games.sql.value("SELECT count(*) FROM games") == 2
