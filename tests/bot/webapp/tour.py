"""The app in a frame that takes the size of each phone in turn, and is measured wherever it is led."""

import json
from pathlib import Path
from typing import get_args

from bot.dialogs.command import Place, Screens
from bot.webapp.assets import PAGE
from bot.webapp.frames.pages import page_sheet
from tests.bot.webapp.app import init_data
from tests.bot.webapp.phone import BRIDGE, HASTE, THEMES, launch_url

SIZES = ((320, 520), (390, 740), (568, 280), (844, 340))
MEASURING = Path(__file__).with_name("measuring.js")
MODULE = "(await import(new URL('{}', document.querySelector('script').src)))"
SERVER = MODULE.format("server.js") + ".server"
STILLNESS = f"""async () => {{
  await {SERVER}.ask({{do: "ping"}});
  for (let before; before !== (before = document.body.innerHTML.replace(/\\d/g, "")); )
    await new Promise((resolve) => setTimeout(resolve, 800));
}}"""
"""The wait is a twentieth of that, like the page's own pauses."""
PRESS = """async ([selector, index]) => {
  const view = () => document.body.innerHTML.replace(/\\d| disabled=""/g, "");
  const before = view();
  document.querySelectorAll(selector)[index].click();
  for (let tries = 0; view() === before && tries < 200; tries++)
    await new Promise((resolve) => setTimeout(resolve, 400));
}"""
TITLES = """(all) =>
  all.map((node, at) => [node.ariaLabel ?? (node.querySelector("b") ?? node).textContent, at])"""
RESTYLE = """(rules) => {
  document.adoptedStyleSheets = [new CSSStyleSheet()];
  document.adoptedStyleSheets[0].replaceSync(rules);
}"""
UNMEASURED = ":root .board > *, :root .thumbnail > * {display: none}"
"""What is drawn on a board takes most of the time to lay out."""


class Tour:
    def __init__(self, page):
        self.page, self.faults, self.screens, self.scripts = page, [], set(), set()
        page.on("pageerror", lambda error: self.faults.append(error.stack))
        page.on("request", lambda request: self.scripts.add(request.url))

    @classmethod
    async def new(cls, browser, club):
        page = await browser.new_page(has_touch=True, reduced_motion="reduce")
        await page.add_init_script(BRIDGE + HASTE)
        await page.route("**/measuring.js", lambda route: route.fulfill(path=MEASURING))
        await page.goto(f"{club.app_url}no-page")
        await page.set_content(
            '<iframe width="390" height="740" frameborder="0" style="opacity: 0"></iframe>'
        )
        return cls(page)

    @property
    def app(self):
        return self.page.frames[1]

    async def open(self, person):
        await self.app.goto(launch_url(person.club.app_url, init_data(person)))
        await self.restyle(UNMEASURED)
        await self.app.wait_for_selector(".home")

    async def restyle(self, *rules):
        await self.app.evaluate(RESTYLE, "".join(rules))

    async def ask(self, command):
        """As a button would."""
        asking = f"async (request) => {SERVER}.ask(request)"
        return await self.app.evaluate(asking, json.loads(json.dumps(command.fields)))

    async def read(self, dialog, words):
        """Opens a sheet whose real content would take a long history."""
        opening = f"async (page) => {MODULE.format('lobby/page.js')}.openPage(page)"
        await self.app.evaluate(opening, json.loads(json.dumps(page_sheet(dialog, words))))

    async def close_sheet(self):
        await self.app.dispatch_event("#veil", "click")

    async def go(self, screen, place=0):
        await self.close_sheet()
        await self.ask(Place(screen, place))
        await self.app.wait_for_url(f"**/?{screen}={place}#*")

    async def press(self, selector, index=0):
        await self.app.wait_for_selector(selector, state="attached")
        await self.app.evaluate(PRESS, [selector, index])

    async def see(self, name, selector="main"):
        """Measures what is shown, once `selector` finds something."""
        await self.app.wait_for_selector(selector, state="attached")
        await self.app.evaluate(STILLNESS)
        await self.note(name)
        await self.app.evaluate("document.querySelector('#toast').click()")
        self.screens.add(await self.app.evaluate("location.search.match(/\\w+/)[0]"))

    async def see_each(self, name, selector, way_there):
        """What each button of a kind leads to, so that a new one is measured too. Namesakes count as one."""
        await way_there()
        await self.app.wait_for_selector(selector, state="attached")
        for title, index in dict(await self.app.eval_on_selector_all(selector, TITLES)).items():
            await self.press(selector, index)
            await self.see(f"{name} > {title}")
            await way_there()

    async def note(self, name):
        self.faults += [f"{name}: {fault}" for fault in await self.measure(name)]

    def unseen(self):
        """The screens that it has not been led to, and the page's scripts that nothing has needed."""
        scripts = {path.relative_to(PAGE).as_posix() for path in PAGE.glob("**/*.js")} - {"outdated.js"}
        unused = {script for script in scripts if not any(url.endswith(f"/{script}") for url in self.scripts)}
        return (set(get_args(Screens)) - self.screens) | unused

    async def measure(self, name):
        measuring = """async ([sizes, themes]) =>
          (await import("./measuring.js")).measure(document.querySelector("iframe"), sizes, themes)"""
        return await self.page.evaluate(measuring, [SIZES, THEMES])
