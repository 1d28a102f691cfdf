"""Records real matches through the app's own requests, and compares each review with that of its file.

Every tap is counted, from the app's home to the review. Only the letters of the names are not.
"""

import asyncio
from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import typer

from bot.webapp import limits
from engine.match.actions import Cube, Forfeit, Play, Resign, Roll
from engine.notation.files.reader import read_matches
from engine.notation.plays import write_play
from nets.judges import load_judges
from tests.bot.webapp.app import Line, with_app
from tests.conftest import SHARED

FORM_TAPS = 4
"""The game, the scoring, and a length that has to be unfolded."""


class Recorder:
    """Sends only what the page was offered."""

    def __init__(self, line):
        self.line, self.taps, self.plays = line, 0, Counter()

    async def tap(self, request, taps=1, **added):
        self.taps += taps
        reply = await self.line.ask(**request | added)
        assert "refusal" not in reply, reply
        return reply

    async def enter(self, request, taps=1, **added):
        """Returns once the table waits for the next thing."""
        version = self.line.frame["version"]
        await self.tap(request, taps, **added)
        await self.line.until(lambda frame: frame["version"] > version and _is_ready(frame))

    async def begin(self, record):
        terms, line = record.games[0].terms, self.line
        page = (await self.tap(_request(line.frame["learn"], "Record"), taps=2))["page"]
        form = (await self.tap(page["rows"][0][0]["request"]))["form"]
        values = {name: getattr(terms, name) for name in form["values"]}
        await self.tap(form["submit"]["request"], FORM_TAPS + 1, **values)
        page = (await self.tap(_request((await line.at("table"))["card"]["buttons"], "Name")))["page"]
        await self.tap(page["rows"][0][0]["request"], taps=2, text="\n".join(record.names))
        asked = await line.until(lambda frame: "Which" in frame["card"]["title"])
        await self.tap(asked["card"]["buttons"][0]["request"])
        await line.until(lambda frame: frame.get("pad"))

    async def record(self, record):
        await self.begin(record)
        for game in record.games:
            for match, action in game.moments():
                await self._make(match, action, record.names)
        frame = self.line.frame
        offered, taps = (frame["card"]["buttons"], 1) if frame["card"] else (frame["menu"], 2)
        await self.tap(_request(offered, "Review"), taps)
        return (await self.line.at("review"))["place"]["id"]

    async def _make(self, match, action, names):
        frame = self.line.frame
        match action:
            case Roll((first, second)):
                await self.enter(frame["pad"]["roll"], 2, first=first, second=second)
            case Play() if match.turn.choices == 1:
                self.plays["forced"] += 1
            case Play(steps):
                await self._play(match.turn, steps)
            case Cube():
                assert action in frame["decision"]["choices"]
                await self.enter(frame["decision"]["request"], move=action)
            case Resign(side) | Forfeit(side):
                asked = (await self.tap(_request(frame["menu"], "Resignation"), taps=2))["sheet"]
                own = [
                    key["request"] for key in asked["buttons"] if key.get("request", {}).get("side") == side
                ]
                margin = min(getattr(action, "margin", 0), match.most_to_lose(side))
                await self.enter(next(request for request in own if request["margin"] == margin))
            case _:
                raise AssertionError(f"{action} of {names} cannot be tapped")

    async def _play(self, turn, steps):
        """On the board each step is counted as two taps, although many take fewer."""
        frame, wanted = self.line.frame, turn.through(steps).position
        endings = (turn.ending(index) for index in range(turn.choices))
        label = next(write_play(way.steps, way.hits) for way in endings if way.position == wanted)
        offered = [key["request"] for key in frame["pad"]["plays"] if key["label"] == label]
        self.plays["offered" if offered else "on the board"] += 1
        if offered:
            await self.enter(offered[0])
        else:
            await self.enter(frame["decision"]["request"], 2 * len(steps) + 1, move=steps)


def _request(buttons, label):
    return next(key["request"] for key in buttons if label in key["label"])


def _is_ready(frame):
    return frame["card"] or not frame["decision"]["tree"] or frame["pad"]["plays"]


async def recorded_and_sent(club, data):
    """The recorder, and the reviewed games of the recording and of the file."""
    (record,) = read_matches(data)
    keeper, sender = club.person("Keeper"), club.person("Sender")
    await keeper.say("/start")
    recorder = Recorder(await Line.of(keeper))
    last = await recorder.record(record)
    sender.user.send_file("match", data)
    await club.settle(jobs=True)
    games = club.service.core.database.archive().games
    (sent,) = await games.of_person(sender.id, 0, 1)
    return recorder, await games.with_reviews(last, True), await games.with_reviews(sent.id, True)


def findings(games):
    """All of the reviews but the order of each play's steps."""
    return [
        (
            game.transcript.score,
            game.result and game.result.winner,
            [
                (d.index, d.side, d.kind, d.loss, d.played.win, d.choices, d.counted)
                for d in game.review.decisions
            ],
            game.review.luck,
        )
        for game in games
    ]


async def measure(folder):
    limits.WORK_SHARE, limits.REQUESTS, limits.SOCKET_BYTES = 1, 10**6, 10**9  # Nobody taps so fast.
    taps, plays, judges = 0, Counter(), load_judges()
    for path in sorted(folder.iterdir()):
        with TemporaryDirectory() as scratch:
            async with with_app(Path(scratch), judges) as club:
                recorder, recorded, sent = await recorded_and_sent(club, path.read_bytes())
        turns, is_same = recorder.plays.total(), findings(recorded) == findings(sent)
        verdict = "the same review" if is_same else "ANOTHER REVIEW"
        print(f"{path.name}: {turns} turns, {recorder.taps / turns:.2f} taps a turn, {verdict}")
        taps, plays = taps + recorder.taps, plays + recorder.plays
    print(f"In all: {plays.total()} turns, {taps / plays.total():.2f} taps a turn; {dict(plays)}")


def main(folder: Path = SHARED / "backgammon" / "matches"):
    asyncio.run(measure(folder))


if __name__ == "__main__":
    typer.run(main)
