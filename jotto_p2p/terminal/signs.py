"""The signs that the program draws, and what stands for each on a terminal that lacks them."""

import os
import sys

# Each takes one cell either way, so no layout changes.
_IN_ASCII = {
    "╭╮╰╯┌┐└┘▆✓": "+",
    "─▄▀": "-",
    "│▐▌": "|",
    "▗▖▝▘": " ",
    "┏┓┗┛┃▇█": "#",
    "━▅": "=",
    "·╌": ".",
    "╎▂": ":",
    "▃": ";",
    "▁": "_",
    "•●★◆": "*",
    "○": "o",
    "≠✗": "x",
    "…": "~",
    "›▸→": ">",
    "◂": "<",
    "↑": "^",
    "↓": "v",
}
_TABLE = {ord(sign): plain for signs, plain in _IN_ASCII.items() for sign in signs}


def wants_ascii() -> bool:
    """Whether the player asks for it, or this is the Linux console or Windows' classic one."""
    if os.environ.get("JOTTO_ASCII", "0") not in ("", "0"):
        return True
    if sys.platform == "win32":
        return not {"WT_SESSION", "TERM_PROGRAM"} & os.environ.keys()
    return os.environ.get("TERM", "").startswith("linux")


def in_ascii(text: str) -> str:
    return text.translate(_TABLE)


def drawable(text: str) -> str:
    """The text with only such signs as this terminal has."""
    return in_ascii(text) if wants_ascii() else text
