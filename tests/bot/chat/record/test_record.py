"""Recording in the chat, and playing with one's own dice."""

from bot.actions import record
from bot.domain.clock import DAY
from tests.bot.chat.review.matches import send, tap
from tests.bot.club import labels, seat_friends

POOR = "31: 6/2\n42: 8/4 6/4\n61: 8/2 8/7\n52: 13/8 13/11\n53: 13/8 13/10\n21: 13/10"


async def write(person, text):
    await person.say(text)
    await person.club.settle(jobs=True)
    return person.last


async def counted(person):
    """The games that count for the person, and all that they have."""
    store = person.club.service.core.database.archive()
    rivalries = (await store.results.statistics(person.id)).rivalries
    return sum(each.games_won + each.games_lost for each in rivalries), await store.games.of_person(
        person.id, 0, 9
    )


async def test_a_match_is_typed_corrected_reviewed_and_counted_once(club, anna):
    assert "Who is playing?" in (await anna.say("/record short cube 3")).text
    await write(anna, "Anna, Timur")
    await anna.tap("I am Anna")
    await write(anna, f"{POOR}\n6-5 24/14\ndouble")
    refusal = anna.saw("Line 7 is not entered").text
    assert "6-5 24/14 illegal" in refusal and "The line after it is not" in refusal

    await club.restart(down_for=40 * DAY)
    await club.wait(40 * DAY)
    await write(anna, "6-5 24/14 illegal\ndouble, drop")
    assert "Timur wins 1 point" in anna.last.text
    await anna.tap("5-6")
    await anna.tap("24/13")
    await anna.tap("Menu")
    await tap(anna, "Review")
    count, (second, first) = await counted(anna)
    assert count == 1 and second.result is None and anna.saw("illegal")

    await anna.tap("Correct a move")
    await anna.tap("Game 1")
    await anna.tap("1. ⚪ 3-1: 6/2")
    await tap(anna, "The play")
    assert "Correcting 3-1: 6/2. 9 more moves wait." in anna.last.text
    await tap(anna, "8/5 6/5")
    await write(anna, "/resign")
    await tap(anna, "Timur: the whole match")
    assert anna.saw("Anna wins the match")
    count, games = await counted(anna)
    assert count == len(games) == 2 and games[1].transcript != first.transcript

    await tap(anna, "Export")
    await send(anna, anna.last.document[1])
    assert await counted(anna) == (count, games)
    assert not any(
        "ingerprint" in message.text or "Check the rolls" in labels(message) for message in anna.inbox
    )

    await anna.say("/record")
    await anna.tap("Anna–Timur")
    await tap(anna, "Undo")
    await anna.tap("Menu")
    await anna.tap("Delete…")
    await tap(anna, "Delete the recording")
    assert await counted(anna) == (0, [])


async def test_messages_in_a_row_count_even_if_alike_but_none_after_a_refused_line(club):
    vera = club.person("Вера", "ru")
    await vera.say("/record длинные")
    assert "⚪ Вера" in (await write(vera, "я и Тимур")).text
    table = (await vera.table()).id
    async with club.service.core.transaction() as tx:
        for text in ("6-5 24/13", "6-5 24/13", "2-1 9/6", "2-1 24/21\n3-1 24/20"):
            await record.enter_lines(tx, vera.id, table, text)
    await club.settle(jobs=True)
    assert len((await vera.table()).transcript.lines) == 4 and vera.saw("Строки после неё (2)")
    assert "бросок с ходом" in (await write(vera, "ой")).text

    await write(vera, "3-1")
    await write(vera, "6-3 24/15")
    assert vera.saw("На доске другой бросок")
    await write(vera, "1/4")
    assert len((await vera.table()).transcript.lines) == 5
    await write(vera, "24/20")  # Counted from the other end than on her board.
    assert len((await vera.table()).transcript.lines) == 6
    await vera.tap("Меню")
    await tap(vera, "Не по правилам")
    assert vera.saw("например 6-5 1/11")


async def test_nothing_helps_with_a_running_game_against_a_person(club, anna, boris):
    await seat_friends(anna, boris)
    await anna.set_game("roll 3 1", "play 8 3 6 1", "roll 4 2")
    await anna.say("/record short")
    await anna.tap("Me and an opponent")
    await anna.tap("3-1")
    await anna.tap("8/5 6/5")
    await anna.tap("4-2")
    assert "No plays are suggested" in anna.last.text and not any("/" in key for key in labels(anna.last))
    await anna.tap("Menu")
    await tap(anna, "Review")
    assert "playing against a person" in anna.last.text and await counted(anna) == (0, [])

    await anna.say("/play master own dice")
    await anna.say("3-1 8/5 6/5")
    assert sum("playing against a person" in message.text for message in anna.inbox) == 2
    assert (await anna.table()).transcript.lines == ("roll 3 1",)


async def test_a_win_with_own_dice_beats_no_rung_and_stays_out_of_the_dices_statistics(club):
    vera = club.person("Вера", "ru")
    await vera.say("/record длинные pr20 куб")
    await vera.tap("5-6")
    table = await vera.table()
    assert len(table.transcript.lines) == 2 and table.match.mover == 0
    assert "вашими зарами" in (await vera.say("/dice")).text
    await vera.say("21 1/4")
    assert "что выпало?" in vera.last.text and "Удвоить" not in labels(vera.last)
    await vera.say("4:3")
    await tap(vera, "Вернуть")
    assert len((await vera.table()).transcript.lines) == 4

    await vera.set_game(*table.transcript.lines, f"arrange 0 e1{'0' * 24} 1e{'0' * 24} 1 1")
    await write(vera, "6-6")
    store = club.service.core.database.archive()
    assert (await store.tables.find(table.id)).outcome.winner == 0
    statistics = await store.results.statistics(vera.id)
    assert (
        statistics.mine.rolls == 0
        and (await store.ladder.standing(vera.id, table.terms.variant)).beaten is None
    )
    assert not any("печат" in message.text or "секрет" in message.text for message in vera.inbox)
