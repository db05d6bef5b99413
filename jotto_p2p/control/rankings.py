"""A room's two rankings. Every screen and every file that shows either takes it from here."""

from msgspec import Struct

from jotto_p2p.game.word_ranks import WordStanding as WordStanding
from jotto_p2p.log.standings import Standing as Standing


class Rankings(Struct, frozen=True):
    """Each ranking has a row for everyone, the leader first. Loose logs have no words."""

    games: tuple[Standing, ...]
    words: tuple[WordStanding, ...] = ()

    @property
    def has_results(self) -> bool:
        """Until a game has a result, points rank nobody."""
        return any(row.played for row in self.games)

    @property
    def finders(self) -> list[WordStanding]:
        return [row for row in self.words if row.rank]
