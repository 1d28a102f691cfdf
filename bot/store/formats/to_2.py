"""From format 1, whose rows held JSON, to format 2. It uses nothing of the bot, which may change."""

import json
import zlib
from collections.abc import Iterable, Iterator
from sqlite3 import Connection
from typing import Any

from engine.match.actions import Forfeit, Play, read_action, write_action
from engine.match.match import Match, Phase
from engine.match.record import Game
from engine.match.terms import Scoring, Terms
from engine.rules.position import Variant

Json = dict[str, Any]

TERMS = ("variant", "scoring", "length", "koks", "crawford_rule", "jacoby_rule")


def copy_rows(connection: Connection) -> None:
    """The tables of format 1 stand beside the new ones, each with `old_` before its name."""
    for name in ("updates", "clock", "feedback"):
        connection.execute(f"INSERT INTO {name} SELECT * FROM old_{name}")
    for old, new in (("tables", "matches"), ("games", "games"), ("jobs", "jobs"), ("letters", "letters")):
        last = f"coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'old_{old}'), 0)"
        connection.execute(f"INSERT INTO sqlite_sequence VALUES ('{new}', {last})")
    copy = _Copy(connection)
    for step in (copy.people, copy.tables, copy.games, copy.exercises, copy.invites, copy.jobs, copy.chats):
        step()
    connection.execute(
        "INSERT INTO uploads (match_id, person_id) SELECT id, person_id FROM matches JOIN seats"
        " ON match_id = id AND side = 0 WHERE origin = 'file' AND person_id IS NOT NULL"
    )
    connection.execute(
        "INSERT INTO jobs (person_id, kind, details) SELECT min(person_id), 'sort', json_object('match',"
        " match_id) FROM seats JOIN games USING (match_id) JOIN reviews ON game_id = id"
        " WHERE person_id IS NOT NULL GROUP BY match_id ORDER BY match_id DESC"
    )


