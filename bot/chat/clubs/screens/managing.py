"""An admin's controls of a tournament. They stand in the admin's private chat, to spare the group."""

from collections.abc import Collection
from functools import partial

from bot.chat.clubs import buttons
from bot.chat.clubs.screens import planning
from bot.chat.kit.paging import paged
from bot.chat.kit.screen import Key, Screen, in_rows, keyboard
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Stage, Tournament
from bot.views.clubs import player_names, round_name
from bot.words import Words
from bot.words.text import Text, paragraphs

PAIRINGS, ENTRANTS = 8, 16
"""On a page."""


def controls(tournament: Tournament, words: Words) -> Screen:
    is_playing = tournament.stage is Stage.PLAYING
    heading = planning.heading(tournament.plan, words)
    if tournament.is_over:
        return Screen(paragraphs(heading, words("wrong-stage", stage=tournament.stage)))
    keys = keyboard(
        [buttons.ListPairings(tournament.id).key(words("key-set-result")) if is_playing else None],
        [buttons.ListEntrants(tournament.id).key(words("key-remove-player"))],
        [buttons.CancelTournament(tournament.id).key(words("key-cancel-tournament"))],
    )
    return Screen(paragraphs(heading, words("manage")), keys)


def pairings(tournament: Tournament, page: int, words: Words) -> Screen:
    """Those that are open come first, then the latest."""
    names = player_names(tournament, words)

    def key(pairing: Pairing) -> Key:
        first, second = (player for player in pairing.players if player is not None)
        pair = " – ".join("✓ " * (pairing.winner == player) + names[player] for player in (first, second))
        earlier = (
            f"{round_name(tournament, pairing.round, words)}: " if pairing.round < tournament.round else ""
        )
        return buttons.SetResult(tournament.id, pairing.round, first, second).key(earlier + pair)

    listed = sorted(filter(tournament.can_rule, tournament.pairings), key=lambda b: (-b.round, not b.is_open))
    shown, turning = paged(listed, page, PAIRINGS, partial(buttons.ListPairings, tournament.id), words)
    rows = ([key(pairing)] for pairing in shown)
    return Screen(words("manage-which-pairing"), keyboard(*rows, turning, [_back(tournament, words)]))


def result_question(tournament: Tournament, asked: buttons.SetResult, words: Words) -> Screen:
    names = player_names(tournament, words)
    rows = (
        [
            buttons.SetResult(tournament.id, asked.round, *pair, True).key(
                words("key-wins", name=names[pair[0]])
            )
        ]
        for pair in ((asked.winner, asked.loser), (asked.loser, asked.winner))
    )
    text = words("manage-who-wins", first=names[asked.winner], second=names[asked.loser])
    return Screen(text, keyboard(*rows, [_back(tournament, words)]))


def entrants(tournament: Tournament, unreachable: Collection[int], page: int, words: Words) -> Screen:
    names = player_names(tournament, words)
    listed = [
        buttons.RemoveEntrant(tournament.id, one.person).key(names[n] + " ⚠️" * (one.person in unreachable))
        for n, one in sorted(enumerate(tournament.entrants), key=lambda item: names[item[0]].casefold())
        if one.person and tournament.is_in(n)
    ]
    shown, turning = paged(listed, page, ENTRANTS, partial(buttons.ListEntrants, tournament.id), words)
    text = words("manage-which-player" if listed else "manage-no-players")
    return Screen(text, keyboard(*in_rows(shown, 2), turning, [_back(tournament, words)]))


def removal_question(tournament: Tournament, person: int, player: int, words: Words) -> Screen:
    name = player_names(tournament, words)[player]
    sure = buttons.RemoveEntrant(tournament.id, person, True).key(words("key-remove", name=name), "danger")
    return _question(tournament, words("manage-remove-question", name=name), sure, words)


def cancel_question(tournament: Tournament, words: Words) -> Screen:
    sure = buttons.CancelTournament(tournament.id, True).key(words("key-cancel-for-good"), "danger")
    return _question(tournament, words("manage-cancel-question"), sure, words)


def _question(tournament: Tournament, text: Text, sure: Key, words: Words) -> Screen:
    """The answer for good does not sit where the key that asked just was."""
    return Screen(text, keyboard([sure], [_back(tournament, words)]))


def _back(tournament: Tournament, words: Words) -> Key:
    return buttons.Manage(tournament.id).key(words("key-manage-back"))
