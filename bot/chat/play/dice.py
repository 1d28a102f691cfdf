"""The dice's fingerprint, and the check of the rolls against a revealed secret."""

from collections.abc import Iterator

from bot.chat.kit import buttons
from bot.chat.kit.dialogs import way_back
from bot.chat.kit.screen import Key, Screen, keyboard
from bot.dialogs.play.dice import chain_renewed
from bot.domain.person import Person
from bot.domain.play.table import Table
from bot.domain.play.transcript import Transcript
from bot.views.names import dotted, names_of, tag_of, terms_of
from bot.views.online import ratings_of
from bot.views.play.dice import RollCheck, roll_check
from bot.words import Words
from bot.words.text import lines, paragraphs, styled
from engine.dice import sha256


def fingerprint(table: Table, reader: Person) -> Screen:
    words, cup = (Words(reader.language), table.cup)
    first, second = names_of(table.seats, words, reader.id)
    terms = dotted(terms_of(table.terms, words, table.timer.control), tag_of(table.id))
    a, b = map(str, cup.numbers)
    text = paragraphs(
        chain_renewed(table, words).text
        if cup.in_use
        else words("table-set", first=first, second=second, terms=terms),
        None if cup.in_use else ratings_of(table.seats, (first, second), 0, words),
        words("fingerprint", fingerprint=cup.fingerprint, first=first, second=second, a=a, b=b),
    )
    return Screen(text)


def check(table: Table, earlier: list[Transcript], roll: int, reader: Person) -> Screen:
    words = Words(reader.language)
    page = roll_check(table.cup, [dice for game in (*earlier, table.transcript) for dice in game.rolls], roll)
    example = page.throws[0]
    text = words(
        "rolls-checked",
        tag=tag_of(table.id),
        wrong=sum(throw.computed != throw.played for throw in page.throws),
        first=str(example.count),
        last=str(page.throws[-1].count),
        secret=page.secret,
        times=page.hashings,
        fingerprint=page.fingerprint,
        line=example.line,
        digest=sha256(example.line),
        dice="{}-{}".format(*example.computed),
        rows=styled("folded", lines(*_rows(page))),
    )
    turns = [
        buttons.CheckRolls(table.id, other, True).key(label)
        for other, label in ((page.earlier, words("key-earlier")), (page.later, words("key-later")))
        if other
    ]
    back = way_back(table.id if table.is_running else None, words)
    return Screen(text, keyboard([Key(words("key-copy-line"), copy=example.line)], turns, [back]))


def _rows(page: RollCheck) -> Iterator[str]:
    numbers = None
    for throw in page.throws:
        if throw.numbers != numbers:
            yield "A = {}, B = {}".format(*(numbers := throw.numbers))
        mark = "✓" if throw.computed == throw.played else "✗"
        yield "{}. {}-{} · {}-{} {}".format(throw.count, *throw.computed, *throw.played, mark)
