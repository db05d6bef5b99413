"""Keeping time at one table. Pure: it is told what time it is."""

from msgspec import Struct

from jotto_p2p.core.game.rules import OTHER, SEATS, Seat
from jotto_p2p.room.limits import PATIENCE_SECONDS, RESERVE_SECONDS
from jotto_p2p.web.shapes import Running, Stopped


class Countdown(Struct, frozen=True):
    """The time that a seat has for its move."""

    seat: Seat
    time: Running | Stopped
    is_reserve: bool


class Clock:
    """A move uses its own time first, and then its player's reserve for the whole game."""

    def __init__(self, seconds: int | None) -> None:
        """`seconds` is the time for a move. With None, a move has no limit until it is started."""
        self._seconds = seconds
        reserve = RESERVE_SECONDS if seconds else 0
        self._reserve: dict[Seat, float] = dict.fromkeys(SEATS, reserve)
        self._owing: dict[Seat, object] = {}
        self._owing_since = 0.0
        self._deadlines: dict[Seat, float] = {}  # When each move's own time is spent.
        self._last_update = 0.0
        self._is_paused = False
        self._is_running = False

    def update(
        self, now: float, owing: dict[Seat, object], anyone_is_present: bool, paused: bool
    ) -> None:
        """`owing` names the move that each seat owes. Call this at every change, and often."""
        passed = now - self._last_update
        self._last_update = now
        if self._is_paused:
            self._owing_since += passed
        for seat in list(self._deadlines):
            if not self._is_running:
                self._deadlines[seat] += passed
            if owing.get(seat) != self._owing[seat]:
                self._end_move(seat)
        if owing != self._owing:
            self._owing_since = now
        self._owing = owing
        if self._seconds:
            for seat in owing:
                self._deadlines.setdefault(seat, now + self._seconds)
        self._is_paused = paused
        self._is_running = anyone_is_present and not paused

    def start_afresh(self) -> None:
        """Give each move its whole time again, since nobody could move for a while."""
        for seat in list(self._deadlines):
            self._end_move(seat)
        self._owing = {}

    def may_start(self, seat: Seat, now: float) -> bool:
        """Whether this seat has waited long enough to start the clock on the other's move."""
        if self._deadlines or self._is_paused:
            return False
        is_waiting = self._owing.keys() == {OTHER[seat]}
        return is_waiting and now - self._owing_since >= PATIENCE_SECONDS

    def start(self, seat: Seat, now: float) -> None:
        if self.may_start(seat, now):
            self._deadlines[OTHER[seat]] = now + PATIENCE_SECONDS

    def is_late(self, seat: Seat, now: float) -> bool:
        if seat not in self._deadlines or not self._is_running:
            return False
        return now >= self._deadlines[seat] + self._reserve[seat]

    def countdown_for(self, seat: Seat, now: float) -> Countdown | None:
        """The time for this seat's own move, or else for the opponent's."""
        shown = seat if seat in self._deadlines else OTHER[seat]
        if shown not in self._deadlines:
            return None
        moment = now if self._is_running else self._last_update
        ends = self._deadlines[shown]
        is_reserve = moment >= ends and self._reserve[shown] > 0
        if is_reserve:
            ends += self._reserve[shown]
        if self._is_running:
            return Countdown(shown, Running(ends), is_reserve)
        return Countdown(shown, Stopped(round(ends - moment, 2)), is_reserve)

    def _end_move(self, seat: Seat) -> None:
        overtime = max(0, self._last_update - self._deadlines.pop(seat))
        self._reserve[seat] = max(0, self._reserve[seat] - overtime)
