"""What a process has used, on Linux."""

import os
import re
from pathlib import Path


def processor_seconds(pid):
    """By thread, the event loop's first."""
    threads = sorted(Path(f"/proc/{pid}/task").iterdir(), key=lambda path: int(path.name))
    fields = {path.name: (path / "stat").read_text().rpartition(")")[2].split() for path in threads}
    return {name: (int(stat[11]) + int(stat[12])) / os.sysconf("SC_CLK_TCK") for name, stat in fields.items()}


def peak_megabytes(pid):
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) // 1024
