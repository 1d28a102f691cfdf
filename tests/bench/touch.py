"""The touch board in Chromium, against a real `nardy run`: `python -m tests.bench.touch`.

A part is left out if its count is 0, as in `--opens 0 --games 0 --keypad-games 0`.
"""

import asyncio
import time
from contextlib import asynccontextmanager, suppress
from random import Random
from tempfile import TemporaryDirectory

import numpy as np
import typer

from bot.dialogs.codes import read_code
from bot.dialogs.settings import ChangeSetting
from bot.domain.play.transcript import Transcript
from bot.sandbox.launch import free_port
from engine.match.terms import Terms
from engine.rules.position import Variant
from engine.search.players import Searcher, decide
from nets.judges import load_judges
from tests.bot.club import data_of, labels
from tests.bot.running.process import PATIENCE, hosted
from tests.bot.running.thumb import board_in
from tests.bot.sandbox.browser import chromium
from tests.bot.webapp.phone import Phone

ROUND_TRIP, SLOWDOWN = 0.3, 4
STRONG = Searcher(load_judges()(Variant.LONG))
STOPWATCH = """
window.delays = [];
addEventListener("pointerup", (event) => {
  const places = () => [...document.querySelectorAll(".checker")].map((node) => node.style.transform).join();
  const [before, isDrop] = [places(), document.querySelector(".held") !== null];
  // A message that is posted from a frame's callback arrives once that frame has been drawn.
  requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      const delay = performance.now() - event.timeStamp;
      if (places() !== before) delays.push([delay, isDrop]);
    };
    port2.postMessage(0);
  });
}, true);
"""
DICE = r"""document.querySelector(".dice[data-colour='0']").ariaLabel.match(/\d/g).map(Number)"""


class SlowLine:
    """A proxy that holds everything for half a round trip, and a new connection for its handshake."""

    def __init__(self, port):
        self.port, self.downloaded, self.handshake = port, 0, 0

    async def serve(self, *near):
        await asyncio.sleep(self.handshake)
        far = await asyncio.open_connection("127.0.0.1", self.port)
        with suppress(ConnectionError, asyncio.CancelledError):
            await asyncio.gather(self._carry(near[0], far[1], 0), self._carry(far[0], near[1], 1))

    async def _carry(self, reader, writer, is_download):
        later = asyncio.get_running_loop().call_later
        while data := await reader.read(2**16):
            self.downloaded += is_download * len(data)
            later(ROUND_TRIP / 2, writer.write, data)
        later(ROUND_TRIP, writer.close)


@asynccontextmanager
async def running():
    """Yields the host, the app's address, and the same behind a slow line."""
    port, slow_port = free_port(), free_port()
    line = SlowLine(port)
    with TemporaryDirectory() as folder:
        async with hosted(folder) as host, await asyncio.start_server(line.serve, "127.0.0.1", slow_port):
            host.settings["NARDY_APP_URL"] = f"http://127.0.0.1:{slow_port}/"
            host.stand_in.pace = True
            await host.start("--port", str(port))
            yield host, f"http://127.0.0.1:{port}/", line


async def new_game(host):
    (user := host.stand_in.user("Player")).send("/play long strong")
    await host.until(lambda: board_in(user.chat))
    return user, f"?table={host.sql('SELECT match_id FROM seats WHERE person_id = ?', user.id)[0][0]}"


class Plan:
    """Strong's play for a player's present turn, a checker at a time."""

    def __init__(self, host, user):
        self._host, self._user, self._lines, self._legs = host, user, None, []

    def next_leg(self, movable):
        """Where the board has made a step in a way of its own, the rearmost checker goes on."""
        own = "SELECT actions FROM tables JOIN seats ON match_id = id WHERE person_id = ?"
        if (lines := tuple(self._host.sql(own, self._user.id)[0][0].splitlines())) != self._lines:
            match = Transcript(Terms(Variant.LONG), lines=lines).match
            self._lines, self._legs = lines, legs_of(decide(STRONG, match).steps)
        leg = next((leg for leg in self._legs if leg[0] in movable), None)
        if leg is None:
            return max(movable), None
        self._legs.remove(leg)
        return leg

    def takes_pair_to(self, end, dice):
        """Whether another checker goes to the same point by one die. It is then counted as moved."""
        other = next((leg for leg in self._legs if leg[1] == end and leg[0] - end in dice), None)
        if other:
            self._legs.remove(other)
        return bool(other)


def legs_of(steps):
    """Each checker's start and end."""
    legs = []
    for step in steps:
        before = next((leg for leg in legs if leg[1] == step.start), None)
        if before:
            legs.remove(before)
        legs.append((before[0] if before else step.start, step.end))
    return legs


async def play(phone, plan, finger, by_drag, most=1000, in_one_tap=False, ends_turn=False):
    """Returns the number of finger moves, of which a drag is one. `in_one_tap` also finishes the race."""
    moves = 0
    while moves < most and not (seen := await phone.due())["over"]:
        if ends_turn and "done" in seen["controls"]:
            await asyncio.sleep(0.1)
            continue
        moves += 1
        await asyncio.sleep(finger)
        if in_one_tap and "race" in seen["controls"]:
            await phone.press("Auto-finish")
            await asyncio.sleep(finger)
            await phone.press("Finish for me")
            await phone.page.get_by_role("button", name="Rematch").wait_for()
            return moves + 1
        if not seen["movable"]:
            await (phone.press("Roll") if "roll" in seen["controls"] else phone.tap(".dice[data-colour='0']"))
            continue
        start, end = plan.next_leg(seen["movable"])
        dice, length = await phone.page.evaluate(DICE), start - (end or 0)
        is_makable = await phone.page.locator(f'[data-point="{end}"][data-makable]').count()
        if is_makable and length in dice and plan.takes_pair_to(end, dice):
            await phone.tap(end)
            continue
        if in_one_tap and length == dice[0]:
            await phone.tap(start)
            continue
        is_drag = by_drag()
        await (phone.lift if is_drag else phone.tap)(start)
        if is_drag or await phone.page.evaluate("!!document.querySelector('[data-chosen]')"):
            moves += not is_drag
            await asyncio.sleep(0 if is_drag else finger)
            targets = (await phone.look())["targets"]
            await (phone.drop if is_drag else phone.tap)(end if end in targets else min(targets))
    return moves


