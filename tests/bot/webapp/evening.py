"""An evening of fourteen at real boards. The admin has a tablet, one player a phone, and the rest the chat.

The room knows only what the tablet shows, and keeps its own count of the results.
"""

import asyncio
from collections import Counter
from math import inf
from random import Random

from tests.bot.chat.clubs.members import Hall
from tests.bot.club import labels
from tests.bot.webapp.app import app_button, init_data
from tests.bot.webapp.phone import Phone

MEMBERS = "Anna", "Boris", "Vera", "Gleb", "Dina", "Egor", "Zoya", "Ilya", "Kira", "Lev"
GUESTS = "Uncle Misha", "Nodar", "Oleg <b>", "Pavel"
DOUBLE_TAP = 0.45
"""Seconds within which the page ignores a tap on what has taken a button's place."""
OPEN_PAIRS = """() => [...document.querySelector(".boards").children]
  .filter((pairing) => pairing.querySelector(".number") && !pairing.querySelector(".won"))
  .map((pairing) => [...pairing.querySelectorAll(".side span")].map((name) => name.textContent))"""
TABLE = """() => [...document.querySelectorAll(".standings tr")].slice(1)
  .map((row) => [...row.cells].map((cell) => cell.textContent))"""


class Evening:
    def __init__(self, club, browser, lives=0, rounds=0):
        self.club, self.browser, self.hall, self.random = club, browser, Hall(club), Random(14)
        self.lives, self.rounds, self.round = lives, rounds, 0
        self.results, self.byes = {}, Counter()
        """By the round and the pair: the winner and the loser."""

    async def run(self):
        self.people = dict(zip(MEMBERS, await self.hall.admit(*MEMBERS), strict=True))
        self.tablet, self.phone = await Phone.new(self.browser, (1024, 768)), await Phone.new(self.browser)
        async with self.tablet.page, self.phone.page:
            await self.open_the_doors()
            while pairs := await self.next_round():
                if self.round == 1:
                    await self.dispute(
                        pairs.pop(next(n for n, pair in enumerate(pairs) if {*pair} <= {*MEMBERS}))
                    )
                if self.round == 2:
                    pairs = await self.correct_the_first_round()
                for number, pair in enumerate(pairs):
                    if (self.round, number) == (2, 3):
                        await self.restart()
                    await self.finish(*self.random.sample(pair, 2))
            await self.check_the_table()
        assert not self.tablet.errors + self.phone.errors

    async def open_the_doors(self):
        hall, anna = self.hall, self.people["Anna"]
        await hall.say(anna, '/tournament "Friday cup"')
        swiss = [f"{self.lives} lives"] if self.lives else ["Fixed rounds", str(self.rounds)]
        for label in ("At real boards", *swiss, "Next", "Long nardy", "Next", "Open the sign-up"):
            await hall.tap(anna, label)
        for person in self.people.values():
            await hall.tap(person, "Join")
        await hall.follow(anna, "Manage")
        await self.tablet.open(app_button(anna.last), init_data(anna), "light")
        await self.add_guests(", ".join(GUESTS[:3]))
        await self.tablet.press("Start")
        await self.tablet.page.get_by_text("bye", exact=True).wait_for()
        await self.add_guests(GUESTS[3])

    async def add_guests(self, names):
        await self.tablet.press("Add guests")
        await self.tablet.page.get_by_role("textbox").fill(names)
        await self.tablet.press("Add")
        await self.tablet.page.get_by_role("cell", name=names.split(", ")[0]).wait_for()

    async def next_round(self):
        self.round += 1
        status = self.tablet.page.locator(".now [role=status]")
        await status.filter(has_text=f"Round {self.round}").or_(status.filter(has_text="wins the")).wait_for()
        await self.club.settle(jobs=True)
        return await self.tablet.page.evaluate(OPEN_PAIRS)

    def board_of(self, name, rounds_ago=0):
        return self.tablet.page.locator(".boards").nth(rounds_ago).locator(".pairing", has_text=name)

    async def enter(self, winner, score, rounds_ago=0):
        """In three taps."""
        await self.board_of(winner, rounds_ago).tap()
        await asyncio.sleep(DOUBLE_TAP)
        await self.tablet.press(f"{winner} wins")
        await self.tablet.press(score)

    async def finish(self, winner, loser):
        points = self.random.randrange(5)
        if {winner, loser} & {*GUESTS}:
            await self.enter(winner, f"5:{points}")
        else:
            await self.people[loser].tap("I lost")
            await self.people[loser].tap(f"{points}:5")
            await self.people[winner].tap("Confirm")
        await self.note(self.round, winner, loser)

    async def note(self, number, winner, loser):
        self.results[number, frozenset((winner, loser))] = winner, loser
        its_round = self.tablet.page.locator(".boards").nth(-number)
        await its_round.locator(".won", has_text=winner).wait_for()

    async def dispute(self, pair):
        boaster, winner = pair
        person = self.people[boaster]
        await self.hall.follow(person, "Pairings and table")
        await self.phone.open(app_button(person.last), init_data(person))
        await self.phone.press("I won")
        await self.phone.press("5:4")
        await self.board_of(winner).get_by_text("not confirmed yet").wait_for()
        await self.club.settle()
        assert f"{boaster} won 5:4" in self.people[winner].last.text
        await self.people[winner].tap("That is wrong")
        await self.phone.page.get_by_text("You two disagree").wait_for()
        assert "Enter the result (admins)" in labels(self.hall.saw("disputed"))
        assert boaster == "Anna" or not await self.phone.page.locator("button.pairing").count()
        await self.enter(winner, "5:4")
        await self.note(1, winner, boaster)
        await self.phone.page.get_by_text(f"You lost to {winner}").wait_for()

    async def correct_the_first_round(self):
        """The second is paired already, and is paired again."""
        loser, winner = list(self.results.values())[-1]
        await self.enter(winner, "5:0", rounds_ago=1)
        await self.tablet.press("Pair the round again")
        await self.tablet.page.locator("#veil").wait_for(state="hidden")
        await self.club.settle(jobs=True)
        await self.tablet.page.reload()
        await self.note(1, winner, loser)
        pairs, won = (
            await self.tablet.page.evaluate(OPEN_PAIRS),
            {first for first, _ in self.results.values()},
        )
        assert sum(len({name in won for name in pair}) > 1 for pair in pairs) == 1
        return pairs

    async def restart(self):
        await self.club.stop()
        await self.tablet.page.locator("#connection").wait_for()
        await self.club.start(address=self.club.address)
        await self.tablet.page.locator("#connection").wait_for(state="hidden")

    async def check_the_table(self):
        wins, losses, met, lasted = Counter(), Counter(), {name: [] for name in MEMBERS + GUESTS}, {}
        for number in range(1, self.round):
            played = [result for (its, _), result in self.results.items() if its == number]
            resting = met.keys() - lasted.keys() - {name for result in played for name in result}
            assert len(resting) <= 1
            wins.update([*resting, *(winner for winner, _ in played)])
            for winner, loser in played:
                met[winner].append(loser)
                met[loser].append(winner)
                losses[loser] += 1
                if losses[loser] == self.lives:
                    lasted[loser] = number
        counted = {name: (wins[name], losses[name], sum(wins[other] for other in met[name])) for name in met}
        self.table = await self.tablet.page.evaluate(TABLE)
        assert {name: tuple(map(int, cells)) for _, name, *cells in self.table} == counted
        merits = [(lasted.get(name, inf), wins[name], counted[name][2]) for _, name, *_ in self.table]
        assert merits == sorted(merits, reverse=True)
        await self.club.settle()
        assert self.hall.saw(f"{self.table[0][1]} wins the tournament")
