"""Keeping time at one table. Pure: it is told what time it is."""

from collections.abc import Collection

from jotto_p2p import limits
from jotto_p2p.control.page_views import Countdown
from jotto_p2p.game.rules import OTHER, Seat


class _Stopwatch:
    def __init__(self) -> None:
        self.earlier = 0.0
        self.since: float | None = None  # While it runs.

    def read(self, now: float) -> float:
        return self.earlier if self.since is None else self.earlier + now - self.since

    def run_if(self, running: object, now: float) -> None:
        if running and self.since is None:
            self.since = now
        elif not running:
            self.earlier = self.read(now)
            self.since = None


class _OwedMove:
    def __init__(self, name: object) -> None:
        self.name = name
        self.is_known = False  # The phone has been heard from since the move fell due.
        self.unheard = _Stopwatch()
        self.thinking = _Stopwatch()
        self.away = _Stopwatch()


class Clock:
    """Time runs only against a seat that owes a move, and only while one of the two is present."""

    def __init__(self, seconds: int | None) -> None:
        """`seconds` is the time for a move. With None, nobody is hurried."""
        self._seconds = seconds
        self._owed: dict[Seat, _OwedMove] = {}

    def update(self, now: float, owing: dict[Seat, object], present: Collection[Seat]) -> None:
        """`owing` names the move that each seat owes. Call this at every change, and often."""
        self._owed = {
            seat: move for seat, move in self._owed.items() if owing.get(seat) == move.name
        }
        for seat, name in owing.items():
            move = self._owed.setdefault(seat, _OwedMove(name))
            if move.unheard.read(now) >= limits.ABSENCE_SECONDS:
                move.is_known = True
            if seat in present:
                move.away = _Stopwatch()
            move.unheard.run_if(present and not move.is_known, now)
            move.thinking.run_if(present and move.is_known, now)
            move.away.run_if(seat not in present and OTHER[seat] in present, now)

    def heard_from(self, seat: Seat) -> None:
        """A phone that locked while its owner waited isn't late. Its time starts with this."""
        if seat in self._owed:
            self._owed[seat].is_known = True

    def start_afresh(self) -> None:
        """Nobody could move for a while, through no fault of theirs."""
        self._owed = {}

    def is_late(self, seat: Seat, now: float) -> bool:
        move = self._owed.get(seat)
        return bool(move and self._seconds and move.thinking.read(now) >= self._seconds)

    def may_claim(self, seat: Seat, now: float) -> bool:
        theirs = self._owed.get(OTHER[seat])
        return bool(
            theirs and not self._seconds and theirs.away.read(now) >= limits.ABSENCE_SECONDS
        )

    def countdown_for(self, seat: Seat) -> Countdown | None:
        """This seat's own, or else the opponent's."""
        shown = seat if seat in self._owed else OTHER[seat]
        if not self._seconds or shown not in self._owed:
            return None
        thinking = self._owed[shown].thinking
        left = self._seconds - thinking.earlier
        if thinking.since is None:
            return Countdown(shown, left, running=False)
        return Countdown(shown, thinking.since + left, running=True)
