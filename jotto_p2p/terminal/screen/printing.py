"""Printing rows that were drawn for the full screen, so that they stay in the terminal."""

import os
import shutil

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText

from jotto_p2p.terminal.screen.canvas import Draw
from jotto_p2p.terminal.screen.page import WIDE
from jotto_p2p.terminal.screen.style import STYLE


def print_drawn(draw: Draw) -> None:
    columns, lines = shutil.get_terminal_size()
    for row in draw(min(columns - 1, WIDE), lines):
        if os.environ.get("NO_COLOR"):
            print("".join(fragment[1] for fragment in row).rstrip())
        else:
            print_formatted_text(
                FormattedText(row), style=STYLE, include_default_pygments_style=False
            )
