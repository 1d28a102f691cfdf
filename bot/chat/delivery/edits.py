"""Telling a person's edit from the update that Telegram also sends for a reaction."""

from cachetools import LRUCache

from bot.chat.delivery.client import Json

REMEMBERED = 5000


class Edits:
    """Both look the same, so only the message's earlier words can tell."""

    def __init__(self) -> None:
        self._words: LRUCache[tuple[int, int], int] = LRUCache(REMEMBERED)

    def changes_nothing(self, update: Json) -> bool:
        """True for an edited message that is not known to have had other words. It notes the present ones."""
        if (message := update.get("message") or update.get("edited_message")) is None:
            return False
        place = message["chat"]["id"], message["message_id"]
        words = hash(message.get("text") or message.get("caption"))
        before, self._words[place] = self._words.get(place, words), words
        return "edited_message" in update and before == words
