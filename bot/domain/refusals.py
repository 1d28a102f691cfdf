"""Why an action is refused. A play against the rules raises the engine's IllegalMove instead."""

from enum import StrEnum


class Cause(StrEnum):
    """Each value is the key of the text that explains it."""

    GONE = "button-gone"
    NOT_YOURS = "not-your-table"
    GAME_OVER = "game-is-over"
    STALE = "earlier-decision"
    ROLL_FIRST = "roll-first"
    ANSWER_FIRST = "answer-first"
    NO_HINTS = "no-hints-here"
    ALREADY_STARTED = "already-started"
    TOO_MANY_TABLES = "too-many-tables"
    OPPONENT_IS_BUSY = "friend-has-too-many-tables"
    OPPONENT_IS_GONE = "friend-gone"
    PRICE_CHANGED = "price-changed"
    OFFER_LAPSED = "offer-lapsed"
    OFFER_REPEATED = "offer-repeated"
    TOO_EARLY_TO_CLAIM = "too-early-to-claim"
    CANNOT_CALL_OFF = "cannot-call-off"
    BAD_NUMBER = "bad-number"
    TOO_MANY_INVITES = "too-many-invites"
    UNKNOWN_INVITE = "invite-unknown"
    CLOSED_INVITE = "invite-not-open"
    OWN_INVITE = "invite-own"
    NOT_YOUR_INVITE = "invite-not-yours"
    NOT_INVITED = "invite-for-another"
    PLAYING_ONLINE = "playing-online"
    NOT_SEARCHING = "not-searching"
    NOBODY_WAITS = "nobody-waits"
    TALKED_TOO_SOON = "talked-too-soon"
    TALKED_TOO_MUCH = "talked-too-much"
    TOO_MUCH_WORK = "slow-down"
    TOO_MANY_FILES = "too-many-files"
    TOO_MANY_GAMES = "file-too-many-games"
    FILE_NOT_FETCHED = "file-not-fetched"
    IMPOSSIBLE_POSITION = "impossible-position"
    NAME_A_ROLL = "name-a-roll"
    WAYS_DIFFER = "ways-differ"
    ANALYSIS_GONE = "analysis-gone"
    ANALYSIS_BUSY = "analysis-busy"
    OTHER_ANALYSIS_BUSY = "other-analysis-busy"
    RUNNING_GAME = "own-running-game"
    NOTHING_TO_PRACTISE = "nothing-to-practise"
    NOTHING_DUE = "nothing-due"
    NOTHING_TO_KEEP = "nothing-to-keep"
    TOO_MANY_KEPT = "too-many-kept"
    UPLOAD_GONE = "upload-gone"
    TUTOR_IS_LOOKING = "tutor-is-looking"
    TUTOR_HAS_WARNED = "tutor-has-warned"
    EXERCISE_OVER = "exercise-over"
    FEEDBACK_TOO_LONG = "feedback-too-long"
    FEEDBACK_TOO_OFTEN = "feedback-too-often"
    BEING_FORGOTTEN = "being-forgotten"


class Refusal(Exception):
    """Raised before the action has changed anything."""

    def __init__(self, cause: Cause, /, **details: str | float) -> None:
        super().__init__(cause)
        self.cause, self.details = cause, details
