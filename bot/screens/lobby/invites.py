"""An invite, as its host, its guest and a group see it."""

from urllib.parse import quote, urlencode

from bot.screens.buttons import AcceptInvite, WithdrawInvite
from bot.screens.screen import Key, Screen, keyboard
from bot.screens.viewpoint import terms_of
from bot.table.invite import Invite
from bot.words import Words, lines


def for_host(invite: Invite, bot_link: str, words: Words) -> Screen:
    link, terms = f"{bot_link}?start={invite.code}", terms_of(invite.terms, words, invite.clock)
    query = urlencode({"url": link, "text": words.plain("invite-share", terms=terms)}, quote_via=quote)
    share = f"https://t.me/share/url?{query}"
    keys = keyboard(
        [Key(words.plain("key-share"), url=share, style="primary")],
        [
            Key(words.plain("key-copy-link"), copy=link),
            WithdrawInvite(invite.code).key(words.plain("key-withdraw")),
        ],
    )
    return Screen(words("invite-made", terms=terms, link=link), keys)


def for_guest(invite: Invite, host: str, words: Words, in_group: bool = False) -> Screen:
    text = lines(
        words("invite-received", name=host, terms=terms_of(invite.terms, words, invite.clock)),
        words("scoring-explained", scoring=invite.terms.scoring, variant=invite.terms.variant),
        words("clock-explained") if invite.clock else None,
        words("invite-in-group") if in_group else None,
    )
    accept = AcceptInvite(invite.code).key(words.plain("key-accept"), "success")
    withdraw = WithdrawInvite(invite.code).key(words.plain("key-withdraw")) if in_group else None
    return Screen(text, keyboard([accept, withdraw]))


def closed(invite: Invite, words: Words) -> Screen:
    return Screen(
        words(
            "invite-closed", standing=invite.closed or "", terms=terms_of(invite.terms, words, invite.clock)
        )
    )
