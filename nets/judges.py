"""Which judge each game gets."""

from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from engine.rules.position import Variant
from engine.rules.steps import Boards
from engine.search.evaluator import Chances
from engine.search.judge import Judge
from nets import inference, wildbg

Judges = Callable[[Variant], Judge]


def load_judges(wildbg_folder: Path | None = None) -> Judges:
    """The shipped nets, or wildbg's for backgammon.

    These judges can be pickled. Each process loads the nets when it first evaluates.
    """

    @cache
    def judge(variant: Variant) -> Judge:
        if variant is Variant.SHORT and wildbg_folder:
            return Judge(partial(_evaluate, variant, wildbg_folder), name="wildbg")
        name = inference.name_of(*(file.read_bytes() for file in inference.files(variant, inference.SHIPPED)))
        return Judge(partial(_evaluate, variant, None), partial(_scout, variant), name)

    return judge


@cache
def _loaded(variant: Variant, wildbg_folder: Path | None) -> Judge:
    return wildbg.load(wildbg_folder) if wildbg_folder else inference.load(variant)


def _evaluate(variant: Variant, wildbg_folder: Path | None, boards: Boards) -> Chances:
    return _loaded(variant, wildbg_folder).evaluate(boards)


def _scout(variant: Variant, boards: Boards) -> Chances:
    scout = _loaded(variant, None).scout
    assert scout, "the shipped nets have one"
    return scout(boards)
