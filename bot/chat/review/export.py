"""Finished games as a match file."""

from datetime import UTC, datetime
from functools import partial

from bot.actions.review import reviews
from bot.chat.kit import on
from bot.chat.kit.buttons import Button
from bot.chat.kit.pages import Recipe, Sources, TextPage
from bot.chat.kit.request import Request
from bot.chat.kit.screen import File, Screen
from bot.dialogs.codes import Count
from bot.domain.person import Person
from bot.domain.review.game import FinishedGame
from bot.domain.review.library import Upload
from bot.views.names import names_of, terms_of
from bot.words import Words
from engine.match.record import Record
from engine.notation.mat.writer import write_match


class Export(Button, TextPage, code="export"):
    game: Count
    whole_match: bool


def export(games: list[FinishedGame], upload: Upload | None, whole_match: bool, reader: Person) -> Screen:
    first, words = games[0], Words(reader.language)
    date = upload.date if upload else datetime.fromtimestamp(games[-1].ended, UTC).date()
    record = Record(names_of(first.seats, words), tuple(game.transcript.game for game in games), date)
    serial = first.seats[first.sides_of(reader.id)[0]].serial
    number = first.number if first.games_in_match > 1 and not whole_match else None
    parts = "nardy", "match" if whole_match else "game", serial or date, number
    name = "-".join(map(str, filter(None, parts))) + ".mat"
    return Screen(
        words("export", terms=terms_of(first.transcript.terms, words)), file=File(name, write_match(record))
    )


@on.press
async def ask_for_export(request: Request, page: Export) -> None:
    await reviews.own_game(request.tx, request.id, page.game)
    await request.send_once(page)


@on.slow_page
async def export_page(given: Sources, page: Export) -> Recipe:
    game = await given.store.games.find(page.game)
    if not game or not game.sides_of(given.reader.id):
        return None
    found = await given.store.games.of_match(game.match_id) if page.whole_match else [game]
    upload = await given.store.uploads.find(game.match_id)
    return partial(export, found, upload, page.whole_match, given.reader)
