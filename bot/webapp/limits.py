"""How much a socket may ask for. docs/touch-board.md states each of these."""

from bot.domain.clock import DAY

SIGN_IN_AGE = 7 * DAY
SIGN_IN_FIELDS = 32
FRAME_BYTES = 8192
REQUESTS, REQUESTS_PERIOD = 60, 10
"""From one person in so many seconds, over all their sockets. Signing in is one."""
SOCKET_BYTES, SOCKET_PINGS = 16384, 10
"""From one socket in the same period, signed in or not. Pongs count as pings."""
WORK_SHARE, WORK_BURST = 0.2, 0.5
"""The share of a core that one person's screens may take, and the seconds of work that they may be ahead."""
SOCKETS_A_PERSON = 8
STRANGERS = 1000
"""Sockets that have yet to sign in."""
SIGN_IN_SECONDS = 10
SEND_SECONDS = 10
HEARTBEAT_SECONDS = 10
