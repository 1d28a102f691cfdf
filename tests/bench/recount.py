"""What `/stats` should say, counted afresh by replaying the stored games."""

from collections import Counter, defaultdict

from bot.store.study.results import CHARTED_GAMES, RIVALRIES
from engine.match.actions import Forfeit, Play
from engine.match.match import Phase
from engine.review.totals import FEW_DECISIONS
from tests.bot.running.process import query


async def check_statistics(club, users):
    """Returns the number of opponents whose lines were checked."""
    checked = 0
    for user in users:
        rivals, dice, prs = await _recount(club, user.id)
        shown = await club.service.core.database.archive().results.statistics(user.id)
        assert len(shown.rivalries) == min(len(rivals), RIVALRIES)
        for line in shown.rivalries:
            assert _figures(line) == rivals[line.variant, line.opponent.level, line.opponent.person]
        for own, tally in ((True, shown.mine), (False, shown.theirs)):
            assert (tally.rolls, tally.doubles) == (dice[own, "rolls"], dice[own, "doubles"])
            assert abs(tally.luck - dice[own, "luck"]) < 1e-6
        for variant, charted in shown.prs.items():
            assert [round(pr, 6) for pr in charted] == [round(pr, 6) for pr in prs[variant][-CHARTED_GAMES:]]
        checked += len(shown.rivalries)
    return checked


def _figures(rivalry):
    names = ("games_won", "games_lost", "points", "matches_won", "matches_lost")
    return Counter({name: getattr(rivalry, name) for name in names})


async def _recount(club, person):
    store = club.service.core.database.archive()
    rivals, dice, prs = defaultdict(Counter), Counter(), defaultdict(list)
    played = "SELECT games.id FROM games JOIN tables ON tables.id = match_id ORDER BY games.id"
    for (game_id,) in query(club.settings.database, played):
        if len(sides := (await store.games.find(game_id)).sides_of(person)) != 1:
            continue
        (game,), (side,) = await store.games.with_reviews(game_id, whole_match=False), sides
        end, other = game.transcript.game.end, game.seats[1 - side]
        _check_was_played(game, end)
        result, tally = end.results[-1], rivals[end.terms.variant, other.level, other.person]
        tally["games_won" if result.winner == side else "games_lost"] += 1
        tally["points"] += result.points if result.winner == side else -result.points
        table = await store.tables.find(game.match_id)
        if end.terms.length and game.number == game.games_in_match and table.outcome:
            winner = result.winner if end.phase is Phase.MATCH_OVER else table.outcome.winner
            tally["matches_won" if winner == side else "matches_lost"] += 1
        for event in [event for event in end.events if event.dice][1:]:
            dice[event.side == side, "rolls"] += 1
            dice[event.side == side, "doubles"] += event.dice[0] == event.dice[1]
        if game.review:
            for roll in game.review.luck:
                dice[roll.side == side, "luck"] += roll.amount
            losses = [made.loss for made in game.review.decisions if made.side == side and made.counted]
            if len(losses) >= FEW_DECISIONS:
                prs[end.terms.variant].append(500 * sum(losses) / len(losses))
    return rivals, dice, prs


def _check_was_played(game, end):
    last = game.transcript.game.actions[-1]
    if game.number > 1 and isinstance(last, Forfeit):
        assert any(event.side == last.side and isinstance(event.action, Play) for event in end.events)
