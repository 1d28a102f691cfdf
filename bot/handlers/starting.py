"""Setting up a table: the menus, `/play`, the next game, a rematch."""

import re
from dataclasses import replace

from bot.club.tables import move_on, open_table
from bot.handlers import inviting
from bot.handlers.room import check_room
from bot.handlers.visit import Refusal, Toast, Visit
from bot.screens.buttons import AcceptRematch, Choose, DeclineRematch, NextGame, Rematch
from bot.screens.game import endings
from bot.screens.lobby import menus
from bot.table.person import LENGTHS, Seating, Setup
from bot.table.table import Seat
from engine.match.match import Phase
from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.players import Level

# What `/play` understands, in either language.
_CHOICES: dict[str, Variant | Level | Scoring | Seating] = {
    r"short|backgammon|коротк\w+": Variant.SHORT,
    r"long|длинн\w+": Variant.LONG,
    r"easy|л[её]гк\w+": Level.EASY,
    r"medium|средн\w+": Level.MEDIUM,
    r"strong|сильн\w+": Level.STRONG,
    r"master|мастер\w*": Level.MASTER,
    r"simple|прост\w+": Scoring.SIMPLE,
    r"mars|gammons?|марс\w*": Scoring.MARS,
    r"cube|куб\w*": Scoring.CUBE,
    r"computer|компьютер\w*": Seating.COMPUTER,
    r"friend|друг\w*": Seating.FRIEND,
    r"two|screen|вдво[её]м": Seating.SCREEN,
}
_KOKS, _CLOCK, _SINGLE = r"koks|кокс\w*", r"clock|час\w+", r"1|single|партия"
_FILLER = r"nardy|нарды|match|матч|to|до|vs|with|с|a|against|против"


async def start(visit: Visit, payload: str) -> None:
    if payload and payload != inviting.FROM_GROUP:
        await inviting.open_link(visit, payload)
    elif not (payload and await visit.store.tables.count_running(visit.person.id)):
        await visit.send(menus.start(visit.person, visit.words))


async def play(visit: Visit, text: str) -> None:
    # A clock that nobody asked for this time could lose somebody a game.
    seating, setup = _read_choices(text, replace(visit.person.setup, clock=False))
    if visit.arrival.in_group:
        await inviting.invite(visit, setup)
    elif text:
        await _begin(visit, seating, setup)
    else:
        await visit.send(menus.start(visit.person, visit.words))


async def choose(visit: Visit, button: Choose) -> None:
    if not button.start:
        return await visit.show(menus.new_table(button.seating, button.setup, visit.words))
    await check_room(visit, button.seating is Seating.FRIEND)
    pressed = visit.arrival.pressed
    if pressed and not await visit.store.letters.spend(visit.person.id, pressed.message):
        raise Refusal("already-started")
    await visit.drop_keyboard()
    return await _begin(visit, button.seating, button.setup)


async def next_game(visit: Visit, button: NextGame) -> None:
    table = await visit.running_table(button.table)
    if table.game != button.after_game or table.match.phase is not Phase.GAME_OVER:
        raise Refusal("already-started")
    await move_on(visit, await visit.sit_at(table.at_next_game()))


async def rematch(visit: Visit, button: Rematch | AcceptRematch) -> Toast | None:
    table = await visit.table(button.table)
    if table.running or len(table.wants_rematch) == 2:
        raise Refusal("already-started")
    side = table.side_of(visit.person.id)
    friend = table.seats[1 - side].person if table.seating is Seating.FRIEND else None
    if table.seating is Seating.FRIEND and not friend:
        raise Refusal("friend-gone")
    await check_room(visit, friend=friend)
    wanted = table.wants_rematch | ({side} if friend else {0, 1})
    await visit.store.tables.save(replace(table, wants_rematch=wanted))
    if not friend or len(wanted) == 2:
        opened = await open_table(visit, table.seating, table.seats, table.sheet.terms, table.waiting.clock)
        await visit.store.tables.use(visit.person.id, opened)
        return None
    if wanted != table.wants_rematch:
        await visit.store.letters.post(
            friend, endings.rematch_question(table, side, await visit.words_of(friend))
        )
    return Toast(visit.words.plain("rematch-asked"))


async def accept_rematch(visit: Visit, button: AcceptRematch) -> Toast | None:
    """The question keeps its keys after a refusal, such as too many games, to be answered later."""
    toast = await rematch(visit, button)
    await visit.drop_keyboard()
    return toast


async def decline_rematch(visit: Visit, button: DeclineRematch) -> Toast:
    table = await visit.table(button.table)
    await visit.drop_keyboard()
    if len(table.wants_rematch) == 2:
        raise Refusal("already-started")
    side = table.side_of(visit.person.id)
    if table.wants_rematch == {1 - side} and (asker := table.seats[1 - side].person):
        await visit.store.tables.save(replace(table, wants_rematch=frozenset()))
        answer = endings.rematch_declined(table, side, await visit.words_of(asker))
        await visit.store.letters.post(asker, answer)
    return Toast(visit.words.plain("you-declined-rematch"))


async def _begin(visit: Visit, seating: Seating, setup: Setup) -> None:
    person = visit.person
    if seating is Seating.FRIEND:
        await inviting.invite(visit, setup)
    else:
        await check_room(visit)
        against_computer = Seat(person.id, person.name), Seat(level=setup.level)
        seats = against_computer if seating is Seating.COMPUTER else (Seat(person.id), Seat(person.id))
        await open_table(visit, seating, seats, setup.terms)
    await visit.store.people.save(replace(person, setup=setup))


def _read_choices(text: str, setup: Setup) -> tuple[Seating, Setup]:
    """What is not named stays as it was last time."""
    seating = Seating.COMPUTER
    for word in re.findall(r"[^\s,.;!]+", text.lower()):
        match next((choice for spelt, choice in _CHOICES.items() if re.fullmatch(spelt, word)), None):
            case Variant() as variant:
                setup = replace(setup, variant=variant)
            case Level() as level:
                setup = replace(setup, level=level)
            case Scoring() as scoring:
                setup = replace(setup, scoring=scoring)
            case Seating() as named:
                seating = named
            case _ if word in map(str, LENGTHS) or re.fullmatch(_SINGLE, word):
                setup = replace(setup, length=int(word) if word in map(str, LENGTHS) else 0)
            case _ if re.fullmatch(_KOKS, word):
                setup = replace(setup, koks=True)
            case _ if re.fullmatch(_CLOCK, word):
                setup = replace(setup, clock=True)
            case _ if not re.fullmatch(_FILLER, word):
                raise Refusal("play-unknown-word", word=word[:32])
    return seating, setup
