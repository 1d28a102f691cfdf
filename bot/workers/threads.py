"""Threads that give way to the event loop."""

import os
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

SOON, WHEN_IDLE = 8, 19
"""Degrees of niceness."""


def one_thread(name: str, niceness: int) -> ThreadPoolExecutor:
    return ThreadPoolExecutor(1, name, _give_way, (niceness,))


def _give_way(niceness: int) -> None:
    if sys.platform == "linux":  # Only there does a thread have a priority of its own.
        thread = threading.get_native_id()
        os.setpriority(os.PRIO_PROCESS, thread, os.getpriority(os.PRIO_PROCESS, thread) + niceness)
