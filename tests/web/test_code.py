"""The QR code, read back from a picture of the real screen."""

import pytest

from tests.support.pages import LINK
from tests.support.processes import LOOPBACK
from tests.web.phones import needed

pytestmark = pytest.mark.browser
CELL = 8, 16
INKED = {"█": (0, 1), "▀": (0,), "▄": (1,)}  # The halves of a cell that a block fills.


def picture(screen, ink, paper):
    """Each cell as two halves. Other characters are left out."""
    image = needed("PIL.Image").new("RGB", (screen.columns, 2 * screen.lines))
    for y in range(screen.lines):
        for x in range(screen.columns):
            cell = screen.buffer[y][x]
            pairs = (cell.fg, ink), (cell.bg, paper)
            fore, back = (usual if own == "default" else own for own, usual in pairs)
            for half in (0, 1):
                inked = (half in INKED.get(cell.data, ())) != cell.reverse
                image.putpixel((x, 2 * y + half), tuple(bytes.fromhex(fore if inked else back)))
    return image.resize((screen.columns * CELL[0], screen.lines * CELL[1]), resample=0)


@pytest.mark.parametrize("env", [{}, {"NO_COLOR": "1"}])
def test_the_code_on_a_small_screen_is_the_link(terminal, env):
    read = needed("zxingcpp").read_barcodes
    ana = terminal("ana", "host", "--browser", *LOOPBACK, "--browser-port", "0", env=env)
    link = ana.expect(LINK)[0]
    for colours in (("d4d4d4", "1e1e1e"), ("1e1e1e", "ffffff")):
        codes = ana.until(lambda colours=colours: read(picture(ana.screen, *colours)))
        assert [code.text for code in codes] == [link]
