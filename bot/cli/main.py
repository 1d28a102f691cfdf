"""Every command of `nardy`. Each imports what is heavy only when it runs."""

import sys

import typer

from bot.settings import SetupError

app = typer.Typer(
    help="Backgammon and long nardy in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)


@app.callback()
def _group() -> None: ...


def main() -> None:
    try:
        app()
    except SetupError as error:
        sys.exit(f"nardy: {error}")
