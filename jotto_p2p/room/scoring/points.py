"""A table of points from verdicts. A room's wall and `jotto standings` both come from here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.core.game.rules import SEATS, Seat
from jotto_p2p.core.log.referee import Player, Referee
from jotto_p2p.core.log.verdict import Verdict
from jotto_p2p.room.scoring.verdict import in_a_room, winner_if_unopened

WIN = 2
TIE = 1


class GameResult(Struct, frozen=True):
    date: datetime
    players: tuple[Player, ...]
    winner: str | None  # A key, or None for a tie.
    by_unopened_word: bool = False  # Opening the loser's word could still change it.

    @property
    def is_against_oneself(self) -> bool:
        return self.players[0].key == self.players[1].key


class Standing(Struct, frozen=True):
    rank: int | None  # None for someone who has no result. Equal points share one.
    name: str
    key: str
    points: int
    played: int
    won: int
    tied: int
    lost: int


class Entrant(NamedTuple):
    """Someone in a room, who has one row whichever of their keys they played under."""

    name: str
    keys: Sequence[str]
    hidden: bool  # They get no row, but their opponents keep their points.


def result_of(referee: Referee, verdict: Verdict) -> GameResult | None:
    """The audit's result. None if there is no winner and no tie."""
    if not verdict.winner and not verdict.played_clean:
        return None
    return _result(referee, verdict.winner)


def result_in_a_room(referee: Referee, verdict: Verdict, unopened: bool) -> GameResult | None:
    """A room's result. `unopened` says that it has stopped waiting for a word."""
    verdict = in_a_room(referee, verdict)
    if unopened and (winner := winner_if_unopened(verdict)):
        return replace(_result(referee, winner), by_unopened_word=True)
    return result_of(referee, verdict)


def _result(referee: Referee, winner: Seat | None) -> GameResult:
    players = tuple(referee.players[seat] for seat in SEATS)
    return GameResult(referee.date, players, referee.players[winner].key if winner else None)


def standings(results: Iterable[GameResult], entrants: Sequence[Entrant] = ()) -> list[Standing]:
    """The leader first, and those with no result last.

    A key that is no entrant's has the name under which it last played.
    """
    first_key = {key: entrant.keys[0] for entrant in entrants for key in entrant.keys}
    names: dict[str, str] = {}
    tallies: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for result in sorted(results, key=lambda result: (result.date, result.players)):
        if result.is_against_oneself:
            continue
        for name, key in result.players:
            row = first_key.get(key, key)
            names[row] = name
            if result.winner is None:
                tallies[row]["tied"] += 1
            else:
                tallies[row]["won" if result.winner == key else "lost"] += 1
    for entrant in entrants:
        if entrant.hidden:
            names.pop(entrant.keys[0], None)
        else:
            names[entrant.keys[0]] = entrant.name

    points = {key: WIN * tallies[key]["won"] + TIE * tallies[key]["tied"] for key in names}

    def order(key: str) -> tuple[bool, int, str, str]:
        return not tallies[key].total(), -points[key], names[key].casefold(), key

    ranks: dict[int, int] = {}  # By the points.
    rows = []
    for place, key in enumerate(sorted(points, key=order), 1):
        rank = ranks.setdefault(points[key], place) if tallies[key].total() else None
        tally = tallies[key]
        games = tally.total(), tally["won"], tally["tied"], tally["lost"]
        rows.append(Standing(rank, names[key], key, points[key], *games))
    return rows
