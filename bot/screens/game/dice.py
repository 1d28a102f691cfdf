"""The dice's fingerprint, and the check of the rolls against a revealed secret."""

from bot.screens import buttons
from bot.screens.game.keys import way_back
from bot.screens.screen import Key, Screen, keyboard
from bot.screens.viewpoint import names_of, terms_of
from bot.table.table import Table
from bot.words import Words, paragraphs
from engine.dice import Cup, Run, dice_from, recipe, sha256
from engine.rules.turn import Dice

ROLLS_A_PAGE = 100


def fingerprint(table: Table, words: Words) -> Screen:
    names, cup = names_of(table.seats, words), table.cup
    terms = terms_of(table.sheet.terms, words, table.waiting.clock)
    text = paragraphs(
        words("chain-ran-out")
        if cup.in_use
        else words("table-set", first=names[0], second=names[1], terms=terms),
        words(
            "fingerprint",
            fingerprint=cup.fingerprint,
            first=names[0],
            second=names[1],
            a=str(cup.numbers[0]),
            b=str(cup.numbers[1]),
        ),
    )
    return Screen(text)


def first_roll_of_last_secret(cup: Cup) -> int:
    return next(run.first for run in cup.runs if run.secret == cup.runs[-1].secret)


def pages(cup: Cup) -> list[tuple[Run, range]]:
    """The rolls whose secret is revealed. Those on one page share their secret and numbers."""
    return [
        (run, counts[first : first + ROLLS_A_PAGE])
        for run, counts in cup.revealed_runs()
        for first in range(0, len(counts), ROLLS_A_PAGE)
    ]


def check(table: Table, page: int, played: list[Dice], words: Words) -> Screen:
    """`played` are all the match's rolls, as its record has them."""
    listed = pages(table.cup)
    run, counts = listed[page]
    secret = table.cup.revealed(run.secret)
    pairs = {count: (dice_from(recipe(secret, run.numbers, count)), played[count - 1]) for count in counts}
    rows = [
        "{}. {}-{} · {}-{} {}".format(count, *computed, *thrown, "✓" if computed == thrown else "✗")
        for count, (computed, thrown) in pairs.items()
    ]
    line = recipe(secret, run.numbers, counts[0])
    text = words(
        "rolls-checked",
        wrong=sum(computed != thrown for computed, thrown in pairs.values()),
        first=str(counts[0]),
        last=str(counts[-1]),
        secret=secret,
        times=run.secret % table.cup.chain + 1,
        fingerprint=sha256(table.cup.revealed(run.secret - run.secret % table.cup.chain)),
        line=line,
        digest=sha256(line),
        dice="{}-{}".format(*pairs[counts[0]][0]),
        rows="\n".join(rows),
    )
    turns = [
        buttons.CheckRolls(table.id, listed[other][1][0], True).key(words.plain(label))
        for other, label in ((page - 1, "key-earlier"), (page + 1, "key-later"))
        if 0 <= other < len(listed)
    ]
    copy = Key(words.plain("key-copy-line"), copy=line)
    return Screen(text, keyboard([copy], turns, [way_back(table, words)]))
