"""Reviews: opening and browsing them, trying again, files in and out."""

from bot.actions.study import exercises, files, reviews
from bot.chat.handlers.arrival import Upload
from bot.chat.handlers.request import Notice, Request, Toast
from bot.chat.screens.buttons import Export, GiveUp, ListMatchGames, ListMoves, ShowMove, ShowReview, TryAgain
from bot.domain.refusals import Cause, Refusal
from engine.notation.mat import refusal


async def show_review(request: Request, button: ShowReview) -> Toast | None:
    if not await reviews.ask_for_review(request.tx, request.person.id, button.game, button.whole_match):
        return Toast(request.words("review-coming"))
    await (request.show(button) if button.in_place else request.send(button))
    return None


async def browse(request: Request, page: ListMatchGames | ListMoves | ShowMove) -> None:
    await reviews.own_game(request.tx, request.person.id, page.game)
    if await request.tx.store.games.unreviewed(page.game, whole_match=False):
        raise Refusal(Cause.GONE)
    await request.show(page)


async def export(request: Request, page: Export) -> None:
    """Pressed again before the file has gone, it is still sent once."""
    await reviews.own_game(request.tx, request.person.id, page.game)
    await request.send(page, f"#{page.data}")


async def try_again(request: Request, button: TryAgain) -> None:
    await exercises.try_again(request.tx, request.person.id, button.game, button.decision)


async def give_up(request: Request, button: GiveUp) -> None:
    await exercises.give_up(request.tx, request.person.id, button.exercise)


async def upload(request: Request, file: Upload) -> None:
    if file.size > refusal.LARGEST_FILE:
        raise Notice("file-refused", cause=refusal.Cause.TOO_LARGE)
    await files.send_file(request.tx, request.person.id, file.file_id)


async def read_pasted(request: Request, text: str) -> bool:
    """False unless the text is a match, or a piece of one."""
    return await files.paste(request.tx, request.person.id, text)
