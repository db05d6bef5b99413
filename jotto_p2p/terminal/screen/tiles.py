"""Letters as tiles. Each style has a shape of its own, so that none rests on colour."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.terminal.screen.canvas import BLANK, Row, clickable, text


class Size(NamedTuple):
    width: int  # With the gap after the tile.
    height: int


LARGE = Size(5, 3)
COMPACT = Size(4, 1)
SNUG = Size(3, 1)
NARROW = Size(2, 1)
TIGHT = Size(1, 1)
SPACED = Size(COMPACT.width, 2)
SMALL_SIZES = COMPACT, SNUG, NARROW, TIGHT

_SOLID = "▗▄▄▄▖", "▐ {} ▌", "▝▀▀▀▘", " {} "
# The three rows of a large tile, and then a compact one.
_SHAPES = {
    "plain": ("╭───╮", "│ {} │", "╰───╯", " {} "),
    "used": ("╭───╮", "│ {}·│", "╰───╯", " {}·"),
    "unused": ("╭╌╌╌╮", "╎ {} ╎", "╰╌╌╌╯", " {} "),
    "typed": ("╭───╮", "│ {} │", "╰───╯", " {} "),
    "empty": ("╭───╮", "│ {} │", "╰───╯", " {} "),
    "crossed": ("     ", "  {}  ", "     ", " {} "),
    "surely-in": ("╭───╮", "│+{} │", "╰───╯", "+{} "),
    "surely-out": ("     ", " -{}  ", "     ", "-{} "),
    "contradicted": (_SOLID[0], "▐!{}!▌", _SOLID[2], "!{}!"),
}
_LOWER_CASE = frozenset({"crossed", "surely-out"})


class Tile(NamedTuple):
    letter: str  # As it is shown.
    style: str
    on_click: Callable[[], object] | None = None
    lit: bool = False  # It pairs off with a letter that is being typed.


def letter_tile(letter: str, style: str, alphabet: Alphabet, lit: bool = False) -> Tile:
    """A letter in a style. One that is out is small, and any other is a capital."""
    return Tile(letter if style in _LOWER_CASE else alphabet.upper(letter), style, lit=lit)


def row_of(tiles: Sequence[Tile], size: Size) -> list[Row]:
    rows: list[Row] = [[] for _ in range(size.height)]
    for letter, style, on_click, lit in tiles:
        for row, part in zip(rows, _drawn(letter, style, size, lit), strict=True):
            row += clickable(part, on_click) if on_click else part
    return rows


def logo(size: Size) -> list[Row]:
    styles = "blue", "circled", "theirs", "found", "blue"
    return row_of([Tile(*pair) for pair in zip("JOTTO", styles, strict=True)], size)


def largest(letters: int, width: int, large: bool = True) -> Size:
    sizes = (LARGE, *SMALL_SIZES) if large else SMALL_SIZES
    return next((size for size in sizes if size.width * letters <= width), TIGHT)


@lru_cache(maxsize=2048)
def _drawn(letter: str, style: str, size: Size, lit: bool) -> tuple[Row, ...]:
    """A tile that is lit keeps its face, and gets a square frame."""
    top, middle, bottom, compact = (shape.format(letter) for shape in _SHAPES.get(style, _SOLID))
    face = f"face-{style}"
    edge = f"edge-{style}"
    if size is LARGE:
        if lit:
            top, middle, bottom, edge = "┏━━━┓", f"┃{middle[1:-1]}┃", "┗━━━┛", "accent"
        between = text(middle[0], edge) + text(middle[1:-1], face) + text(middle[-1], edge)
        return text(top, edge), between, text(bottom, edge)
    # With no room for an outline, a tile is shaded. Where rows touch, shading would run together.
    face += f" class:small-{style}"
    if size.height == 1:
        face += f" class:touching-{style}"
    if lit:
        face += f" class:lit-{style}"
        compact = f"[{letter}]" if size.width > NARROW.width else f"{letter}*"[: size.width]
    elif size.width < len(compact):
        has_sign = size is NARROW and style.startswith("surely")
        compact = compact.rstrip() if has_sign else letter.ljust(size.width)
    return (text(compact, face) + text(" " * (size.width - len(compact))), BLANK)[: size.height]
