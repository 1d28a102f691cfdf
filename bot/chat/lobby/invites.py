"""An invite, as its host, its guest and a group see it."""

from dataclasses import dataclass
from urllib.parse import quote, urlencode

from bot.chat.kit.buttons import AcceptInvite, DeclineInvite, WithdrawInvite
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.domain.lobby.invite import Invite
from bot.domain.play.timer import TimeControl
from bot.views.names import terms_of
from bot.words import Words
from bot.words.text import Text, lines, styled


@dataclass(frozen=True)
class Article:
    """An entry in inline mode's list, and the message that choosing it sends."""

    title: str
    description: str
    screen: Screen


def slot_of(invite: Invite) -> str:
    return f"invite:{invite.code}"


def for_host(invite: Invite, bot_link: str, words: Words) -> Screen:
    link, terms = (f"{bot_link}?start={invite.code}", terms_of(invite.terms, words, invite.clock))
    if invite.venue:
        text = lines(words("heading", text=terms), words("invite-waits-in-group"))
        return Screen(text, keyboard([_withdraw(invite, words)]))
    query = urlencode({"url": link, "text": words("invite-share", terms=terms)}, quote_via=quote)
    keys = keyboard(
        [Key(words("key-share"), url=f"https://t.me/share/url?{query}", style="primary")],
        [Key(words("key-copy-link"), copy=link), _withdraw(invite, words)],
    )
    return Screen(words("invite-made", terms=terms, link=link), keys)


def for_guest(invite: Invite, host: str, words: Words) -> Screen:
    return Screen(_received(invite, host, words), keyboard([_accept(invite, words)]))


def for_group(invite: Invite, host: str, challenged: str, words: Words) -> Screen:
    accept, withdraw = (_accept(invite, words), _withdraw(invite, words))
    if invite.guest is None:
        text = lines(_received(invite, host, words), words("invite-in-group"))
        return Screen(text, keyboard([accept, withdraw]))
    if person := invite.guest.person:  # A link calls them as a username would.
        challenged = styled(f"person {person}", challenged)
    terms = terms_of(invite.terms, words, invite.clock)
    text = lines(
        words("challenge", name=host, guest=challenged, terms=terms),
        _explained(invite, words),
        words("challenge-in-group"),
    )
    return Screen(text, keyboard([accept, DeclineInvite(invite.code).key(words("key-decline"))], [withdraw]))


def as_article(invite: Invite, host: str, words: Words) -> Article:
    screen = Screen(
        _received(invite, host, words), keyboard([_accept(invite, words), _withdraw(invite, words)])
    )
    title = words("inline-title", variant=invite.terms.variant)
    return Article(title, terms_of(invite.terms, words, invite.clock), screen)


def closed(invite: Invite, words: Words, way_to_board: str | None = None) -> Screen:
    terms = terms_of(invite.terms, words, invite.clock)
    keys = keyboard([Key(words("key-open-bot"), url=way_to_board) if way_to_board else None])
    return Screen(words("invite-closed", standing=invite.closed or "", terms=terms), keys, silent=True)


def _received(invite: Invite, host: str, words: Words) -> Text:
    terms = terms_of(invite.terms, words, invite.clock)
    return lines(words("invite-received", name=host, terms=terms), _explained(invite, words))


def _explained(invite: Invite, words: Words) -> Text:
    return lines(
        words("scoring-explained", scoring=invite.terms.scoring, variant=invite.terms.variant),
        None if invite.clock is TimeControl.NONE else words("clock-explained", clock=invite.clock),
    )


def _accept(invite: Invite, words: Words) -> Key:
    return AcceptInvite(invite.code).key(words("key-accept"), "success")


def _withdraw(invite: Invite, words: Words) -> Key:
    return WithdrawInvite(invite.code).key(words("key-withdraw"))
