"""What a process has used, on Linux."""

import os
import re
from pathlib import Path


def processor_seconds(pid, nicest=19):
    """By thread, the event loop's first."""
    threads = sorted(Path(f"/proc/{pid}/task").iterdir(), key=lambda path: int(path.name))
    fields = {path.name: (path / "stat").read_text().rpartition(")")[2].split() for path in threads}
    ticks = {name: int(stat[11]) + int(stat[12]) for name, stat in fields.items() if int(stat[16]) <= nicest}
    return {name: count / os.sysconf("SC_CLK_TCK") for name, count in ticks.items()}


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024
