"""Reviews: opening and browsing them, trying again, files in and out."""

from bot import limits
from bot.club.boards import redraw, table_of_slot
from bot.handlers.arrival import Upload
from bot.handlers.visit import Refusal, Toast, Visit
from bot.screens.buttons import Export, ListMoves, ShowMove, ShowReview, TryAgain
from bot.screens.review import move, summary
from bot.screens.review.study import Study
from bot.screens.screen import File, Screen
from bot.screens.viewpoint import names_of, terms_of
from bot.table.finished import FinishedGame
from bot.table.jobs import FileJob, PositionJob, ReviewJob
from bot.table.person import Seating
from bot.table.table import Drill, Seat, Table
from engine.dice import Cup
from engine.match.match import Match
from engine.match.record import Record
from engine.notation.ids import write_xgid
from engine.notation.mat.refusal import LARGEST_FILE, Cause
from engine.notation.mat.writer import write_match


async def show_review(visit: Visit, button: ShowReview) -> Toast | None:
    games = await _games(visit, button.game, button.whole_match)
    if any(game.review is None for game in games):
        await visit.store.jobs.add(ReviewJob(button.game, button.whole_match, (visit.person.id,)))
        return Toast(visit.words.plain("review-coming"))
    screen = summary.summary(games, visit.person)
    await (visit.show(screen) if button.in_place else visit.send(screen))
    return None


async def list_moves(visit: Visit, button: ListMoves) -> None:
    await visit.show(summary.move_list(await _study(visit, button.game), button))


async def show_move(visit: Visit, button: ShowMove) -> None:
    study, pressed = await _study(visit, button.game, button.decision), visit.arrival.pressed
    slot = await visit.store.letters.slot_of(visit.person.id, pressed.message) if pressed else None
    if (table_id := table_of_slot(slot)) and await visit.store.tables.find(table_id):
        await visit.store.tables.clear_drill(visit.person.id)  # It was given up, from its own menu.
    await visit.show(move.move(study, button.decision))


async def try_again(visit: Visit, button: TryAgain) -> None:
    study, me = await _study(visit, button.game, button.decision), visit.person
    made, game = study.decision(button.decision), study.game
    mine, theirs = Seat(me.id, study.names[made.side]), Seat(name=study.names[1 - made.side])
    seats = (theirs, mine) if made.side else (mine, theirs)
    drill = Drill(game.id, button.decision)
    await visit.store.tables.clear_drill(me.id)
    table = Table(0, Seating.COMPUTER, seats, game.sheet.before(made.index), Cup((), (0, 0)), drill=drill)
    await redraw(visit, await visit.store.tables.add(table), me.id)


async def practise(visit: Visit, _: str = "") -> None:
    blunder = await visit.store.results.serve_blunder(visit.person.id)
    if blunder is None:
        raise Refusal("nothing-to-practise")
    await try_again(visit, TryAgain(*blunder))


async def export(visit: Visit, button: Export) -> None:
    games, words = await _games(visit, button.game, button.whole_match), visit.words
    record = Record(names_of(games[0].seats, words), tuple(game.sheet.game for game in games))
    name = f"nardy-{'match' if button.whole_match else 'game'}-{games[0].id}.mat"
    caption = words("export", terms=terms_of(games[0].sheet.terms, words))
    await visit.send(Screen(caption, file=File(name, write_match(record))))


async def upload(visit: Visit, file: Upload) -> None:
    me = visit.person.id
    if file.size > LARGEST_FILE:
        raise Refusal("file-refused", cause=Cause.TOO_LARGE)
    if await visit.store.jobs.files_of(me) >= limits.WAITING_FILES:
        raise Refusal("too-many-files", most=limits.WAITING_FILES)
    await visit.store.jobs.add(FileJob(me, file.file_id), uploader=me)


async def weigh_position(visit: Visit, match: Match) -> None:
    me = visit.person.id
    if await visit.store.jobs.positions_of(me) >= limits.WAITING_POSITIONS:
        raise Refusal("slow-down")
    await visit.store.jobs.add(PositionJob(me, write_xgid(match)))


async def _games(visit: Visit, game_id: int, whole_match: bool) -> list[FinishedGame]:
    game = await visit.store.games.find(game_id)
    if game is None or not game.sides_of(visit.person.id):
        raise Refusal("not-your-table" if game else "button-gone")
    return await visit.store.games.of_series(game.series) if whole_match else [game]


async def _study(visit: Visit, game_id: int, decision: int = -1) -> Study:
    (game,) = await _games(visit, game_id, whole_match=False)
    if game.review is None or decision >= len(game.review.decisions):
        raise Refusal("button-gone")
    return Study(game, visit.person)
