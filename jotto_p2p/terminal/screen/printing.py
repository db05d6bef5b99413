"""Printing rows that were drawn for the full screen, so that they stay in the terminal."""

import os
import shutil

from prompt_toolkit import print_formatted_text
from prompt_toolkit.application import get_app_session
from prompt_toolkit.formatted_text import FormattedText

from jotto_p2p.terminal.screen.canvas import Draw
from jotto_p2p.terminal.screen.page import WIDE
from jotto_p2p.terminal.screen.style import colours_for
from jotto_p2p.terminal.signs import drawable


def print_drawn(draw: Draw) -> None:
    columns, lines = shutil.get_terminal_size()
    style, depth = colours_for(get_app_session().output)
    for row in draw(min(columns - 1, WIDE), lines):
        shown = FormattedText((fragment[0], drawable(fragment[1])) for fragment in row)
        if os.environ.get("NO_COLOR"):
            print("".join(fragment[1] for fragment in shown).rstrip())
        else:
            print_formatted_text(
                shown, style=style, color_depth=depth, include_default_pygments_style=False
            )
