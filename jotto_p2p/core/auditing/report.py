"""An audit as plain data. `jotto audit --json` prints it, so scripts rely on these names."""

from pathlib import Path
from typing import Literal

from msgspec import Struct

from jotto_p2p.core.game.rules import SEATS, Seat
from jotto_p2p.core.log.audit import Audit
from jotto_p2p.core.log.position import Ending
from jotto_p2p.core.log.referee import FaultKind, Referee
from jotto_p2p.core.log.verdict import Fault, LoggedTurn


class ReportedPlayer(Struct, frozen=True):
    """Each field is None until the log has it."""

    name: str | None
    key: str | None
    secret: str | None  # Only if it fits the commitment.
    commitment: str | None
    salt: str | None


class ReportedTurn(Struct, frozen=True):
    """A guess, and its answer as it was given."""

    by: Seat  # The guesser.
    guess: str
    count: int | None
    placed: list[int] | None
    solved: bool | None
    right: bool | None  # None until the word is opened.


class ReportedFault(Struct, frozen=True, omit_defaults=True):
    by: Seat
    kind: FaultKind
    line: int
    file: str | None = None  # Only if there were two copies.


class Report(Struct, frozen=True):
    """What the audit of a game found."""

    id: str | None  # None if nobody accepted the game.
    verdict: Literal["clean", "forfeit", "unfinished"]
    winner: Seat | None
    ending: Ending | None
    awaiting: list[Seat]
    first: Seat | None
    players: dict[Seat, ReportedPlayer]
    turns: list[ReportedTurn]
    faults: list[ReportedFault]
    log: Path


def report_of(found: Audit) -> Report:
    verdict = found.verdict
    return Report(
        id=found.referee.id or None,
        verdict=verdict.kind,
        winner=verdict.winner,
        ending=verdict.ending,
        awaiting=list(verdict.awaiting),
        first=found.referee.first,
        players={seat: _player(found.referee, seat) for seat in SEATS},
        turns=[_turn(turn) for turn in verdict.turns],
        faults=[_fault(fault, found) for fault in verdict.faults],
        log=Path(found.copies[0]),
    )


def _player(referee: Referee, seat: Seat) -> ReportedPlayer:
    name, key = referee.players.get(seat, (None, None))
    side = referee.side(seat)
    opened = referee.opened(seat)
    commitment = side.commit.word if side.commit else None
    return ReportedPlayer(name, key, side.secret, commitment, opened.salt if opened else None)


def _turn(turn: LoggedTurn) -> ReportedTurn:
    count, placed, solved = turn.said or (None, None, None)
    places = None if placed is None else list(placed)
    return ReportedTurn(turn.by, turn.guess, count, places, solved, turn.right)


def _fault(fault: Fault, found: Audit) -> ReportedFault:
    file, line = found.where[fault.entry]
    return ReportedFault(fault.by, fault.kind, line, file if len(found.copies) > 1 else None)
