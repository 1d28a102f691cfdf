"""Compiling with numba, into a cache that is writable and never stale."""

import hashlib
import os
import stat
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar, cast

import numba
import platformdirs

Function = TypeVar("Function", bound=Callable[..., Any])


def compiled(function: Function, nogil: bool = False) -> Function:
    """Compile `function` on its first call."""
    numba.config.CACHE_DIR = str(cache_folder(function.__module__.partition(".")[0]))
    jit = numba.njit(cache=True, nogil=nogil, forceinline=True, error_model="numpy")
    return cast(Function, jit(function))


def compiled_for_batches(function: Function) -> Function:
    """It also lets go of the GIL. A short call should not, since getting the GIL back takes far longer."""
    return compiled(function, nogil=True)


@cache
def cache_folder(package: str) -> Path:
    """A folder named after every compiled source that `package` can call.

    numba notices an edit to a function's own file, but not to a callee's.
    """
    digest = hashlib.sha256(f"{sys.version} {numba.__version__}".encode())
    for name in sorted({"engine", package}):
        for path in sorted(Path(sys.modules[name].__path__[0]).rglob("*.py")):
            if b"@compiled" in (source := path.read_bytes()):
                digest.update(bytes(path) + source)
    return _writable_folder() / digest.hexdigest()[:16]


@cache
def _writable_folder() -> Path:
    """The user's cache, else one among the temporary files, so that even then only one start compiles."""
    with suppress(OSError):
        (folder := platformdirs.user_cache_path("nardy")).mkdir(parents=True, exist_ok=True)
        if os.access(folder, os.W_OK):
            return folder
    if sys.platform != "win32":
        with suppress(OSError):
            (folder := Path(tempfile.gettempdir(), f"nardy-{os.getuid()}")).mkdir(0o700, exist_ok=True)
            # What is cached gets run, so nobody else may have had a hand in it.
            if (folder.lstat().st_uid, folder.lstat().st_mode) == (os.getuid(), stat.S_IFDIR | 0o700):
                return folder
    return Path(tempfile.mkdtemp(prefix="nardy-"))
