"""Reviews: opening and browsing them, files in and out."""

from bot.actions.review import reviews, uploads
from bot.chat.kit import on
from bot.chat.kit.arrival import Document
from bot.chat.kit.buttons import (
    ClaimSide,
    DeleteUpload,
    Export,
    ListGames,
    ListMatchGames,
    ListMoves,
    ShowMove,
    ShowReview,
    ShowUpload,
)
from bot.chat.kit.request import Notice, Request, Toast
from bot.chat.kit.screen import Screen
from bot.chat.review.notices import file_slot
from bot.domain.refusals import Cause, Refusal
from engine.notation.mat import refusal


@on.press
async def show_review(request: Request, button: ShowReview) -> Toast | None:
    if not await reviews.ask_for_review(request.tx, request.id, button.game, button.whole_match):
        return Toast(request.words("review-coming"))
    await (request.show(button) if button.in_place else request.send(button))
    return None


@on.press
async def browse(request: Request, page: ListMatchGames | ListMoves | ShowMove) -> None:
    await reviews.own_game(request.tx, request.id, page.game)
    if await request.tx.store.games.unreviewed(page.game, whole_match=False):
        raise Refusal(Cause.GONE)
    await request.show(page)


@on.press
async def export(request: Request, page: Export) -> None:
    """Pressed again before the file has gone, it is still sent once."""
    await reviews.own_game(request.tx, request.id, page.game)
    await request.send(page, f"#{page.data}")


async def upload(request: Request, file: Document) -> None:
    if file.size > refusal.LARGEST_FILE:
        raise Notice("file-refused", cause=refusal.FileCause.TOO_LARGE)
    await uploads.send_file(request.tx, request.id, file.file_id)


async def read_pasted(request: Request, text: str) -> bool:
    """False unless the text is a match, or a piece of one."""
    return await uploads.paste(request.tx, request.id, text)


@on.press
async def show_upload(request: Request, page: ShowUpload) -> None:
    await uploads.own_upload(request.tx, request.id, page.match)
    await request.show(page)


@on.press
async def claim_side(request: Request, button: ClaimSide) -> None:
    """A file's own message is redrawn once the person's other matches have followed."""
    if button.in_zip and button.side is None:
        await uploads.disown_rest(request.tx, request.id, button.match)
    else:
        await uploads.claim(request.tx, request.id, button.match, button.side)
    upload, pressed = (
        await uploads.own_upload(request.tx, request.id, button.match),
        request.arrival.pressed,
    )
    own_card = dict(await request.tx.store.messages.places_of(file_slot(upload.file or 0))).get(request.id)
    if not button.in_zip and pressed and pressed.id != own_card:
        await request.show(ShowUpload(button.match))


@on.press
async def delete_upload(request: Request, button: DeleteUpload) -> None:
    await uploads.delete(request.tx, request.id, button.match)
    await request.show(Screen(request.chat_words("upload-deleted")))


@on.command("review")
async def review_command(request: Request, _: str) -> ListGames:
    return ListGames(0, finished_only=True)
