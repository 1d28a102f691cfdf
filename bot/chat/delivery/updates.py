"""Telegram's JSON as the library's updates."""

import logging
from typing import Any

from telegram import Update

Json = dict[str, Any]

_KEPT = ("message_id", "date", "chat", "message_thread_id", "is_topic_message")

log = logging.getLogger(__name__)


def read_update(update: Json) -> Update:
    """One that the library cannot read becomes an empty one, so that it is confirmed like the rest."""
    try:
        return Update.de_json(trim_update(update))
    except Exception:
        log.exception("Update %d cannot be read, and is skipped", update["update_id"])
        return Update(update["update_id"])


def trim_update(update: Json) -> Json:
    if message := update.get("callback_query", {}).get("message"):
        update["callback_query"]["message"] = trim_message(message)
    return update


def trim_message(message: Json) -> Json:
    """Telegram echoes the bot's messages whole, and the library would make an object of every key.

    The bot reads only where one is, its picture, and whether it has keys at all.
    """
    keys: Json = {"reply_markup": {"inline_keyboard": []}} if "reply_markup" in message else {}
    kept = {name: message[name] for name in _KEPT if name in message}
    return {**kept, **keys, "photo": message.get("photo", [])[-1:]}