class _Copy:
    def __init__(self, connection: Connection) -> None:
        self._run = connection.execute
        self._drills: list[Json] = []
        self._instead: dict[int, int] = {}
        """For each game that was never played, the first of its match."""

    def people(self) -> None:
        for person in self._each("SELECT person FROM old_people"):
            kept = (
                "id",
                "name",
                "chosen_language",
                "home_left",
                "rolls_by_hand",
                "counts_down",
                "has_played",
            )
            day, count = person["feedback_sent"]
            self._add(
                "people",
                **_pick(person, kept),
                **person["setup"] | {"clock": _clock(person["setup"]["clock"])},
                device_language=person["telegram_language"],
                feedback_day=day,
                feedback_count=count,
            )
            if person["writing_feedback"]:
                self._add("chats", id=person["id"], awaits_feedback=True)

    def tables(self) -> None:
        for table in self._each("SELECT state FROM old_tables ORDER BY id"):
            if table["drill"]:
                self._drills.append(table)
            else:
                self._table(table)

    def games(self) -> None:
        matches: dict[int, int] = {}
        for game_id, series, number, table_id, ended, seats, sheet, hinted, review in self._run(
            "SELECT games.id, series, number, tables.id, ended, seats, sheet, games.hinted, review"
            " FROM old_games games LEFT JOIN tables ON tables.id = table_id ORDER BY games.id"
        ):
            sheet = json.loads(sheet)
            end = (game := _game(sheet)).end
            if table_id and _is_walkover(game, end, number):
                self._instead[game_id] = series
                continue
            if not table_id and series not in matches:
                matches[series] = self._add("matches", origin="file", running=False, **_terms(sheet))
                self._seats(matches[series], json.loads(seats), running=False)
            self._add(
                "games",
                id=game_id,
                match_id=table_id or matches[series],
                number=number,
                ended=ended,
                hinted=_spaced(json.loads(hinted)),
                **(
                    _pick(vars(end.results[-1]), ("winner", "margin", "points", "ending"))
                    if end.results
                    else {}
                ),
                **_transcript(sheet),
            )
            self._figures(game_id, end, review)

    def exercises(self) -> None:
        """A blunder is due by how seldom it was served. One that is being drilled keeps the drill's id."""
        blunders = self._run("SELECT person_id, game_id, decision, served FROM old_blunders")
        due = {(person, game, decision): served for person, game, decision, served in blunders}
        for table in self._drills:
            drill, person = table["drill"], next(seat["person"] for seat in table["seats"] if seat["person"])
            source, version = (person, drill["game_id"], drill["decision"]), len(table["sheet"]["lines"])
            answer = _move(drill["answer"])
            self._exercise(table["id"], source, due.pop(source, None), version, not answer, answer)
            self._draft(table, version)
            self._rename(person, f"board:{table['id']}:1", f"board:{table['id']}:{version}")
            if answer:
                self._job(None, person, "answer", exercise=table["id"])
        for source, served in due.items():
            statement = "UPDATE sqlite_sequence SET seq = seq + 1 WHERE name = 'matches' RETURNING seq"
            self._exercise(self._run(statement).fetchall()[0][0], source, served, 0, False, None)

    def invites(self) -> None:
        for invite in self._each("SELECT invite FROM old_invites"):
            self._add(
                "invites",
                **_pick(invite, ("code", "expires", "closed")),
                **_terms(invite),
                host_id=invite["host"],
                club=invite["group"],
                clock=_clock(invite["clock"]),
            )

    def jobs(self) -> None:
        """A job keeps its id, which names the message that shows its progress."""
        for job_id, uploader, saved in self._run("SELECT id, uploader_id, job FROM old_jobs").fetchall():
            job = json.loads(saved)
            if job["kind"] == "file":
                self._job(job_id, job["person"], "file", file=job["file_id"])
            elif job["kind"] == "position":
                self._job(job_id, job["person"], "position", position=job["xgid"])
            else:
                self._review_job(job_id, job, "file-review" if uploader else "review")

    def chats(self) -> None:
        self._run(
            "INSERT INTO chats (id, closed, moved_to) SELECT id, 1, moved_to FROM old_closed_chats WHERE true"
            " ON CONFLICT DO UPDATE SET closed = 1, moved_to = excluded.moved_to"
        )
        now = self._run("SELECT coalesce(beat, 0) FROM clock").fetchone()[0]
        for letter_id, chat, slot, message, content in self._run("SELECT * FROM old_letters"):
            columns = {"id": letter_id, "message_id": message, "content": content}
            spacing = json.loads(content).get("interval", 0)
            self._add("letters", **columns, **_place(chat, slot), spacing=spacing, posted=now)
        for chat, slot, message, shown, buried in self._run("SELECT * FROM old_messages ORDER BY message_id"):
            self._run("UPDATE messages SET slot = NULL WHERE chat_id = ? AND slot = ?", (chat, slot))
            place = _place(chat, None if slot == "spent" else slot)
            state = {"shown": shown or now, "superseded": buried, "spent": slot == "spent"}
            self._add("messages", "OR IGNORE", message_id=message, **place, **state)

    def _table(self, table: Json) -> None:
        sheet, cup, waiting, offer = table["sheet"], table["cup"], table["waiting"], table["offer"]
        end = (game := _game(sheet)).end
        running, walkover = end.phase is not Phase.MATCH_OVER, _is_walkover(game, end, table["game"])
        outcome = {} if running else _pick(vars(end.results[-1]), ("winner", "ending"))
        origin = "invite" if table["seating"] == "friend" else "menu"
        about = {"origin": origin, "club": table["group"], "running": running, "walkover": walkover}
        self._add("matches", id=table["id"], **about, **outcome, **_terms(sheet))
        self._seats(table["id"], table["seats"], running)
        if not running:
            column = "matches_won" if sheet["terms"]["length"] else "single_games_won"
            pair = [table["seats"][side]["person"] for side in (outcome["winner"], 1 - outcome["winner"])]
            self._run(
                f"UPDATE contacts SET {column} = {column} + 1 WHERE (person_id, other_id) = (?, ?)", pair
            )
        if table["group"]:
            self._add("chats", "OR REPLACE", id=table["group"], language=table["group_language"])
        moved = {event.side for event in end.events if isinstance(event.action, Play) and not event.forced}
        ticking = waiting["ticking"] and end.in_game and (table["game"] > 1 or len(moved) == 2)
        offers = _spaced((offer["side"], offer["margin"]) if offer else ())
        (computer,) = self._run(
            "SELECT computer_to_act FROM old_tables WHERE id = ?", (table["id"],)
        ).fetchone()
        self._add(
            "tables",
            **_pick(table, ("id", "game", "earlier_actions")),
            **_transcript(sheet | {"lines": sheet["lines"][:-1]} if walkover else sheet),
            hinted=_spaced(table["hinted"]),
            hint=_move(table["hint"]),
            offers=offers,
            offered=offers,
            wants_rematch=_spaced(table["wants_rematch"]),
            seeds=_spaced(cup["seeds"]),
            numbers=_spaced(cup["numbers"]),
            secret_in_use=cup["in_use"],
            thrown=cup["thrown"],
            runs=_spaced(n for run in cup["runs"] for n in (run["first"], run["secret"], *run["numbers"])),
            clock=_clock(waiting["clock"]),
            since=waiting["since"],
            running_from=waiting["since"] if ticking else None,
            # A match that was left between games does not start again by itself.
            rung=_spaced([*waiting["rung"], "next-game"]),
            alarm=0 if running else None,
            awaits_computer=computer,
        )
        if end.in_game:
            self._draft(table, table["earlier_actions"] + len(sheet["lines"]))

    def _seats(self, match_id: int, seats: list[Json], running: bool) -> None:
        for side, seat in enumerate(seats):
            other, namesake = seats[1 - side], 1
            if seat["person"] and other["person"] not in (None, seat["person"]):
                namesake = self._meet(other, seat)
            columns = {"person_id": seat["person"], "namesake": namesake, **_pick(seat, ("name", "level"))}
            self._add("seats", match_id=match_id, side=side, running=running, **columns)

    def _meet(self, seat: Json, other: Json) -> int:
        ((namesake,),) = self._run(
            "INSERT INTO contacts (person_id, other_id, name, namesake)"
            " SELECT :me, :other, :name, 1 + coalesce(max(namesake), :own_name = :name)"
            " FROM contacts WHERE person_id = :me AND name = :name"
            " ON CONFLICT DO UPDATE SET namesake = iif(name = :name, namesake, excluded.namesake),"
            " name = :name RETURNING namesake",
            {"me": seat["person"], "own_name": seat["name"], "other": other["person"], "name": other["name"]},
        )
        return int(namesake)

    def _figures(self, game_id: int, end: Match, packed: bytes | None) -> None:
        rolls = [(event.side, event.dice) for event in end.events if event.dice][1:]
        review = json.loads(zlib.decompress(packed)) if packed else None
        if review:
            self._add("reviews", game_id=game_id, net="", depth=1, verdicts=packed)
        for side in (0, 1):
            doubles = [first == second for roller, (first, second) in rolls if roller == side]
            figures = {}
            if review:
                made = [
                    d["played"]["loss"] for d in review["decisions"] if d["side"] == side and d["counted"]
                ]
                luck = sum(roll["amount"] for roll in review["luck"] if roll["side"] == side)
                figures = {"decisions": len(made), "loss": sum(made), "luck": luck}
            self._add(
                "results", game_id=game_id, side=side, rolls=len(doubles), doubles=sum(doubles), **figures
            )

    def _exercise(
        self,
        exercise_id: int,
        source: tuple[int, int, int],
        due: float | None,
        version: int,
        is_open: bool,
        answer: str | None,
    ) -> None:
        person, game_id, number = source
        for saved, packed in self._run("SELECT sheet, review FROM old_games WHERE id = ?", (game_id,)):
            sheet, key = json.loads(saved), json.loads(zlib.decompress(packed))["decisions"][number]
            self._add(
                "exercises",
                id=exercise_id,
                person_id=person,
                game_id=None if game_id in self._instead else game_id,
                decision=number,
                **_terms(sheet),
                **_transcript(sheet | {"lines": _lines_before(_game(sheet), key["index"])}),
                answer_key=json.dumps(key),
                version=version,
                open=is_open,
                answer=answer,
                due=due,
                touched=self._run("SELECT coalesce(beat, 0) FROM clock").fetchone()[0],
            )

    def _draft(self, table: Json, version: int) -> None:
        draft = json.dumps(_pick(table["draft"], ("taps", "chosen", "drawing")) | {"sent": None})
        self._add("drafts", board_id=table["id"], version=version, draft=draft)

    def _review_job(self, job_id: int, job: Json, kind: str) -> None:
        game = self._instead.get(job["game_id"], job["game_id"])
        seated = "SELECT DISTINCT person_id FROM seats JOIN games USING (match_id) WHERE id = ? AND person_id"
        people = [person for (person,) in self._run(seated, (game,))]
        details = {"game": game, "whole_match": job["whole_match"], "announce": bool(job["readers"])}
        for place, person in enumerate([p for p in people if p in job["readers"]] or people[:1]):
            new_id = self._job(None if place else job_id, person, kind, **details)
            self._rename(person, f"review:{job_id}", f"review:{new_id}")

    def _rename(self, chat: int, slot: str, new_slot: str) -> None:
        for name in ("old_letters", "old_messages"):
            self._run(f"UPDATE {name} SET slot = ? WHERE chat_id = ? AND slot = ?", (new_slot, chat, slot))

    def _job(self, job_id: int | None, person: int, kind: str, **details: object) -> int:
        return self._add(
            "jobs", "OR IGNORE", id=job_id, person_id=person, kind=kind, details=json.dumps(details)
        )

    def _each(self, statement: str) -> Iterator[Json]:
        return (json.loads(saved) for (saved,) in self._run(statement))

    def _add(self, table: str, on_conflict: str = "", /, **columns: object) -> int:
        marks = ", ".join("?" * len(columns))
        statement = f"INSERT {on_conflict} INTO {table} ({', '.join(columns)}) VALUES ({marks})"
        return self._run(statement, [*columns.values()]).lastrowid or 0


