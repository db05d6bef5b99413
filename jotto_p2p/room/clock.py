"""Keeping time at one table. Pure: it is told what time it is.

That a phone is out of reach is noticed only some seconds after it was last heard from. So the time
that passes isn't charged to the move until the phone is heard from again. If it turns out to have
been away, that time comes out of its owner's reserve first.
"""

from collections.abc import Collection

from msgspec import Struct

from jotto_p2p import limits
from jotto_p2p.control.page_views import Countdown
from jotto_p2p.game.rules import OTHER, SEATS, Seat


class _Time(Struct):
    """What one move has."""

    left: float
    since: float | None = None  # What has passed since is yet to be charged. None if it stands.
    before_pause: float = 0  # This is yet to be charged too.

    def uncharged(self, now: float) -> float:
        return self.before_pause + (0 if self.since is None else now - self.since)


class Clock:
    """Time runs only against a seat that owes a move, and only while one of the two is present."""

    def __init__(self, seconds: int | None) -> None:
        """`seconds` is the time for a move. With None, a move has no limit until it is started."""
        self._seconds = seconds
        self._reserve: dict[Seat, float] = dict.fromkeys(SEATS, 0)
        if seconds:
            self._reserve = dict.fromkeys(SEATS, limits.RESERVE_SECONDS)
        self._owing: dict[Seat, object] = {}
        self._owing_since = 0.0
        self._present: Collection[Seat] = ()
        self._paused_at: float | None = None
        self._times: dict[Seat, _Time] = {}

    def update(
        self, now: float, owing: dict[Seat, object], present: Collection[Seat], paused: bool
    ) -> None:
        """`owing` names the move that each seat owes. Call this at every change, and often."""
        if self._paused_at is not None:
            self._owing_since += now - self._paused_at
        self._paused_at = now if paused else None
        for seat in list(self._times):
            if seat not in present or seat not in self._present:
                self._charge(seat, now, was_away=True)
            if owing.get(seat) != self._owing[seat]:
                del self._times[seat]
        if owing != self._owing:
            self._owing_since = now
        self._owing = owing
        self._present = present
        for seat in owing:
            if self._seconds and seat not in self._times:
                self._times[seat] = _Time(self._seconds)
        for time in self._times.values():
            if paused or not present:
                time.before_pause = time.uncharged(now)
                time.since = None
            elif time.since is None:
                time.since = now

    def heard_from(self, seat: Seat, now: float) -> None:
        if seat in self._times:
            self._charge(seat, now, was_away=seat not in self._present)

    def start_afresh(self) -> None:
        """Nobody could move for a while, through no fault of theirs."""
        self._owing = {}
        self._times = {}

    def may_start(self, seat: Seat, now: float) -> bool:
        """Whether this seat has waited long enough to start the clock on the other's move."""
        if self._times or self._paused_at is not None:
            return False
        is_waiting = self._owing.keys() == {OTHER[seat]}
        return is_waiting and now - self._owing_since >= limits.PATIENCE_SECONDS

    def start(self, seat: Seat, now: float) -> None:
        if self.may_start(seat, now):
            self._times[OTHER[seat]] = _Time(limits.PATIENCE_SECONDS, since=now)

    def is_late(self, seat: Seat, now: float) -> bool:
        time = self._times.get(seat)
        if not time or self._paused_at is not None:
            return False
        return time.left <= 0 or time.uncharged(now) >= time.left + self._reserve[seat]

    def countdown_for(self, seat: Seat, now: float) -> Countdown | None:
        """This seat's own, or else the opponent's."""
        shown = seat if seat in self._times else OTHER[seat]
        time = self._times.get(shown)
        if not time:
            return None
        is_reserve = shown not in self._present and self._reserve[shown] > 0
        left = self._reserve[shown] if is_reserve else time.left
        if time.since is None:
            left = max(0, left - time.before_pause)
            return Countdown(shown, round(left, 2), running=False, is_reserve=is_reserve)
        # This is news to the page, so it is heard from at once if it is in reach.
        if time.uncharged(now) >= left:
            return Countdown(shown, 0, running=False, is_reserve=is_reserve)
        ends = time.since + left - time.before_pause
        return Countdown(shown, round(ends, 2), running=True, is_reserve=is_reserve)

    def _charge(self, seat: Seat, now: float, was_away: bool) -> None:
        time = self._times[seat]
        passed = time.uncharged(now)
        from_reserve = min(passed, self._reserve[seat]) if was_away else 0
        self._reserve[seat] -= from_reserve
        time.left -= passed - from_reserve
        time.before_pause = 0
        if time.since is not None:
            time.since = now
