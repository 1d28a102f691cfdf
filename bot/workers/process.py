"""A worker process, as an executor."""

import gc
import logging
import multiprocessing
import os
import pickle
import signal
import socket
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from importlib import import_module
from multiprocessing.connection import Connection
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from bot.workers.heap import keep_heap_trimmed
from engine.compiled import cache_folder

T = TypeVar("T")

IDLE = 10
"""A worker that is so nice gives way at once on Linux, and not only at the end of its slice of time."""

log = logging.getLogger(__name__)
_nurseries: list[socket.socket] = []


def compiled_mark() -> Path:
    return cache_folder("nets") / "ready"


def warm_up() -> None:
    """Compiling has a process of its own, since the memory that it takes is never given back."""
    if not compiled_mark().exists():
        log.info("Compiling the engine. This takes about half a minute, on the first start only.")
        subprocess.run([sys.executable, "-P", "-m", "bot.warmup"], check=True, start_new_session=True)
    import_module("bot.warmup")


def open_nursery() -> None:
    """Forks the process from which workers are forked, so that all share what is loaded by now.

    Call it before there are threads, sockets or a database. Without it, each worker starts afresh.
    """
    if sys.platform == "linux":
        ours, theirs = socket.socketpair()
        gc.freeze()  # A collection writes to every object, and so would give each fork its own copy.
        if not os.fork():
            ours.close()
            _nurse(theirs)
        theirs.close()
        _nurseries.append(ours)


class WorkerProcess(ThreadPoolExecutor):
    """Its one thread starts the process when there is none, and talks to it.

    ProcessPoolExecutor would wait for ever for a process that dies halfway through sending a result.
    """

    def __init__(self, niceness: int) -> None:
        super().__init__(1)
        self._niceness = niceness
        self._running: tuple[Connection, Connection] | None = None
        """The pipe for work, and the lifeline: the process ends when that is closed, or the server dies."""

    def submit(self, function: Callable[..., T], /, *arguments: Any, **named: Any) -> Future[T]:
        return super().submit(self._ask, pickle.dumps(partial(function, *arguments, **named)))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Work under way is not waited for."""
        if running := self._running:
            running[1].close()
        super().shutdown(wait, cancel_futures=cancel_futures)

    def _ask(self, request: bytes) -> Any:
        try:
            pipe, _ = self._running = self._running or self._start()
            pipe.send_bytes(request)
            result, error = pipe.recv()
        except (EOFError, OSError) as death:
            self._running = None
            raise BrokenExecutor from death
        if error:
            raise error
        return result

    def _start(self) -> tuple[Connection, Connection]:
        (pipe, their_pipe), (lifeline, their_lifeline) = multiprocessing.Pipe(), multiprocessing.Pipe()
        with their_pipe, their_lifeline:
            for nursery in _nurseries:
                with suppress(OSError):  # It has died.
                    socket.send_fds(
                        nursery, [bytes([self._niceness])], [their_pipe.fileno(), their_lifeline.fileno()]
                    )
                    return pipe, lifeline
            spawning, arguments = (
                multiprocessing.get_context("spawn"),
                (their_pipe, their_lifeline, self._niceness),
            )
            (process := spawning.Process(target=_work, args=arguments, daemon=True)).start()
        threading.Thread(target=process.join, daemon=True).start()
        return pipe, lifeline


def _nurse(server: socket.socket) -> NoReturn:
    """Neither it nor a fork may return into the server's code."""
    try:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGCHLD, signal.SIG_IGN)  # The dead are not waited for.
        while (order := socket.recv_fds(server, 1, 2))[0]:
            with Connection(order[1][0]) as pipe, Connection(order[1][1]) as lifeline:
                if not os.fork():
                    server.close()
                    _work(pipe, lifeline, order[0][0])
                    break
    except Exception:
        traceback.print_exc()
    finally:
        os._exit(0)


def _work(pipe: Connection, lifeline: Connection, niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches all, and the server stops its workers.
    threading.Thread(target=_end_with, args=(lifeline,), daemon=True).start()
    keep_heap_trimmed()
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


def _end_with(lifeline: Connection) -> None:
    with suppress(OSError):
        lifeline.poll(None)
    os._exit(0)
