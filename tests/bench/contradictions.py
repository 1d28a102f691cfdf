"""A reader who knows only the manual, and finds the sentences of a review that its figures contradict.

It takes English text as it is shown, and imports nothing from the code that chose the sentences.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

MARKS = {"a blunder": 0.08, "a mistake": 0.04, "an inaccuracy": 0.02, "nearly as good": 0}
SIGNS = {"??": "a blunder", "?": "a mistake", "?!": "an inaccuracy"}
BANDS = {
    "world champion": 2.5,
    "world class": 5,
    "expert": 7.5,
    "strong play": 12.5,
    "solid play": 17.5,
    "good basics": 22.5,
    "playing by feel": 30,
}


class Side(NamedTuple):
    """A column of a review's figures."""

    name: str
    pr: str
    band: str
    accuracy: str
    luck: str
    marks: tuple[int, ...]


def number(text: str) -> float | None:
    found = re.fullmatch(r"([+−-]?\d+\.?\d*)%?", text)
    return found and float(found[1].replace("−", "-"))


def mark_for(loss: float) -> str:
    return next(mark for mark, least in MARKS.items() if loss >= least)


def in_figures(side: Side) -> Iterator[str]:
    pr, band = number(side.pr), side.band.lower()
    if band == "too few moves":
        if pr is not None or number(side.accuracy) is not None:
            yield "too few moves beside a PR"
    elif pr is None or band != next((name for name, end in BANDS.items() if pr < end), "room to grow"):
        yield "a band beside another's PR"
    if number(side.accuracy) == 100 and any(side.marks):
        yield "full accuracy beside a mark"


def in_summary(text: str, sides: list[Side], is_played_out: bool, last_chance: float) -> Iterator[str]:
    """`last_chance` is where the curve ends."""
    for side in sides:
        yield from in_figures(side)
        line = re.search(f"{side.name}: (PR .*|too few|nothing)", text)
        if line and number(side.pr) is not None and line[1] != f"PR {side.pr}, {side.band.lower()}.":
            yield "a caption beside another PR"
    heading = text.splitlines()[0]
    if is_played_out and re.search("had decided|not played to the end", heading):
        yield "undecided, but played out"
    elif "had decided" in heading and not 0.05 < last_chance < 0.95:
        yield "undecided beside a decided curve"
    for one, other in sides, sides[::-1]:
        yield from _in_heading(heading, one, other, _has_won(text, one.name))


def _has_won(text: str, name: str) -> bool:
    if score := re.search(r"(Anna|Boris) (\d+) : (\d+)", text) if "this match" in text else None:
        lead = int(score[2]) - int(score[3])
        return lead > 0 if score[1] == name else lead < 0
    return f"{name} wins" in text or " wins" not in text


def _in_heading(heading: str, one: Side, other: Side, has_won: bool) -> Iterator[str]:
    both = re.search(rf"both decided this \w+ for {one.name}", heading)
    played_better = both or re.search(f"{one.name} made the better|{other.name} .*lost more by", heading)
    was_lucky = both or f"{one.name} had the better rolls" in heading
    was_less_unlucky = f"{other.name} had the worse rolls" in heading
    if (played_better or was_lucky or was_less_unlucky) and not has_won:
        yield "decided for the loser"
    pr, their_pr = number(one.pr), number(other.pr)
    if played_better and (not any(other.marks) if their_pr is None else (pr or 0) >= their_pr):
        yield "better play beside no better figures"
    luck, theirs = number(one.luck), number(other.luck)
    if was_lucky and luck <= max(theirs, 0):
        yield "won by the dice without luck"
    if was_less_unlucky and not theirs < luck <= 0:
        yield "worse rolls beside better luck"


def in_label(label: str, is_hinted: bool) -> Iterator[str]:
    """Of a move in a list."""
    if found := re.search(r" (\?[?!]?) −([\d.]+)", label):
        if is_hinted:
            yield "a hinted move marked"
        if SIGNS[found[1]] != mark_for(float(found[2])):
            yield "a mark beside another's loss"


