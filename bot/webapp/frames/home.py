"""The app's home: the ways to begin, and a person's games."""

from urllib.parse import quote, urlencode

from bot.domain.lobby.invite import Invite
from bot.domain.person import Person
from bot.domain.play.seat import Seating
from bot.domain.review.game import FinishedGame
from bot.views.names import dotted, names_of, tag_of, terms_of, title_of
from bot.views.online import SearchStage, SearchView, online_terms
from bot.views.play.results import has_won, result_of
from bot.views.play.table import TableView
from bot.webapp.frames import board, forms
from bot.webapp.frames.parts import Json, button, card, link
from bot.words import Words
from bot.words.text import lines

FINISHED = 20


def frame(
    viewer: Person,
    search: SearchView | None,
    tables: list[TableView],
    invites: list[Invite],
    games: list[FinishedGame],
    exercises_due: int,
    pairings: list[Json],
) -> Json:
    words = Words(viewer.language)
    waiting_first = sorted(tables, key=lambda table: table.is_in_game and not table.is_deciding)
    starts = [
        (each.value, words("key-seating", seating=each), forms.new_game(viewer, each)) for each in Seating
    ]
    starts.append(("online", words("key-find"), forms.search(viewer)))
    return {
        "starts": [{"icon": icon, "label": label, "form": form} for icon, label, form in starts],
        "search": search and _search(search, words),
        "study": [
            button(words("app-puzzle"), "puzzle"),
            button(words("app-practice", count=exercises_due), "practise"),
            link(words("app-editor"), "editor"),
        ],
        "running": [
            *pairings,
            *(_running(table, words) for table in waiting_first),
            *(_invite(invite, words) for invite in invites),
        ],
        "finished": [_finished(game, viewer, words) for game in games],
    }


def invitation(invite: Invite, bot_link: str, words: Words) -> Json:
    link, terms = f"{bot_link}?start={invite.code}", terms_of(invite.terms, words, invite.clock)
    withdraw = button(words("key-withdraw"), "withdraw", "danger", code=invite.code)
    if invite.venue:
        return card(words("app-invite"), terms, words("invite-waits-in-group"), buttons=[withdraw])
    query = urlencode({"url": link, "text": words("invite-share", terms=terms)}, quote_via=quote)
    return card(
        words("app-invite"),
        terms,
        words("app-invite-explained"),
        link,
        buttons=[
            {"label": words("key-share"), "tone": "main", "telegram": f"/share/url?{query}"},
            {"label": words("key-copy-link"), "tone": "plain", "copy": link},
            withdraw,
        ],
    )


def _search(search: SearchView, words: Words) -> Json:
    terms, note = online_terms(search.variant, words), None
    if search.stage is SearchStage.ASKED:
        text = words("search-asked", terms=terms, seconds=round(search.left))
        action: Json | None = button(words("key-ready"), "confirm", "main")
    elif search.stage is SearchStage.HELD:
        text, action = words("search-held", terms=terms), None
    else:
        text, note = words("searching", terms=terms), words("app-search-goes-on")
        text = lines(text, words("search-alone" if search.stage is SearchStage.ALONE else "search-widening"))
        action = button(words("key-play-meanwhile"), "play_meanwhile", variant=search.variant)
    return card(*text.splitlines(), note, buttons=[action, button(words("key-stop-search"), "cancel_search")])


def _running(table: TableView, words: Words) -> Json:
    match, is_mine = table.match, table.is_deciding or (table.is_seated and not table.is_in_game)
    has_one_side = table.is_seated and table.seating is not Seating.SCREEN
    score = f"{match.score[table.side]} : {match.score[1 - table.side]}" if match.terms.length else ""
    return {
        "title": table.names[1 - table.side] if has_one_side else " – ".join(table.names),
        "detail": dotted(title_of(match.terms, words), score, tag_of(table.id)),
        "badge": words("your-turn") if is_mine else "",
        "tone": "main",
        "board": {
            "layout": board.layout(table.viewpoint, table.side),
            "checkers": board.position(match, table.viewpoint)["checkers"],
        },
        "request": {"do": "go", "place": {"screen": "table", "id": table.id}},
    }


def _invite(invite: Invite, words: Words) -> Json:
    return {
        "title": words("app-invite"),
        "detail": terms_of(invite.terms, words, invite.clock),
        "badge": "",
        "tone": "plain",
        "request": {"do": "show_invite", "code": invite.code},
    }


def _finished(game: FinishedGame, viewer: Person, words: Words) -> Json:
    names, sides = names_of(game.seats, words, viewer.id), game.sides_of(viewer.id)
    number = words("key-game", game=game.number) if game.games_in_match > 1 else ""
    return {
        "title": names[1 - sides[0]] if len(sides) == 1 else " – ".join(names),
        "detail": dotted(title_of(game.transcript.terms, words), number, tag_of(game.match_id)),
        "badge": result_of(game, sides[0], words) if len(sides) == 1 else "",
        "tone": "main" if has_won(game, sides[0]) else "danger",
        "request": {"do": "review", "game": game.id},
    }
