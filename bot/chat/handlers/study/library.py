"""An uploaded match: whose it is, and deleting it."""

from bot.actions.study import uploads
from bot.chat.handlers.request import Request
from bot.chat.notices.coach import file_slot
from bot.chat.screens.coach.buttons import ClaimSide, DeleteUpload, ShowUpload
from bot.chat.screens.screen import Screen


async def show_upload(request: Request, page: ShowUpload) -> None:
    await uploads.own_upload(request.tx, request.person.id, page.match)
    await request.show(page)


async def claim_side(request: Request, button: ClaimSide) -> None:
    """A file's own message is redrawn once the person's other matches have followed."""
    if button.in_zip and button.side is None:
        await uploads.disown_rest(request.tx, request.person.id, button.match)
    else:
        await uploads.claim(request.tx, request.person.id, button.match, button.side)
    upload, pressed = (
        await uploads.own_upload(request.tx, request.person.id, button.match),
        request.arrival.pressed,
    )
    own_card = dict(await request.tx.store.messages.places_of(file_slot(upload.file or 0))).get(
        request.person.id
    )
    if not button.in_zip and pressed and pressed.id != own_card:
        await request.show(ShowUpload(button.match))


async def delete_upload(request: Request, button: DeleteUpload) -> None:
    await uploads.delete(request.tx, request.person.id, button.match)
    await request.show(Screen(request.html("upload-deleted")))
