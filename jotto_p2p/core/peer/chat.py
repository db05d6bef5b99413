"""What the two players say to each other. None of it is logged or acknowledged."""

import time
from collections import deque
from itertools import count

from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.control.parts import ChatLine
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.text import sanitized

_LINES_KEPT = 200


class RateLimit:
    """Allows a burst of so many, and then one a second."""

    def __init__(self, burst: int) -> None:
        self._burst = burst
        self._spent_until = -float("inf")

    def allow_one(self) -> bool:
        now = time.monotonic()
        if self._spent_until - now > self._burst - 1:
            return False
        self._spent_until = max(self._spent_until, now) + 1
        return True


class Conversation:
    def __init__(self) -> None:
        self.lines: tuple[ChatLine, ...] = ()
        self._numbers = count(1)
        self._sent_at: deque[tuple[int, float]] = deque(maxlen=_LINES_KEPT)
        self._sending = RateLimit(limits.CHAT_BURST)
        self._receiving = RateLimit(2 * limits.CHAT_BURST)  # Delay can bunch up an honest sender's.

    def has_said(self, serial: int) -> bool:
        return any(0 < serial <= line.serial for line in self.lines)

    def say(self, typed: str, serial: int = 0) -> str:
        """Add a line of our own, and return the text to send."""
        text = sanitized(typed)
        if not text:
            raise Refused("That message is empty.")
        if len(text) > limits.CHAT_CHARACTERS:
            raise Refused(f"A message has at most {limits.CHAT_CHARACTERS} characters.")
        if not self._sending.allow_one():
            raise Refused("That's too fast, so it wasn't sent. Wait a second.")
        line = self._add(text, mine=True, serial=serial)
        self._sent_at.append((line.number, time.monotonic()))
        return text

    def hear(self, text: str) -> None:
        if self._receiving.allow_one() and sanitized(text):
            self._add(sanitized(text), mine=False)

    def mark_in_doubt(self, seconds: float) -> None:
        """Mark what we said in the last so many seconds, when the link may have been dead."""
        recent = {number for number, at in self._sent_at if at > time.monotonic() - seconds}
        self._sent_at.clear()
        self.lines = tuple(
            replace(line, in_doubt=True) if line.number in recent else line for line in self.lines
        )

    def _add(self, text: str, *, mine: bool, serial: int = 0) -> ChatLine:
        line = ChatLine(next(self._numbers), mine, text, serial=serial)
        self.lines = (*self.lines, line)[-_LINES_KEPT:]
        return line
