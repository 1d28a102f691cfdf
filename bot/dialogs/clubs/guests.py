"""A club's list of guests, for its admins."""

from dataclasses import replace
from functools import partial

from bot.actions.clubs import guests
from bot.dialogs.clubs.rights import AboutClub, as_admin
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Reply
from bot.dialogs.dialog import Dialog, in_rows, paged
from bot.words import Words

PAGE = 16


class ListGuests(AboutClub, code="guests"):
    page: Count = 0

    async def run(self, me: Actor) -> Reply:
        known, words = await as_admin(me).tx.store.guests.of(self.club), me.words
        listed = [ShowGuest(self.club, guest).choice(name) for guest, name in known.items()]
        shown, turning = paged(listed, self.page, PAGE, partial(ListGuests, self.club), words)
        if not listed:
            return Reply(note=words("guests-none"))
        rows = [*in_rows(shown, 2), turning]
        return Reply(Dialog([words("guests-which")], rows, words("key-guests"), keeps_rows=True), closes=True)


class ShowGuest(AboutClub, code="guest"):
    guest: Count

    async def run(self, me: Actor) -> Reply:
        name, words = await guests.guest_name(as_admin(me), self.club, self.guest), me.words
        rows = [
            [RenameGuest(self.club, self.guest).choice(words("key-rename"))],
            [EraseGuest(self.club, self.guest).choice(words("key-erase-guest"))],
            [ListGuests(self.club).choice(words("key-manage-back"))],
        ]
        return Reply(Dialog([words("heading", text=name)], rows), closes=True)


class RenameGuest(AboutClub, code="rename-guest"):
    guest: Count
    text: str | None = None

    async def run(self, me: Actor) -> Reply:
        admin, words = as_admin(me), me.words
        if self.text is None:
            name = await guests.guest_name(admin, self.club, self.guest)
            said = [words("heading", text=name), words("guest-name-prompt")]
            return Reply(Dialog(said, [[self.choice(words("key-save"), "primary")]], takes_text=True))
        await guests.rename_guest(admin, self.club, self.guest, self.text)
        name = await guests.guest_name(admin, self.club, self.guest)
        return _done(self.club, words("guest-renamed", name=name), words)


class EraseGuest(AboutClub, code="erase-guest"):
    guest: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        admin, words = as_admin(me), me.words
        if self.is_sure:
            await guests.erase_guest(admin, self.club, self.guest)
            return _done(self.club, words("guest-erased"), words)
        name = await guests.guest_name(admin, self.club, self.guest)
        sure = replace(self, is_sure=True).choice(words("key-remove", name=name), "danger")
        back = ShowGuest(self.club, self.guest).choice(words("key-manage-back"))
        return Reply(Dialog([words("guest-erase-question", name=name)], [[sure], [back]]), closes=True)


def _done(club: int, news: str, words: Words) -> Reply:
    back = ListGuests(club).choice(words("key-manage-back"))
    return Reply(Dialog([news], [[back]], words("key-guests")), closes=True)
