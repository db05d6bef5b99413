"""The score of a game and its rematches."""

from msgspec import Struct, field
from msgspec.structs import replace

from jotto_p2p.core.game.rules import Seat


class SeriesScore(Struct, frozen=True):
    wins: dict[Seat, int] = field(default_factory=lambda: {"host": 0, "guest": 0})
    ties: int = 0
    rematches: int = 0

    def after(self, winner: Seat | None, played_clean: bool) -> "SeriesScore":
        """With one more game. If it has no winner and was played clean, it is a tie."""
        if winner:
            return replace(self, wins=self.wins | {winner: self.wins[winner] + 1})
        return replace(self, ties=self.ties + 1) if played_clean else self
