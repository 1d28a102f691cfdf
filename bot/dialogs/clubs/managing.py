"""An admin's controls of a tournament that is under way."""

from dataclasses import replace
from functools import partial

from bot.actions.clubs import guests, organising, reporting
from bot.dialogs.clubs.reporting import score_rows
from bot.dialogs.clubs.rights import AboutTournament
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Length, Reply
from bot.dialogs.dialog import Choice, Dialog, Rows, in_rows, paged
from bot.domain import limits
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import UNDER_WAY, Stage, Tournament
from bot.domain.refusals import Cause, Refusal
from bot.views.clubs.names import plan_heading, player_names, round_name, title_line
from bot.views.clubs.pairings import mark, pair_line, report_line
from bot.words import Words
from bot.words.text import lines, paragraphs

PAIRINGS, ENTRANTS = 8, 16
"""On a page."""
KNOWN_GUESTS = 30
"""How many are named, so that they are spelt as before."""


class Manage(AboutTournament, code="manage"):
    async def run(self, me: Actor) -> Reply:
        admin, found = await self.organised(me, *UNDER_WAY, Stage.FINISHED)
        await organising.resume(admin, found)
        return Reply(controls(found, me.words), closes=True)


class StartTournament(AboutTournament, code="draw"):
    async def run(self, me: Actor) -> Reply:
        return done(me, await organising.start(*await self.organised(me, Stage.SIGN_UP), me.id))


class AddGuests(AboutTournament, code="add-guests"):
    text: str | None = None

    async def run(self, me: Actor) -> Reply:
        (admin, found), words = await self.organised(me, *UNDER_WAY), me.words
        if self.text is not None:
            joined = await guests.enter_guests(admin, found, self.text)
            return done(me, joined, words("guests-added", count=len(joined.entrants) - len(found.entrants)))
        known = await me.tx.store.guests.of(found.venue.club)
        absent = [name for guest, name in known.items() if found.player_of(-guest) is None][:KNOWN_GUESTS]
        said = [
            title_line(found, words),
            words("guests-prompt"),
            words("guests-known", names=", ".join(absent)) if absent else None,
        ]
        return Reply(Dialog(said, [[self.choice(words("key-add"), "primary")]], takes_text=True))


class ListPairings(AboutTournament, code="bouts"):
    """Those that wait for an admin come first, then those that are open, then the latest."""

    page: Count = 0

    async def run(self, me: Actor) -> Reply:
        _, found = await self.organised(me, Stage.PLAYING, Stage.FINISHED)
        return ask(me, found, *pairing_list(found, self.page, me.words))


class SetResult(AboutTournament, code="result"):
    """Until `is_sure` it asks which of the two has won. At real boards it then asks for the score."""

    round: Count
    winner: Count
    loser: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        (admin, found), words = await self.organised(me, Stage.PLAYING, Stage.FINISHED), me.words
        pairing = organising.pairing_to_rule(found, self.round, self.winner, self.loser)
        if not self.is_sure:
            return ask(me, found, *who_has_won(found, pairing, words))
        if not found.plan.at_boards:
            return _after_result(me, pairing, await organising.set_result(admin, found, pairing, self.winner))
        names, enter = (
            player_names(found, words),
            partial(EnterScore, found.id, self.round, self.winner, self.loser),
        )
        walkover = enter().choice(words("key-walkover", name=names[self.loser]))
        asked = words("manage-which-score", winner=names[self.winner], loser=names[self.loser])
        return ask(me, found, asked, [*score_rows(found, enter), [walkover]])


class EnterScore(AboutTournament, code="score"):
    round: Count
    winner: Count
    loser: Count
    conceded: Length | None = None
    """The loser's points, unless it is a walkover."""

    async def run(self, me: Actor) -> Reply:
        admin, found = await self.organised(me, Stage.PLAYING, Stage.FINISHED)
        pairing = organising.pairing_to_rule(found, self.round, self.winner, self.loser)
        return _after_result(
            me, pairing, await reporting.enter_result(admin, found, pairing, self.winner, self.conceded)
        )


class AcceptReport(AboutTournament, code="accept-report"):
    """Unlike a score that is entered, it overrules nothing that has happened since it was offered."""

    round: Count
    winner: Count
    loser: Count
    conceded: Length

    async def run(self, me: Actor) -> Reply:
        _, found = await self.organised(me, Stage.PLAYING)
        pairing = organising.pairing_to_rule(found, self.round, self.winner, self.loser)
        if pairing.report != reporting.final_score(found, pairing.side_of(self.winner), self.conceded):
            raise Refusal(Cause.REPORT_CHANGED if pairing.is_open else Cause.PAIRING_DECIDED)
        return await EnterScore(found.id, self.round, self.winner, self.loser, self.conceded).run(me)


