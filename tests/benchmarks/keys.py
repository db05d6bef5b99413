"""A key on the fullest sheet, and in its review: `python -m tests.benchmarks.keys PYTHON`.

PYTHON has the release to compare with installed.
"""

import random
import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from jotto_p2p.core.game.words import standard_list
from jotto_p2p.puzzles.codes import code_of
from tests.benchmarks.measure import medians, report, seconds
from tests.support.terminal import Terminal

SECRET, TYPED, *GUESSES = random.Random(1).sample(standard_list(12).words, 2 + 25)
ROUNDS = 10 * 2 * len(TYPED)
DELETE, UP, DOWN = "\x7f", "\x1b[A", "\x1b[B"
FRAME_END = "\x1b[?25h"  # The cursor is shown again.


def key_timer(screen, size):
    """Fill the sheet. The function that is returned types or deletes a letter, and times it."""
    screen.resize(*size)
    screen.expect("Your turn")
    screen.type(*GUESSES)
    screen.expect(r"\n +26 ")
    lengths = range(1, len(TYPED) + 1)
    typing = [(TYPED[length - 1], TYPED[:length]) for length in lengths]
    keys = cycle(typing + [(DELETE, TYPED[: length - 1]) for length in reversed(lengths)])

    def press():
        key, line = next(keys)
        screen.press(key)
        # The line is drawn after the sheet, so the whole frame has been read once that is right.
        screen.until(lambda: screen.row(screen.screen.cursor.y).split()[2:] == ["›", *line.split()])

    def timed():
        time.sleep(0.02)
        return 1000 * seconds(press)

    return timed


def step_timer(screen, size):
    """Open the review of a full sheet. The function that is returned moves a row, and times it."""
    key_timer(screen, size)
    screen.type(SECRET, "")
    screen.expect("Guess \\d+: ")
    screen.press(UP * len(GUESSES))
    screen.expect("Guess 1: ")
    down = [(DOWN, row) for row in range(2, len(GUESSES) + 1)]
    steps = cycle(down + [(UP, row - 1) for _, row in reversed(down)])

    def step():
        key, row = next(steps)
        screen.press(key)
        screen.until(lambda: screen.raw.endswith(FRAME_END) and f"Guess {row}: " in screen.text)

    def timed():
        time.sleep(0.02)
        return 1000 * seconds(step)

    return timed


def steps_against_keys():
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(Terminal(Path(folder), "ana", "puzzle", code_of(SECRET))) as reading,
        closing(Terminal(Path(folder), "bea", "puzzle", code_of(SECRET))) as typing,
    ):
        times = medians(ROUNDS, step_timer(reading, (80, 24)), key_timer(typing, (80, 24)))
    report("A step through the review at 80x24, against a key", *times, "ms", "about 1x")


def main(released_python):
    for size in ((80, 24), (160, 50)):
        with (
            tempfile.TemporaryDirectory() as folder,
            closing(Terminal(Path(folder), "ana", "puzzle", code_of(SECRET))) as ours,
            closing(
                Terminal(Path(folder), "bea", "puzzle", code_of(SECRET), python=released_python)
            ) as released,
        ):
            times = medians(ROUNDS, key_timer(ours, size), key_timer(released, size))
        report(f"A key at {size[0]}x{size[1]}, against that release", *times, "ms", "at most 1.2x")


if __name__ == "__main__":
    main(sys.argv[1])
    steps_against_keys()
