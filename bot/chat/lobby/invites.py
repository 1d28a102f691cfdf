"""An invite, as its guest and a group see it."""

from dataclasses import dataclass

from bot.chat.kit.buttons import AcceptInvite, DeclineInvite
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.fields import clock_explained
from bot.dialogs.lobby import to_withdraw
from bot.domain.lobby import Invite
from bot.views.names import terms_of
from bot.words import Words
from bot.words.text import Text, lines, styled


@dataclass(frozen=True)
class Article:
    """An entry in inline mode's list, and the message that choosing it sends."""

    title: str
    description: str
    screen: Screen


def for_guest(invite: Invite, host: str, words: Words) -> Screen:
    return Screen(_received(invite, host, words), keyboard([_accept(invite, words)]))


def for_group(invite: Invite, host: str, challenged: str, words: Words) -> Screen:
    accept, withdraw = (_accept(invite, words), to_withdraw(invite, words))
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
        _received(invite, host, words), keyboard([_accept(invite, words), to_withdraw(invite, words)])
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
    scoring = words("scoring-explained", scoring=invite.terms.scoring, variant=invite.terms.variant)
    return lines(scoring, clock_explained(invite.clock, words))


def _accept(invite: Invite, words: Words) -> Key:
    return AcceptInvite(invite.code).key(words("key-accept"), "success")
