"""The one definition of what the page is sent. `make lint` turns it into types for the page's own check.

On the page Light is colour 0 and Red colour 1, whichever seats they have.
"""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from bot.dialogs.command import Screens

RequestJson = Mapping[str, Any]
"""A command's code under `do`, and its fields."""
CountsJson = Sequence[Sequence[int]]
"""For each colour in its own numbering: the tray, 24 points, the bar."""
BranchJson = tuple[int, int, int, bool, int]
"""A step's start, end and die, whether it hits, and the node that it leads to."""
LegJson = tuple[int, int]
ToneJson = Literal["plain", "main", "danger"]


class ButtonJson(TypedDict):
    label: str
    tone: ToneJson
    request: NotRequired[RequestJson | None]
    copy: NotRequired[str | None]
    telegram: NotRequired[str | None]
    detail: NotRequired[str]


class CardJson(TypedDict):
    title: str
    lines: list[str]
    buttons: list[ButtonJson]
    winner: NotRequired[int | None]
    isBesideBoard: NotRequired[bool]


class FieldJson(TypedDict):
    name: str
    label: str
    options: list[tuple[Any, str, str, RequestJson | None]]
    """Each value with its label, its meaning, and the request that sets it if that counts at once."""
    when: Mapping[str, Sequence[Any]]
    folds: bool
    """Only the chosen option shows until it is pressed."""


class FormJson(TypedDict):
    title: str
    values: Mapping[str, Any]
    fields: list[FieldJson]
    otherPage: ButtonJson | None
    submit: ButtonJson
    onward: list[list[ButtonJson]]
    """If there are any, they take the place of `submit`."""
    summary: str


class RollsJson(TypedDict):
    secret: str
    fingerprint: str
    hashings: int
    link: str
    """Says how they lead from the secret to the fingerprint."""
    throws: list[tuple[int, str, str, Sequence[int]]]
    """Each roll's count, the two numbers as text, which JavaScript cannot round, and the dice played."""
    earlier: int | None
    later: int | None


class ShareJson(TypedDict):
    message: str | None
    """The id of a message that Telegram has prepared."""
    telegram: str
    """Shares its link instead."""


class ReplyJson(TypedDict, total=False):
    """To a request, or unasked."""

    reply: int
    refusal: str
    notice: str
    link: ButtonJson
    """Goes with the refusal or the notice."""
    sheet: CardJson
    form: FormJson
    changed: FormJson
    """The open form, after a choice in it that counts at once."""
    call: ButtonJson | None
    rolls: RollsJson
    page: "PageJson"
    share: ShareJson


class LayoutJson(TypedDict):
    mirrored: bool
    facing: list[int]
    """The other colour's number for each point."""
    colour: int
    """By whose own numbering the points are known."""
    numbers: list[int]
    """What is printed at its points 1 to 24."""
    look: str
    turned: bool
    """By a quarter, where the board is taller than it is wide."""
    sounds: bool


class CubeJson(TypedDict):
    value: int
    owner: int | None
    offered: bool


class PositionJson(TypedDict):
    checkers: CountsJson
    decider: int | None
    dice: Sequence[int] | None
    cube: CubeJson | None


class PlayerJson(TypedDict):
    name: str
    score: int | None
    rating: NotRequired[str | None]


class DecisionJson(TypedDict):
    request: RequestJson
    """The page adds the move to it."""
    choices: Sequence[str]
    """Other than a play."""
    tree: Sequence[Sequence[BranchJson]] | None
    """The steps that may follow at each node. A turn begins at node 1."""
    race: bool
    shortcut: bool
    fillsIn: bool
    """The forced rest of a play is made by itself."""
    endsTurn: NotRequired[bool]
    """A whole play needs no Done."""
    finish: NotRequired[ButtonJson]
    """Offers to play the rest of a race."""
    undo: NotRequired[RequestJson | None]
    """Only at a table that takes rolls. It takes back what was entered last."""


class PlaceJson(TypedDict):
    screen: Screens
    id: int


class FrameJson(TypedDict):
    place: PlaceJson
    language: str


class TitledJson(FrameJson):
    title: str
    layout: LayoutJson
    players: list[PlayerJson]


class BoardJson(TitledJson):
    version: int
    position: PositionJson
    decision: DecisionJson | None
    prompt: str
    menu: list[ButtonJson]


class HappeningJson(TypedDict):
    colour: int
    dice: Sequence[int] | None
    opening: Sequence[int] | None
    """Each colour's die, in the throw for the start."""
    steps: list[tuple[int, int, bool]]
    forced: bool
    text: str


class ClockJson(TypedDict):
    """In seconds."""

    running: bool
    pause: float
    left: float
    banks: list[float]


class CupJson(TypedDict):
    fingerprint: str
    firstRoll: int
    thrown: int
    sides: list[int]
    """The viewer's: 0 has number A, and 1 has B."""
    takesNumber: bool
    wantsNumber: bool
    """The viewer has given none yet."""
    promise: str | None
    """That the computer keeps its strength."""
    restart: CardJson | None


class AuditJson(TypedDict):
    """A finished game's rolls, and what to say once the page has recomputed them."""

    pages: list[RollsJson]
    witnessed: str
    """They agree with a fingerprint that the device saw during the game."""
    consistent: str
    """They agree with one that it was told only afterwards."""
    wrong: str


class HighlightJson(TypedDict):
    title: str
    move: str
    mark: int
    game: int
    moment: int
    """Its place among those of the game's review."""


