"""The app's home: the ways to begin, and a person's games."""

from collections.abc import Sequence
from dataclasses import replace

from bot.dialogs.clubs import readiness
from bot.dialogs.coach import Practise
from bot.dialogs.command import Place
from bot.dialogs.lobby import ShowInvite, new_game
from bot.dialogs.online import search_form, search_state
from bot.dialogs.puzzle import OpenPuzzle
from bot.domain.lobby import Invite
from bot.domain.person import Person
from bot.domain.play.table import Seating, Table
from bot.domain.review.game import FinishedGame
from bot.views.clubs import PairingView, plan_terms
from bot.views.names import dotted, names_of, tag_of, terms_of, title_of
from bot.views.online import SearchView
from bot.views.play.scoreboard import has_won, result_of
from bot.views.play.table import TableView, table_view
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import buttons, card, form_sheet
from bot.webapp.frames.shapes import EntryJson, HomeJson
from bot.words import Words

FINISHED = 20


def home_frame(
    viewer: Person,
    search: SearchView | None = None,
    pairings: Sequence[PairingView] = (),
    tables: Sequence[Table] = (),
    invites: Sequence[Invite] = (),
    games: Sequence[FinishedGame] = (),
    exercises_due: int = 0,
) -> HomeJson:
    words, setup = Words(viewer.language), viewer.setup
    views = sorted((table_view(table, viewer, 0) for table in tables), key=lambda table: not table.waits)
    forms = {
        **{each.value: new_game(each, setup, words) for each in Seating},
        "online": search_form(setup.variant, words),
    }
    study = [
        OpenPuzzle(setup.variant).choice(words("app-puzzle")),
        Practise().choice(words("app-practice", count=exercises_due)),
        Place("editor").choice(words("app-editor")),
    ]
    return {
        **board.heading(viewer, "home"),
        "starts": [(icon, form_sheet(form, words)) for icon, form in forms.items()],
        "search": card(search_state(search, words)) if search else None,
        "study": buttons(study),
        "running": [
            *(_pairing(pairing, words) for pairing in pairings),
            *map(_running, views),
            *(_invite(invite, words) for invite in invites),
        ],
        "finished": [_finished(game, viewer, words) for game in games],
    }


def _pairing(pairing: PairingView, words: Words) -> EntryJson:
    terms, asked = plan_terms(pairing.plan, words), readiness(pairing, words)
    return {
        "title": pairing.opponent,
        "detail": dotted(pairing.stage, terms),
        "badge": words("app-pairing-waiting" if pairing.is_ready else "app-pairing-due"),
        "tone": "main",
        "sheet": card(replace(asked, lines=[terms, *asked.lines])),
    }


def _running(table: TableView) -> EntryJson:
    view, has_one_side = table.viewpoint, table.is_seated and table.seating is not Seating.SCREEN
    return {
        "title": table.names[1 - table.side] if has_one_side else " – ".join(table.names),
        "detail": dotted(title_of(table.match.terms, table.words), table.score, table.tag),
        "badge": table.words("your-turn") if table.waits else "",
        "tone": "main",
        "board": {
            "layout": board.layout(view, table.side),
            "checkers": board.position(table.match, view)["checkers"],
        },
        "request": Place("table", table.id).fields,
    }


def _invite(invite: Invite, words: Words) -> EntryJson:
    terms, request = terms_of(invite.terms, words, invite.clock), ShowInvite(invite.code).fields
    return {"title": words("app-invite"), "detail": terms, "badge": "", "tone": "plain", "request": request}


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
