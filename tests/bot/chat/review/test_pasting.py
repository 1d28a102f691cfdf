"""A match that is pasted as text."""

from bot.domain.jobs import SHORTEST_PIECE
from tests.bot.chat.review.matches import match_file


async def test_a_paste_in_two_messages_is_one_match(club, anna, monkeypatch):
    monkeypatch.setattr("bot.workers.review.files.QUIET", 60)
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
