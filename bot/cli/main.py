"""Every command of `nardy`. Each imports what is heavy only when it runs."""

import sys

import typer

from bot.cli.analyse import analyse
from bot.cli.duel import duel
from bot.cli.operate import backup, doctor, feedback
from bot.cli.people import calibrate
from bot.cli.review import review
from bot.cli.serve import run, sandbox
from bot.cli.train import train
from bot.cli.verify import verify
from bot.settings import SetupError

app = typer.Typer(
    help="Backgammon and long nardy in Telegram.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
for command in run, sandbox, analyse, review, verify, duel, train, calibrate, doctor, backup, feedback:
    app.command()(command)


def main() -> None:
    try:
        app()
    except SetupError as error:
        sys.exit(f"nardy: {error}")
