"""One connection: lines in and out, and the heartbeat that shows whether it is alive."""

import asyncio
from contextlib import suppress
from typing import NamedTuple, Protocol

from jotto_p2p import limits
from jotto_p2p.errors import Invalid
from jotto_p2p.log.entries import Signed
from jotto_p2p.log.referee import Player
from jotto_p2p.net.messages import Bye, Message, Ping, from_line, to_line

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

    def send(self, message: Message | Signed) -> None: ...

    def close(self) -> None: ...


async def read_line(reader: asyncio.StreamReader) -> bytes:
    try:
        return (await reader.readuntil())[:-1]
    except asyncio.LimitOverrunError:
        raise Invalid("the line is longer than any may be") from None
    except (asyncio.IncompleteReadError, OSError):
        raise LinkDown from None


class Link:
    def __init__(
        self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter, caller: Caller
    ) -> None:
        self.caller = caller
        self._reader, self._writer = reader, writer
        self._loop = asyncio.get_running_loop()
        self._heard = self._loop.time()
        self._timer = self._loop.call_later(limits.HEARTBEAT_SECONDS, self._beat)

    def send(self, message: Message | Signed) -> None:
        """Never waits. All that a peer sends is bounded by the game, so the buffer is too."""
        if not self._writer.is_closing():
            self._writer.write(to_line(message) + b"\n")

    async def receive(self) -> Message | Signed:
        while True:
            line = await read_line(self._reader)
            self._heard = self._loop.time()
            if not isinstance(message := from_line(line), Ping):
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
        now = self._loop.time()
        patience = self._heard + limits.SILENCE_SECONDS - now
        if patience <= 0:
            self._writer.transport.abort()
            return
        self.send(Ping())
        self._timer = self._loop.call_later(min(patience, limits.HEARTBEAT_SECONDS), self._beat)