class NameTournament(AboutTournament, code="name"):
    text: str | None = None

    async def run(self, me: Actor) -> Reply:
        admin, found = await self.organised(me, *UNDER_WAY, Stage.FINISHED)
        if self.text is None:
            return Reply(name_prompt(self, found, me.words))
        return done(me, await organising.rename(admin, found, self.text))


class ListEntrants(AboutTournament, code="entrants"):
    page: Count = 0

    async def run(self, me: Actor) -> Reply:
        (_, found), words = await self.organised(me, *UNDER_WAY), me.words
        names, unreachable = player_names(found, words), await me.tx.store.tournaments.unreachable(found.id)
        listed = [
            RemoveEntrant(found.id, one.who).choice(names[n] + " ⚠️" * (one.who in unreachable))
            for n, one in sorted(enumerate(found.entrants), key=lambda item: names[item[0]].casefold())
            if one.who and found.is_in(n)
        ]
        shown, turning = paged(listed, self.page, ENTRANTS, partial(ListEntrants, found.id), words)
        question = words("manage-which-player" if listed else "manage-no-players")
        return ask(me, found, question, [*in_rows(shown, 2), turning])


class RemoveEntrant(AboutTournament, code="remove"):
    person: int
    """Or a guest, as by `Entrant.who`."""
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        (admin, found), words = await self.organised(me, *UNDER_WAY), me.words
        if self.is_sure:
            return done(me, await organising.remove(admin, found, self.person))
        name = player_names(found, words)[organising.player_to_remove(found, self.person)]
        sure = replace(self, is_sure=True).choice(words("key-remove", name=name), "danger")
        return ask(me, found, words("manage-remove-question", name=name), [[sure]])


class Redraw(AboutTournament, code="redraw"):
    round: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        (admin, found), words = await self.organised(me, Stage.PLAYING), me.words
        if self.is_sure:
            return done(me, await organising.redraw(admin, found, self.round))
        return ask(
            me,
            found,
            words("redraw-question", round=round_name(found, found.round, words)),
            [[to_redraw(found, words)]],
        )


class EndEarly(AboutTournament, code="end-early"):
    last_round: Count | None = None

    async def run(self, me: Actor) -> Reply:
        (admin, found), words = await self.organised(me, Stage.PLAYING), me.words
        if self.last_round is not None:
            return done(me, await organising.end_early(admin, found, self.last_round))
        rows = [
            [EndEarly(found.id, number).choice(words("key-end-after", round=number), "danger")]
            for number in reversed(found.early_ends)
        ]
        return ask(me, found, words("end-early-question", round=found.round), rows)


class CancelTournament(AboutTournament, code="scrap"):
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        (admin, found), words = await self.organised(me, *UNDER_WAY), me.words
        if self.is_sure:
            return done(me, await organising.cancel(admin, found))
        sure = replace(self, is_sure=True).choice(words("key-cancel-for-good"), "danger")
        return ask(me, found, words("manage-cancel-question"), [[sure]])


def to_redraw(tournament: Tournament, words: Words) -> Choice:
    return Redraw(tournament.id, tournament.round, is_sure=True).choice(words("key-redraw"), "danger")


def to_set_result(tournament: Tournament, pairing: Pairing) -> SetResult:
    first, second = (player for player in pairing.players if player is not None)
    return SetResult(tournament.id, pairing.round, first, second)


def name_prompt(command: AboutTournament, tournament: Tournament, words: Words) -> Dialog:
    said = [title_line(tournament, words), words("name-prompt", most=limits.NAME_LENGTH)]
    return Dialog(said, [[command.choice(words("key-save"), "primary")]], takes_text=True)


def pairing_list(tournament: Tournament, page: int, words: Words) -> tuple[str, Rows]:
    names = player_names(tournament, words)

    def choice(pairing: Pairing) -> Choice:
        ticked = [f"✓ {name}" if player == pairing.winner else name for player, name in enumerate(names)]
        earlier = (
            f"{round_name(tournament, pairing.round, words)}: " if pairing.round < tournament.round else ""
        )
        label = "❗ " * tournament.awaits_admin(pairing) + earlier + pair_line(pairing, ticked)
        return to_set_result(tournament, pairing).choice(label)

    listed = sorted(
        filter(tournament.can_rule, tournament.pairings),
        key=lambda one: (not tournament.awaits_admin(one), not one.is_open, -one.round),
    )
    shown, turning = paged(listed, page, PAIRINGS, partial(ListPairings, tournament.id), words)
    return words("manage-which-pairing"), [*([choice(one)] for one in shown), turning]


