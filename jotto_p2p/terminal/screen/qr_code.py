"""A link as a QR code, with two modules to a cell."""

from functools import lru_cache
from itertools import zip_longest

from jotto_p2p.terminal.screen.canvas import Row
from jotto_p2p.terminal.signs import wants_ascii

_QUIET_ZONE = 2  # Modules of white around the code.
# By whether the upper and the lower module are dark. Most of the code is background colour, since
# that also fills the gap which some terminals leave between lines, and a character doesn't.
_CELLS = {
    (False, False): ("class:qr-on-white", " "),
    (False, True): ("class:qr-on-white", "▄"),
    (True, False): ("class:qr-on-black", "▄"),
    (True, True): ("class:qr-on-black", " "),
}


@lru_cache(maxsize=1)
def qr_code(link: str) -> list[Row]:
    import segno  # Slow to load, and most games show no code.

    code = segno.make_qr(link, error="l")
    dark = [[bool(module) for module in row] for row in code.matrix_iter(border=_QUIET_ZONE)]
    if wants_ascii():  # With no half blocks, a module takes two whole cells.
        return [[_CELLS[each, each] for each in row for _ in range(2)] for row in dark]
    pairs = zip_longest(dark[::2], dark[1::2], fillvalue=[False] * len(dark))
    return [[_CELLS[cell] for cell in zip(upper, lower, strict=True)] for upper, lower in pairs]
