"""Jotto for two people on a LAN, with no server. Words are sealed, and anyone can audit the log."""

from jotto_p2p.core.auditing.report import Report
from jotto_p2p.core.auditing.running import InvalidLog
from jotto_p2p.core.control.players import Game, Player
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.rules import CLASSIC, Rules
from jotto_p2p.core.library import audit, host, join, score

__version__ = "6.0.0"
__all__ = [
    "CLASSIC",
    "Game",
    "InvalidLog",
    "JottoError",
    "Player",
    "Report",
    "Rules",
    "audit",
    "host",
    "join",
    "score",
]
