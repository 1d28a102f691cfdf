"""The whole comparison of strength, in one run: `python -m tests.bench.strength`."""

import typer

from tests.bench import backgammon, hard, levels, long_cube


def main(scale: float = 1.0, peers: bool = True):
    """SCALE multiplies the number of positions and games: 0.01 is a quick look."""

    def sized(*counts):
        return (max(2 * round(count * scale / 2), 4) for count in counts)

    backgammon.main(*sized(5000, 1500, 1000), peers=peers)
    levels.main(*sized(2000, 10_000, 2000))
    hard.main(None, None, *sized(120))
    long_cube.check(*sized(4000))


if __name__ == "__main__":
    typer.run(main)