class RecapJson(TypedDict):
    cheer: str
    """Empty unless the viewer has won."""
    highlights: list[HighlightJson]
    dice: list[str]
    audit: AuditJson | None


class PadJson(TypedDict):
    roll: RequestJson | None
    """The page adds the two dice to it."""
    colour: int
    isOpening: bool
    """Light's die comes first."""
    plays: list[ButtonJson]


class TableJson(BoardJson):
    pad: PadJson | None
    game: int
    happened: int
    """How many events the game has had, of which `events` are the last."""
    events: list[HappeningJson]
    story: list[str]
    note: str
    hint: list[LegJson]
    askHint: RequestJson | None
    clock: ClockJson | None
    card: CardJson | None
    advice: CardJson | None
    """Stays in sight while the player moves."""
    isSeated: bool
    isQuestioned: bool
    recap: RecapJson | None
    talk: CardJson | None
    dice: CupJson | None


class ThumbnailJson(TypedDict):
    layout: LayoutJson
    checkers: CountsJson


class EntryJson(TypedDict):
    title: str
    detail: str
    badge: str
    tone: ToneJson
    board: NotRequired[ThumbnailJson]
    request: NotRequired[RequestJson]
    sheet: NotRequired[CardJson]


class HomeJson(FrameJson):
    quick: ButtonJson
    starts: list[tuple[str, FormJson]]
    """Each with its icon."""
    search: CardJson | None
    contacts: list[EntryJson]
    learn: list[ButtonJson]
    own: list[ButtonJson]
    icon: CardJson | None
    """Offers one for the phone's home screen."""
    running: list[EntryJson]
    finished: list[EntryJson]


class PlayJson(TypedDict):
    kind: Literal["last", "played", "best"]
    colour: int
    legs: list[LegJson]


class DiagramJson(TypedDict):
    kind: Literal["diagram"]
    layout: LayoutJson
    position: PositionJson
    plays: list[PlayJson]
    chosen: int | None
    targets: list[int]
    crossed: int | None


class BarsJson(TypedDict):
    kind: Literal["bars"]
    caption: str
    groups: list[tuple[str, list[tuple[str, float, str, bool]]]]
    """Each bar with its label, its length from 0 to 1, its value, and whether it is the one in question."""


class CurvesJson(TypedDict):
    kind: Literal["curves"]
    caption: str
    bands: list[tuple[str, str]]
    """Each with the PR at which it ends, and its name."""
    series: list[tuple[str, list[float], list[float]]]
    """Each with its games and their running mean, in bands from the top."""


class LeaderboardJson(TypedDict):
    kind: Literal["leaderboard"]
    caption: str
    headings: list[str]
    rows: list[list[str]]


FigureJson = DiagramJson | BarsJson | CurvesJson | LeaderboardJson


class PageJson(TypedDict):
    title: str
    figure: FigureJson | None
    paragraphs: list[list[str]]
    """Every second part of a paragraph is bold."""
    longestText: int | None
    """If the person is to write one."""
    rows: list[list[ButtonJson]]
    again: NotRequired[RequestJson]
    """What opens it anew, if that changes nothing."""


class CandidateJson(TypedDict):
    cells: list[str]
    legs: list[LegJson]
    isPlayed: bool


class FindingJson(TypedDict):
    heading: str
    lines: Sequence[str]
    further: list[ButtonJson]
    candidates: list[CandidateJson]
    legend: Sequence[str]
    buttons: list[ButtonJson]
    plays: list[PlayJson]


class QuestionJson(BoardJson):
    finding: FindingJson | None
    isTask: bool
    """Of a lesson."""
    idea: CardJson | None
    """The lesson's, before its first task."""


class MomentJson(TypedDict):
    """A move of a reviewed game, or last its end."""

    label: str
    number: int | None
    notation: str
    sign: str
    """Of its mark, or of the help that it had."""
    mark: int
    isOwn: bool
    win: float | None
    layout: LayoutJson | None
    """If the numbers follow the mover."""
    position: PositionJson
    finding: FindingJson


class ReviewJson(TitledJson):
    moments: list[MomentJson]
    figures: list[Sequence[str]]
    """The last three rows count the marks, the lightest first."""
    games: list[ButtonJson]


class GameJson(TypedDict):
    label: str
    layouts: list[LayoutJson]
    start: CountsJson
    hasBar: bool
    form: FormJson


class EditorJson(FrameJson):
    title: str
    players: list[PlayerJson]
    prompt: str
    variant: str
    checkers: CountsJson
    variants: dict[str, GameJson]


class PairingJson(TypedDict):
    board: int | None
    sides: list[tuple[str, str, bool]]
    """Each with its name, its points, and whether it has won. A bye has one."""
    state: str
    awaitsAdmin: bool
    isOwn: bool
    request: RequestJson | None
    """An admin's, for its result."""


class PlacingJson(TypedDict):
    cells: list[str]
    isOut: bool
    isOwn: bool


class TournamentJson(FrameJson):
    title: str
    terms: str
    state: str
    isOver: bool
    own: tuple[list[str], list[list[ButtonJson]]] | None
    """How it stands for the viewer, if they play in it: lines, and rows of buttons."""
    buttons: list[ButtonJson]
    below: list[ButtonJson]
    parts: tuple[str, str]
    """What the rounds and the standings are called."""
    rounds: list[tuple[str, list[PairingJson]]]
    """The latest first."""
    headings: list[str]
    standings: list[PlacingJson]
    legend: str
