"""A link as a QR code, in block characters."""

from jotto_p2p.ui.screen.canvas import Row, text

_QUIET_ZONE = 2  # Modules of white around the code.


def qr_code(link: str) -> list[Row]:
    """Two modules to a cell. The light ones are drawn, so it is right on a dark NO_COLOR screen."""
    import segno  # Slow to import.

    code = segno.make_qr(link, error="l")
    dark = [list(row) for row in code.matrix_iter(border=_QUIET_ZONE)]
    pairs = zip(dark[::2], [*dark[1::2], [0] * len(dark)], strict=False)
    cells = (zip(upper, lower, strict=True) for upper, lower in pairs)
    return [text("".join("█▄▀ "[up + 2 * down] for up, down in row), "code") for row in cells]
