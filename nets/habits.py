"""The nets that know which plays tempt people, with the calibration of each strength."""

import json
from dataclasses import asdict
from functools import cache, partial
from pathlib import Path

import numpy as np

from engine.match.terms import Scoring
from engine.rules.position import Variant
from engine.search.humanlike import Habits, Temper
from engine.search.janowski import Values
from engine.search.options import Options
from nets import inference
from nets.features import Inputs, encode

GENERAL_WIDTH = 17
"""The first inputs, which mean the same in both games. Long nardy's net has only these."""
CALIBRATION = "people.json"

Tempers = dict[Scoring, list[Temper]]


@cache
def load_habits(folder: Path = inference.SHIPPED) -> Habits:
    """They can be pickled. Each process loads a net when it first needs it."""
    tempers = {
        Variant(variant): {
            Scoring(scoring): [Temper(**each) for each in row] for scoring, row in known["tempers"].items()
        }
        for variant, known in json.loads((folder / CALIBRATION).read_text()).items()
    }
    return Habits(partial(appeal, folder), tempers)


def save_calibration(folder: Path, variant: Variant, judge_name: str, tempers: Tempers) -> None:
    """The other game's stays."""
    path = folder / CALIBRATION
    known = json.loads(path.read_text()) if path.exists() else {}
    rows = {scoring: [asdict(each) for each in row] for scoring, row in tempers.items()}
    path.write_text(json.dumps(known | {variant: {"judge": judge_name, "tempers": rows}}, indent=1) + "\n")


def net_file(variant: Variant, folder: Path) -> Path:
    return folder / f"{variant}-people.onnx"


def appeal(folder: Path, options: Options) -> Values:
    scores = _net(options.turn.origin.variant, folder)(inputs_of(options))[:, 0].astype(np.float64)
    return np.asarray(scores - np.logaddexp.reduce(scores))


def inputs_of(options: Options) -> Inputs:
    """A row for each play. In backgammon it also says how the play's board differs from its rivals'."""
    if options.turn.origin.variant.is_long:
        return _general_inputs(options)
    boards = encode(False, np.ascontiguousarray(options.boards[:, ::-1]))
    return np.hstack((_general_inputs(options), boards - boards.mean(axis=0)))


def _general_inputs(options: Options) -> Inputs:
    turn, losses, dislikes = options.turn, options.losses, options.dislikes
    odds = np.array([(candidate.win, *candidate.marses) for candidate in options.candidates])
    occasion = odds[0, 0], turn.origin.in_contact, turn.dice[0] == turn.dice[1], np.exp(-losses[1] / 0.04)
    columns = (
        *_on_each_scale(losses),
        *_on_each_scale(options.scouted.max() - options.scouted),
        dislikes,
        dislikes == 0,
        np.tanh(20 * (odds - odds[0])),
        np.tile(occasion, (len(losses), 1)),
    )
    return np.column_stack(columns).astype(np.float32)


def _on_each_scale(losses: Values) -> list[Values]:
    return [2 * np.sqrt(np.minimum(losses, 1)), *(np.exp(-losses / scale) for scale in (0.002, 0.015, 0.06))]


@cache
def _net(variant: Variant, folder: Path) -> inference.Net:
    return inference.session(net_file(variant, folder).read_bytes())
