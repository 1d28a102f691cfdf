"""`/dice`: revealing a secret, checking the rolls, choosing one's number."""

import re
from dataclasses import replace

from bot.club.tables import retire_secret
from bot.handlers.visit import Refusal, Visit
from bot.screens.buttons import CheckRolls, Reveal
from bot.screens.game import dice
from bot.screens.game.keys import way_back
from bot.screens.screen import Screen, keyboard
from bot.screens.viewpoint import names_of
from bot.table.table import Table
from engine.dice import NUMBER_DIGITS


async def dice_command(visit: Visit, number: str) -> None:
    table = await visit.table_meant()
    if table is None:
        raise Refusal("no-dice-yet")
    await (_choose_number(visit, table, number) if number else _reveal(visit, table))


async def reveal(visit: Visit, button: Reveal) -> None:
    await _reveal(visit, await visit.table(button.table))


async def check_rolls(visit: Visit, button: CheckRolls) -> None:
    screen = await _check(visit, await visit.table(button.table), button.first_roll)
    await (visit.show(screen) if button.in_place else visit.send(screen))


async def _reveal(visit: Visit, table: Table) -> None:
    if table.drill:
        raise Refusal("no-dice-yet")
    retired = await retire_secret(visit, table)
    first_roll = dice.first_roll_of_last_secret(retired.cup)
    await visit.send(await _check(visit, retired, first_roll))
    if retired.cup == table.cup:
        return
    for friend in set(table.people) - {visit.person.id}:
        words = await visit.words_of(friend)
        key = CheckRolls(table.id, first_roll).key(words.plain("key-check-rolls"))
        notice = Screen(words("friend-revealed", name=visit.person.name), keyboard([key]), silent=True)
        await visit.store.letters.post(friend, notice, f"revealed:{table.id}:{table.game}")


async def _check(visit: Visit, table: Table, roll: int) -> Screen:
    page = next((at for at, (_, counts) in enumerate(dice.pages(table.cup)) if roll in counts), None)
    if page is None:
        raise Refusal("button-gone")
    earlier = [game.sheet for game in await visit.store.games.of_table(table.id) if game.number < table.game]
    played = [thrown for sheet in (*earlier, table.sheet) for thrown in sheet.rolls]
    return dice.check(table, page, played, visit.words)


async def _choose_number(visit: Visit, table: Table, text: str) -> None:
    digits = re.sub(r"(?<=\d)[\s,_'](?=\d{3}\b)", "", text)
    if not digits.isdecimal() or len(digits := digits.lstrip("0") or "0") > NUMBER_DIGITS:
        raise Refusal("bad-number", digits=NUMBER_DIGITS)
    if not table.running:
        raise Refusal("no-running-game")
    side, number = table.side_of(visit.person.id), int(digits)
    await visit.store.tables.save(replace(table, cup=table.cup.with_number(side, number)))
    for person in table.people:
        words = await visit.words_of(person)
        name, roll = names_of(table.seats, words)[side], str(table.cup.thrown + 1)
        text = words("number-chosen", name=name, letter="AB"[side], number=str(number), roll=roll)
        # One message for the numbers chosen before a roll, so that nobody can flood a friend with them.
        slot = None if person == visit.person.id else f"number:{table.id}:{roll}"
        await visit.store.letters.post(person, Screen(text, keyboard([way_back(table, words)])), slot)
