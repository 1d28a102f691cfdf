"""What `/stats` should say, counted afresh by replaying the stored games."""

from collections import Counter, defaultdict

from bot.domain.play.moves import is_decision
from bot.domain.play.table import sides_of
from bot.store.review.results import CHARTED_GAMES, RIVALRIES
from engine.match.actions import Forfeit
from engine.match.match import Phase
from engine.review.totals import FEW_DECISIONS
from tests.bot.running.process import query

WITHOUT_GAMES = (
    "SELECT id FROM matches WHERE winner IS NOT NULL AND origin NOT IN ('position', 'file')"
    " AND id NOT IN (SELECT match_id FROM games)"
)
"""Those that were given up before the loser's first decision."""


async def check_statistics(club, users):
    """Returns the number of opponents whose lines were checked."""
    checked = 0
    for user in users:
        rivals, dice, prs = await _recount(club, user.id)
        shown = await club.service.core.database.archive().results.statistics(user.id)
        assert len(shown.rivalries) == min(len(rivals), RIVALRIES)
        for line in shown.rivalries:
            assert _figures(line) == rivals[line.variant, line.opponent and _who(line.opponent)]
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


def _who(seat):
    return seat.level, seat.person


async def _recount(club, person):
    """An upload counts once its sender has said who they were, but not for the dice."""
    store = club.service.core.database.archive()
    rivals, dice, prs = defaultdict(Counter), Counter(), defaultdict(list)
    counting = "SELECT games.id FROM games JOIN matches ON matches.id = match_id WHERE origin != 'position'"
    for (game_id,) in query(club.settings.database, f"{counting} ORDER BY games.ended, games.id"):
        if len(sides := (await store.games.find(game_id)).sides_of(person)) != 1:
            continue
        (game,), (side,) = await store.games.with_reviews(game_id, whole_match=False), sides
        end, table = game.transcript.game.end, await store.tables.find(game.match_id)
        rivals[end.terms.variant, table and _who(game.seats[1 - side])].update(
            _results(game, end, table, side)
        )
        if table:
            _check_was_played(game, end)
        if table and not table.takes_rolls:
            dice.update(_dice(game, end, side))
        decisions = game.review.decisions if game.review else ()
        losses = [made.loss for made in decisions if made.side == side and made.counted]
        if len(losses) >= FEW_DECISIONS:
            prs[end.terms.variant].append(500 * sum(losses) / len(losses))
    for (match_id,) in query(club.settings.database, WITHOUT_GAMES):
        table = await store.tables.find(match_id)
        if len(sides := sides_of(table.seats, person)) == 1:
            result = "matches_won" if table.outcome.winner == sides[0] else "matches_lost"
            rivals[table.terms.variant, _who(table.seats[1 - sides[0]])][result] += 1
    return rivals, dice, prs


def _results(game, end, table, side):
    if end.in_game:
        return {}
    result = end.results[-1]
    has_won = result.winner == side
    counts = {"games_won" if has_won else "games_lost": 1, "points": result.points * (1 if has_won else -1)}
    ending = result if end.phase is Phase.MATCH_OVER else table and table.outcome
    if end.terms.length and game.number == game.games_in_match and ending:
        counts["matches_won" if ending.winner == side else "matches_lost"] = 1
    return counts


def _dice(game, end, side):
    dice = Counter()
    for event in [event for event in end.events if event.dice][1:]:
        dice[event.side == side, "rolls"] += 1
        dice[event.side == side, "doubles"] += event.dice[0] == event.dice[1]
    for roll in game.review.luck if game.review else ():
        dice[roll.side == side, "luck"] += roll.amount
    return dice


def _check_was_played(game, end):
    last = game.transcript.game.actions[-1]
    if end.terms.length and isinstance(last, Forfeit):
        assert any(is_decision(event, last.side) for event in end.events)
