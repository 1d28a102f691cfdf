"""The app in Chromium, on a screen that is touched."""

import asyncio
import json
import time
from urllib.parse import quote, urlencode

from tests.bot.webapp.app import app_button, init_data

THEMES = {
    "light": {"bg_color": "#ffffff", "text_color": "#000000"},
    "dark": {"bg_color": "#17212b", "text_color": "#f5f5f5"},
}
BRIDGE = "window.calls = []; window.TelegramWebviewProxy = {postEvent: (...call) => calls.push(call)};"
HASTE = "{const wait = setTimeout; setTimeout = (work, ms) => wait(work, ms < 1000 ? ms / 20 : ms);}"
"""The page's pauses between the opponent's steps are short."""
LOOK = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const points = (mark) => all(`[data-${mark}]`).map((node) => +node.dataset.point);
  const controls = all("[data-control]:enabled").map((node) => node.dataset.control);
  const over = Boolean(document.querySelector(".asking"));
  return {movable: points("movable"), targets: points("target"), controls, over};
}"""
DUE = "[data-movable], [data-control]:enabled, .asking"


def launch_url(url, init_data, theme="dark"):
    fields = {
        "tgWebAppData": init_data,
        "tgWebAppVersion": "9.0",
        "tgWebAppThemeParams": json.dumps(THEMES[theme]),
    }
    return f"{url}#{urlencode(fields, quote_via=quote)}"


class Phone:
    def __init__(self, page, devtools):
        self.page, self.devtools, self.errors = page, devtools, []
        self._pressed = 0, 0
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", lambda line: "Content Security" in line.text and self.errors.append(line.text))

    @classmethod
    async def new(cls, browser, size=(390, 760), motion="reduce", scale=1):
        viewport = dict(zip(("width", "height"), size, strict=True))
        page = await browser.new_page(
            viewport=viewport, has_touch=True, reduced_motion=motion, device_scale_factor=scale
        )
        await page.add_init_script(BRIDGE)
        return cls(page, await page.context.new_cdp_session(page))

    async def open(self, url, init_data, theme="dark", until="load"):
        await self.page.goto(launch_url(url, init_data, theme), wait_until=until)
        return self

    async def sit(self, person):
        """At the board that stands lowest in their chat."""
        await self.open(app_button(person.board), init_data(person))

    async def look(self):
        return await self.page.evaluate(LOOK)

    async def due(self):
        """Waits until there is something to do."""
        await self.page.wait_for_function("(due) => document.querySelector(due)", arg=DUE, polling=10)
        return await self.look()

    async def middle(self, what):
        """Of a point, or of what a selector finds."""
        selector = what if isinstance(what, str) else f'[data-point="{what}"]'
        script = "(it) => document.querySelector(it).getBoundingClientRect().toJSON()"
        box = await self.page.evaluate(script, selector)
        return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}

    async def touch(self, kind, *spots, **more):
        event = {"type": f"touch{kind}", "touchPoints": spots, **more}
        await self.devtools.send("Input.dispatchTouchEvent", event)

    async def tap(self, what):
        await self.touch("Start", what if isinstance(what, dict) else await self.middle(what))
        await self.touch("End")

    async def lift(self, start):
        spot = await self.middle(start)
        await self.touch("Start", spot)
        await self.touch("Move", spot | {"y": spot["y"] + 20})

    async def drop(self, end):
        await self.touch("Move", await self.middle(end))
        await self.touch("End")

    async def drag(self, start, end):
        await self.lift(start)
        await self.drop(end)

    async def press(self, name):
        """In the same place as the last press, it waits so as not to make a double tap."""
        button = self.page.get_by_role("button", name=name, disabled=False).last
        box, (since, before) = None, self._pressed
        while not box:  # A new frame may replace the button just as it is measured.
            box = await button.bounding_box()
        if abs(box["y"] - before) < 80:
            await asyncio.sleep(since + 0.5 - time.monotonic())
        await button.tap()
        self._pressed = time.monotonic(), box["y"]

    async def move(self, by_drag=False):
        """The rearmost checker goes as far as it can."""
        start = max((await self.look())["movable"])
        await (self.lift if by_drag else self.tap)(start)
        if by_drag or await self.page.evaluate("!!document.querySelector('[data-chosen]')"):
            await (self.drop if by_drag else self.tap)(min((await self.look())["targets"]))

    async def decide(self, by_drag=False):
        """False if the game is over instead."""
        seen = await self.due()
        if seen["over"]:
            return False
        while seen["movable"]:
            await self.move(by_drag)
            seen = await self.look()
        if "done" in seen["controls"]:
            await self.tap(".dice.ready")
        else:
            await self.press("Take" if "take" in seen["controls"] else "Roll")
        return True

    async def checkers(self):
        """What a screen reader is told of the points."""
        return await self.page.eval_on_selector_all(
            "[data-point]", "(all) => all.map((node) => node.ariaLabel)"
        )