def keys_of(board, sign):
    """The data of the keys with this mark, by point."""
    marked = (key["callback_data"] for row in board.keyboard for key in row if key["text"].startswith(sign))
    return {read_code(data).point: data for data in marked}


async def first_open(host, browser, line):
    """Returns the phone, its player, and the seconds until a checker can be moved."""
    user, query = await new_game(host)
    phone = await Phone.new(browser, motion="no-preference")
    await phone.page.add_init_script(STOPWATCH)
    await phone.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    line.downloaded, began = 0, time.monotonic()
    await phone.open(host.settings["NARDY_APP_URL"] + query, user.init_data(), until="commit")
    await phone.due()
    return phone, user, time.monotonic() - began


async def time_opens(host, browser, line, opens):
    for handshake in (ROUND_TRIP, 0):
        line.handshake, seconds = handshake, []
        for _ in range(opens):
            phone, _, took = await first_open(host, browser, line)
            seconds.append(took)
            await asyncio.sleep(1)
            await phone.page.close()
        print(
            f"First open, {handshake} s to connect: {np.median(seconds):.2f} s, {line.downloaded // 1000} KB"
        )


async def time_taps(host, browser, line, taps, finger):
    (phone, user, _), random = await first_open(host, browser, line), Random(1)
    await play(phone, Plan(host, user), finger, lambda: random.random() < 0.5, most=taps)
    delays = await phone.page.evaluate("delays")
    for name, kinds in (("taps", {False}), ("drops", {True}), ("taps and drops", {False, True})):
        some = [delay for delay, is_drop in delays if is_drop in kinds]
        half, most = np.percentile(some, (50, 95))
        print(f"From {len(some)} {name} to the next frame: 50% {half:.0f} ms, 95% {most:.0f} ms")
    await phone.page.close()


async def turn_on(user, setting):
    await user.press(user.chat.messages[-1], ChangeSetting(setting, "1").data).answer()


async def by_touch(host, browser, url, finger, ends_turn):
    """The whole game is in the app, as is its start."""
    (user := host.stand_in.user("Player")).send("/start")
    await host.until(lambda: user.chat.messages[-1].from_bot)
    for setting in ("shortcut", *["ends_turn"] * ends_turn):
        await turn_on(user, setting)
    phone = await (await Phone.new(browser, motion="no-preference")).open(url, user.init_data())
    since = len(host.stand_in.calls)
    for key in ("The computer", "Long nardy", "My level", "Strong", "Play"):
        await phone.press(key)
    began = time.monotonic()
    moves = await play(phone, Plan(host, user), finger, lambda: True, in_one_tap=True, ends_turn=ends_turn)
    took = time.monotonic() - began
    await host.until(lambda: "PR" in user.chat.messages[-1].text)
    await phone.page.close()
    await asyncio.sleep(3)
    return (
        took,
        moves,
        sum(str(call.params.get("chat_id")) == str(user.id) for call in host.stand_in.calls[since:]),
    )


async def by_keypad(host, finger):
    since, (user, _) = len(host.stand_in.calls), await new_game(host)
    await turn_on(user, "shortcut")
    began, moves, plan, end = time.monotonic(), 0, Plan(host, user), None
    while board := board_in(user.chat):
        before, moves = board.content, moves + 1
        await asyncio.sleep(finger)
        movable, targets = keys_of(board, "●"), keys_of(board, "▸")
        if any(label.startswith("[") for label in labels(board)):
            user.press(board, targets.get(end) or targets[min(targets)])
        elif movable:
            start, end = plan.next_leg(movable)
            user.press(board, movable[start])
        else:
            user.press(board, data_of(board, "Done"))
        await host.stand_in.until(lambda board=board, before=before: board.content is not before, PATIENCE)
    took = time.monotonic() - began
    return (
        took,
        moves,
        sum(str(call.params.get("chat_id")) == str(user.id) for call in host.stand_in.calls[since:]),
    )


def main(
    opens: int = 5,
    taps: int = 90,
    games: int = 3,
    keypad_games: int = 3,
    finger: float = 0.4,
    ends_turn: bool = False,
):
    async def run():
        async with running() as (host, url, line), chromium() as browser:
            if opens:
                await time_opens(host, browser, line, opens)
            if taps:
                await time_taps(host, browser, line, taps, finger)
            keypad = asyncio.gather(*(by_keypad(host, finger) for _ in range(keypad_games)))
            touch = asyncio.gather(*(by_touch(host, browser, url, finger, ends_turn) for _ in range(games)))
            for name, figures in (("Touch board", await touch), ("Keypad", await keypad)):
                if figures:
                    seconds, moves, messages = np.mean(figures, axis=0)
                    each = " ".join(str(game[1]) for game in figures)
                    print(
                        f"{name}, mean: {seconds:.0f} s, {messages:.0f} messages, {moves:.1f} moves ({each})"
                    )

    asyncio.run(run())


if __name__ == "__main__":
    typer.run(main)
