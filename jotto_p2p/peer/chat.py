"""What the two players say to each other. None of it is logged or acknowledged."""

import time
from collections import deque
from itertools import count

from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.errors import Refused
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.peer.view import Remark
from jotto_p2p.text import harmless

_KEPT = 200


class Allowance:
    """A burst of so many, and then one a second."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._spent_until = -float("inf")

    def take(self) -> bool:
        now = time.monotonic()
        if self._spent_until - now > self._burst - 1:
            return False
        self._spent_until = max(self._spent_until, now) + 1
        return True


class Conversation:
    def __init__(self, seat: Seat) -> None:
        self.remarks: tuple[Remark, ...] = ()
        self._seat, self._numbers = seat, count(1)
        self._sent_at: deque[tuple[int, float]] = deque(maxlen=_KEPT)
        self._may_say = Allowance(limits.CHAT_BURST)
        self._may_hear = Allowance(2 * limits.CHAT_BURST)  # Delay can bunch up an honest sender's.

    def say(self, typed: str) -> str:
        if not (text := harmless(typed)):
            raise Refused("Put your message after /say.")
        if len(text) > limits.CHAT_CHARACTERS:
            raise Refused(f"A message has at most {limits.CHAT_CHARACTERS} characters.")
        if not self._may_say.take():
            raise Refused("That's too fast, so it wasn't sent. Wait a second.")
        self._sent_at.append((self._add(self._seat, text), time.monotonic()))
        return text

    def hear(self, text: str) -> None:
        if self._may_hear.take() and harmless(text):
            self._add(OTHER[self._seat], harmless(text))

    def doubt(self, seconds: float) -> None:
        """Mark what was said in the last so many seconds, when the link may have been dead."""
        recent = {number for number, at in self._sent_at if at > time.monotonic() - seconds}
        self._sent_at.clear()
        self.remarks = tuple(
            replace(remark, in_doubt=True) if remark.number in recent else remark
            for remark in self.remarks
        )

    def _add(self, by: Seat, text: str) -> int:
        number = next(self._numbers)
        self.remarks = (*self.remarks[1 - _KEPT :], Remark(number, by, text))
        return number
