"""Button presses and inline queries, which wait for the bot's answer."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import TypeVar

from bot.sandbox.telegram.chats import Content, Message, TelegramChat
from bot.sandbox.telegram.updates import Updates
from bot.sandbox.telegram.wire import Json, bad_request

PRESS_SECONDS, INLINE_SECONDS = 15, 10
"""How long the bot has to answer."""
Q = TypeVar("Q", bound="OpenQuery")
LONGEST_QUERY = 256


@dataclass(eq=False)
class OpenQuery:
    queries: "Queries" = field(repr=False)
    deadline: float
    id: str = field(default_factory=lambda: str(secrets.randbits(62)), init=False)

    def expire(self) -> None:
        """Makes it too late to answer."""
        self.deadline = float("-inf")


@dataclass(eq=False)
class ButtonPress(OpenQuery):
    update: Json = field(default_factory=dict)
    toast: str | None = None
    alert: bool = False
    url: str = ""

    async def answer(self, timeout: float = 10) -> str:  # noqa: ASYNC109
        """The toast, which is empty if the bot answered without one."""
        await self.queries.updates.changes.until(lambda: self.toast is not None, timeout)
        return self.toast or ""


@dataclass(frozen=True)
class InlineAnswer:
    results: list[Json]
    # What each result posts, by its id.
    contents: dict[str, Content]
    button: Json | None


@dataclass(eq=False)
class TypedQuery(OpenQuery):
    user: Json
    chat: TelegramChat
    text: str
    # None if the answer came from the cache.
    update: Json | None = None
    answer: InlineAnswer | None = None

    async def results(self, timeout: float = 10) -> list[Json]:  # noqa: ASYNC109
        """The results as the bot sent them."""
        await self.queries.updates.changes.until(lambda: self.answer, timeout)
        return self.answer.results if self.answer else []

    def choose(self, result: Json, chat: TelegramChat | None = None) -> Message:
        """Posts a result, by default where the query was typed."""
        if self.answer is None:
            raise ValueError("The bot has not answered this query.")
        message = self.queries.post(self.user, self.answer.contents[result["id"]], chat or self.chat)
        chosen = {"result_id": result["id"], "from": self.user, "query": self.text}
        if message.inline_message_id:
            chosen["inline_message_id"] = message.inline_message_id
        self.queries.updates.add("chosen_inline_result", chosen)
        return message


@dataclass(frozen=True)
class PreparedMessage:
    """One user's Mini App may send it, to chats of these kinds."""

    user: int
    content: Content
    kinds: list[str]
    expires: int


class Queries:
    def __init__(self, updates: Updates, bot: Json, clock: Callable[[], float]) -> None:
        self.updates, self.bot, self._clock = updates, bot, clock
        self.inline_messages: dict[str, Message] = {}
        self.prepared: dict[str, PreparedMessage] = {}
        self._open: dict[str, OpenQuery] = {}
        # By the query's text and its user (or 0 for anybody), each with the moment at which it lapses.
        self._cache: dict[tuple[str, int], tuple[InlineAnswer, float]] = {}

    def post(self, user: Json, content: Content, chat: TelegramChat) -> Message:
        """In the user's name, via the bot."""
        message = chat.post(user, content)
        message.via_bot = self.bot
        if message.keyboard:
            message.inline_message_id = secrets.token_urlsafe(20)
            self.inline_messages[message.inline_message_id] = message
        self.updates.report(message)
        return message

    def open_press(self) -> ButtonPress:
        return self._opened(ButtonPress(self, self._clock() + PRESS_SECONDS))

    def ask_inline(self, user: Json, chat: TelegramChat, text: str) -> TypedQuery:
        now = self._clock()
        self._cache = {key: entry for key, entry in self._cache.items() if entry[1] > now}
        query = TypedQuery(self, now + INLINE_SECONDS, user, chat, text[:LONGEST_QUERY])
        if cached := self._cache.get((query.text, user["id"])) or self._cache.get((query.text, 0)):
            query.answer = cached[0]
            return query
        place = "sender" if chat.id == user["id"] else chat.type
        body = {"id": query.id, "from": user, "query": query.text, "offset": "", "chat_type": place}
        query.update = self.updates.add("inline_query", body)
        return self._opened(query)

    def answer_inline(self, query_id: str, answer: InlineAnswer, cache_seconds: int, personal: bool) -> None:
        query = self.take(query_id, TypedQuery)
        query.answer = answer
        self._cache[query.text, query.user["id"] if personal else 0] = (answer, self._clock() + cache_seconds)

    def take(self, query_id: str, kind: type[Q]) -> Q:
        """A query can be answered once."""
        query = self._open.pop(query_id, None)
        if not isinstance(query, kind) or query.deadline < self._clock():
            raise bad_request("query is too old and response timeout expired or query ID is invalid")
        return query

    def _opened(self, query: Q) -> Q:
        now = self._clock()
        self._open = {key: other for key, other in self._open.items() if other.deadline >= now}
        self._open[query.id] = query
        return query
