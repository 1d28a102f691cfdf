"""The memory that the worst file of each kind takes to read, within the limits.

Each is read in a process of its own, whose peak is compared with that after an ordinary match.
"""

import gzip
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from gvformat import mat_to_ogxm, write_gvab

from engine.match.terms import Scoring, Terms
from engine.notation.files import bgf, ogxm
from engine.notation.files.reader import read_matches
from engine.notation.files.sgf import MOST_TOKENS
from engine.notation.mat.refusal import LARGEST_FILE, LARGEST_UNPACKED, MOST_MOVES, BadMatchFile
from engine.notation.mat.writer import write_match
from engine.rules.position import Variant
from tests.engine.notation.games import random_record
from tests.engine.notation.test_files import MAT, SGF, read, xg_file, xg_record, xg_records, zipped
from tests.engine.notation.test_more_files import bgf_file

WIDE = MAT.replace("Boris", "🎲").encode()
"""One emoji makes every letter of a text take four bytes."""


def longest_session() -> bytes:
    record = random_record(Terms(Variant.SHORT, Scoring.CUBE), 2)
    head, game = write_match(record).split(" Game 1")
    return (head + f" Game 1{game}" * (MOST_MOVES // (2 * game.count(")") + 1))).encode()


def bgf_with(key: bytes, items: bytes) -> bytes:
    head, packed = bgf_file(comment=[], moves=[]).split(b"\n", 1)
    return (
        head + b"\n" + gzip.compress(gzip.decompress(packed).replace(key + b"\xf8", key + b"\xf8" + items, 1))
    )


def ogxm_of_doubles() -> bytes:
    match = write_gvab(mat_to_ogxm(MAT))
    game = b"\1\0" + b"\x15" * (ogxm.MOST_PLAYED - 200)
    return match[: match.index(b"GAME")] + b"GAME" + len(game).to_bytes(4, "little") + b"\1" + game + b"END!"


FILES: dict[str, Callable[[], bytes]] = {
    "a zip with 50 MB of padding": lambda: zipped({"a": WIDE.ljust(LARGEST_UNPACKED)}),
    "a zip of ten full members": lambda: zipped({str(n): WIDE.ljust(LARGEST_FILE) for n in range(10)}),
    "a zip of empty members": lambda: zipped({f"{n}/": "" for n in range(55_000)}),
    ".mat, padded": lambda: WIDE.ljust(LARGEST_FILE),
    ".mat, of headers": lambda: (
        WIDE + b"".join(b'[%d "\xf0\x9f\x8e\xb2%s"]\n' % (n, b"a" * 35) for n in range(99_000))
    ),
    ".mat, of empty games": lambda: WIDE + b"Game 1\naa:0 bb:0\n" * 49_000,
    ".mat, the longest session": longest_session,
    ".sgf, of nodes": lambda: SGF.replace("B[55])", "B[55]" + ";" * (MOST_TOKENS - 200) + ")").encode(),
    ".sgf, of variations": lambda: SGF.replace(
        "B[55])", "B[55]" + "(;)" * (MOST_TOKENS // 3 - 99) + ")"
    ).encode(),
    ".sgf, padded": lambda: SGF.replace("remark", "🎲".ljust(LARGEST_FILE - 999)).encode(),
    ".xg, full": lambda: xg_file([*xg_records(read(MAT)), xg_record(9) * (LARGEST_UNPACKED // 2560 - 99)]),
    ".bgf, of lists": lambda: bgf_with(
        b"comment", b"\xf8\xf8\xf8\xf9\xf9\xf9" * (bgf.LARGEST_MATCH // 6 - 99)
    ),
    ".bgf, of moves": lambda: bgf_with(
        b"moves", b"\xfa\x85player\xc2\x83from\xf8\xcc\xf9\xfb" * (bgf.MOST_OBJECTS - 99)
    ),
    ".ogxm, of doubles": ogxm_of_doubles,
}


def peak() -> float:
    """In MB, since it was last asked for."""
    megabytes = int(Path("/proc/self/status").read_text().split("VmHWM:")[1].split()[0]) / 1024
    Path("/proc/self/clear_refs").write_text("5")
    return megabytes


def measure(data: bytes) -> str:
    read(MAT)
    peak()
    before, began, outcome = peak(), time.process_time(), "read"
    try:
        for record in read_matches(data):
            outcome = record.cause if isinstance(record, BadMatchFile) else "read"
    except BadMatchFile as refusal:
        outcome = refusal.cause
    return f"{peak() - before:4.0f} MB {time.process_time() - began:5.1f} s  {outcome}"


if __name__ == "__main__":
    with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool:
        for name, make in FILES.items():
            print(f"{name:30}{pool.submit(measure, make()).result()}", flush=True)
