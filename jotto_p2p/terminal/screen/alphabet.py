"""The alphabet under the guesses, with the player's marks."""

from math import ceil

from jotto_p2p.display.views import SolvingView
from jotto_p2p.terminal.screen import tiles
from jotto_p2p.terminal.screen.canvas import Row, indented
from jotto_p2p.terminal.screen.state import ScreenState
from jotto_p2p.terminal.screen.tiles import LARGE


def alphabet(view: SolvingView, state: ScreenState, width: int, most_rows: int) -> list[Row]:
    """The alphabet in even rows, with the largest tiles that fit."""
    used = view.mine.letters_used
    keys = [
        state.marked_tile(letter, view, "used" if letter in used else "unused")
        for letter in view.terms.alphabet.letters
    ]
    for size in (LARGE, *tiles.SMALL_SIZES):
        lines = ceil(len(keys) / max(1, width // size.width))
        if lines * size.height <= most_rows:
            break
    per_line = ceil(len(keys) / lines)
    rows: list[Row] = []
    for line in range(lines):
        rows += tiles.row_of(keys[line * per_line : (line + 1) * per_line], size)
    return indented(rows, (width - per_line * size.width) // 2)
