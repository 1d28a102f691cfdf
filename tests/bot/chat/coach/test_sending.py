"""A position in a file, a match as text, and an export that is sent on."""

from dataclasses import replace
from datetime import date

from bot.domain.jobs import SHORTEST_PIECE
from engine.match.actions import read_action
from engine.notation.mat.reader import read_match
from tests.bot.chat.coach.matches import match_file, send, tap, written
from tests.engine.notation.test_more_files import SET_UP, XGID


async def test_a_position_in_a_file_opens_its_analysis(anna):
    await send(anna, SET_UP.encode())
    assert XGID in anna.last.text and anna.last.photo


async def test_a_paste_in_two_messages_is_one_match(club, anna, monkeypatch):
    monkeypatch.setattr("bot.workers.reader.QUIET", 60)
    text = match_file().decode() + "\n Game 2\n Vera : 0  Timur : 1\n 1) 31: 8/5 6/5\n"
    text = "; A remark.\n" * (SHORTEST_PIECE // 12) + text
    cut = text.index("  2)")
    for piece in text[:cut], text[cut:]:
        await anna.say(piece.strip())
    await club.restart()
    await club.settle(jobs=True)
    assert anna.saw("Vera – Timur, 0 : 1") and anna.last.photo
    await anna.say(text[cut:].strip())
    await club.settle(jobs=True)
    assert "a part of it is missing" in anna.last.text


async def test_an_export_keeps_the_date_the_hints_and_the_first_tries(anna):
    (game,) = read_match(match_file()).games
    game = replace(game, hinted=frozenset({5}), first_tries=((3, read_action("play 6 4 6 2")),))
    await send(anna, written(("Vera", "Timur"), [game], day=9))
    await tap(anna, "Export")
    exported = read_match(anna.last.document[1])
    assert (exported.games, exported.date) == ((game,), date(2024, 3, 9))
