"""A club's group behind the stand-in, and what its members do there."""

from tests.bot.club import data_of, labels, resign


class Hall:
    """The group. Its first member is its admin, and all of them have started the bot."""

    def __init__(self, club, forum=False):
        self.club, self.chat = club, club.stand_in.group("Club", forum=forum)

    async def admit(self, *names, language="en"):
        people = [self.club.person(name, language) for name in names]
        if not self.chat.admins:
            self.admin = people[0]
            self.chat.admins.add(people[0].id)
        for person in people:
            person.user.send("/start")
        await self.club.settle()
        return people

    @property
    def posts(self):
        return [message for message in self.chat.messages if message.from_bot]

    @property
    def pictures(self):
        return [message for message in self.posts if message.photo]

    def saw(self, text):
        return next((message for message in reversed(self.posts) if text in message.text), None)

    def offering(self, label):
        return next(m for m in reversed(self.posts) if any(label in other for other in labels(m)))

    async def say(self, person, text, **where):
        await person.say(text, chat=self.chat, **where)
        return self.posts[-1]

    async def tap(self, person, label, message=None):
        message = message or self.offering(label)
        return await person.press(message, data_of(message, label))

    async def follow(self, person, label):
        """Press, and follow the link that the bot answers with, as Telegram's apps do."""
        message = self.offering(label)
        press = person.user.press(message, data_of(message, label))
        await press.answer()
        await self.club.settle()
        if press.url:
            await person.say(f"/start {press.url.partition('start=')[2]}")
        return press.url

    async def seat(self, host, guest, terms="short"):
        await self.say(host, f"/play {terms}")
        await self.tap(guest, "Accept")

    async def beat(self, winner, loser, terms="short"):
        await self.seat(winner, loser, terms)
        await resign(loser)

    async def sign_up(self, people, terms="", **where):
        await self.say(self.admin, f"/tournament {terms}", **where)
        await self.tap(self.admin, "Open the sign-up")
        for person in people:
            await self.tap(person, "Join")

    async def start(self, people, terms="", **where):
        """Seeded in this order, unless they have ratings."""
        await self.sign_up(people, terms, **where)
        await self.tap(self.admin, "Start (admins)")

    async def tournament(self):
        async with self.club.store() as store:
            latest = "SELECT max(id) FROM tournaments WHERE club = ?"
            club = await store.clubs.id_of(self.chat.id)
            return await store.tournaments.find(await store.tournaments.sql.value(latest, club))


async def sit_down(*pair):
    for person in pair:
        await person.tap("Ready")


async def win_pairing(winner, loser):
    await sit_down(winner, loser)
    await resign(loser)
