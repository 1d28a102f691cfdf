"""How long a puzzle takes to find: `python -m tests.bench.puzzle`. Times are processor time."""

import argparse
import time
from statistics import median

from engine.puzzle import find_puzzle
from engine.review.reviewer import weigh
from engine.rules.position import Variant
from nets.judges import load_judges


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=15)
    days = parser.parse_args().days
    for variant in Variant:
        judge = load_judges()(variant)
        find_puzzle(0, variant, judge)  # Loading and compiling are not timed.
        times, upheld = [], 0
        for day in range(1, days + 1):
            began = time.process_time()
            puzzle = find_puzzle(day, variant, judge)
            times.append(time.process_time() - began)
            # The review confirms a marked play one depth deeper.
            deeper = weigh(judge, puzzle.match, puzzle.key.choices[1].action, 2)
            upheld += (
                puzzle.match.after(deeper.choices[0].action).position
                == puzzle.match.after(puzzle.key.played.action).position
            )
        print(
            f"{variant:5} median {median(times):.2f} s, most {max(times):.2f} s;",
            f"still best at depth 3: {upheld} of {days}",
        )


if __name__ == "__main__":
    main()
