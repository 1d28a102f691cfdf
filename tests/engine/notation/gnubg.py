"""Asking GNU Backgammon."""

import os
import shutil
import subprocess
import tempfile

import pytest

GNUBG = shutil.which("gnubg") or shutil.which("gnubg", path="/usr/games")
needs_gnubg = pytest.mark.skipif(GNUBG is None, reason="gnubg is not installed")


def gnubg(*commands, timeout=120):
    """All that it prints. It gets a home of its own, so no settings are read or left."""
    with tempfile.TemporaryDirectory() as home:
        return subprocess.run(
            [GNUBG, "--tty", "--quiet", "--no-rc"],
            input="\n".join(["set confirm new off", "set display off", *commands, ""]),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            env={**os.environ, "HOME": home, "LC_ALL": "C.UTF-8", "LANGUAGE": "en"},
            timeout=timeout,
            check=True,
        ).stdout
