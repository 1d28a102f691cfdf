"""Polls are sent and voted in as on Telegram."""

import pytest
from telegram.error import BadRequest

QUIZ = {"question": "31", "options": ["8/5 6/5", "24/20"], "type": "quiz", "correct_option_ids": [0]}


@pytest.mark.parametrize("anonymous", [False, True])
async def test_only_a_public_quiz_says_who_answered(bot, stand_in, anonymous):
    boris, group = stand_in.user("Boris"), stand_in.group("Club")
    sent = await bot.send_poll(group.id, **QUIZ, is_anonymous=anonymous, explanation="Make the point")
    assert (sent.poll.question, sent.poll.correct_option_ids) == ("31", (0,))
    boris.vote(group.messages[-1], 1)
    *answered, counted = await bot.get_updates()
    answers = [
        (each.poll_answer.poll_id, each.poll_answer.option_ids, each.effective_user.id) for each in answered
    ]
    assert answers == ([] if anonymous else [(sent.poll.id, (1,), boris.id)])
    assert [option.voter_count for option in counted.poll.options] == [0, 1]
    with pytest.raises(ValueError, match="already voted"):
        boris.vote(group.messages[-1], 0)


async def test_a_vote_in_a_regular_poll_can_be_changed_but_a_closed_poll_takes_none(bot, anna):
    await bot.send_poll(anna.id, "When?", ["Now", "Later"])
    await bot.send_poll(anna.id, "When?", ["Now", "Later"], is_closed=True)
    _, regular, closed = anna.chat.messages
    anna.vote(regular, 0)
    anna.vote(regular, 1)
    assert regular.poll.counts == [0, 1]
    with pytest.raises(ValueError, match="closed"):
        anna.vote(closed, 0)


@pytest.mark.parametrize(
    ("change", "error"),
    [
        ({"question": "x" * 301}, "not exceed 300"),
        ({"options": ["x" * 101]}, "not exceed 100"),
        ({"options": list("abcdefghijklm")}, "more than 12"),
        ({"options": [" "]}, "non-empty"),
        ({"correct_option_ids": [2]}, "correct option"),
        ({"correct_option_ids": None}, "correct option"),
        ({"explanation": "x" * 201}, "too long"),
        ({"explanation": "a\nb\nc\nd"}, "too long"),
        ({"open_period": 4}, "open period"),
    ],
)
async def test_a_bad_quiz_is_refused(bot, anna, change, error):
    with pytest.raises(BadRequest, match=error):
        await bot.send_poll(anna.id, **QUIZ | change)