def in_decision(text: str) -> Iterator[str]:
    """Of the page of one move, or of an exercise's verdict."""
    rows = re.findall(r"^(?:\d\.|…) (.+?)( ◂)? · (best|[−\d.]+)", text, re.MULTILINE)
    losses = {name: abs(number(cost) or 0) for name, _, cost in rows}
    own = next((losses[name] for name, is_played, _ in rows if is_played), None)
    if own is None:
        yield "a verdict on a move that is not listed"
        return
    if (said := re.search(r"(\S.*) is the best choice", text)) and not said[1].endswith(rows[0][0]):
        yield "best, but not first"
    if own and re.search("the best choice|no choice", text):
        yield "best beside a loss"
    if "no choice" in text and len(rows) > 1:
        yield "no choice beside others"
    if (best := re.search("Best: (.*)", text)) and best[1] != rows[0][0]:
        yield "best, but not first"
    if cost := re.search(r"(?:cost|loss of) ([\d.]+) points", text):
        if not float(cost[1]):
            yield "worse by nothing"
        if abs(float(cost[1]) - own) > 0.5001 * 10 ** -len(cost[1].partition(".")[2]):
            yield "two losses for one move"
        mark = re.search(f"That is ({'|'.join(MARKS)})", text)
        if mark and {mark_for(own), mark_for(float(cost[1]))} != {mark[1]}:
            yield "a mark beside another's loss"
    if ("Right!" in text and own >= 0.02) or ("Not yet" in text and own < 0.02):
        yield "an answer marked against its loss"
    yield from _in_price(text)
    yield from _in_cube(text, rows[0][0], losses)


def _in_price(text: str) -> Iterator[str]:
    """Against the chances that are listed for the best play and for the played one."""
    odds = re.findall(r"^(?:\d\.|…) .+?( ◂)? · \S+ · ([\d.]+)%(?: \((\d+)/(\d+)\))?", text, re.MULTILINE)
    if "Compare:" in text or not (played := next((row for row in odds if row[0]), None)):
        return
    if wins := re.search(r"costs (?:you )?([\d.]+)% of wins", text):
        gap = float(odds[0][1]) - float(played[1])
        if not float(wins[1]) or abs(float(wins[1]) - gap) > 0.61:
            yield "a price beside other chances"
    for column, change in (2, "cuts the chance"), (3, "raises the risk"):
        if said := re.search(rf"{change} of \w+ a \w+ from ([\d.]+)% to ([\d.]+)%", text):
            listed = zip(map(float, said.groups()), (odds[0][column], played[column]), strict=True)
            if said[1] == said[2] or any(not row or abs(told - int(row)) > 0.551 for told, row in listed):
                yield "a price beside other marses"


def _in_cube(text: str, best: str, losses: dict[str, float]) -> Iterator[str]:
    if not (shown := re.search(r"played out: ([\d.]+)%", text)):
        return
    if "equally good" in text:
        if any(losses.values()):
            yield "equal beside a loss"
    elif best not in ("Take", "Drop") and (best == "Double") != ("Double, and" in text):
        yield "cube advice against the best choice"
    is_take = best == "Take" or "be taken" in text
    needs = re.search(r"needs about (\d+)%", text)
    has = re.search(r"wins (\d+)% of games", text)
    if needs and has and has[1] != needs[1] and (int(has[1]) > int(needs[1])) != is_take:
        yield "a take point against the answer"
    chance = float(shown[1]) if best in ("Take", "Drop") else 100 - float(shown[1])
    if has and abs(int(has[1]) - chance) > 0.551:
        yield "two chances for one side"
    advised = {
        "Double in time": "Double",
        "Do not double": "No double",
        "Take a d": "Take",
        "Drop a d": "Drop",
    }
    if any(principle in text and choice != best for principle, choice in advised.items()):
        yield "a principle against the best choice"
    if "loses 0% by" in text:
        yield "no gammons as a reason"
