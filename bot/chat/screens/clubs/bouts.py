"""What a tournament tells one player."""

from bot.chat.markup import Html, Markup, lines, paragraphs
from bot.chat.screens.buttons import Go, Place
from bot.chat.screens.clubs import buttons, planning
from bot.chat.screens.clubs.pages import BoutPage
from bot.chat.screens.clubs.times import deadline_of
from bot.chat.screens.clubs.tournaments import winner_line
from bot.chat.screens.game.keys import way_back
from bot.chat.screens.screen import Screen, keyboard
from bot.domain.clubs.bout import Bout, Verdict
from bot.domain.clubs.tournament import Stage, Tournament
from bot.domain.person import Person
from bot.domain.play.timer import TimeControl
from bot.views.clubs import plan_terms, player_names, round_name
from bot.words import Words


def bout(tournament: Tournament, page: BoutPage, reader: Person, now: float, downtime: float) -> Screen:
    """`now` is the running time."""
    words, html = Words(reader.language), Markup(reader.language)
    player = tournament.player_of(reader.id)
    if player is None or (mine := tournament.bout_of(player, page.round)) is None:
        return _entry(tournament, player, page, html)
    opponent, plan = mine.opponent_of(player), tournament.plan
    name = "" if opponent is None else player_names(tournament, words)[opponent]
    heading = html(
        "bout-heading", round=round_name(tournament, mine.round, words), terms=plan_terms(plan, words)
    )
    retire = buttons.Retire(tournament.id).key(words("key-retire"))
    if not mine.is_open or tournament.is_over:
        verdict = _verdict(mine, player, name, html)
        text = paragraphs(heading, lines(verdict, _outlook(tournament, player, page.round, html)))
        is_waiting = _awaits_next_round(tournament, player, page.round)
        return Screen(text, keyboard([retire if is_waiting else None]), silent=page.silent)
    deadline, side = deadline_of(tournament, downtime), mine.side_of(player)
    pairing = html("bout-reminder" if page.is_reminder else "bout-pairing", name=name, deadline=deadline)
    if mine.table:
        text = paragraphs(heading, pairing, html("bout-in-play"))
        return Screen(text, keyboard([way_back(mine.table, words)]), silent=page.silent)
    state = html("bout-to-start")
    if tournament.is_ready(mine, 1 - side, now):
        state = html("bout-opponent-ready", name=name)
    elif tournament.is_ready(mine, side, now):
        state = html("bout-ready-briefly" if plan.is_quick else "bout-ready", name=name)
    clock = None if plan.setup.clock is TimeControl.NONE else html("clock-explained", clock=plan.setup.clock)
    keys = keyboard(
        [buttons.GetReady(tournament.id, mine.round).key(words("key-bout-ready"), "success")],
        [retire],
    )
    return Screen(paragraphs(heading, pairing, lines(state, clock)), keys, silent=page.silent)


def retire_question(tournament: int, words: Words) -> Screen:
    html = Markup(words.language)
    keys = [
        Go(Place.NOWHERE).key(words("key-cancel")),
        buttons.Retire(tournament, is_sure=True).key(words("key-retire-for-good"), "danger"),
    ]
    return Screen(html("retire-question"), keyboard(keys))


def _entry(tournament: Tournament, player: int | None, page: BoutPage, html: Markup) -> Screen:
    words, heading = Words(html.language), planning.heading(tournament.plan, html)
    if player is not None and tournament.stage is Stage.SIGN_UP:
        leave = buttons.Unjoin(tournament.id).key(words("key-unjoin"))
        return Screen(paragraphs(heading, html("entry-made")), keyboard([leave]), silent=True)
    gone = html("entry-removed" if page.is_removal else "entry-withdrawn")
    state = gone if player is None else _outlook(tournament, player, page.round, html)
    return Screen(paragraphs(heading, state), silent=page.silent)


def _verdict(bout: Bout, player: int, name: str, html: Markup) -> Html | None:
    if bout.verdict is None:
        return None
    if bout.verdict is Verdict.BYE:
        return html("bout-bye")
    if bout.winner == player:
        return html("bout-won", verdict=bout.verdict, name=name)
    return html("bout-lost", verdict=bout.verdict, name=name)


def _outlook(tournament: Tournament, player: int, number: int, html: Markup) -> Html | None:
    if (entrant := tournament.entrants[player]).has_left:
        return html("entry-removed" if entrant.is_removed else "entry-withdrawn")
    if tournament.is_over:
        return winner_line(tournament, html)
    if not tournament.is_in(player):
        return html("knocked-out")
    return html("next-round-follows") if _awaits_next_round(tournament, player, number) else None


def _awaits_next_round(tournament: Tournament, player: int, number: int) -> bool:
    is_in = not tournament.is_over and tournament.is_in(player)
    return is_in and number == tournament.round < tournament.rounds
