"""The review of a match file, as `nardy review` gives it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass
from io import BytesIO
from pathlib import Path
from typing import Any

import typer
from PIL import Image
from rich import box
from rich.console import Console
from rich.progress import track
from rich.table import Column, Table

from bot.settings import Settings
from bot.words import Words
from engine.match.actions import Action, Arrange, Cube, Play, Roll
from engine.match.match import Match
from engine.match.record import Fault, FaultKind, Game, Record
from engine.notation.files.reader import read_matches
from engine.notation.ids import write_id, write_xgid
from engine.notation.mat.refusal import LARGEST_FILE, BadMatchFile
from engine.notation.plays import write_play
from engine.review.reviewer import review_game
from engine.review.totals import Band, Totals, band_of
from engine.review.verdicts import Review, shown_loss
from engine.rules.steps import Rule
from nets.judges import Judges, load_judges

COSTLIEST = 5


@dataclass(frozen=True)
class MatchReport:
    path: Path
    record: Record
    reviews: tuple[Review, ...]

    @classmethod
    def of(cls, path: Path, record: Record, judges: Judges, depth: int) -> "MatchReport":
        console = Console(stderr=True)
        games = track(
            record.games, "Reviewing", console=console, transient=True, disable=not console.is_terminal
        )
        return cls(
            path, record, tuple(review_game(judges(game.terms.variant), game, depth) for game in games)
        )

    def as_json(self) -> dict[str, object]:
        games = [
            {
                "score": game.score,
                "result": next((asdict(result) for result in game.end.results), None),
                "players": self._players([review]),
                "marked": list(_marked(number, game, review)),
            }
            for number, game, review in self._games()
        ]
        return {
            "file": str(self.path),
            "member": self.record.member,
            "date": self.record.date and self.record.date.isoformat(),
            **asdict(self.record.games[0].terms),
            "final_score": self.record.games[-1].end.score,
            "faults": [
                {**asdict(fault), "rule": fault.rule and _rule_name(fault.rule)}
                for fault in self.record.faults
            ],
            "games": games,
            "players": self._players(self.reviews),
        }

    def show(self) -> None:
        console = Console(markup=False, emoji=False, highlight=False)
        games, score = len(self.record.games), self.record.games[-1].end.score
        name = _file_name(self.path, self.record.member)
        heading = f"{name}: {games} game{'s' * (games > 1)}, {score[0]}-{score[1]}"
        console.print(heading, style="bold", soft_wrap=True)
        for fault in self.record.faults:
            console.print(self._told(fault), soft_wrap=True)
        console.print(self._figures())
        if marked := [each for game in self._games() for each in _marked(*game)]:
            console.print(self._costliest(marked))

    def draw(self, out: Path) -> None:
        from bot.chat.review.chart import chart_of
        from bot.words import Words
        from render.review import draw_review

        jpeg = draw_review(chart_of(self.record.games[-1].end, self.record.names, self.reviews, Words("en")))
        if out.suffix.lower() == ".png":
            Image.open(BytesIO(jpeg)).save(out)
        else:
            out.write_bytes(jpeg)

    def _told(self, fault: Fault) -> str:
        line = f" (line {fault.line})" if fault.line else ""
        if fault.kind is FaultKind.WRONG_SCORE:
            return f"Game {fault.game}{line}: the file's score is not what the moves come to."
        play = "skipped a play" if fault.kind is FaultKind.SKIPPED_PLAY else "made an illegal play"
        rule = f" ({_rule_name(fault.rule)})" if fault.rule and fault.kind is FaultKind.ILLEGAL_PLAY else ""
        where = f"Game {fault.game}, turn {fault.move}{line}"
        return f"{where}: {self.record.names[fault.side]} {play}{rule}, which stood and is not judged."

    def _games(self) -> Iterator[tuple[int, Game, Review]]:
        return zip(range(1, len(self.reviews) + 1), self.record.games, self.reviews, strict=True)

    def _players(self, reviews: Sequence[Review]) -> list[dict[str, object]]:
        return [
            {
                "name": name,
                "pr": (pr := round((totals := Totals.of(reviews, side)).pr, 2)),
                "band": band_of(pr) if totals.is_rated else Band.UNRATED,
                "accuracy": round(totals.accuracy, 1),
                "luck": round(totals.luck, 4),
                "loss": round(totals.loss, 4),
                "decisions": totals.decisions,
                **dict(zip(("inaccuracies", "mistakes", "blunders"), totals.marks, strict=True)),
            }
            for side, name in enumerate(self.record.names)
        ]

    def _figures(self) -> Table:
        table = Table("", *(Column(name, justify="right") for name in self.record.names), box=box.SIMPLE_HEAD)
        sides = [Totals.of(self.reviews, side) for side in (0, 1)]
        table.add_row("PR", *(f"{totals.pr:.1f}" if totals.is_rated else "-" for totals in sides))
        table.add_row("Band", *(Words("en")("band", band=totals.band).lower() for totals in sides))
        table.add_row(
            "Accuracy", *(f"{totals.shown_accuracy}%" if totals.is_rated else "-" for totals in sides)
        )
        table.add_row("Decisions", *(str(totals.decisions) for totals in sides))
        for i, label in enumerate(("Inaccuracies", "Mistakes", "Blunders")):
            table.add_row(label, *(str(totals.marks[i]) for totals in sides))
        table.add_row("Equity lost", *(f"{totals.loss:.3f}" for totals in sides))
        table.add_row("Luck", *(f"{totals.luck:+z.3f}" for totals in sides))
        return table

    def _costliest(self, marked: Sequence[dict[str, Any]]) -> Table:
        table = Table("Game", "Turn", "Player", "Roll", "Played", "Better", "Loss", box=box.SIMPLE_HEAD)
        for each in sorted(marked, key=lambda each: -each["loss"])[:COSTLIEST]:
            where = str(each["game"]), str(each["turn"]), self.record.names[each["side"]]
            played = each["played"] + f" (after the tutor: {each['after_tutor']})" * bool(each["after_tutor"])
            table.add_row(*where, each["dice"], played, each["best"], f"{shown_loss(each['loss']):.3f}")
        return table


def report_on(files: Sequence[Path], depth: int, as_json: bool, image: Path | None) -> bool:
    """False if any of them failed. The others are reported all the same."""
    judges, failed = load_judges(Settings.read().wildbg), False
    for number, path in enumerate(files, 1):
        for within, match in enumerate(_matches(path), 1):
            if isinstance(match, Exception):
                failed = True
                _complain(path, match, as_json)
                continue
            report = MatchReport.of(path, match, judges, depth)
            numbers = f"-{number}" * (len(files) > 1) + f"-{within}" * (match.member is not None)
            try:
                if image:
                    report.draw(image.with_stem(image.stem + numbers))
            except OSError as error:
                failed = True
                _complain(path, error, as_json)
                continue
            if as_json:
                typer.echo(json.dumps(report.as_json()))
            else:
                report.show()
    return not failed


def _matches(path: Path) -> Iterator[Record | Exception]:
    try:
        with path.open("rb") as file:
            yield from read_matches(file.read(LARGEST_FILE + 1))
    except (BadMatchFile, OSError) as error:
        yield error


def _complain(path: Path, error: Exception, as_json: bool) -> None:
    cause, member = str(error), getattr(error, "member", None)
    if isinstance(error, OSError) and error.strerror:
        cause = error.strerror if error.filename == str(path) else f"{error.filename}: {error.strerror}"
    if as_json:
        typer.echo(json.dumps({"file": str(path), **({"member": member} if member else {}), "error": cause}))
    else:
        typer.echo(f"nardy: {_file_name(path, member)}: {cause}", err=True)


def _file_name(path: Path, member: str | None) -> str:
    return typer.format_filename(path) + (f": {member}" if member else "")


def _rule_name(rule: Rule) -> str:
    return rule.name.lower().replace("_", " ")


def _marked(number: int, game: Game, review: Review) -> Iterator[dict[str, Any]]:
    """The marked decisions that count. Where the tutor stopped one, `after_tutor` was really played."""
    marked = {made.index: made for made in review.decisions if made.mark and made.counted}
    turn, tries = 1, dict(game.first_tries)
    for index, (match, action) in enumerate(game.moments()):
        if decision := marked.get(index):
            is_second_try = index in tries and isinstance(action, Play | Cube | Roll)
            yield {
                "game": number,
                "turn": turn,
                "side": decision.side,
                "mark": decision.mark.name.lower(),
                "loss": decision.loss,
                "dice": "".join(map(str, sorted(match.dice or (), reverse=True))),
                "played": _written(match, decision.played.action),
                "best": _written(match, decision.choices[0].action),
                "xgid": None if match.terms.variant.is_long else write_xgid(match),
                "id": write_id(match),
                "after_tutor": _written(match, action) if is_second_try else None,
            }
        turn += isinstance(action, Play | Arrange) and match.dice is not None


def _written(match: Match, action: Action | None) -> str:
    if isinstance(action, Play):
        return write_play(action.steps, match.turn.through(action.steps).hits)
    return action if isinstance(action, Cube) else "no double"
