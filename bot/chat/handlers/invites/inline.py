"""The invites that are offered to somebody who types the bot's name in another chat."""

from contextlib import suppress
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.people import arrive
from bot.chat.handlers.arrival import InlineQuery
from bot.chat.handlers.play.choices import read_choices
from bot.chat.handlers.request import Notice
from bot.chat.screens.lobby.invites import Article, as_article
from bot.chat.site import Site
from bot.domain.invites.sealed import seal
from bot.domain.person import Setup
from bot.words import Words
from engine.rules.position import Variant


async def offer_invites(tx: Transaction, site: Site, query: InlineQuery) -> list[Article]:
    """One for each game, with the named or usual one first."""
    host = await arrive(tx, query.user, query.name, query.language)
    understood = [word for word in query.text.split() if _is_understood(word)]
    _, setup = read_choices(" ".join(understood), host.setup)
    variants = sorted(Variant, key=lambda variant: variant is not setup.variant)
    invites = (seal(site.key, host.id, replace(setup, variant=v), tx.now, tx.random) for v in variants)
    return [as_article(invite, host.name, Words(host.language)) for invite in invites]


def _is_understood(word: str) -> bool:
    """A query comes at each keystroke, so its last word is mostly half of one."""
    with suppress(Notice):
        return bool(read_choices(word, Setup()))
    return False
