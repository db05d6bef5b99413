"""A room's two rankings. Every screen and every file that shows either takes it from here."""

from collections.abc import Sequence

from msgspec import Struct

from jotto_p2p.core.grammar import listed
from jotto_p2p.room.scoring.points import Standing as Standing
from jotto_p2p.room.scoring.word_ranks import WordStanding as WordStanding


class Rankings(Struct, frozen=True):
    """Each ranking has a row for everyone, the leader first. Loose logs have no words."""

    games: tuple[Standing, ...]
    words: tuple[WordStanding, ...] = ()
    awaited: tuple[str, ...] = ()  # Those whose sealed word keeps a game from having a result.

    @property
    def players(self) -> list[Standing]:
        """Those who have a result in a game, and so a rank."""
        return [row for row in self.games if row.rank]

    @property
    def finders(self) -> list[WordStanding]:
        return [row for row in self.words if row.rank]


def phones_of(names: Sequence[str]) -> str:
    return f"{names[0]}'s phone" if len(names) == 1 else f"the phones of {listed(names)}"


def phones_wake(names: Sequence[str]) -> str:
    return f"{phones_of(names)} {'wakes' if len(names) == 1 else 'wake'}"
