"""The windows' subscription: what each committed event means to them."""

from collections.abc import Iterable

from bot.domain import events
from bot.domain.clubs.events import PlayerReadied, TournamentChanged
from bot.domain.jobs import AnalysisJob, KeepJob, KeepMoveJob, PuzzleJob
from bot.domain.online.search import SearchEnding
from bot.domain.play.seat import Seating
from bot.domain.play.table import Origin, Table
from bot.domain.position.analysis import AnalysisChanged
from bot.domain.refusals import Refusal
from bot.views.names import names_of, tag_of, title_of
from bot.views.play.table import TableView
from bot.views.refusals import explain
from bot.webapp.dismissal import Reason
from bot.webapp.window import HOME, Place, Window, Windows


def tell_windows(windows: Windows, event: events.Event) -> None:
    of, at = windows.of, windows.at
    match event:
        case events.TableOpened(table):
            for window in of(*table.people):
                if _waits_for(window, table):
                    window.go(Place("table", table.id))
        case events.TableEvent(table):
            _refresh([*at(place := Place("table", table.id)), *_at_home(of(*table.people))])
            for window in of(*table.people):
                if window.place != place and table.timer.is_on:
                    window.check_calls()
                if notice := _notice(event, window, is_there=window.place == place):
                    window.tell({"notice": notice})
        case TournamentChanged(_, tournament) | PlayerReadied(tournament):
            _refresh(_at_home(of(*(one.person for one in tournament.entrants if one.person))))
        case events.GameReviewed(game):
            _refresh(at(Place("review", game)))
        case events.ExerciseBegun(exercise) | events.ExerciseEnded(exercise):
            _refresh(at(place := Place("exercise", exercise.id)))
            for window in _at_home(of(exercise.person)) if exercise.is_open else ():
                window.go(place)
        case events.ExerciseKept(person, is_new):
            for window in of(person):
                window.tell({"notice": window.words("kept" if is_new else "kept-already")})
        case AnalysisChanged(analysis):
            _refresh(at(Place("analysis", analysis.id)))
        case events.JobFailed(AnalysisJob() | KeepJob() | KeepMoveJob() | PuzzleJob() as job, error):
            for window in of(job.person):
                text = explain(error, window.words) if isinstance(error, Refusal) else window.words("apology")
                window.refresh()
                window.tell({"refusal": text})
        case events.SearchEvent(search):
            for window in of(search.person):
                _tell_of_search(window, event)
        case events.InviteClosed(invite):
            _refresh(_at_home(of(invite.host)))
        case events.SettingsChanged(_, person):
            _refresh(of(person.id))
        case events.PersonLeft(person):
            for window in of(person):
                window.dismiss(Reason.FORGOTTEN)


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


def _tell_of_search(window: Window, event: events.SearchEvent) -> None:
    _refresh(_at_home([window]))
    window.check_calls()
    if isinstance(event, events.SearchEnded) and event.ending is not SearchEnding.FOUND:
        window.tell({"notice": window.words("search-ended", ending=event.ending)})


def _notice(event: events.TableEvent, window: Window, is_there: bool) -> str | None:
    table, words = event.table, window.words
    side, names = table.side_of(window.person.id), names_of(table.seats, words, window.person.id)
    match event:
        case events.RematchAsked(_, other) if other != side and not is_there:
            return words("rematch-question", name=names[other], title=title_of(table.terms, words))
        case _ if not is_there:
            return None
        case events.OfferDeclined(_, offer) if offer.side == side:
            return words("app-offer-declined")
        case events.RematchDeclined(_, other) if other != side:
            return words("rematch-declined", name=names[other])
        case events.SecretRevealed(_, other) if other != side:
            return words("friend-revealed", name=names[other], tag=tag_of(table.id))
        case events.PhraseSaid(_, listener, phrase) if listener == window.person.id:
            return words("app-phrase", name=names[1 - side], phrase=words("phrase", phrase=phrase))
        case events.NumberChosen(_, other):
            return words(
                "number-chosen",
                name=names[other],
                letter="AB"[other],
                number=str(table.cup.numbers[other]),
                roll=str(table.cup.thrown + 1),
                tag=tag_of(table.id),
            )
    return None
