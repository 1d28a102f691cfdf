"""Giving freed memory back to the system."""

import ctypes
import sys
import threading
import time

PAUSE = 1.0
"""Seconds. Memory that is given back takes time to get again, so this is not done after each job."""


def keep_heap_trimmed() -> None:
    """By itself glibc keeps as much as the largest search or burst has ever needed, in every process."""
    if sys.platform == "linux" and hasattr(libc := ctypes.CDLL(None), "malloc_trim"):
        threading.Thread(target=_trim_for_ever, args=(libc,), daemon=True).start()


def _trim_for_ever(libc: ctypes.CDLL) -> None:
    while True:
        time.sleep(PAUSE)
        libc.malloc_trim(0)
