"""A table of points from verdicts. A room's wall and `jotto standings` both come from here."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from datetime import datetime

from msgspec import Struct

from jotto_p2p.game.rules import SEATS
from jotto_p2p.log.referee import Player, Referee
from jotto_p2p.log.verdict import Verdict

WIN = 2
TIE = 1


class GameResult(Struct, frozen=True):
    date: datetime
    players: tuple[Player, ...]
    winner: str | None  # A key, or None for a tie.

    @property
    def is_against_oneself(self) -> bool:
        return self.players[0].key == self.players[1].key


class Standing(Struct, frozen=True):
    rank: int  # Equal points share one.
    name: str
    key: str
    points: int
    played: int
    won: int
    tied: int
    lost: int


def result_of(referee: Referee, verdict: Verdict) -> GameResult | None:
    """None unless the audit names a winner or a tie."""
    if not verdict.winner and not verdict.played_clean:
        return None
    winner = referee.players[verdict.winner].key if verdict.winner else None
    return GameResult(referee.date, tuple(referee.players[seat] for seat in SEATS), winner)


def standings(results: Iterable[GameResult], hidden: Collection[str] = ()) -> list[Standing]:
    """The leader first. The keys in `hidden` get no row, but their opponents keep their points."""
    names: dict[str, str] = {}  # The one under which each key last played.
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in sorted(results, key=lambda result: (result.date, result.players)):
        if result.is_against_oneself:
            continue
        for name, key in result.players:
            names[key] = name
            if result.winner is None:
                tallies[key]["tied"] += 1
            else:
                tallies[key]["won" if result.winner == key else "lost"] += 1

    points = {
        key: WIN * tally["won"] + TIE * tally["tied"]
        for key, tally in tallies.items()
        if key not in hidden
    }
    rows: list[Standing] = []
    for key in sorted(points, key=lambda key: (-points[key], names[key].casefold(), key)):
        rank = rows[-1].rank if rows and rows[-1].points == points[key] else len(rows) + 1
        tally = tallies[key]
        games = tally.total(), tally["won"], tally["tied"], tally["lost"]
        rows.append(Standing(rank, names[key], key, points[key], *games))
    return rows
