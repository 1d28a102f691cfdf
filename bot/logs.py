"""Logs that hold no token, secret or message text."""

import logging
import sqlite3
import traceback
from typing import Any

from telegram.error import TelegramError

SAFE_TO_QUOTE = (sqlite3.Error, OSError, TelegramError)
"""Any other exception may quote the value that upset it."""


class DiscreetFormatter(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        self._secret = token.rpartition(":")[2]

    def format(self, record: logging.LogRecord) -> str:
        record.exc_text = None  # Another formatter may have left its own telling here.
        line = super().format(record)
        return line.replace(self._secret, "…") if self._secret else line

    def formatException(self, ei: Any) -> str:
        kind, error, trace = ei
        detail = f": {error}" if isinstance(error, SAFE_TO_QUOTE) else ""
        return f"{''.join(traceback.format_tb(trace))}{kind.__name__}{detail}"


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(DiscreetFormatter(token))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.getLogger("telegram").setLevel(logging.CRITICAL + 1)  # It quotes answers that it cannot read.
    logging.captureWarnings(True)
