"""The list of a person's running games, open invites and finished games."""

from datetime import UTC, datetime

from bot.screens.buttons import BringBoard, Go, ListGames, Place, ShowInvite, ShowReview
from bot.screens.screen import Key, Screen, keyboard
from bot.screens.viewpoint import names_of, title_of
from bot.table.finished import FinishedGame
from bot.table.invite import Invite
from bot.table.person import Seating
from bot.table.table import Table
from bot.words import Words

PAGE = 8

Entry = Table | Invite | FinishedGame


def games_page(entries: list[Entry], page: ListGames, person: int, words: Words) -> Screen:
    """`entries` start at this page, and one more than fits shows that there is another."""
    if not entries and not page.page:
        text = words("no-finished-games" if page.finished_only else "no-games")
        return Screen(text, keyboard([Go(Place.START).key(words.plain("key-new-game"), "primary")]))
    newer = (
        ListGames(page.page - 1, page.finished_only).key(words.plain("key-previous")) if page.page else None
    )
    older = ListGames(page.page + 1, page.finished_only).key(words.plain("key-next"))
    rows = ([_key(entry, person, words)] for entry in entries[:PAGE])
    text = words("finished-games" if page.finished_only else "games", page=page.page + 1)
    return Screen(text, keyboard(*rows, [newer, older if len(entries) > PAGE else None]))


def _key(entry: Entry, person: int, words: Words) -> Key:
    if isinstance(entry, Invite):
        return ShowInvite(entry.code).key(words.plain("entry-invite", terms=title_of(entry.terms, words)))
    names = names_of(entry.seats, words)
    game = words.plain("variant-short", variant=entry.sheet.terms.variant)
    if isinstance(entry, Table):
        match, side = entry.match, entry.side_of(person)
        mine = match.decider == side or not match.in_game
        name = " – ".join(names) if entry.seating is Seating.SCREEN else names[1 - side]
        score = f" · {match.score[side]}:{match.score[1 - side]}" if match.terms.length else ""
        label = words.plain("entry-my-turn" if mine else "entry-their-turn", name=name, game=game + score)
        return BringBoard(entry.id).key(label, "primary" if mine else None)
    day, sides = datetime.fromtimestamp(entry.ended, UTC).strftime("%d.%m"), entry.sides_of(person)
    if entry.sheet.terms.length:
        game += f" #{entry.number}"
    if len(sides) == 2:
        return ShowReview(entry.id).key(f"{' – '.join(names)} · {game} · {day}")
    result = entry.sheet.match.results[-1]
    points = f"+{result.points}" if result.winner == sides[0] else f"−{result.points}"
    return ShowReview(entry.id).key(f"{points} · {names[1 - sides[0]]} · {game} · {day}")
