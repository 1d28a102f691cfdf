"""What is told beside a result, such as the score between the two and what the dice gave each."""

from dataclasses import dataclass

from bot.domain.play.table import Origin, Seating, Table
from bot.domain.review.game import FinishedGame
from bot.store.database import Store
from bot.views.play.table import TableView
from bot.words import Words
from engine.match.actions import Ending
from engine.match.match import Result, Score
from engine.rules.position import Variant
from engine.rules.turn import Dice

DOUBLES_A_ROLL, PIPS_A_ROLL = 1 / 6, 49 / 6
"""On average, with a double counted four times."""


@dataclass(frozen=True)
class Recap:
    """Of a table between games, or after its last."""

    game: FinishedGame | None = None
    """The last that was played, with its review once that is there. Only for a player."""
    running_score: Score | None = None


async def recap_of(store: Store, table: Table, person: int) -> Recap:
    if person not in table.people:
        return Recap()
    last = await store.games.last_of(table.id)
    games = await store.games.with_reviews(last, whole_match=False) if last else []
    return Recap(next(iter(games), None), await _running_score(store, table, person))


def running_score_line(table: TableView, score: Score | None) -> str | None:
    name, kind = table.names[1 - table.side], "matches" if table.match.terms.length else "games"
    return score and table.words("running-score", name=name, mine=score[0], theirs=score[1], kind=kind)


def may_show_moves(table: TableView) -> bool:
    """Between the games of a match against a person, nothing that the engine thinks is shown unasked."""
    return table.scoreboard.game is not None and not (table.is_running and table.seating is Seating.FRIEND)


def dice_lines(table: TableView) -> list[str]:
    """A line for each side. The opening roll is left out, as it cannot be a double."""
    rolls = [(event.side, event.dice) for event in table.match.events if event.dice][1:]
    light, lines = table.viewpoint.light, []
    for side in (light, 1 - light) if table.scoreboard.game else ():
        if own := [dice for roller, dice in rolls if roller == side]:
            lines.append(_dice_line(table.viewpoint.disc(side), own, table.words))
    return lines


def cheer(result: Result | None, is_match_won: bool, variant: Variant, words: Words) -> str:
    """A win in a word or two."""
    if is_match_won:
        return words("cheer-match")
    if result and result.ending is Ending.BORNE_OFF and result.margin > 1:
        return words("game-margin", variant=variant, margin=result.margin)
    return words("cheer")


async def _running_score(store: Store, table: Table, person: int) -> Score | None:
    """In matches or else in single games, against this person or this level of the computer."""
    if (
        not table.outcome
        or table.outcome.winner is None
        or table.origin is Origin.POSITION
        or table.takes_rolls
    ):
        return None
    is_match, other = bool(table.terms.length), table.seats[1 - table.side_of(person)]
    if other.level:
        return await store.ladder.score_against(person, other.level, is_match)
    opponent = table.opponent_of(person)
    return await store.contacts.running_score(person, opponent, is_match) if opponent else None


def _dice_line(who: str, rolls: list[Dice], words: Words) -> str:
    return words(
        "dice-tally",
        who=who,
        doubles=str(sum(first == second for first, second in rolls)),
        usual_doubles=words.decimal(DOUBLES_A_ROLL * len(rolls), 1),
        pips=str(sum(4 * first if first == second else first + second for first, second in rolls)),
        usual_pips=words.decimal(PIPS_A_ROLL * len(rolls), 0),
    )
