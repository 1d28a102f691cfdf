"""A tournament's live view: its pairings, its table, the viewer's own match, and an admin's controls."""

from bot.dialogs.clubs.managing import to_set_result, urgent_controls
from bot.dialogs.clubs.pairings import own_part, to_join, to_retire
from bot.dialogs.clubs.tournaments import to_export, to_manage
from bot.domain.clubs.pairing import Pairing
from bot.domain.clubs.tournament import Tournament
from bot.domain.person import Person
from bot.views.clubs.names import plan_lines, player_names, round_name, state_line, tournament_title
from bot.views.clubs.pairings import mark, pairing_state
from bot.views.clubs.standings import placings, table_headings, tie_breaks
from bot.views.names import dotted
from bot.webapp.frames import board
from bot.webapp.frames.dialogs import buttons
from bot.webapp.frames.shapes import PairingJson, PlacingJson, TournamentJson
from bot.words import Words


def tournament_frame(
    tournament: Tournament, viewer: Person, is_admin: bool, running_time: float, downtime: float
) -> TournamentJson:
    words, me = Words(viewer.language), tournament.player_of(viewer.id)
    names, has_begun = player_names(tournament, words), bool(tournament.pairings)

    def pairing(one: Pairing) -> PairingJson:
        marks = [str(points) for points in one.report] if one.report else [mark(one, side) for side in (0, 1)]
        return {
            "board": one.board,
            "sides": [
                (names[n], its, n == one.winner)
                for n, its in zip(one.players, marks, strict=True)
                if n is not None
            ],
            "state": pairing_state(tournament, one, words),
            "awaitsAdmin": tournament.awaits_admin(one),
            "isOwn": me is not None and me in one.players,
            "request": to_set_result(tournament, one).fields
            if is_admin and tournament.can_rule(one)
            else None,
        }

    standings: list[PlacingJson] = [
        {
            "cells": [str(one.place), names[one.player], *one.cells * has_begun],
            "isOut": not tournament.is_in(one.player) and not tournament.is_over,
            "isOwn": one.player == me,
        }
        for one in placings(tournament)
    ]
    part = own_part(
        tournament, viewer.id, tournament.round, words, running_time=running_time, downtime=downtime
    )
    retire = to_retire(tournament.id, words)
    own_rows = [row for row in part.rows if retire not in row]
    can_retire = len(own_rows) < len(part.rows)
    controls = [*urgent_controls(tournament, words), to_manage(tournament, words)]
    return {
        **board.heading(viewer, "tournament", tournament.id),
        "title": tournament_title(tournament, words),
        "terms": dotted(*plan_lines(tournament, words)),
        "state": state_line(tournament, downtime, words),
        "isOver": tournament.is_over,
        "own": None
        if me is None or tournament.is_over
        else (
            list(filter(None, part.text.splitlines())),
            [made for row in own_rows if (made := buttons(row))],
        ),
        "buttons": buttons([to_join(tournament, words) if me is None else None], controls * is_admin),
        "below": buttons([to_export(tournament, words), retire if can_retire else None]),
        "parts": (words("key-pairings"), words("key-table" if has_begun else "key-entrants")),
        "rounds": [
            (
                round_name(tournament, number, words),
                [pairing(one) for one in tournament.pairings_of(number) if one.players != (None, None)],
            )
            for number in range(tournament.round, 0, -1)
        ],
        "headings": list(table_headings(tournament, words)) * has_begun,
        "standings": standings,
        "legend": tie_breaks(tournament, words) if has_begun else "",
    }
