"""Decisions are judged while the game is played."""

import asyncio

from bot.workers.review import judging
from engine.review.reviewer import review_game
from tests.bot.chat.review.matches import POOR_START, tap


async def test_the_review_takes_over_what_was_judged_during_play_and_nothing_showed(
    club, anna, judges, monkeypatch
):
    monkeypatch.setattr(judging, "BATCH", 1)
    await anna.say("/play short easy")
    await anna.set_game(*POOR_START, "roll 5 3")
    table, shown = await anna.table(), [(message.text, message.keyboard) for message in anna.inbox]
    judge, lines = judges(table.terms.variant), table.transcript.lines
    archive = club.service.core.database.archive()
    async with asyncio.timeout(60):
        while await archive.partial_reviews.count(table.id, 1, judge.name, lines) < len(lines):
            await club.settle()
    assert [(message.text, message.keyboard) for message in anna.inbox] == shown
    assert await archive.partial_reviews.count(table.id, 1, "another net", lines) == 0

    await club.restart()
    judged, judge_moment = [], judging.judge_moment
    monkeypatch.setattr(
        judging, "judge_moment", lambda *given: judged.append(given[3]) or judge_moment(*given)
    )
    await anna.say("/resign")
    await tap(anna, "Resign the game")
    archive = club.service.core.database.archive()
    (game,) = await archive.games.with_reviews(1, whole_match=False)
    assert judged == [len(lines)] and game.review == review_game(judge, game.transcript.game)
    assert await archive.partial_reviews.count(table.id, 1, judge.name, lines) == 0
    assert all(bool(made.reason) == bool(made.mark) for made in game.review.decisions)
