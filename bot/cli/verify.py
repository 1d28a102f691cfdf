"""`nardy verify`: recomputing rolls away from the chat."""

import re
from typing import Annotated

import typer

from bot.settings import SetupError


def verify(
    secret: Annotated[str | None, typer.Argument(help="As the bot revealed it.")] = None,
    a: Annotated[str | None, typer.Argument(help="The first player's number.")] = None,
    b: Annotated[str | None, typer.Argument(help="The second player's number. The computer's is 0.")] = None,
    rolls: Annotated[str, typer.Option(help="One roll's number, or a range.")] = "1-20",
    fingerprint: Annotated[str | None, typer.Option(help="Check that the secret belongs to this.")] = None,
) -> None:
    """Recompute rolls from a revealed secret. Asks for what is not given."""
    from engine.dice import NUMBER_DIGITS, dice_from, place_in_chain, recipe

    counts = _range(rolls)
    secret = _digest("secret", secret or typer.prompt("Secret"))
    numbers = (
        _number("A", a or typer.prompt("Number A"), NUMBER_DIGITS),
        _number("B", b or typer.prompt("Number B"), NUMBER_DIGITS),
    )
    if fingerprint is not None:
        if (place := place_in_chain(secret, _digest("fingerprint", fingerprint))) is None:
            print("This secret does NOT belong to that fingerprint.")
            raise typer.Exit(1)
        print(f"The fingerprint matches: this is secret {place} of its chain.")
    print(f"Roll n is the first two digits from 1 to 6 in SHA-256 of {recipe(secret, numbers, 0)[:-1]}n")
    for count in counts:
        first, second = dice_from(recipe(secret, numbers, count))
        print(f"roll {count}: {first}-{second}")


def _digest(name: str, pasted: str) -> str:
    digest = "".join(pasted.split()).lower()
    if not re.fullmatch("[0-9a-f]{64}", digest):
        raise SetupError(f"A {name} is 64 characters, each 0 to 9 or a to f.")
    return digest


def _number(name: str, pasted: str, most_digits: int) -> int:
    digits = "".join(pasted.split())
    if not re.fullmatch(f"[0-9]{{1,{most_digits}}}", digits):
        raise SetupError(f"{name} is a number of up to {most_digits} digits.")
    return int(digits)


def _range(text: str) -> range:
    ends = re.fullmatch(r"\s*([0-9]{1,6})\s*(?:[-–]\s*([0-9]{1,6})\s*)?", text)
    counts = range(int(ends[1]), int(ends[2] or ends[1]) + 1) if ends else range(0)
    if not counts or 0 in counts:
        raise SetupError("--rolls is a number like 7 or a range like 1-20. Rolls count from 1.")
    return counts
