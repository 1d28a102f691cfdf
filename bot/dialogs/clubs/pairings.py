"""A player's own part in a tournament: entering, their pairing, and leaving."""

from bot.actions.clubs import entering
from bot.actions.clubs.progress import tournament_at
from bot.dialogs.clubs.reporting import reporting_state
from bot.dialogs.clubs.rights import AboutTournament
from bot.dialogs.codes import Count
from bot.dialogs.command import Actor, Command, Place, Reply
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.fields import clock_explained
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import UNDER_WAY, Stage, Tournament
from bot.views.clubs.names import deadline_of, player_names, round_name, tournament_title, winner_line
from bot.views.clubs.pairings import PairingView, pairing_views
from bot.views.names import dotted
from bot.words import Words
from bot.words.text import Text, lines, paragraphs


class Join(AboutTournament, code="join"):
    async def run(self, me: Actor) -> Reply:
        await self.check_member(me)
        found = await tournament_at(me.tx, self.tournament, *UNDER_WAY)
        await entering.join(me.tx, me.person, found.venue.club, found.id)
        return Reply(note=me.words("joined"))


class Unjoin(Command, code="unjoin"):
    """Before the start, when it costs nothing."""

    tournament: Count

    async def run(self, me: Actor) -> Reply:
        await entering.withdraw(me.tx, await tournament_at(me.tx, self.tournament, Stage.SIGN_UP), me.id)
        return Reply(note=me.words("entry-withdrawn"))


class GetReady(Command, code="bout-ready"):
    tournament: Count
    round: Count

    async def run(self, me: Actor) -> Reply:
        table = await entering.get_ready(me.tx, me.id, self.tournament, self.round)
        return Reply(Place("table", table)) if table else Reply(note=me.words("pairing-ready-noted"))


class Retire(Command, code="retire"):
    tournament: Count
    is_sure: bool = False

    async def run(self, me: Actor) -> Reply:
        found, words = await tournament_at(me.tx, self.tournament, Stage.PLAYING), me.words
        entering.player_in(found, me.id)
        if self.is_sure:
            await entering.withdraw(me.tx, found, me.id)
            return Reply(closes=True)
        sure = Retire(found.id, is_sure=True).choice(words("key-retire-for-good"), "danger")
        asked = [tournament_title(found, words), words("retire-question")]
        return Reply(Dialog(asked, [[Choice(words("key-cancel")), sure]]))


def to_join(tournament: Tournament, words: Words) -> Choice | None:
    is_open = entering.is_open_to_members(tournament)
    return Join(tournament.id).choice(words("key-join"), "success") if is_open else None


def to_retire(tournament: int, words: Words) -> Choice:
    return Retire(tournament).choice(words("key-retire"))


def readiness(pairing: PairingView, words: Words) -> Dialog:
    """Of a match online that has yet to start."""
    state = words("pairing-to-start")
    if pairing.is_awaited:
        state = words("pairing-opponent-ready", name=pairing.opponent)
    elif pairing.is_ready:
        state = words(
            "pairing-ready-briefly" if pairing.plan.is_quick else "pairing-ready", name=pairing.opponent
        )
    ready = GetReady(pairing.tournament, pairing.round).choice(words("key-pairing-ready"), "success")
    said = [state, clock_explained(pairing.plan.setup.clock, words)]
    return Dialog(
        said, [[ready], [to_retire(pairing.tournament, words)]], dotted(pairing.stage, pairing.opponent)
    )


def own_part(
    tournament: Tournament,
    person: int,
    number: int,
    words: Words,
    *,
    running_time: float,
    downtime: float,
    is_reminder: bool = False,
) -> Dialog:
    """How a round stands for a person. Its title names the round, unless they have no pairing in it."""
    player = tournament.player_of(person)
    if player is None:
        return Dialog([words("entry-withdrawn")])
    if tournament.stage is Stage.SIGN_UP:
        return Dialog([words("entry-made")], [[Unjoin(tournament.id).choice(words("key-unjoin"))]])
    mine, retire = tournament.pairing_of(player, number), to_retire(tournament.id, words)
    title = round_name(tournament, number, words) if mine else ""
    opponent = mine.opponent_of(player) if mine else None
    name = "" if opponent is None else player_names(tournament, words)[opponent]
    if mine is None or not mine.is_open or tournament.is_over:
        is_waiting = _awaits_next_round(tournament, player, number)
        outlook = words("next-round-follows") if is_waiting else _outlook(tournament, player, words)
        said = lines(_verdict(mine, player, name, words) if mine else None, outlook) or words("joined")
        return Dialog([said], [[retire]] * is_waiting, title)
    if mine.board:
        due, asked = (
            words("pairing-at-board", name=name, board=mine.board),
            reporting_state(tournament, mine, player, words),
        )
        return Dialog([paragraphs(due, asked.text)], [*asked.rows, [retire]], title)
    deadline = deadline_of(tournament, downtime)
    due = words("pairing-reminder" if is_reminder else "pairing-pairing", name=name, deadline=deadline)
    if mine.table:
        back = Place("table", mine.table).choice(words("key-show-board"), "primary")
        return Dialog([paragraphs(due, words("pairing-in-play"))], [[back]], title)
    (awaited,) = pairing_views([tournament], person, running_time, words)
    asked = readiness(awaited, words)
    return Dialog([paragraphs(due, asked.text)], asked.rows, title)


def _verdict(pairing: Pairing, player: int, name: str, words: Words) -> Text | None:
    if pairing.verdict is None:
        return None
    if pairing.is_bye:
        return words("pairing-bye")
    said = words(
        "pairing-won" if pairing.winner == player else "pairing-lost", verdict=pairing.verdict, name=name
    )
    if pairing.board and (score := pairing.counted_score):
        side = pairing.side_of(player)
        return lines(said, words("final-score", score=f"{score[side]}:{score[1 - side]}"), between=" ")
    return said


def _outlook(tournament: Tournament, player: int, words: Words) -> Text | None:
    if (entrant := tournament.entrants[player]).has_left:
        return words("entry-removed" if entrant.is_removed else "entry-withdrawn")
    if tournament.is_over:
        return winner_line(tournament, words)
    return None if tournament.is_in(player) else words("knocked-out")


def _awaits_next_round(tournament: Tournament, player: int, number: int) -> bool:
    card, has_more = tournament.cards[player], tournament.round != tournament.rounds or not tournament.round
    is_free = card.is_alive and not card.is_paired and number >= card.last_round
    return is_free and has_more and not tournament.is_over
