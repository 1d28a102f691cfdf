"""An invite, as its host, its guest and a group see it."""

from urllib.parse import quote, urlencode

from bot.chat.markup import lines, markup
from bot.chat.screens.buttons import AcceptInvite, WithdrawInvite
from bot.chat.screens.screen import Key, Screen, keyboard
from bot.domain.club.invite import Invite
from bot.domain.play.timer import TimeControl
from bot.views.names import terms_of
from bot.words import Words


def slot_of(invite: Invite) -> str:
    return f"invite:{invite.code}"


def for_host(invite: Invite, bot_link: str, words: Words) -> Screen:
    html, link, terms = (
        markup(words),
        f"{bot_link}?start={invite.code}",
        terms_of(invite.terms, words, invite.clock),
    )
    query = urlencode({"url": link, "text": words("invite-share", terms=terms)}, quote_via=quote)
    keys = keyboard(
        [Key(words("key-share"), url=f"https://t.me/share/url?{query}", style="primary")],
        [Key(words("key-copy-link"), copy=link), WithdrawInvite(invite.code).key(words("key-withdraw"))],
    )
    return Screen(html("invite-made", terms=terms, link=link), keys)


def for_guest(invite: Invite, host: str, words: Words, in_group: bool = False) -> Screen:
    html = markup(words)
    text = lines(
        html("invite-received", name=host, terms=terms_of(invite.terms, words, invite.clock)),
        html("scoring-explained", scoring=invite.terms.scoring, variant=invite.terms.variant),
        None if invite.clock is TimeControl.NONE else html("clock-explained", clock=invite.clock),
        html("invite-in-group") if in_group else None,
    )
    accept = AcceptInvite(invite.code).key(words("key-accept"), "success")
    withdraw = WithdrawInvite(invite.code).key(words("key-withdraw")) if in_group else None
    return Screen(text, keyboard([accept, withdraw]))


def closed(invite: Invite, words: Words) -> Screen:
    html, terms = markup(words), terms_of(invite.terms, words, invite.clock)
    return Screen(html("invite-closed", standing=invite.closed or "", terms=terms), silent=True)
