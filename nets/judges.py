"""Which judge each game gets."""

from collections.abc import Callable
from functools import cache
from pathlib import Path

from engine.rules.position import Variant
from engine.search.judge import Judge
from nets import inference

Judges = Callable[[Variant], Judge]


def load_judges(wildbg_folder: Path | None = None) -> Judges:
    """The shipped nets, or wildbg's for backgammon. Each is loaded when first asked for."""

    @cache
    def judge(variant: Variant) -> Judge:
        if variant is Variant.SHORT and wildbg_folder:
            from nets import wildbg  # Importing onnx is slow, and only this needs it.

            return wildbg.load(wildbg_folder)
        return inference.load(variant)

    return judge
