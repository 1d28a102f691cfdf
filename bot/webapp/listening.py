"""The windows' subscription: what each committed event means to them."""

from collections.abc import Iterable
from functools import partial

from bot.actions.core import Transaction
from bot.dialogs.coach import kept
from bot.dialogs.command import Place
from bot.dialogs.dialog import Dialog
from bot.dialogs.invites import how_it_closed
from bot.dialogs.lessons import course_offer
from bot.dialogs.online import phrase_heard, search_ended
from bot.dialogs.play.dice import number_chosen, secret_revealed
from bot.dialogs.play.endings import offer_declined
from bot.dialogs.play.results import rematch_declined, rematch_question
from bot.domain import events
from bot.domain.clubs.tournament import PlayerReadied, TournamentChanged
from bot.domain.jobs import FileJob, PasteJob
from bot.domain.lessons.courses import CourseOffered
from bot.domain.lobby import Invite, Standing
from bot.domain.online import SearchEnding
from bot.domain.play.table import Origin, Seating, Table
from bot.domain.position import AnalysisChanged, AnalysisOpened
from bot.domain.record.events import LinesEntered, RecordingFiled
from bot.views.play.table import TableView, table_view
from bot.views.refusals import explain
from bot.webapp.dismissal import CloseCode
from bot.webapp.frames.dialogs import button
from bot.webapp.window import HOME, Window, Windows


async def open_awaited(windows: Windows, tx: Transaction, event: events.Event) -> None:
    """A subscriber, before the chat's, which sends no copy of a board that the app shows."""
    match event:
        case events.ExerciseBegun(exercise):
            person, place = exercise.person, Place("exercise", exercise.id)
        case AnalysisOpened(analysis):
            person, place = analysis.person, Place("analysis", analysis.id)
        case _:
            return
    for window in windows.of(person):
        if window.awaits == place.screen:
            window.go(place)


def tell_windows(windows: Windows, event: events.Event) -> None:
    of, at = windows.of, windows.at
    match event:
        case events.TableOpened(table):
            for window in of(*table.people):
                if _waits_for(window, table):
                    window.go(Place("table", table.id))
        case RecordingFiled(table, job, last_game):
            for window in at(Place("table", table.id)) if job.is_opened else ():
                window.go(Place("review", last_game))
        case events.TableEvent(table):
            _refresh(_at_home(of(*table.people)))
            for window in at(place := Place("table", table.id)):
                window.refresh(table if isinstance(event, events.TableMoved) else None)
            for window in of(*table.people):
                if window.place != place and table.timer.is_on:
                    window.check_calls()
                if news := _news(event, window, is_there=window.place == place):
                    window.tell({"notice": news.text})
        case TournamentChanged(_, tournament) | PlayerReadied(tournament):
            _refresh(_at_home(of(*(one.person for one in tournament.entrants if one.person))))
            for window in at(Place("tournament", tournament.id)):
                window.refresh(tournament)
        case events.GameReviewed(game, match_id):
            _refresh([*at(Place("review", game)), *at(Place("table", match_id))])
        case events.ExerciseEvent(exercise):
            _refresh(at(Place("exercise", exercise.id)))
        case events.ExerciseKept(person, is_new):
            for window in of(person):
                window.tell({"notice": kept(is_new, window.words).text})
        case CourseOffered(person):
            for window in of(person):
                text, link = course_offer(event, window.words)
                window.tell({"notice": text, "link": button(link)})
        case AnalysisChanged(analysis):
            _refresh(at(Place("analysis", analysis.id)))
        case events.JobFailed(job, error) if not isinstance(job, FileJob | PasteJob):
            for window in of(job.person):
                window.awaits = None
                window.refresh()
                window.tell({"refusal": explain(error, window.words)})
        case events.SearchEvent(search):
            for window in of(search.person):
                _tell_of_search(window, event)
        case events.InviteOpened(invite) | events.InviteClosed(invite):
            _tell_of_invite(windows, invite)
        case events.SettingsChanged(_, person):
            for window in of(person.id):
                window.person = person
                window.refresh()
        case events.PersonLeft(person):
            for window in of(person):
                window.dismiss(CloseCode.FORGOTTEN)


def _refresh(windows: Iterable[Window]) -> None:
    for window in windows:
        window.refresh()


def _at_home(windows: list[Window]) -> list[Window]:
    return [window for window in windows if window.place == HOME]


def _waits_for(window: Window, table: Table) -> bool:
    """A game with another person has begun, and this window has none, or one that only passed the wait."""
    shown = window.shown
    if isinstance(shown, TableView) and shown.is_running and shown.is_seated:
        return table.origin is Origin.SEARCH and shown.seating is Seating.COMPUTER
    return len(table.people) == 2


def _tell_of_invite(windows: Windows, invite: Invite) -> None:
    hosts, guests = windows.of(invite.host), windows.of(invite.challenged or 0)
    _refresh(_at_home([*hosts, *guests]))
    for window in hosts if invite.closed is Standing.DECLINED else ():
        window.tell({"notice": how_it_closed(invite, window.words)})


def _tell_of_search(window: Window, event: events.SearchEvent) -> None:
    _refresh(_at_home([window]))
    window.check_calls()
    if isinstance(event, events.SearchEnded) and event.ending is not SearchEnding.FOUND:
        window.tell({"notice": search_ended(event.search.variant, event.ending, window.person).text})


def _news(event: events.TableEvent, window: Window, is_there: bool) -> Dialog | None:
    side, shown = event.table.side_of(window.person.id), partial(table_view, event.table, window.person, 0)
    match event:
        case events.RematchAsked(_, other) if other != side and not is_there:
            return rematch_question(shown())
        case events.RematchDeclined(_, other) if other != side:
            return rematch_declined(shown())
        case _ if not is_there:
            return None
        case LinesEntered(_, refused) if refused:
            return Dialog([explain(refused.error, window.words)])
        case events.OfferDeclined(_, offer) if offer.side == side:
            return offer_declined(shown())
        case events.SecretRevealed(_, other) if other != side:
            return secret_revealed(shown())
        case events.PhraseSaid(_, listener, phrase) if listener == window.person.id:
            return phrase_heard(shown(), phrase)
        case events.NumberChosen(table, other):
            return number_chosen(shown(), other, table.cup)
    return None
