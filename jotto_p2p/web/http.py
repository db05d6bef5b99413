"""An HTTP server that no number of idle, slow or greedy connections can fill or hold up."""

import asyncio
import socket
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager

from aiohttp import web

from jotto_p2p.core import limits
from jotto_p2p.web.limits import REQUEST_BURST, REQUESTS_A_SECOND

Handler = Callable[[web.BaseRequest, bytes], Awaitable[web.Response]]  # Is given the body too.


class Pace:
    """Lets a burst of requests through at once, and then makes each wait its turn."""

    def __init__(self) -> None:
        self._next_turn = 0.0

    async def wait_for_turn(self) -> None:
        now = time.monotonic()
        interval = 1 / REQUESTS_A_SECOND
        self._next_turn = max(self._next_turn, now - REQUEST_BURST * interval) + interval
        if self._next_turn > now:
            await asyncio.sleep(self._next_turn - now)


class _Server(web.Server):
    def __init__(self, handler: Handler, most_connections: int) -> None:
        super().__init__(
            self._handle,
            handler_cancellation=True,
            access_log=None,
            auto_decompress=False,
            keepalive_timeout=limits.SILENCE_SECONDS,
            lingering_time=0,
        )
        self._handler = handler
        self._most_connections = most_connections
        self._paces: dict[web.RequestHandler, Pace] = {}
        self._idle: dict[web.RequestHandler, None] = {}  # Those idle for longest come first.

    def connection_made(self, handler: web.RequestHandler, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        self._paces[handler] = Pace()
        self._idle[handler] = None
        if len(self._paces) > self._most_connections:
            self._drop(next(iter(self._idle)))

    def connection_lost(
        self, handler: web.RequestHandler, exc: BaseException | None = None
    ) -> None:
        super().connection_lost(handler, exc)
        self._paces.pop(handler, None)
        self._idle.pop(handler, None)

    def drop_all(self) -> None:
        for connection in list(self._paces):
            self._drop(connection)

    def _drop(self, connection: web.RequestHandler) -> None:
        self._paces.pop(connection, None)
        self._idle.pop(connection, None)
        if connection.transport:
            connection.transport.abort()

    async def _handle(self, request: web.BaseRequest) -> web.Response:
        """A connection counts as idle until it has sent a whole request, and had its turn."""
        connection = request.protocol
        if request.body_exists and request.content_length is None:
            raise web.HTTPLengthRequired
        if (request.content_length or 0) > limits.MESSAGE_BYTES:
            raise web.HTTPRequestEntityTooLarge(limits.MESSAGE_BYTES, request.content_length or 0)
        async with asyncio.timeout(limits.SILENCE_SECONDS):
            body = await request.read()
        await self._paces.get(connection, Pace()).wait_for_turn()
        self._idle.pop(connection, None)
        try:
            return await self._handler(request, body)
        finally:
            if connection in self._paces:
                self._idle[connection] = None


@asynccontextmanager
async def serving(
    connections: AsyncIterator[socket.socket], handler: Handler, most_connections: int
) -> AsyncIterator[None]:
    http = _Server(handler, most_connections)

    async def take_each() -> None:
        async for connection in connections:
            try:
                await asyncio.get_running_loop().connect_accepted_socket(http, connection)
            except OSError:
                connection.close()

    taking = asyncio.create_task(take_each())
    try:
        yield
    finally:
        taking.cancel()
        http.drop_all()
        await asyncio.wait([taking])
