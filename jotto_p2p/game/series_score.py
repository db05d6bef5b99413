"""The score of a game and its rematches."""

from msgspec import Struct, field

from jotto_p2p.game.rules import Seat


class SeriesScore(Struct, frozen=True):
    wins: dict[Seat, int] = field(default_factory=lambda: {"host": 0, "guest": 0})
    ties: int = 0
    rematches: int = 0