def _is_walkover(game: Game, end: Match, number: int) -> bool:
    """Format 1 made a game, with points, of a match that was given up before the loser had played in it."""
    if number == 1 or not game.actions or not isinstance(left := game.actions[-1], Forfeit):
        return False
    return not any(event.side == left.side and isinstance(event.action, Play) for event in end.events)


def _lines_before(game: Game, index: int) -> list[str]:
    plays = [at for at in range(index) if isinstance(game.actions[at], Play)]
    start = game.start.replay(game.actions[: plays[-1]]).arrangement if plays else ()
    return [write_action(action) for action in (*start, *game.actions[max(plays, default=0) : index])]


def _game(sheet: Json) -> Game:
    variant, scoring, *rest = _terms(sheet).values()
    terms = Terms(Variant(variant), Scoring(scoring), *rest)
    return Game(terms, tuple(sheet["score"]), sheet["crawford"], tuple(map(read_action, sheet["lines"])))


def _place(chat: int, slot: str | None) -> Json:
    board = int(slot.split(":")[1]) if slot and slot.startswith("board:") else None
    return {"chat_id": chat, "slot": slot, "board_id": board, "anchor": board is not None}


def _transcript(sheet: Json) -> Json:
    return {
        "score": _spaced(sheet["score"]),
        "crawford": sheet["crawford"],
        "actions": "\n".join(sheet["lines"]),
    }


def _terms(holder: Json) -> Json:
    return _pick(holder["terms"], TERMS)


def _move(answer: Json | None) -> str | None:
    return (answer["line"] or "roll") if answer else None


def _clock(is_on: bool) -> str:
    return "move" if is_on else "none"


def _pick(fields: Json, names: Iterable[str]) -> Json:
    return {name: fields[name] for name in names}


def _spaced(values: Iterable[object]) -> str:
    return " ".join(map(str, values))
