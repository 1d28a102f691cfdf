"""What is typed about a position: the position itself, and then a roll, a score, a cube or a play."""

import re
from contextlib import suppress

from bot.actions import position
from bot.chat.kit import on
from bot.chat.kit.request import Notice, Request
from bot.chat.kit.screen import Screen, keyboard
from bot.chat.play.showing import analysis_destination
from bot.chat.position.panels import AnalyseStart
from bot.domain.position import Analysis, with_roll
from bot.domain.refusals import Cause, Refusal
from bot.views.position import analysis_view
from bot.words.typed import PLAY_WORDS, POSITION_WORDS
from engine.match.match import Match, Phase
from engine.notation.ids import BadId, read_id
from engine.notation.plays import Leg, UnreadablePlay, readings, written_roll
from engine.notation.spelling import plain
from engine.notation.typed import LONGEST_TEXT, BadPosition, PositionCause, read_change, read_position
from engine.rules.position import Variant
from engine.rules.turn import Dice, IllegalMove

FEWEST_NUMBERS = 4
"""Without the command, less than this is talk: "1 vs 1" is no bear-off."""

_ROLL = re.compile(r"([1-6]) ?[-:,]? ?([1-6])")


@on.command("position")
async def position_command(request: Request, text: str) -> Screen | None:
    if text:
        await position.ask_about(request.tx, request.id, _pasted(text) or _typed(request, text))
        return None
    return how_to_ask(request)


def how_to_ask(request: Request) -> Screen:
    words = request.words
    how = words("position-help", counting="down" if request.person.settings.counts_down else "up")
    starts = ([AnalyseStart(variant).key(words("key-from-start", variant=variant))] for variant in Variant)
    return Screen(how, keyboard(*starts, [request.site.app_key(words, "editor")]))


async def read_text(request: Request, text: str) -> bool:
    """False if the text is neither a position nor a question about the one in view."""
    if (match := _pasted(text)) is None and await follow_up(request, text):
        return True
    if match is None and len(re.findall(r"\d+", text)) >= FEWEST_NUMBERS:
        try:
            match = _typed(request, text)
        except BadPosition as bad:
            if bad.cause not in (PositionCause.UNREADABLE, PositionCause.TWO_SIDES):
                raise
    if match:
        await position.ask_about(request.tx, request.id, match)
    return match is not None


async def follow_up(request: Request, text: str) -> bool:
    """False unless the board that is meant is an analysis, and the text is about it."""
    tx, me = request.tx, request.id
    if (analysis := await _analysis_meant(request)) is None:
        return False
    match, (dice, legs), answering = analysis.match, _play(request, analysis, text), analysis.id
    # "6-3" is a play only where it can be the whole of one.
    if (roll := _ROLL.fullmatch(plain(text))) and not _is_whole_play(match, legs):
        low, high = sorted(map(int, roll.groups()))
        answering = await position.amend(tx, me, analysis.id, with_roll(match, (high, low)))
    elif legs:
        if dice and sorted(dice) != sorted(match.dice or ()):
            answering = await _name_roll(request, analysis, dice)
        if not await position.ask_about_play(tx, me, answering, legs):
            return True
    elif changed := read_change(text, match, POSITION_WORDS):
        answering = await position.amend(tx, me, analysis.id, changed)
    else:
        return False
    await tx.store.messages.supersede(me, analysis_destination(me, answering).slot or "")
    return True


async def _name_roll(request: Request, analysis: Analysis, dice: Dice) -> int:
    """The one that is written before a play. After a double it would be the other side's."""
    if analysis.match.phase is Phase.ANSWER:
        raise Refusal(Cause.NAME_A_ROLL)
    return await position.amend(request.tx, analysis.person, analysis.id, with_roll(analysis.match, dice))


async def _analysis_meant(request: Request) -> Analysis | None:
    with suppress(Notice):  # A reply to a picture that shows no board.
        analysis = await request.tx.store.analyses.find(await request.board_meant() or 0)
        return analysis if analysis and analysis.person == request.id else None
    return None


def _play(request: Request, analysis: Analysis, text: str) -> tuple[Dice | None, list[Leg]]:
    """With the roll that is written before it, if any."""
    shown = analysis_view(analysis, request.person)
    try:
        dice = written_roll(text, shown.viewpoint.ascending, shown.match.dice, PLAY_WORDS)
        return dice, shown.viewpoint.read(shown.side, text, dice or shown.match.dice)
    except UnreadablePlay:
        return None, []


def _is_whole_play(match: Match, legs: list[Leg]) -> bool:
    try:
        return any(not turn.steps_left for turn in readings(match.turn, legs)) if legs else False
    except IllegalMove:
        return False


def _pasted(text: str) -> Match | None:
    """A roll, a score or a cube may stand on one line with the ID. Talk may too, if it has no numbers."""
    match = read_id(text)
    if match is None or not (beside := _beside_id(text, match)):
        return match
    if (changed := read_change(beside, match, POSITION_WORDS)) is None and re.search(r"\d", beside):
        raise Notice("beside-id", words=beside[:40])
    return changed or match


def _beside_id(text: str, match: Match) -> str:
    """Several lines are a program's own output, which repeats what the ID says."""
    words = text.split() if len(text) <= LONGEST_TEXT and "\n" not in text.strip() else []
    for word in words:
        with suppress(BadId):
            if ":" in word and read_id(word) == match:
                return " ".join(other for other in words if other != word)
    return ""


def _typed(request: Request, text: str) -> Match:
    return read_position(
        text,
        request.person.setup.variant,
        ascending=not request.person.settings.counts_down,
        words=POSITION_WORDS,
    )
