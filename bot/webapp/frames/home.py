"""The app's home: a person's games, and the forms for a new one and for the settings."""

from collections.abc import Iterable
from dataclasses import asdict
from urllib.parse import quote, urlencode

from bot.domain.club.invite import Invite
from bot.domain.person import LENGTHS, Person
from bot.domain.play.seat import Seating
from bot.domain.play.timer import TimeControl
from bot.domain.study.game import FinishedGame
from bot.views.names import dotted, names_of, tag_of, terms_of, title_of
from bot.views.table import TableView
from bot.webapp.frames import board
from bot.webapp.frames.parts import Json, Plain, button, card
from bot.words import LANGUAGES
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level

FINISHED = 20


def frame(viewer: Person, tables: list[TableView], invites: list[Invite], games: list[FinishedGame]) -> Json:
    words = Plain(viewer.language)
    waiting_first = sorted(tables, key=lambda table: table.is_in_game and not table.is_deciding)
    return {
        "starts": [
            {"icon": seating, "label": words("key-seating", seating=seating), "form": _new(viewer, seating)}
            for seating in Seating
        ],
        "running": [
            *(_running(table, words) for table in waiting_first),
            *(_invite(invite, words) for invite in invites),
        ],
        "finished": [_finished(game, viewer, words) for game in games],
    }


def settings_form(person: Person) -> Json:
    words = Plain(person.language)

    def pair(name: str, off: str, on: str) -> Json:
        return _field(name, words, [(False, off, ""), (True, on, "")])

    fields = [
        _field("language", words, ((code, name, "") for code, name in LANGUAGES.items())),
        _field(
            "home_left", words, [(True, words("key-home-left"), ""), (False, words("key-home-right"), "")]
        ),
        pair("rolls_by_hand", words("key-roll-itself"), words("key-roll-by-hand")),
        pair("counts_down", words("key-count-up"), words("key-count-down")),
        pair("shortcut", words("key-two-taps"), words("key-shortcut")),
    ]
    return {
        "title": words("key-settings"),
        "values": {field["name"]: getattr(person, field["name"]) for field in fields},
        "fields": fields,
        "submit": button(words("app-save"), "change_settings", "main"),
    }


def invitation(invite: Invite, bot_link: str, words: Plain) -> Json:
    link, terms = f"{bot_link}?start={invite.code}", terms_of(invite.terms, words, invite.clock)
    query = urlencode({"url": link, "text": words("invite-share", terms=terms)}, quote_via=quote)
    return card(
        words("app-invite"),
        terms,
        words("app-invite-explained"),
        link,
        buttons=[
            {"label": words("key-share"), "tone": "main", "telegram": f"/share/url?{query}"},
            {"label": words("key-copy-link"), "tone": "plain", "copy": link},
            button(words("key-withdraw"), "withdraw", "danger", code=invite.code),
        ],
    )


def _new(person: Person, seating: Seating) -> Json:
    words = Plain(person.language)
    levels = ((level, words("level", level=level), words("level-explained", level=level)) for level in Level)
    clocks = (
        (
            clock,
            words("key-clock", clock=clock),
            "" if clock is TimeControl.NONE else words("clock-explained", clock=clock),
        )
        for clock in TimeControl
    )
    koks = [(False, words("app-no-koks"), ""), (True, words("key-koks"), "")]
    fields = [
        _field("variant", words, ((variant, words("variant", variant=variant), "") for variant in Variant)),
        _field("level", words, levels) if seating is Seating.COMPUTER else None,
        *(_scorings(variant, words) for variant in Variant),
        _field("length", words, ((length, words("key-length", length=length), "") for length in LENGTHS)),
        _field("koks", words, koks, variant=[Variant.LONG], scoring=[Scoring.MARS, Scoring.CUBE]),
        _field("clock", words, clocks) if seating is Seating.FRIEND else None,
    ]
    return {
        "title": words("key-seating", seating=seating),
        "values": asdict(person.setup),
        "fields": list(filter(None, fields)),
        "submit": button(words("key-start", seating=seating), "start", "main", seating=seating),
    }


def _scorings(variant: Variant, words: Plain) -> Json:
    options = (
        (
            scoring,
            words("key-scoring", scoring=scoring, variant=variant),
            words("scoring-explained", scoring=scoring, variant=variant),
        )
        for scoring in Scoring
    )
    return _field("scoring", words, options, variant=[variant])


def _field(name: str, words: Plain, options: Iterable[tuple[object, str, str]], **when: list[str]) -> Json:
    """Each option is a value, its label and what it means. `when` has the values that the field is for."""
    return {"name": name, "label": words("app-field", name=name), "options": list(options), "when": when}


def _running(table: TableView, words: Plain) -> Json:
    match, is_mine = table.match, table.is_deciding or not table.is_in_game
    score = f"{match.score[table.side]} : {match.score[1 - table.side]}" if match.terms.length else ""
    return {
        "title": " – ".join(table.names) if table.seating is Seating.SCREEN else table.names[1 - table.side],
        "detail": dotted(title_of(match.terms, words), score, tag_of(table.id)),
        "badge": words("your-turn") if is_mine else "",
        "tone": "main",
        "board": {
            "layout": board.layout(table.viewpoint, table.side),
            "checkers": board.position(match, table.viewpoint)["checkers"],
        },
        "request": {"do": "go", "place": {"screen": "table", "id": table.id}},
    }


def _invite(invite: Invite, words: Plain) -> Json:
    return {
        "title": words("app-invite"),
        "detail": terms_of(invite.terms, words, invite.clock),
        "badge": "",
        "tone": "plain",
        "request": {"do": "show_invite", "code": invite.code},
    }


def _finished(game: FinishedGame, viewer: Person, words: Plain) -> Json:
    names, sides, result = names_of(game.seats, words, viewer.id), game.sides_of(viewer.id), game.result
    is_own = len(sides) == 1 and result is not None
    has_won = result is not None and result.winner == sides[0]
    number = words("key-game", game=game.number) if game.games_in_match > 1 else ""
    return {
        "title": names[1 - sides[0]] if len(sides) == 1 else " – ".join(names),
        "detail": dotted(title_of(game.transcript.terms, words), number, tag_of(game.match_id)),
        "badge": f"{'+' if has_won else '−'}{result.points}" if is_own and result else "",
        "tone": "main" if has_won else "danger",
        "request": {"do": "go", "place": {"screen": "review", "id": game.id}},
    }
