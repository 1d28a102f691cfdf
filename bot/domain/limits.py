"""How much one person may ask for. The docs state each of these."""

RUNNING_TABLES = 20
OPEN_INVITES = 10
CHALLENGES = 5
"""To one person between two games with them, since each rings their phone."""
WAITING_FILES = 10
PASTED_MESSAGES = 12
WAITING_POSITIONS = 5
KEPT_ANALYSES = 100
LONGEST_ANALYSIS = 900
"""Seconds, after which a rollout ends with the trials that it has."""
WAITING_REVIEWS = 20
GAMES_IN_A_FILE = 50
WAITING_REVISIONS = 20
"""Corrections of recordings, and messages of lines for them."""
RECORDED_TURNS = 5000
TYPED_LINES = 4096
"""Characters, as in one message."""
KEPT_POSITIONS = 500
FEEDBACK_LENGTH = 2000
FEEDBACK_A_DAY = 5
PHRASES_A_GAME = 8
TALK_PAUSE = 10
"""Seconds between one player's phrases."""
WATCHERS = 100
"""Of one match."""
GUESTS = 1000
"""Of one club."""
UNSENT_MESSAGES = 50
NAME_LENGTH = 32
