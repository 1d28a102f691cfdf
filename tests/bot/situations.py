"""Games of one's own making, as lines for `Person.set_game`."""

from engine.match.actions import Arrange, write_action

BOTH_HAVE_MOVED = ("roll 3 1", "play 8 3 6 1", "roll 4 2", "play 8 4 6 2", "roll 5 3")
# The first player throws away 3-1 and 6-1, the two best openers.
POOR_START = (
    "roll 3 1", "play 6 3 3 1", "roll 4 2", "play 8 4 6 2",
    "roll 6 1", "play 8 6 8 1", "roll 5 2", "play 13 5 13 2", "roll 5 3",
)  # fmt: skip
BOTH_POOR = (*POOR_START[:3], "play 8 4 4 2", *POOR_START[4:])


def arranged(position, mover=0):
    return write_action(Arrange(mover, position.mine, position.theirs))
