"""The tests' simulations of faults, at length.

python -m tests.benchmarks.faults games|evenings COUNT
"""

import sys
import tempfile
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from tests.room.support import evenings
from tests.support import simulation

SIMULATIONS = {"games": simulation.simulate, "evenings": evenings.simulate}


def one(seed):
    with tempfile.TemporaryDirectory() as folder:
        try:
            return SIMULATIONS[sys.argv[1]](Path(folder), seed)
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            return Counter({f"FAILED seed {seed}, in {where.name}: {error!r}": 1})


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        counts = sum(
            pool.map(one, range(int(sys.argv[2])), chunksize=5),
            Counter(),
        )
    for what, count in sorted(counts.items()):
        print(f"{count:>9,}  {what}")
    sys.exit(any(what.startswith("FAILED") for what in counts))
