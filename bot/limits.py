"""How much one person may ask for. docs/playing.md states each of these."""

RUNNING_TABLES = 20
OPEN_INVITES = 10
WAITING_FILES = 2
GAMES_IN_A_FILE = 100
FEEDBACK_LENGTH = 2000
FEEDBACK_A_DAY = 5
UNSENT_LETTERS = 50
NAME_LENGTH = 32
