"""An admin's controls of a tournament. They stand in the admin's private chat, to spare the group."""

from collections.abc import Collection
from functools import partial

from bot.chat.markup import Html, Markup, paragraphs
from bot.chat.screens.clubs import buttons, planning
from bot.chat.screens.clubs.paging import paged
from bot.chat.screens.screen import Key, Screen, in_rows, keyboard
from bot.domain.clubs.bout import Bout
from bot.domain.clubs.tournament import Stage, Tournament
from bot.views.clubs import player_names, round_name
from bot.words import Words

BOUTS, ENTRANTS = 8, 16
"""On a page."""


def controls(tournament: Tournament, words: Words) -> Screen:
    html, is_playing = Markup(words.language), tournament.stage is Stage.PLAYING
    heading = planning.heading(tournament.plan, html)
    if tournament.is_over:
        return Screen(paragraphs(heading, html("wrong-stage", stage=tournament.stage)))
    keys = keyboard(
        [buttons.ListBouts(tournament.id).key(words("key-set-result")) if is_playing else None],
        [buttons.ListEntrants(tournament.id).key(words("key-remove-player"))],
        [buttons.CancelTournament(tournament.id).key(words("key-cancel-tournament"))],
    )
    return Screen(paragraphs(heading, html("manage")), keys)


def bouts(tournament: Tournament, page: int, words: Words) -> Screen:
    """Those that are open come first, then the latest."""
    html, names = Markup(words.language), player_names(tournament, words)

    def key(bout: Bout) -> Key:
        first, second = (player for player in bout.players if player is not None)
        pair = " – ".join("✓ " * (bout.winner == player) + names[player] for player in (first, second))
        earlier = f"{round_name(tournament, bout.round, words)}: " if bout.round < tournament.round else ""
        return buttons.SetResult(tournament.id, bout.round, first, second).key(earlier + pair)

    listed = sorted(filter(tournament.can_rule, tournament.bouts), key=lambda b: (-b.round, not b.is_open))
    shown, turning = paged(listed, page, BOUTS, partial(buttons.ListBouts, tournament.id), words)
    rows = ([key(bout)] for bout in shown)
    return Screen(html("manage-which-bout"), keyboard(*rows, turning, [_back(tournament, words)]))


def result_question(tournament: Tournament, asked: buttons.SetResult, words: Words) -> Screen:
    html, names = Markup(words.language), player_names(tournament, words)
    rows = (
        [
            buttons.SetResult(tournament.id, asked.round, *pair, True).key(
                words("key-wins", name=names[pair[0]])
            )
        ]
        for pair in ((asked.winner, asked.loser), (asked.loser, asked.winner))
    )
    text = html("manage-who-wins", first=names[asked.winner], second=names[asked.loser])
    return Screen(text, keyboard(*rows, [_back(tournament, words)]))


def entrants(tournament: Tournament, unreachable: Collection[int], page: int, words: Words) -> Screen:
    html, names = Markup(words.language), player_names(tournament, words)
    listed = [
        buttons.RemoveEntrant(tournament.id, one.person).key(names[n] + " ⚠️" * (one.person in unreachable))
        for n, one in sorted(enumerate(tournament.entrants), key=lambda item: names[item[0]].casefold())
        if one.person and tournament.is_in(n)
    ]
    shown, turning = paged(listed, page, ENTRANTS, partial(buttons.ListEntrants, tournament.id), words)
    text = html("manage-which-player" if listed else "manage-no-players")
    return Screen(text, keyboard(*in_rows(shown, 2), turning, [_back(tournament, words)]))


def removal_question(tournament: Tournament, person: int, player: int, words: Words) -> Screen:
    html, name = Markup(words.language), player_names(tournament, words)[player]
    sure = buttons.RemoveEntrant(tournament.id, person, True).key(words("key-remove", name=name), "danger")
    return _question(tournament, html("manage-remove-question", name=name), sure, words)


def cancel_question(tournament: Tournament, words: Words) -> Screen:
    html = Markup(words.language)
    sure = buttons.CancelTournament(tournament.id, True).key(words("key-cancel-for-good"), "danger")
    return _question(tournament, html("manage-cancel-question"), sure, words)


def _question(tournament: Tournament, text: Html, sure: Key, words: Words) -> Screen:
    """The answer for good does not sit where the key that asked just was."""
    return Screen(text, keyboard([sure], [_back(tournament, words)]))


def _back(tournament: Tournament, words: Words) -> Key:
    return buttons.Manage(tournament.id).key(words("key-manage-back"))
