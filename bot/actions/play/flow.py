"""How a table moves on after an action, up to the end of a game and of the match."""

from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.play.recording import note_down
from bot.domain.events import Event, FingerprintRenewed, GameFinished, MatchFinished, TableEvent, TableMoved
from bot.domain.play.moves import Throw
from bot.domain.play.table import Outcome, Table
from engine.match.actions import Action, Forfeit
from engine.match.match import Phase


def new_secret(tx: Transaction) -> str:
    return tx.random.randbytes(32).hex()


async def announce(tx: Transaction, event: TableEvent) -> None:
    """Saves the table as the event holds it."""
    await tx.store.tables.save(event.table)
    tx.emit(event)


async def act(tx: Transaction, table: Table, action: Action | Throw) -> None:
    if table.recording and not isinstance(action, Throw):
        return await note_down(tx, table, action)
    timer = table.timer.charged(table.match.decider, tx.running_time)
    return await move_on(tx, replace(table.after(action), timer=timer))


async def move_on(tx: Transaction, table: Table) -> None:
    """Go on to the next decision or the game's end."""
    people = [await tx.store.people.get(person) for person in table.people]
    by_hand = [person.id for person in people if person.settings.rolls_by_hand]
    newcomers = [person.id for person in people if not person.has_played]
    table = replace(table.advanced(by_hand, newcomers), timer=table.timer.restarted(tx.running_time))
    if table.match.in_game:
        return await announce(tx, TableMoved(table))
    result = table.match.results[-1]
    outcome = Outcome(result.winner, result.ending) if table.match.phase is Phase.MATCH_OVER else None
    table = await _settle(tx, table, outcome)
    game = await tx.store.games.add(table.id, table.game, table.transcript, tx.now)
    tx.emit(TableMoved(table))
    tx.emit(GameFinished(table, game))
    if outcome:
        tx.emit(MatchFinished(table, game))
    return None


async def forfeit(tx: Transaction, table: Table, giving_up: Forfeit) -> None:
    """A game of a match in which the loser has decided nothing is no game: only the match is lost."""
    if table.recording or (
        table.is_in_game and (not table.terms.length or table.has_decided(giving_up.side))
    ):
        await act(tx, table, giving_up)
    else:
        await close_table(tx, table, Outcome(1 - giving_up.side, giving_up.ending, walkover=True))


async def close_table(tx: Transaction, table: Table, outcome: Outcome) -> None:
    """End the match, with no result for a game that is on the board."""
    closed = await _settle(tx, table, outcome)
    if table.is_in_game:
        tx.emit(TableMoved(closed))
    tx.emit(MatchFinished(closed, await tx.store.games.last_of(table.id)))


async def retire_secret(tx: Transaction, table: Table) -> Table:
    retired = replace(table, cup=table.cup.retired(new_secret(tx)))
    await tx.store.tables.save(retired)
    if retired.cup.seeds != table.cup.seeds and table.is_running:
        tx.emit(FingerprintRenewed(retired))
    return retired


async def count_results(tx: Transaction, event: Event) -> None:
    """A subscriber, which keeps count of finished games and matches."""
    match event:
        case GameFinished(table, game):
            await tx.store.results.count_game(game, table.match)
            for side, seat in enumerate(table.seats):
                if seat.person and table.has_decided(side):
                    person = await tx.store.people.get(seat.person)
                    await tx.store.people.save(replace(person, has_played=True))
        case MatchFinished(Table(outcome=Outcome(winner=int(won))) as table):
            winner, loser = table.seats[won].person, table.seats[1 - won].person
            if winner and loser:
                await tx.store.contacts.count_win(winner, loser, bool(table.terms.length))


async def _settle(tx: Transaction, table: Table, outcome: Outcome | None) -> Table:
    if outcome:
        await tx.store.matches.finish(table.id, outcome)
    return await retire_secret(tx, replace(table, outcome=outcome, offers=frozenset()))