def who_has_won(tournament: Tournament, pairing: Pairing, words: Words) -> tuple[str, Rows]:
    """A score that has been reported is accepted with one tap."""
    names, asked = player_names(tournament, words), to_set_result(tournament, pairing)
    pairs = (asked.winner, asked.loser), (asked.loser, asked.winner)
    rows = [
        [SetResult(tournament.id, pairing.round, *pair, True).choice(words("key-wins", name=names[pair[0]]))]
        for pair in pairs
    ]
    first, second = names[asked.winner], names[asked.loser]
    if not pairing.board:
        return words("manage-who-wins", first=first, second=second), rows
    if score := pairing.report:
        accept = AcceptReport(tournament.id, pairing.round, *pairs[score[1] > score[0]], min(score))
        rows.insert(
            0, [accept.choice(words("key-accept-score", score=f"{max(score)}:{min(score)}"), "success")]
        )
    question = lines(
        words("manage-board", round=round_name(tournament, pairing.round, words), board=pairing.board),
        words("manage-who-won", first=first, second=second),
        report_line(pairing, names, words),
        words("manage-disputed") if pairing.is_disputed else None,
        None
        if pairing.is_open
        else words("manage-result-now", score=f"{mark(pairing, 0)}:{mark(pairing, 1)}"),
    )
    return question, rows


def urgent_controls(tournament: Tournament, words: Words) -> list[Choice]:
    """Those that the app's live view shows without being asked."""
    is_signing_up = tournament.stage is Stage.SIGN_UP
    takes_guests = tournament.plan.at_boards and (is_signing_up or tournament.takes_latecomers)
    return [
        *[StartTournament(tournament.id).choice(words("key-start-now"), "success")] * is_signing_up,
        *[AddGuests(tournament.id).choice(words("key-add-guests"))] * takes_guests,
    ]


def controls(tournament: Tournament, words: Words, news: str | None = None) -> Dialog:
    number, heading = tournament.id, plan_heading(tournament, words)
    can_rule = any(map(tournament.can_rule, reversed(tournament.pairings)))
    results = [ListPairings(number).choice(words("key-set-result")) if can_rule else None]
    rename = [NameTournament(number).choice(words("key-rename"))]
    if tournament.is_over:
        said = paragraphs(heading, news, words("wrong-stage", stage=tournament.stage))
        return Dialog([said], [results, rename] * (tournament.stage is Stage.FINISHED))
    can_redraw = tournament.can_redraw and not tournament.awaits_draw
    rows: Rows = [
        results,
        *([choice] for choice in urgent_controls(tournament, words)),
        [ListEntrants(number).choice(words("key-remove-player"))],
        [Redraw(number, tournament.round).choice(words("key-redraw")) if can_redraw else None],
        rename,
        [EndEarly(number).choice(words("key-end-early")) if tournament.early_ends else None],
        [CancelTournament(number).choice(words("key-cancel-tournament"))],
    ]
    return Dialog([paragraphs(heading, news, words("manage"))], rows)


def ask(me: Actor, tournament: Tournament, question: str, rows: Rows) -> Reply:
    """The way back comes last, so an answer for good does not sit where the key that asked just was."""
    back = (
        Choice(me.words("key-cancel"))
        if me.is_in_app
        else Manage(tournament.id).choice(me.words("key-manage-back"))
    )
    return Reply(
        Dialog([title_line(tournament, me.words), question], [*rows, [back]], keeps_rows=True), closes=True
    )


def done(me: Actor, changed: Tournament, news: str | None = None) -> Reply:
    """The app has the tournament on its screen, and the chat goes back to the controls."""
    note = news or me.words("manage-done")
    return Reply(None if me.is_in_app else controls(changed, me.words, news), note, closes=True)


def _after_result(me: Actor, old: Pairing, changed: Tournament) -> Reply:
    """A new winner of an earlier Swiss round raises the question of the present one's pairs."""
    words, new = me.words, changed.pairing_of(old.players[0], old.round)
    is_overturned = new is not None and new.winner != old.winner and not old.is_open
    if is_overturned and old.round < changed.round and changed.can_redraw:
        keep = Choice(words("key-keep-pairs"), None if me.is_in_app else Manage(changed.id))
        asked = words("redraw-after-correction", round=round_name(changed, changed.round, words))
        return Reply(
            Dialog([title_line(changed, words), asked], [[to_redraw(changed, words)], [keep]]), closes=True
        )
    if changed.plan.at_boards and not (me.is_in_app or changed.is_over or changed.awaits_draw):
        return replace(ask(me, changed, *pairing_list(changed, 0, words)), note=words("manage-done"))
    return done(me, changed)
