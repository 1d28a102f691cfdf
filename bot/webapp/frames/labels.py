"""The texts that the page needs without asking, also before it has signed in."""

from bot.webapp.dismissal import CloseCode
from bot.words import Words

OWN = (
    *("title", "home", "menu", "close", "reopen", "connecting", "offline", "sending", "pips", "score"),
    *("point", "bar", "tray", "dice", "cube", "finish", "empty", "no-script", "copied"),
    *(
        "running",
        "finished",
        "play",
        "learn",
        "me",
        "new-game",
        "contacts",
        "talk",
        "previous",
        "next",
        "moves",
        "chances",
        "next-mistake",
    ),
    *("mute", "unmute", "turn", "fill", "shrink"),
    *("erase", "clear", "reset", "swap", "onward", "none-left"),
    *("checking", "fingerprint", "fingerprint-note", "secret", "your-number", "set", "roll-count"),
    *("computed", "played", "rolls-agree", "rolls-differ", "secret-fits", "secret-differs", "recipe"),
    *("number-used", "number-unused", "number-missing", "by-hand"),
)
CONTROLS = ("undo", "done", "roll", "double", "take", "drop", "hint")


def labels(words: Words) -> dict[str, str]:
    return {
        **{label: words("app-label", label=label) for label in OWN},
        **{control: words("key-control", control=control) for control in CONTROLS},
        **{reason.name: words("app-dismissed", reason=reason.name) for reason in CloseCode},
        "light": words("colour", side=0),
        "red": words("colour", side=1),
        "cancel": words("key-cancel"),
        "settings": words("key-settings"),
        "check-rolls": words("key-check-rolls"),
        "fair-dice": words("fair-dice"),
        "earlier": words("key-earlier"),
        "later": words("key-later"),
        "roll-is-played": words("roll-is-played"),
    }
