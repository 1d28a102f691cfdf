"""The people whom one has played by link: the running score, and a challenge."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.actions.lobby import invites
from bot.dialogs.codes import Count, PersonId
from bot.dialogs.command import Actor, Archive, Command, Gathered, Reply, Report
from bot.dialogs.dialog import Choice, Dialog, page_turns, shortened
from bot.dialogs.invites import own_invite, received_invite
from bot.dialogs.lobby import NewGame
from bot.domain.lobby import Contact
from bot.domain.person import Person
from bot.domain.play.table import Seating
from bot.views.names import dotted, name_of
from bot.words import Words

PAGE = 8


class ListContacts(Report, code="contacts"):
    page: Count = 0

    turns_in_place = True

    async def gather(self, given: Archive) -> Gathered:
        found = await given.store.contacts.linked(given.reader.id, self.page * PAGE, PAGE + 1)
        return partial(contact_list, found, self.page, given.reader)


class Challenge(Command, code="challenge"):
    person: PersonId

    async def run(self, me: Actor) -> Reply:
        made = await invites.challenge(me.tx, me.id, self.person)
        if made.host == me.id:
            return Reply(await own_invite(made, me))
        return Reply(received_invite(made, (await me.tx.store.people.get(made.host)).name, me.words))


def contact_list(contacts: Sequence[Contact], page: int, reader: Person) -> Dialog:
    """One more contact than fits shows that there is another page."""
    words = Words(reader.language)
    if not contacts and not page:
        invite = NewGame.of(Seating.FRIEND, reader.setup).choice(words("key-invite"), "primary")
        return Dialog([words("no-contacts")], [[invite]], words("key-contacts"))
    rows = [[to_challenge(contact, words)] for contact in contacts[:PAGE]]
    return Dialog([words("contacts")], [*rows, page_turns(page, len(contacts) > PAGE, ListContacts, words)])


def to_challenge(contact: Contact, words: Words) -> Choice:
    (won, lost), (matches_won, matches_lost) = contact.games, contact.matches
    has_matches = any(contact.matches)
    score = dotted(
        words("contact-games", won=won, lost=lost) if won or lost or not has_matches else "",
        words("statistics-matches", won=matches_won, lost=matches_lost) if has_matches else "",
    )
    seat = contact.seat
    assert seat.person
    name, short = (name_of(replace(seat, name=each), 1, words) for each in (seat.name, shortened(seat.name)))
    return Choice(name, Challenge(seat.person), detail=score, short_label=short)
