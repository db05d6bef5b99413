"""What every way to play is given, and what it gives back."""

from typing import NamedTuple

from msgspec import Struct

from jotto_p2p.core.net.timeouts import Timeouts
from jotto_p2p.core.storage.home import Home
from jotto_p2p.terminal.interface import Terminal


class Context(Struct):
    """One player at one terminal."""

    home: Home
    name: str
    terminal: Terminal
    timeouts: Timeouts


class Result(NamedTuple):
    finished: bool  # The latest game was decided or closed.
    interrupted: bool = False  # By Ctrl-C or a signal: the player wants to leave the program.
    headline: str = ""  # For the start screen.
