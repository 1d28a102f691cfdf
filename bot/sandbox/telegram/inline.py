"""Inline mode: queries, the bot's answers to them and the messages that come of those."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from bot.sandbox.telegram.chats import Chat
from bot.sandbox.telegram.messages import Content, Message
from bot.sandbox.telegram.wire import Json, too_old

if TYPE_CHECKING:
    from bot.sandbox.telegram.world import World

PATIENCE = 10.0
LONGEST_QUERY = 256


@dataclass(frozen=True)
class Answer:
    results: list[Json]
    # What each result posts, by its id.
    contents: dict[str, Content]
    button: Json | None


@dataclass(eq=False)
class InlineQuery:
    world: "World" = field(repr=False)
    user: Json
    chat: Chat
    text: str
    deadline: float
    id: str = field(default_factory=lambda: str(secrets.randbits(62)))
    # None if the answer came from the cache.
    update: Json | None = None
    answer: Answer | None = None

    async def results(self, timeout: float = 10) -> list[Json]:  # noqa: ASYNC109
        """The results as the bot sent them."""
        await self.world.changes.until(lambda: self.answer, timeout)
        return self.answer.results if self.answer else []

    def choose(self, result: Json, chat: Chat | None = None) -> Message:
        """Posts a result, by default where the query was typed."""
        if self.answer is None:
            raise ValueError("The bot has not answered this query.")
        message = (chat or self.chat).post(self.user, self.answer.contents[result["id"]])
        message.via_bot = self.world.bot
        chosen = {"result_id": result["id"], "from": self.user, "query": self.text}
        if message.keyboard:
            message.inline_message_id = chosen["inline_message_id"] = secrets.token_urlsafe(20)
            self.world.inline.messages[message.inline_message_id] = message
        self.world.report(message)
        self.world.updates.add("chosen_inline_result", chosen)
        return message


class Inline:
    def __init__(self, world: "World", clock: Callable[[], float]) -> None:
        self.messages: dict[str, Message] = {}
        self._world = world
        self._clock = clock
        self._open: dict[str, InlineQuery] = {}
        # By the query's text and its user (or 0 for anybody), each with the moment at which it lapses.
        self._cache: dict[tuple[str, int], tuple[Answer, float]] = {}

    def ask(self, user: Json, chat: Chat, text: str) -> InlineQuery:
        now = self._clock()
        self._open = {key: query for key, query in self._open.items() if query.deadline >= now}
        self._cache = {key: entry for key, entry in self._cache.items() if entry[1] > now}
        query = InlineQuery(self._world, user, chat, text[:LONGEST_QUERY], now + PATIENCE)
        if cached := self._cache.get((query.text, user["id"])) or self._cache.get((query.text, 0)):
            query.answer = cached[0]
            return query
        self._open[query.id] = query
        place = "sender" if chat.id == user["id"] else chat.type
        body = {"id": query.id, "from": user, "query": query.text, "offset": "", "chat_type": place}
        query.update = self._world.updates.add("inline_query", body)
        return query

    def answer(self, query_id: str, answer: Answer, cache_seconds: int, personal: bool) -> None:
        query, now = self._open.pop(query_id, None), self._clock()
        if query is None or query.deadline < now:
            raise too_old()
        query.answer = answer
        self._cache[query.text, query.user["id"] if personal else 0] = (answer, now + cache_seconds)
