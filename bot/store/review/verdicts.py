"""A review's verdicts as JSON."""

import json
import zlib
from typing import Any

from engine.match.actions import Cube, Play
from engine.review.verdicts import Alternative, Decision, Kind, Luck, Review
from engine.rules.turn import Step

Json = dict[str, Any]


def pack_review(review: Review) -> bytes:
    luck = [{"index": roll.index, "side": roll.side, "amount": roll.amount} for roll in review.luck]
    fields = {"decisions": [write_decision(made) for made in review.decisions], "luck": luck}
    return zlib.compress(json.dumps(fields, separators=(",", ":")).encode())


def unpack_review(packed: bytes) -> Review:
    fields = json.loads(zlib.decompress(packed))
    luck = (Luck(roll["index"], roll["side"], roll["amount"]) for roll in fields["luck"])
    return Review(tuple(map(read_decision, fields["decisions"])), tuple(luck))


def write_decision(made: Decision) -> Json:
    return {
        "index": made.index,
        "side": made.side,
        "kind": made.kind,
        "played": _write_choice(made.played),
        "choices": [_write_choice(choice) for choice in made.choices],
        "counted": made.counted,
        "should_take": made.should_take,
    }


def read_decision(fields: Json) -> Decision:
    return Decision(
        fields["index"],
        fields["side"],
        Kind(fields["kind"]),
        _read_choice(fields["played"]),
        tuple(map(_read_choice, fields["choices"])),
        fields["counted"],
        fields["should_take"],
    )


def _write_choice(choice: Alternative) -> Json:
    action = {"steps": choice.action.steps} if isinstance(choice.action, Play) else choice.action
    return {"action": action, "loss": choice.loss, "win": choice.win, "marses": choice.marses}


def _read_choice(fields: Json) -> Alternative:
    action, marses = fields["action"], fields["marses"]
    if isinstance(action, dict):
        action = Play(tuple(Step(*step) for step in action["steps"]))
    elif action:
        action = Cube(action)
    return Alternative(action, fields["loss"], fields["win"], marses and (marses[0], marses[1]))
