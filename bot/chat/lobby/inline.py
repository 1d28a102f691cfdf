"""The invites that are offered to somebody who types the bot's name in another chat."""

from contextlib import suppress
from dataclasses import replace

from bot.actions.core import Transaction
from bot.actions.lobby.invites import offer
from bot.actions.lobby.people import arrive
from bot.chat.kit.arrival import InlineQuery
from bot.chat.kit.request import Notice
from bot.chat.kit.site import Site
from bot.chat.lobby.choices import choices_in, read_terms
from bot.chat.lobby.invites import Article, as_article
from bot.domain.person import Setup
from bot.words import Words
from engine.rules.position import Variant


async def offer_invites(tx: Transaction, site: Site, query: InlineQuery) -> list[Article]:
    """One for each game, with the named or usual one first. None for terms that are not understood."""
    host = await arrive(tx, query.user, query.name, query.language)
    if (setup := _terms(query.text, host.setup)) is None:
        return []
    variants = sorted(Variant, key=lambda variant: variant is not setup.variant)
    invites = [await offer(tx, site.key, host.id, replace(setup, variant=v)) for v in variants]
    return [as_article(invite, host.name, Words(host.language)) for invite in invites]


def _terms(text: str, usual: Setup) -> Setup | None:
    """A query comes at each keystroke, so an unknown last word is taken for half of one."""
    with suppress(Notice):
        return read_terms(text, usual)
    *whole, last = text.split()
    with suppress(Notice):
        if choices_in(last):
            return None
    with suppress(Notice):
        return read_terms(" ".join(whole), usual)
    return None
