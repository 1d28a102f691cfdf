"""An invite by link and a challenge, as their host and their guest see them."""

from typing import Annotated

from pydantic import StringConstraints

from bot.actions.lobby import invites
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Dialog, Postcard, link_to_share
from bot.dialogs.fields import clock_explained
from bot.domain.lobby import Invite, Standing, unseal
from bot.domain.play.timer import TimeControl
from bot.views.names import terms_of
from bot.words import Words
from bot.words.text import Text, lines

Code = Annotated[str, StringConstraints(pattern="^[0-9a-z-]{1,64}$")]


class ShowInvite(Command, code="invite"):
    invite: Code

    async def run(self, me: Actor) -> Reply:
        return Reply(await own_invite(await invites.as_host(me.tx, me.id, self.invite), me))


class ShareInvite(Command, code="share-invite"):
    invite: Code

    async def run(self, me: Actor) -> Reply:
        found, words = await invites.as_host(me.tx, me.id, self.invite), me.words
        title, text = (
            words("inline-title", variant=found.terms.variant),
            invitation(found, me.person.name, words),
        )
        return Reply(Postcard(title, text, _link(found, me), words("key-accept")))


class WithdrawInvite(Command, code="withdraw"):
    invite: Code

    async def run(self, me: Actor) -> Reply:
        await invites.withdraw(me.tx, me.id, meant_by(self.invite, me))
        return Reply(note=me.words("invite-withdrawn"))


class AcceptInvite(Command, code="accept"):
    invite: str

    async def run(self, me: Actor) -> Reply:
        return Reply(Place("table", await invites.accept(me.tx, me.id, meant_by(self.invite, me))))


class FollowInvite(Command, code="follow"):
    """Its link has opened the app. People also tap that link to come back to the game.

    A bare link tells no terms, so nobody is seated at a clock before they have seen it.
    """

    invite: str

    async def run(self, me: Actor) -> Reply | None:
        found = await me.tx.store.invites.find(self.invite)
        if found and found.host == me.id:
            is_open = found.standing(me.tx.now) is Standing.OPEN
            return Reply(await own_invite(found, me)) if is_open else None
        if found and found.closed is Standing.USED:
            for table in await me.tx.store.tables.running(me.id):
                if table.opponent_of(me.id) == found.host:
                    return Reply(Place("table", table.id))
        offered = await invites.as_guest(me.tx, me.id, meant_by(self.invite, me))
        if offered.clock is TimeControl.NONE:
            return await AcceptInvite(self.invite).run(me)
        return Reply(received_invite(offered, (await me.tx.store.people.get(offered.host)).name, me.words))


class DeclineInvite(Command, code="decline"):
    invite: str

    async def run(self, me: Actor) -> None:
        await invites.decline(me.tx, me.id, self.invite)


class RefuseChallenges(Command, code="no-challenges"):
    invite: Code
    from_anybody: bool | None = None
    """None until they have said."""

    async def run(self, me: Actor) -> Reply:
        words, found = me.words, await invites.as_guest(me.tx, me.id, self.invite)
        name = (await me.tx.store.people.get(found.host)).name
        if self.from_anybody is None:
            one = RefuseChallenges(self.invite, False).choice(words("key-refuse-one", name=name))
            every = RefuseChallenges(self.invite, True).choice(words("key-refuse-all"))
            return Reply(Dialog([words("refuse-whose")], [[one], [every], [Choice(words("key-cancel"))]]))
        await invites.refuse_challenges(me.tx, me.id, self.invite, self.from_anybody)
        done = words("refused-all") if self.from_anybody else words("refused-one", name=name)
        return Reply(Dialog([done]), closes=True)


def meant_by(code: str, me: Actor) -> invites.Code:
    return unseal(me.key, code) or code


async def own_invite(invite: Invite, me: Actor) -> Dialog:
    words, link = me.words, _link(invite, me)
    terms, withdraw = terms_of(invite.terms, words, invite.clock), to_withdraw(invite, words)
    if invite.venue:
        said = [words("heading", text=terms), words("invite-waits-in-group")]
        return Dialog(said, [[withdraw]], name=name_of_invite(invite))
    if invite.challenged:
        name = (await me.tx.store.people.get(invite.challenged)).name
        return Dialog(
            [words("challenge-sent", name=name, terms=terms)], [[withdraw]], name=name_of_invite(invite)
        )
    sharing = link_to_share(link, words("invite-share", terms=terms))
    rows = [
        [Choice(words("key-share"), ShareInvite(invite.code), "primary", sharing)],
        [Choice(words("key-copy-link"), copy=link), withdraw],
    ]
    return Dialog([words("invite-made", terms=terms, link=link)], rows, name=name_of_invite(invite))


def received_invite(invite: Invite, host: str, words: Words) -> Dialog:
    """In the guest's own chat or app."""
    rows = [[to_accept(invite, words)]]
    if invite.challenged:
        refuse = RefuseChallenges(invite.code).choice(words("key-refuse-challenges"))
        rows = [[to_accept(invite, words), to_decline(invite, words)], [refuse]]
    return Dialog([invitation(invite, host, words)], rows, name=name_of_invite(invite))


def invitation(invite: Invite, host: str, words: Words) -> Text:
    terms = terms_of(invite.terms, words, invite.clock)
    return lines(words("invite-received", name=host, terms=terms), terms_explained(invite, words))


def terms_explained(invite: Invite, words: Words) -> Text:
    scoring = words("scoring-explained", scoring=invite.terms.scoring, variant=invite.terms.variant)
    return lines(scoring, clock_explained(invite.clock, words))


def how_it_closed(invite: Invite, words: Words) -> Text:
    return words(
        "invite-closed", standing=invite.closed or "", terms=terms_of(invite.terms, words, invite.clock)
    )


def to_accept(invite: Invite, words: Words) -> Choice:
    return AcceptInvite(invite.code).choice(words("key-accept"), "success")


def to_decline(invite: Invite, words: Words) -> Choice:
    return DeclineInvite(invite.code).choice(words("key-decline"))


def to_withdraw(invite: Invite, words: Words) -> Choice:
    return WithdrawInvite(invite.code).choice(words("key-withdraw"))


def name_of_invite(invite: Invite) -> str:
    return f"invite:{invite.code}"


def link_to_board(invite: Invite, bot_link: str) -> str:
    """It needs the Main Mini App."""
    return f"{bot_link}?startapp={invite.code}"


def _link(invite: Invite, me: Actor) -> str:
    return link_to_board(invite, me.bot_link) if me.has_main_app else f"{me.bot_link}?start={invite.code}"
