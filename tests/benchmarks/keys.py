"""The full screen's keys and memory: `python -m tests.benchmarks.keys`. Linux only."""

import random
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path

from jotto_p2p.core.game.words import standard_list
from jotto_p2p.puzzles.codes import code_of
from tests.benchmarks.measure import FRAME, medians, report, resident_megabytes, seconds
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
    screen.type(SECRET, "/review")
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


def time_keys(folder):
    for what, timer, size in [
        ("A key", key_timer, (80, 24)),
        ("A key", key_timer, (160, 50)),
        ("A step through the review", step_timer, (80, 24)),
    ]:
        name = f"{timer.__name__}{size[0]}"
        with closing(Terminal(folder, name, "puzzle", code_of(SECRET))) as screen:
            (usual,) = medians(ROUNDS, timer(screen, size))
        report(f"{what} at {size[0]}x{size[1]} / a frame", usual, FRAME, "ms", "budget 1")


def memory_over_keys(folder):
    with closing(Terminal(folder, "keys", "puzzle", code_of(SECRET))) as screen:
        press = key_timer(screen, (80, 24))
        medians(100, press)
        before = resident_megabytes(screen.child.pid)
        medians(1000, press)
        after = resident_megabytes(screen.child.pid)
    report("Memory after 1,000 more keys / before", after, before, "MB", "flat")


def memory_over_games(folder):
    with closing(Terminal(folder, "games", "play", "--level", "1")) as screen:
        used = []
        for _ in range(110):
            screen.expect("Your secret word")
            screen.type("spell")
            screen.expect("Your turn")
            screen.type("/resign", "yes")
            screen.expect("Game over")
            used.append(resident_megabytes(screen.child.pid))
            screen.type("/rematch")
    report("Memory after 100 more games / before", used[-1], used[9], "MB", "flat")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for measure in (time_keys, memory_over_keys, memory_over_games):
            measure(Path(scratch))
