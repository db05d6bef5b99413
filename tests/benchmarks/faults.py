"""The tests' simulation of faults, at length.

python -m tests.benchmarks.faults [GAMES]
"""

import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.support.simulation import simulate


def one(seed):
    with tempfile.TemporaryDirectory() as folder:
        try:
            return simulate(Path(folder), seed)
        except Exception as error:
            return Counter({f"FAILED seed {seed}: {error!r}": 1})


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        counts = sum(
            pool.map(one, range(int(sys.argv[1]) if sys.argv[1:] else 20_000), chunksize=50),
            Counter(),
        )
    for what, count in sorted(counts.items()):
        print(f"{count:>9,}  {what}")
    sys.exit(any(what.startswith("FAILED") for what in counts))
