"""What the benchmarks share."""

import re
import time
from pathlib import Path
from statistics import median

FRAME = 1000 / 60  # Milliseconds.


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def medians(rounds, *measures):
    """Take the measures in turn, so that the machine's moods fall on all alike."""
    return [
        median(column)
        for column in zip(*([m() for m in measures] for _ in range(rounds)), strict=True)
    ]


def peak_megabytes(pid="self"):
    """Linux only."""
    return int(re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def resident_megabytes(pid="self"):
    """Linux only."""
    return int(re.search(r"VmRSS:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1000


def report(what, ours, baseline, unit, target=""):
    print(
        f"{what:<58} {ours:8.2f} {baseline:8.2f} {unit:<3} {ours / baseline:5.2f}x  {target}",
        flush=True,
    )
