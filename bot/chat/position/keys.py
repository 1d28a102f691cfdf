"""The keyboards under an analysis."""

from dataclasses import replace

from bot.chat.kit.screen import Key, Keyboard, in_rows, keyboard
from bot.chat.position import buttons
from bot.chat.position.buttons import Panel, ShowAnalysis
from bot.domain.person import LENGTHS
from bot.domain.position.analysis import Work
from bot.domain.position.conditions import Conditions
from bot.views.names import roll_of
from bot.views.position import AnalysisView
from engine.match.match import Phase
from engine.match.terms import Scoring
from engine.search.players import Level

DIE = range(1, 7)
CUBES = (2, 4)


def main_keys(shown: AnalysisView) -> Keyboard:
    words, analysis, match = shown.words, shown.analysis, shown.match
    if analysis.is_busy:
        return keyboard([buttons.StopWork(shown.id).key(words("key-stop"), "danger")])
    return keyboard(
        [
            ShowAnalysis(shown.id, Panel.ROLLS).key(
                words("key-name-roll"), None if match.dice else "primary"
            ),
            buttons.NameConditions.of(shown.id, Conditions.of(match)).key(words("key-conditions")),
            ShowAnalysis(shown.id, Panel.KEYPAD).key(words("key-my-play"), "primary")
            if match.dice and match.turn.steps_left
            else None,
        ],
        [
            *(
                buttons.StartWork(shown.id, work).key(words("key-work", work=work))
                for work in Work
                if analysis.can_start(work)
            ),
            buttons.KeepPosition(shown.id).key(words("key-keep")),
        ],
        [
            ShowAnalysis(shown.id, Panel.LEVELS).key(words("key-play-on")),
            Key(words("key-copy-id", variant=match.terms.variant), copy=shown.position_id),
        ],
    )


def roll_keys(shown: AnalysisView) -> Keyboard:
    words = shown.words
    rolls = [
        buttons.NameRoll(shown.id, high, low).key(roll_of((high, low)))
        for high in reversed(DIE)
        for low in reversed(DIE[:high])
    ]
    other_side = buttons.PassTurn(shown.id, shown.match.mover).key(words("key-other-side"))
    return keyboard(
        *in_rows(rolls, 7), [buttons.NameRoll(shown.id).key(words("key-no-roll")), other_side], [_back(shown)]
    )


def level_keys(shown: AnalysisView) -> Keyboard:
    levels = (buttons.PlayOn(shown.id, level).key(shown.words("level", level=level)) for level in Level)
    return keyboard(levels, [_back(shown)])


def condition_keys(shown: AnalysisView) -> Keyboard:
    """Each key carries all the conditions, with one changed. None cuts a score or undoes a double."""
    words, now, disc = shown.words, Conditions.of(shown.match), shown.viewpoint.disc
    sides, is_doubled = (shown.side, 1 - shown.side), shown.match.phase is Phase.ANSWER
    lengths = [each for each in sorted({*LENGTHS, now.length}) if not each or each > max(now.score)]

    def key(label: str, changed: Conditions, is_on: bool = False) -> Key:
        return buttons.NameConditions.of(shown.id, changed).key(f"✓ {label}" if is_on else label)

    def choice(label: str, changed: Conditions) -> Key:
        return key(label, changed, changed == now)

    def scored(side: int, more: int) -> Conditions:
        return replace(now, score=(now.score[0] + more * (side == 0), now.score[1] + more * (side == 1)))

    has_koks = shown.match.terms.variant.is_long and now.scoring is not Scoring.SIMPLE
    scores = [
        key(label, scored(side, more))
        for side in sides
        for label, more in (("−", -1), (f"{disc(side)} {now.score[side]}", 0), ("+", 1))
    ]
    cubes = [choice(words("key-cube-centred"), replace(now, cube=1, owner=None))] + [
        choice(f"{disc(side)} ×{cube}", replace(now, cube=cube, owner=side))
        for side in sides
        if side == shown.match.mover or not is_doubled
        for cube in sorted({*CUBES, now.cube} - {1})
    ]
    return keyboard(
        [
            choice(
                words("key-scoring", scoring=each, variant=shown.match.terms.variant),
                replace(now, scoring=each),
            )
            for each in Scoring
            if not is_doubled
        ],
        [choice(words("key-length", length=length), replace(now, length=length)) for length in lengths],
        scores if now.length else [],
        cubes if now.scoring is Scoring.CUBE and not now.crawford else [],
        [
            key(words("key-koks"), replace(now, koks=not now.koks), now.koks) if has_koks else None,
            key(words("crawford"), replace(now, crawford=not now.crawford), now.crawford)
            if now.can_be_crawford and not is_doubled
            else None,
        ],
        [
            _back(shown),
            buttons.NameConditions.of(shown.id, now, chosen=True).key(words("key-analyse"), "success"),
        ],
    )


def _back(shown: AnalysisView) -> Key:
    return ShowAnalysis(shown.id).key(shown.words("key-cancel"))
