"""Watching a club's matches, and many of them at once."""

from bot.chat.clubs.watching import Watch
from tests.bot.club import labels, on_turn, resign, seat_friends


async def test_a_watcher_sees_finished_plays_only_and_the_prs_at_the_end(club, hall, four):
    anna, boris, vera, _ = four
    assert "No match is in play" in (await hall.say(vera, "/games")).text
    await hall.seat(anna, boris)
    await hall.say(vera, "/games")
    await hall.follow(vera, "Anna – Boris")
    board = vera.last
    assert board.photo and labels(board) == ["Stop watching"]
    mover, _ = await on_turn(anna, boris)
    await mover.tap(mover.marked[0])
    await club.wait(3)
    assert board.edits == 0
    await mover.tap("Undo")
    await mover.decide()
    await club.wait(3)
    assert board.edits == 1 and board is vera.last
    for _ in range(16):
        await (await on_turn(anna, boris))[0].decide()
    assert not vera.saw("PR")
    await resign(anna)
    await club.settle(jobs=True)
    await club.wait(3)
    assert "Boris wins" in vera.last.text and "played at PR" in vera.last.text and not board.keyboard
    assert "has ended" in await hall.tap(vera, "Anna – Boris")


async def test_a_watcher_can_stop_and_a_player_gets_their_own_board(club, hall, four):
    anna, boris, vera, _ = four
    await hall.seat(anna, boris)
    await hall.say(vera, "/games")
    await hall.follow(vera, "Anna – Boris")
    assert "stopped" in await vera.tap("Stop watching")
    seen = len(vera.inbox)
    await hall.follow(anna, "Anna – Boris")
    assert anna.last is anna.board
    await resign(anna)
    await club.wait(3)
    assert len(vera.inbox) == seen


async def test_only_the_groups_own_matches_can_be_watched(hall, four):
    anna, boris, vera, _ = four
    await seat_friends(anna, boris)
    listed = await hall.say(vera, "/games")
    assert "no longer works" in await vera.press(listed, Watch((await anna.table()).id).data)
    assert "send /games in your club's group" in (await vera.say("/start watch")).text


async def test_thirty_matches_get_three_boards_and_one_message_of_results(club, hall):
    people = await hall.admit(*(f"Player{number}" for number in range(12)))
    pairs = [(people[n % 12], people[(n + 1 + n // 12) % 12]) for n in range(30)]
    for host, guest in pairs:
        await hall.seat(host, guest)
    listed = await hall.say(people[0], "/games")
    assert "30 matches" in listed.text and len(hall.pictures) == 3
    for _ in range(2):
        await hall.tap(people[0], "Next", listed)
    assert len(labels(listed)) == 11
    posts = len(hall.posts)
    async with club.store() as store:
        tables = [await store.tables.find(table) for table in await store.watchers.live_tables(hall.chat.id)]
    for table in tables:
        loser = next(person for person in people if person.id == table.seats[0].person)
        await loser.press(loser.last, f"leave:{table.id}:0")
    await club.wait(15)
    assert len(hall.posts) == posts + 4 and hall.saw("More results").text.count(" beat ") == 30


async def test_an_answer_goes_before_the_boards_that_wait(club, hall, four):
    anna, boris, vera, gleb = four
    for pair in ((anna, boris), (vera, gleb)):
        await hall.seat(*pair)
        await (await on_turn(*pair))[0].decide()
    held = club.stand_in.fail("editMessageMedia", hall.chat, status=None, delay=600)
    club.now += 15
    await club.stand_in.until(lambda: held.hits)
    anna.user.send("/help", chat=hall.chat)
    await club.stand_in.until(lambda: not club.stand_in.unconfirmed)
    held.lift()
    await club.settle()
    sent = [
        call.method for call in club.stand_in.calls if str(call.params.get("chat_id")) == str(hall.chat.id)
    ]
    assert sent[-3:] == ["editMessageMedia", "sendMessage", "editMessageMedia"]


async def test_a_move_in_a_club_does_not_read_every_letter_that_is_owed(club, hall, four):
    """Those to people who have blocked the bot are kept, and so grow with its history."""
    await hall.seat(*four[:2])
    statements = []
    async with club.store() as store:
        await store.outgoing.sql.connection.set_trace_callback(statements.append)
    await (await on_turn(*four[:2]))[0].decide()
    async with club.store() as store:
        await store.outgoing.sql.connection.set_trace_callback(None)
        reads = [
            read for read in statements if read.startswith("SELECT") and "count(*) FROM owed" not in read
        ]
        steps = [
            step for read in reads for step in await store.outgoing.sql.rows(f"EXPLAIN QUERY PLAN {read}")
        ]
    assert steps and not [step["detail"] for step in steps if step["detail"].startswith("SCAN outgoing")]
