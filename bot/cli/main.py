"""Every command of `nardy`. Each imports what is heavy only when it runs."""

import sys

import typer

from bot.cli.analyse import analyse
from bot.cli.duel import duel
from bot.cli.review import review
from bot.cli.train import train
from bot.cli.verify import verify
from bot.settings import SetupError

app = typer.Typer(
    help="Backgammon and long nardy in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(analyse)
app.command()(review)
app.command()(verify)
app.command()(duel)
app.command()(train)


@app.callback()
def _group() -> None: ...


def main() -> None:
    try:
        app()
    except SetupError as error:
        sys.exit(f"nardy: {error}")
