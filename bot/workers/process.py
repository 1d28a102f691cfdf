"""A worker process, as an executor."""

import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

T = TypeVar("T")

IDLE = 10
"""A worker that is so nice gives way at once on Linux, and not only at the end of its slice of time."""


class WorkerProcess(ThreadPoolExecutor):
    """Its one thread starts the process when there is none, and talks to it.

    ProcessPoolExecutor would wait for ever for a process that dies halfway through sending a result.
    """

    def __init__(self, niceness: int, is_fork: bool = sys.platform == "linux") -> None:
        super().__init__(1)
        self._niceness, self._is_fork = niceness, is_fork
        self._running: tuple[BaseProcess, Connection] | None = None

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return super().submit(self._ask, pickle.dumps(partial(function, *arguments, **named)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work under way is not waited for."""
        if running := self._running:
            running[0].kill()
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _ask(self, request: bytes) -> Any:
        try:
            _, pipe = self._running = self._running or self._start()
            pipe.send_bytes(request)
            result, error = pipe.recv()
        except (EOFError, OSError) as death:
            self._running = None
            raise BrokenExecutor from death
        if error:
            raise error
        return result

    def _start(self) -> tuple[BaseProcess, Connection]:
        context: Any = multiprocessing.get_context("forkserver" if self._is_fork else "spawn")
        context.set_forkserver_preload(["bot.service", "bot.warmup"])  # The forks share its memory.
        ours, theirs = context.Pipe()
        with theirs:
            (process := context.Process(target=_work, args=(theirs, self._niceness), daemon=True)).start()
        return process, ours


def _work(pipe: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all, and the server stops its workers.
    threading.Thread(target=_die_with_server, daemon=True).start()
    if sys.platform != "win32":
        os.nice(niceness)
    if sys.platform == "linux" and niceness >= IDLE:
        os.sched_setscheduler(0, os.SCHED_IDLE, os.sched_param(0))
    with suppress(EOFError, OSError):
        while request := pipe.recv_bytes():
            try:
                pipe.send((pickle.loads(request)(), None))
            except Exception as error:
                error.add_note(traceback.format_exc())
                pipe.send((None, error))


def _die_with_server() -> None:
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)
