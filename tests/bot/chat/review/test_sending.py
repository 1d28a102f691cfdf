"""A position in a file, and an export that is sent on."""

from dataclasses import replace
from datetime import date

from engine.match.actions import read_action
from engine.notation.files.reader import read_match
from tests.bot.chat.review.matches import match_file, send, tap, written
from tests.engine.notation.test_more_files import SET_UP, XGID


async def test_a_position_in_a_file_opens_its_analysis(anna):
    await send(anna, SET_UP.encode())
    assert XGID in anna.last.text and anna.last.photo


async def test_an_export_keeps_the_date_the_hints_and_the_first_tries(anna):
    (game,) = read_match(match_file()).games
    game = replace(game, hinted=frozenset({5}), first_tries=((3, read_action("play 6 4 6 2")),))
    await send(anna, written(("Vera", "Timur"), [game], day=9))
    await tap(anna, "Export")
    exported = read_match(anna.last.document[1])
    assert (exported.games, exported.date) == ((game,), date(2024, 3, 9))
