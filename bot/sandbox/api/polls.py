"""Telegram's demands on a poll."""

from bot.sandbox.api.calls import Params
from bot.sandbox.api.content import parse
from bot.sandbox.telegram.polls import Poll
from bot.sandbox.telegram.text import Text, units
from bot.sandbox.telegram.wire import bad_request, now
from bot.sandbox.telegram.world import World

LONGEST_QUESTION = 300
LONGEST_OPTION = 100
MOST_OPTIONS = 12
LONGEST_EXPLANATION = 200
MOST_LINE_FEEDS = 2
OPEN_SECONDS = range(5, 2_628_001)


def read_poll(world: World, params: Params) -> Poll:
    kind = params.get("type", "regular")
    if kind not in ("regular", "quiz"):
        raise bad_request("unsupported poll type specified")
    if params.get("allows_multiple_answers", False):
        raise bad_request("the sandbox has no polls with multiple answers")
    question = _words(params.get("question", ""), "poll question", LONGEST_QUESTION)
    options = [
        _words(each.get("text", ""), "poll options", LONGEST_OPTION) for each in params.each("options")
    ]
    if not options:
        raise bad_request("poll must have at least one answer option")
    if len(options) > MOST_OPTIONS:
        raise bad_request(f"poll can't have more than {MOST_OPTIONS} options")
    quiz = kind == "quiz"
    return Poll(
        question,
        options,
        anonymous=params.get("is_anonymous", True),
        correct=_correct(params, len(options)) if quiz else [],
        explanation=_explanation(world, params) if quiz else Text(),
        revoting=params.get("allows_revoting", not quiz),
        close_date=_close_date(params),
    )


def _words(text: str, what: str, longest: int) -> str:
    if not text.strip():
        raise bad_request(f"{what} must be non-empty")
    if units(text.strip()) > longest:
        raise bad_request(f"{what} length must not exceed {longest}")
    return text.strip()


def _correct(params: Params, options: int) -> list[int]:
    correct: list[int] = params.get("correct_option_ids", [])
    if not correct or correct != [option for option in range(options) if option in correct]:
        raise bad_request("wrong correct option ID specified")
    return correct


def _explanation(world: World, params: Params) -> Text:
    text = parse(world, params.get("explanation", ""), params.get("explanation_parse_mode", ""))
    if units(text.plain) > LONGEST_EXPLANATION or text.plain.count("\n") > MOST_LINE_FEEDS:
        raise bad_request("message is too long")
    return text


def _close_date(params: Params) -> int | None:
    start = now()
    if params.get("is_closed", False):
        return start
    if not params.fields.keys() & {"open_period", "close_date"}:
        return None
    seconds = params.get("open_period", params.get("close_date", 0) - start)
    if seconds not in OPEN_SECONDS:
        raise bad_request("wrong poll open period specified")
    return start + seconds
