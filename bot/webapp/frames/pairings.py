"""A tournament's match that has yet to start."""

from bot.views.clubs import PairingView
from bot.views.names import dotted
from bot.webapp.frames.parts import Json, button, card
from bot.words import Words


def entry(pairing: PairingView, words: Words) -> Json:
    """For the home."""
    name, stage, terms = pairing.opponent, pairing.stage, pairing.terms
    state = words("pairing-opponent-ready", name=name) if pairing.is_awaited else words("pairing-to-start")
    ready = button(
        words("key-pairing-ready"), "get_ready", "main", tournament=pairing.tournament, number=pairing.round
    )
    return {
        "title": name,
        "detail": dotted(stage, terms),
        "badge": words("app-pairing-waiting" if pairing.is_ready else "app-pairing-due"),
        "tone": "main",
        "sheet": card(dotted(stage, name), terms, state, buttons=[ready]),
    }
