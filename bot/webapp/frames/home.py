"""The app's home: what to continue, the ways to play and to learn, and a person's own affairs."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from bot.dialogs.clubs.pairings import readiness
from bot.dialogs.clubs.tournaments import ShowTournament
from bot.dialogs.command import Place
from bot.dialogs.contacts import to_challenge
from bot.dialogs.dialog import Choice, Dialog
from bot.dialogs.invites import ShowInvite, received_invite
from bot.dialogs.lobby import NewGame, new_game
from bot.dialogs.menus import own_affairs, ways_to_learn
from bot.dialogs.online import search_form, search_state
from bot.domain.clubs.tournament import Tournament
from bot.domain.lobby import Contact, Invite
from bot.domain.person import Person
from bot.domain.play.table import Seat, Seating, Table
from bot.domain.review.game import FinishedGame
from bot.views.clubs.names import plan_terms, round_name, tournament_title
from bot.views.clubs.pairings import PairingView
from bot.views.names import dotted, name_of, names_of, tag_of, terms_of, title_of
from bot.views.online import SearchView
from bot.views.play.scoreboard import has_won, result_of
from bot.views.play.table import TableView, table_view
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import button, buttons, card, form_sheet
from bot.webapp.frames.shapes import EntryJson, HomeJson
from bot.words import Words
from bot.words.text import lines
from engine.search.players import Level

FINISHED = 3
"""How many games are listed. Whoever has finished as many is offered an icon."""
CONTACTS = 3


def home_frame(
    viewer: Person,
    search: SearchView | None = None,
    pairings: Sequence[PairingView] = (),
    tables: Sequence[Table] = (),
    invites: Sequence[Invite] = (),
    games: Sequence[FinishedGame] = (),
    exercises_due: int = 0,
    contacts: Sequence[Contact] = (),
    names: Mapping[int, str] = {},
    tournaments: Sequence[Tournament] = (),
) -> HomeJson:
    """`names` are of the other person in each challenge."""
    words, setup = Words(viewer.language), viewer.setup
    views = sorted((table_view(table, viewer, 0) for table in tables), key=lambda table: not table.waits)
    forms = {
        **{each.value: new_game(each, setup, words) for each in Seating},
        "online": search_form(setup.variant, words),
    }
    level = setup.level
    opponent = (
        name_of(Seat(level=level), 1, words) if isinstance(level, Level) else words("my-level-computer")
    )
    quick = NewGame.of(Seating.COMPUTER, setup, start=True).choice(
        words("key-start", seating=Seating.COMPUTER),
        "success",
        lines(title_of(setup.terms, words), opponent),
    )
    icon = Dialog(
        [words("icon-offer")], [[Choice(words("key-add-icon"), tone="primary"), Choice(words("key-no-icon"))]]
    )
    return {
        **board.heading(viewer, "home"),
        "quick": button(quick),
        "starts": [(icon, form_sheet(form, words)) for icon, form in forms.items()],
        "search": card(search_state(search, words)) if search else None,
        "contacts": [_contact(contact, words) for contact in contacts],
        "learn": buttons(ways_to_learn(viewer, exercises_due)),
        "own": buttons(own_affairs(viewer)),
        "icon": card(icon) if len(games) >= FINISHED and not viewer.was_offered_icon else None,
        "running": [
            *(_pairing(pairing, words) for pairing in pairings),
            *(
                _challenge(invite, names[invite.host], words)
                for invite in invites
                if invite.host != viewer.id
            ),
            *map(_running, views),
            *(_invite(invite, names, words) for invite in invites if invite.host == viewer.id),
            *(_tournament(one, words) for one in tournaments if _is_between_matches(one, viewer.id)),
        ],
        "finished": [_finished(game, viewer, words) for game in games],
    }


def _pairing(pairing: PairingView, words: Words) -> EntryJson:
    terms, asked = plan_terms(pairing.plan, words), readiness(pairing, words)
    live, detail = ShowTournament(pairing.tournament), dotted(pairing.stage, terms)
    if pairing.board:
        return {
            "title": pairing.opponent,
            "detail": detail,
            "badge": words("app-board", board=pairing.board),
            "tone": "main",
            "request": live.fields,
        }
    return {
        "title": pairing.opponent,
        "detail": detail,
        "badge": words("app-pairing-waiting" if pairing.is_ready else "app-pairing-due"),
        "tone": "main",
        "sheet": card(replace(asked, lines=[terms, *asked.lines]), live.choice(words("key-follow"))),
    }


def _is_between_matches(tournament: Tournament, person: int) -> bool:
    player = tournament.player_of(person)
    card = None if player is None else tournament.cards[player]
    return bool(tournament.pairings and card and not (card.is_paired or card.has_left))


def _tournament(tournament: Tournament, words: Words) -> EntryJson:
    return {
        "title": tournament_title(tournament, words),
        "detail": round_name(tournament, tournament.round, words),
        "badge": "",
        "tone": "plain",
        "request": ShowTournament(tournament.id).fields,
    }


def _running(table: TableView) -> EntryJson:
    view, has_one_side = table.viewpoint, table.is_seated and table.seating is not Seating.SCREEN
    return {
        "title": table.names[1 - table.side] if has_one_side else " – ".join(table.names),
        "detail": dotted(title_of(table.match.terms, table.words), table.score, table.tag),
        "badge": table.words("recording-title" if table.recording else "your-turn") if table.waits else "",
        "tone": "plain" if table.recording else "main",
        "board": {
            "layout": board.layout(view, table.side),
            "checkers": board.position(table.match, view)["checkers"],
        },
        "request": Place("table", table.id).fields,
    }


def _invite(invite: Invite, names: Mapping[int, str], words: Words) -> EntryJson:
    return {
        "title": names[invite.challenged] if invite.challenged else words("app-invite"),
        "detail": terms_of(invite.terms, words, invite.clock),
        "badge": words("app-pairing-waiting"),
        "tone": "plain",
        "request": ShowInvite(invite.code).fields,
    }


def _challenge(invite: Invite, host: str, words: Words) -> EntryJson:
    return {
        "title": host,
        "detail": terms_of(invite.terms, words, invite.clock),
        "badge": words("app-challenges-you"),
        "tone": "main",
        "sheet": card(received_invite(invite, host, words)),
    }


def _contact(contact: Contact, words: Words) -> EntryJson:
    choice = to_challenge(contact, words)
    assert choice.command
    return {
        "title": choice.label,
        "detail": choice.detail,
        "badge": words("app-challenge"),
        "tone": "main",
        "request": choice.command.fields,
    }


def _finished(game: FinishedGame, viewer: Person, words: Words) -> EntryJson:
    names, sides = names_of(game.seats, words, viewer.id), game.sides_of(viewer.id)
    number = words("key-game", game=game.number) if game.games_in_match > 1 else ""
    return {
        "title": names[1 - sides[0]] if len(sides) == 1 else " – ".join(names),
        "detail": dotted(title_of(game.transcript.terms, words), number, tag_of(game.seats, viewer.id)),
        "badge": result_of(game, sides[0], words) if len(sides) == 1 else "",
        "tone": "main" if has_won(game, sides[0]) else "danger",
        "request": Place("review", game.id).fields,
    }
