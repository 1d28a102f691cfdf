"""A tournament's match that has yet to start."""

from bot.views.names import dotted
from bot.views.pairing import PairingView
from bot.webapp.frames.parts import Json, Plain, button, card


def entry(pairing: PairingView, words: Plain) -> Json:
    """For the home."""
    name, stage, terms = pairing.opponent, pairing.stage, pairing.terms
    state = words("bout-opponent-ready", name=name) if pairing.is_awaited else words("bout-to-start")
    ready = button(
        words("key-bout-ready"), "get_ready", "main", tournament=pairing.tournament, number=pairing.round
    )
    return {
        "title": name,
        "detail": dotted(stage, terms),
        "badge": words("app-bout-waiting" if pairing.is_ready else "app-bout-due"),
        "tone": "main",
        "sheet": card(dotted(stage, name), terms, state, buttons=[ready]),
    }
