"""A table of points from verdicts. A room's wall and `jotto standings` both come from here."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import NamedTuple

from msgspec import Struct

from jotto_p2p.game.rules import OTHER, SEATS, Seat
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


class Entrant(NamedTuple):
    """Someone in a room, who has one row whichever of their keys they played under."""

    name: str
    keys: Sequence[str]
    hidden: bool  # They get no row, but their opponents keep their points.


def winner_if_unopened(verdict: Verdict) -> Seat | None:
    """In a room, whoever doesn't open their word loses to an opponent who has played it out."""
    if verdict.winner or verdict.ending in (None, "called-off") or len(verdict.owed) != 1:
        return None
    seat = OTHER[verdict.awaiting[0]]
    at_fault = any(fault.by == seat for fault in verdict.faults)
    return None if at_fault or seat in verdict.stopped else seat


def result_of(referee: Referee, verdict: Verdict, unopened: bool = False) -> GameResult | None:
    """None if there is no winner and no tie. `unopened` says that a room has stopped waiting."""
    seat = verdict.winner or (winner_if_unopened(verdict) if unopened else None)
    if not seat and not verdict.played_clean:
        return None
    winner = referee.players[seat].key if seat else None
    return GameResult(referee.date, tuple(referee.players[each] for each in SEATS), winner)


def standings(results: Iterable[GameResult], entrants: Sequence[Entrant] = ()) -> list[Standing]:
    """The leader first. A key that is no entrant's has the name under which it last played."""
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
    rows: list[Standing] = []
    for key in sorted(points, key=lambda key: (-points[key], names[key].casefold(), key)):
        rank = rows[-1].rank if rows and rows[-1].points == points[key] else len(rows) + 1
        tally = tallies[key]
        games = tally.total(), tally["won"], tally["tied"], tally["lost"]
        rows.append(Standing(rank, names[key], key, points[key], *games))
    return rows
