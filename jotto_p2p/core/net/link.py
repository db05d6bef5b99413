"""One connection: lines in and out, and the heartbeat that shows whether it is alive."""

import asyncio
import math
import time
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Protocol, SupportsIndex

from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.log.entries import LINE_TOO_LONG, Signed
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.messages import Bye, LinkMessage, Ping, from_line, to_line
from jotto_p2p.core.net.timeouts import Timeouts

CLOSING_SECONDS = 1


class LinkDown(Exception):
    """The other end closed the connection or fell silent."""


class Caller(NamedTuple):
    """Who is at the other end, as proven by the handshake, and the game that they came for."""

    player: Player
    game: str | None


class Wire(Protocol):
    """What a peer needs of a connection, be it a socket or a queue in the same process."""

    caller: Caller

    def send(self, message: LinkMessage | Signed) -> None: ...

    def close(self) -> None: ...


class Reader(asyncio.StreamReader):
    """Notes when bytes last came. On a slow network, one long line can outlast the timeout."""

    heard = 0.0

    def feed_data(self, data: Iterable[SupportsIndex]) -> None:
        self.heard = time.monotonic()
        super().feed_data(data)


async def read_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return (await reader.readuntil())[:-1]
    except asyncio.LimitOverrunError:
        raise Invalid(LINE_TOO_LONG) from None
    except (asyncio.IncompleteReadError, OSError):
        raise LinkDown from None


class Link:
    def __init__(
        self, reader: Reader, writer: asyncio.StreamWriter, caller: Caller, timeouts: Timeouts
    ) -> None:
        self.caller = caller
        self._reader = reader
        self._writer = writer
        self._timeouts = timeouts
        self._loop = asyncio.get_running_loop()
        self._timer = self._loop.call_later(timeouts.heartbeat, self._beat)
        self._last_beat = time.time()  # `time.monotonic` may stop in sleep.
        self._woke = -math.inf

    @property
    def was_asleep(self) -> bool:
        """Whether this program has just been stopped for so long that the other end may give up."""
        self._note_any_sleep()
        return time.time() - self._woke <= 2 * self._timeouts.silence

    def _note_any_sleep(self) -> None:
        now = time.time()
        if now - self._last_beat > (self._timeouts.heartbeat + self._timeouts.silence) / 2:
            self._woke = now
        self._last_beat = now

    def send(self, message: LinkMessage | Signed) -> None:
        """Send a message without waiting. The game bounds what is sent, and so the buffer."""
        if not self._writer.is_closing():
            self._writer.write(to_line(message) + b"\n")

    async def receive(self) -> LinkMessage | Signed:
        while True:
            if not isinstance(message := from_line(await read_line(self._reader)), Ping):
                return message

    def close(self) -> None:
        self._timer.cancel()
        if not self._writer.is_closing():
            self._writer.close()

    async def leave(self) -> None:
        """Say goodbye, and give what is still buffered a moment to get out."""
        self.send(Bye())
        self.close()
        with suppress(OSError):
            await asyncio.wait_for(self._writer.wait_closed(), CLOSING_SECONDS)

    def _beat(self) -> None:
        self._note_any_sleep()
        time_left = self._reader.heard + self._timeouts.silence - time.monotonic()
        if time_left <= 0:
            self._writer.transport.abort()
            return
        self.send(Ping())
        self._timer = self._loop.call_later(min(time_left, self._timeouts.heartbeat), self._beat)
