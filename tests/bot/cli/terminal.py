"""Running `nardy` as an operator does."""

from typer.testing import CliRunner

from bot.cli.main import app


def nardy(*arguments, typed=None):
    """A SetupError is raised, for the test to expect."""
    return CliRunner().invoke(app, list(map(str, arguments)), input=typed, catch_exceptions=False)
