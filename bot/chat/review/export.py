"""Finished games as a match file."""

from datetime import UTC, datetime

from bot.chat.kit.screen import File, Screen
from bot.domain.person import Person
from bot.domain.review.game import FinishedGame
from bot.domain.review.library import Upload
from bot.views.names import names_of, terms_of
from bot.words import Words
from engine.match.record import Record
from engine.notation.mat.writer import write_match


def export(games: list[FinishedGame], upload: Upload | None, whole_match: bool, reader: Person) -> Screen:
    words, first = (Words(reader.language), games[0])
    date = upload.date if upload else datetime.fromtimestamp(games[-1].ended, UTC).date()
    record = Record(names_of(first.seats, words), tuple(game.transcript.game for game in games), date)
    name = f"nardy-{'match' if whole_match else 'game'}-{first.id}.mat"
    return Screen(
        words("export", terms=terms_of(first.transcript.terms, words)), file=File(name, write_match(record))
    )
