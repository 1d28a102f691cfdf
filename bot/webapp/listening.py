"""The windows' subscription: what each committed event means to them."""

from bot.domain import events
from bot.domain.play.table import Table
from bot.views.names import names_of, tag_of
from bot.webapp.dismissal import Reason
from bot.webapp.window import Place, Window, Windows


def tell_windows(windows: Windows, event: events.Event) -> None:
    def of(*people: int) -> list[Window]:
        return [window for person in people for window in windows.of_person.get(person, ())]

    match event:
        case events.TableOpened(table):
            for window in of(*table.people):
                if _waits_for(window, table):
                    window.go(Place("table", table.id))
        case events.TableEvent(table):
            for window in windows.at_board.get(table.id, ()):
                window.refresh()
                if window.person.id in table.people and (notice := _notice(event, window)):
                    window.tell({"notice": notice})
            _refresh(of(*table.people), "home")
        case events.InviteClosed(invite):
            _refresh(of(invite.host), "home")
        case events.SettingsChanged(_, person):
            for window in of(person.id):
                window.person = person
                window.refresh()
        case events.PersonLeft(person):
            for window in of(person):
                window.dismiss(Reason.FORGOTTEN)


def _refresh(windows: list[Window], screen: str) -> None:
    for window in windows:
        if window.place.screen == screen:
            window.refresh()


def _waits_for(window: Window, table: Table) -> bool:
    """A game with another person has begun, and this window has nothing better to show."""
    is_idle = window.place.screen == "home" or not getattr(window.shown, "is_running", True)
    return is_idle and len(table.people) == 2


def _notice(event: events.TableEvent, window: Window) -> str | None:
    table, words = event.table, window.words
    side = table.side_of(window.person.id)
    match event:
        case events.OfferDeclined(_, offer) if offer.side == side:
            return words("app-offer-declined")
        case events.RematchDeclined(_, other) if other != side:
            return words("rematch-declined", name=names_of(table.seats, words, window.person.id)[other])
        case events.SecretRevealed(_, other) if other != side:
            name = names_of(table.seats, words, window.person.id)[other]
            return words("friend-revealed", name=name, tag=tag_of(table.id))
        case events.NumberChosen(_, other):
            return words(
                "number-chosen",
                name=names_of(table.seats, words, window.person.id)[other],
                letter="AB"[other],
                number=str(table.cup.numbers[other]),
                roll=str(table.cup.thrown + 1),
                tag=tag_of(table.id),
            )
    return None
