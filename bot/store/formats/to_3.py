"""What SQL cannot do for format 3. It uses nothing of the bot, which may change."""

import json
from sqlite3 import Connection

from engine.match.actions import Cube, Forfeit, Play, read_action
from engine.match.record import Game
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

_ODDS = ("win", "win_mars", "win_koks", "lose_mars", "lose_koks")
_WHOLE_ROLLOUT = 1296
_FORFEITED = (
    "SELECT games.id, match_id, scoring, length, koks, score, crawford, actions"
    " FROM games JOIN matches ON matches.id = match_id"
    " WHERE origin != 'file' AND variant = 'long' AND number > 1 AND actions LIKE '%forfeit%'"
)


def void_unplayed_games(connection: Connection) -> None:
    """Format 2 took a forced play for the leaver's own, and charged them a game with points.

    Such a game becomes one that just stops. Its row stays, since buttons, jobs and exercises name it.
    """
    run = connection.execute
    for game_id, match_id, scoring, length, koks, score, crawford, actions in run(_FORFEITED).fetchall():
        *lines, last = actions.splitlines()
        first, second = map(int, score.split())
        terms = Terms(Variant.LONG, Scoring(scoring), length, bool(koks))
        game = Game(terms, (first, second), bool(crawford), tuple(map(read_action, lines)))
        if isinstance(forfeit := read_action(last), Forfeit) and not _has_decided(game, forfeit.side):
            stopped = "\n".join(lines)
            no_result = "winner = NULL, margin = NULL, points = NULL, ending = NULL"
            run(f"UPDATE games SET {no_result}, actions = ? WHERE id = ?", (stopped, game_id))
            run("UPDATE tables SET actions = ? WHERE id = ?", (stopped, match_id))
            run("UPDATE matches SET walkover = 1 WHERE id = ?", (match_id,))
            run("UPDATE pairings SET score = ? WHERE match_id = ? AND score IS NOT NULL", (score, match_id))


def name_findings(connection: Connection) -> None:
    """Format 2 kept some figures of an analysis in lists. Each now has a key, as has a rollout's end."""
    rows = connection.execute("SELECT id, findings FROM analyses WHERE findings IS NOT NULL").fetchall()
    for analysis, text in rows:
        found = json.loads(text)
        for judged in filter(None, (*found["plays"], found["cube"])):
            judged["odds"] = dict(zip(_ODDS, judged["odds"], strict=True))
            for name in judged.keys() & {"equity", "loss", "no_double", "take"}:
                judged[name], judged["error" if name == "equity" else f"{name}_error"] = judged[name]
        if extra := found.get("extra"):
            found["extra"] = {"steps": extra[0], "behind": extra[1]}
        if found.get("trials") == _WHOLE_ROLLOUT:
            found["ending"] = "limit"
        connection.execute("UPDATE analyses SET findings = ? WHERE id = ?", (json.dumps(found), analysis))


def _has_decided(game: Game, side: int) -> bool:
    own = (event for event in game.end.events if event.side == side)
    return any(isinstance(event.action, Play | Cube) and not event.forced for event in own)
