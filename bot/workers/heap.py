"""Giving freed memory back to the system."""

import ctypes
import sys
import threading
import time

PAUSE = 1.0
"""Seconds. Memory that is given back takes time to get again, so this is not done after each job."""


def keep_heap_trimmed() -> None:
    """By itself glibc keeps as much as the largest search or burst has ever needed, in every process."""
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None

    def run() -> None:
        while trim:
            time.sleep(PAUSE)
            trim(0)

    threading.Thread(target=run, daemon=True).start()
