"""What a process has used, on Linux."""

import os
import re
from contextlib import suppress
from pathlib import Path


def family(pid):
    """The process and all its descendants, the serving one first."""
    children = []
    for path in Path(f"/proc/{pid}/task").glob("*/children"):
        with suppress(FileNotFoundError, ProcessLookupError):  # The thread has just ended.
            children += path.read_text().split()
    return [pid, *(member for child in children for member in family(int(child)))]


def processor_seconds(pid):
    """By thread, the event loop's first."""
    threads = sorted(Path(f"/proc/{pid}/task").iterdir(), key=lambda path: int(path.name))
    return {path.name: _seconds(path) for path in threads}


def family_seconds(pid):
    """By process, the serving one's first."""
    return {member: _seconds(Path(f"/proc/{member}")) for member in family(pid)}


def family_megabytes(pid):
    """By process. This is PSS, which shares out a page among those that have it."""
    sizes = {member: Path(f"/proc/{member}/smaps_rollup").read_text() for member in family(pid)}
    return {member: int(re.search(r"Pss:\s*(\d+)", text)[1]) / 1024 for member, text in sizes.items()}


def _seconds(folder):
    stat = (folder / "stat").read_text().rpartition(")")[2].split()
    return (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024
