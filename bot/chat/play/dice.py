"""The dice's fingerprint, and the check of the rolls against a revealed secret."""

from collections.abc import Iterator
from functools import partial

from bot.actions.play.access import seated_at
from bot.actions.play.dice import choose_number, reveal_secret
from bot.chat.kit import on
from bot.chat.kit.buttons import CheckRolls, Reveal
from bot.chat.kit.dialogs import way_back
from bot.chat.kit.pages import Recipe, Sources
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.play.dice import chain_renewed
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.domain.refusals import Cause, Refusal
from bot.views.names import dotted, names_of, tag_of, terms_of
from bot.views.online import ratings_of
from bot.views.play.dice import (
    RollCheck,
    first_roll_of_last_secret,
    is_revealed,
    roll_check,
    strength_promise,
)
from bot.words import Words
from bot.words.text import lines, paragraphs, styled
from engine.dice import sha256


def fingerprint(table: Table, reader: Person) -> Screen:
    words, cup = (Words(reader.language), table.cup)
    first, second = names_of(table.seats, words, reader.id)
    terms = dotted(terms_of(table.terms, words, table.timer.control), tag_of(table.seats, reader.id))
    a, b = map(str, cup.numbers)
    seal = words("fingerprint", fingerprint=cup.fingerprint, first=first, second=second, a=a, b=b)
    text = paragraphs(
        chain_renewed(table, reader).text
        if cup.in_use
        else words("table-set", first=first, second=second, terms=terms),
        None if cup.in_use else ratings_of(table.seats, (first, second), 0, words),
        None if cup.in_use else strength_promise(table.seats, words),
        lines(words("fair-dice"), styled("folded", seal)),
    )
    return Screen(text)


def check(table: Table, games: list[Transcript], roll: int, reader: Person) -> Screen:
    words = Words(reader.language)
    page = roll_check(table.cup, [dice for game in games for dice in game.rolls], roll)
    example = page.throws[0]
    text = words(
        "rolls-checked",
        tag=tag_of(table.seats, reader.id),
        wrong=sum(throw.computed != throw.played for throw in page.throws),
        first=str(example.count),
        last=str(page.throws[-1].count),
        secret=page.secret,
        link=words("secret-hashed", times=page.hashings),
        fingerprint=page.fingerprint,
        line=example.line,
        digest=sha256(example.line),
        dice="{}-{}".format(*example.computed),
        rows=styled("folded", lines(*_rows(page))),
    )
    turns = [
        CheckRolls(table.id, other, True).key(label)
        for other, label in ((page.earlier, words("key-earlier")), (page.later, words("key-later")))
        if other
    ]
    back = way_back(table.id if table.is_running else None, words)
    return Screen(text, keyboard([Key(words("key-copy-line"), copy=example.line)], turns, [back]))


@on.command("dice")
async def dice_command(request: Request, number: str) -> None:
    table = await request.table_meant()
    if number and not (table and table.is_running):
        raise await request.no_game_here(is_over=table is not None)
    if table is None:
        raise Notice(
            "which-game" if await request.tx.store.tables.count_running(request.id) else "no-dice-yet"
        )
    if number:
        await choose_number(request.tx, request.id, table.id, number)
    else:
        await reveal(request, Reveal(table.id))


@on.press
async def reveal(request: Request, button: Reveal) -> None:
    table = await reveal_secret(request.tx, request.id, button.table)
    await request.send(CheckRolls(table.id, first_roll_of_last_secret(table.cup)))


@on.press
async def check_rolls(request: Request, button: CheckRolls) -> None:
    table = await seated_at(request.tx, request.id, button.table)
    if not is_revealed(table.cup, button.first_roll):
        raise Refusal(Cause.GONE)
    await request.show(button, button.in_place)


@on.slow_page
async def rolls_page(given: Sources, page: CheckRolls) -> Recipe:
    if (table := await given.table(page.table)) is None:
        return None
    earlier = await given.store.games.of_match(table.id)
    games = [*(game.transcript for game in earlier if game.number < table.game), table.transcript]
    return partial(check, table, games, page.first_roll, given.reader)


def _rows(page: RollCheck) -> Iterator[str]:
    numbers = None
    for throw in page.throws:
        if throw.numbers != numbers:
            yield "A = {}, B = {}".format(*(numbers := throw.numbers))
        mark = "✓" if throw.computed == throw.played else "✗"
        yield "{}. {}-{} · {}-{} {}".format(throw.count, *throw.computed, *throw.played, mark)
