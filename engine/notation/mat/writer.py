"""Writing a match file in the dialect that GNU Backgammon reads best: every step apart, with 25 and 0."""

from collections.abc import Iterator

from engine.match.actions import Arrange, Cube, Forfeit, Play
from engine.match.match import Match, Phase
from engine.match.record import Game, Record
from engine.notation.mat.help import write_help
from engine.notation.mat.marker import write_marker
from engine.notation.mat.names import column_name, one_line
from engine.rules.turn import Dice

COLUMN = 34
"""Wide enough for four steps that all hit."""


def write_match(record: Record) -> str:
    lines = [f'; [{key} "{value}"]' for key, value in _headers(record)]
    lines += ["", f" {record.games[0].terms.length} point match"]
    for number, game in enumerate(record.games, 1):
        left, right = (f"{column_name(record.names[side], side)} : {game.score[side]}" for side in (0, 1))
        lines += ["", f" Game {number}", f" {left:<{COLUMN + 3}}  {right}", *_rows(game.end)]
    return "\n".join(lines) + "\n"


def _headers(record: Record) -> Iterator[tuple[str, str]]:
    terms = record.games[0].terms
    yield "Player 1", one_line(record.names[0])
    yield "Player 2", one_line(record.names[1])
    if record.date:
        yield "EventDate", record.date.isoformat().replace("-", ".")
    yield "Variation", "Long nardy" if terms.variant.is_long else "Backgammon"
    yield "Scoring", terms.scoring.title()
    for key, on in ("Koks", terms.koks), ("Crawford", terms.crawford_rule), ("Jacoby", terms.jacoby_rule):
        yield key, "On" if on else "Off"
    if _follows_crawford(record.games[0]):
        yield "PostCrawford", "On"
    for number, game in enumerate(record.games, 1):
        yield from write_help(game, number)
    for action in record.games[-1].actions[-1:]:
        if isinstance(action, Forfeit):
            yield "Forfeit", action.ending


def _follows_crawford(game: Game) -> bool:
    return game.terms.can_be_crawford(game.score) and not game.crawford


def _rows(end: Match) -> Iterator[str]:
    cells: list[str] = []
    for side, text in _entries(end):
        cells += [""] * (len(cells) % 2 != side) + [text]
    cells.append("")
    for number, (left, right) in enumerate(zip(cells[::2], cells[1::2], strict=False), 1):
        # The padding must stay: past the end of a short row GNU Backgammon reads the row before it again.
        yield f"{number:3}) {left:<{COLUMN}} {right}"
    for result in end.results:
        points = f"{result.points} point{'s' * (result.points > 1)}"
        whole = " and the match" * (end.phase is Phase.MATCH_OVER and end.terms.length > 0)
        yield f"{'':{5 + result.winner * (COLUMN + 1)}} Wins {points}{whole}"


def _entries(end: Match) -> Iterator[tuple[int, str]]:
    """Each with its side. An opening roll shows only with its play."""
    answering = None
    for event, following in zip(end.events, (*end.events[1:], None), strict=False):
        match event.action:
            case Play(steps) if event.dice:
                made = zip(steps, event.hits, strict=True)
                yield (
                    event.side,
                    _roll(event.dice) + "".join(f" {s.start}/{s.end}{'*' * hit}" for s, hit in made),
                )
            case Arrange() as arrange if event.dice:
                yield event.side, f"{_roll(event.dice)} {write_marker(end, arrange)}"
            case Arrange(cube=cube) if answering is not None:
                yield answering, f" Beavers => {cube}"
                answering = 1 - answering
            case Cube.TAKE if following and isinstance(following.action, Arrange) and not following.dice:
                answering = event.side
            case Cube.DOUBLE:
                yield event.side, f" Doubles => {event.cube}"
            case Cube.TAKE | Cube.DROP:
                yield event.side, f" {event.action.title()}s"
    if end.dice:
        yield end.mover, f"{_roll(end.dice)} ????"


def _roll(dice: Dice) -> str:
    return f"{max(dice)}{min(dice)}:"
