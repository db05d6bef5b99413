"""The host's socket. Only a connection that completes the handshake gets to the game."""

import asyncio
import errno
import socket
import ssl
import sys
from collections.abc import AsyncIterator, Callable, Coroutine
from functools import cache

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.net import tls
from jotto_p2p.core.net.addresses import DEFAULT_PORT
from jotto_p2p.core.net.handshake import Identity, OtherVersion, shake_hands
from jotto_p2p.core.net.link import CLOSING_SECONDS, Link, LinkDown, Reader
from jotto_p2p.core.net.timeouts import USUAL, Timeouts

_BACKLOG = 512  # A class scans the code all at once.


def listen(bind: str, port: int | None, default: int = DEFAULT_PORT) -> socket.socket:
    """Listen on `bind`, or everywhere if that is empty. With no port: the default, else any."""
    try:
        try:
            return _bind(bind, default if port is None else port)
        except OSError as error:
            if port is not None or error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise
            return _bind(bind, 0)
    except (OSError, UnicodeError) as error:
        match getattr(error, "errno", None):
            case errno.EADDRINUSE:
                raise JottoError(
                    f"port {port} is in use",
                    hint="Close the program that has it, perhaps another jotto, or choose another "
                    "port.",
                ) from None
            case errno.EACCES:
                raise JottoError(
                    f"port {port} is reserved", hint="Choose one above 1023."
                ) from None
        cause = getattr(error, "strerror", str(error))
        raise JottoError(
            f"can't listen on {bind or '0.0.0.0'}: {cause}",
            hint="Give an address that this machine has, or none to listen on all of them.",
        ) from None


def _bind(bind: str, port: int) -> socket.socket:
    if sys.platform == "win32":
        # Windows lets a socket take one address from a program that listens on them all.
        families = [socket.AF_INET]
        if socket.has_dualstack_ipv6():
            families.append(socket.AF_INET6)
        for each in families:
            with socket.socket(each) as probe:
                probe.bind(("", port))
    if bind in ("", "::") and socket.has_dualstack_ipv6():
        return socket.create_server(
            ("", port), family=socket.AF_INET6, dualstack_ipv6=True, backlog=_BACKLOG
        )
    found = socket.getaddrinfo(bind or "0.0.0.0", port, type=socket.SOCK_STREAM)
    family, _, _, _, address = min(found, key=lambda info: info[0] != socket.AF_INET)
    return socket.create_server(address, family=family, backlog=_BACKLOG)


async def serve(
    listener: socket.socket,
    me: Identity,
    converse: Callable[[Link], Coroutine[None, None, None]],
    on_other_version: Callable[[OtherVersion], None],
    timeouts: Timeouts = USUAL,
) -> None:
    """Run `converse` for each connection that completes the handshake, until cancelled."""
    credentials = cache(_credentials)
    handshakes: dict[asyncio.Task[None], None] = {}  # Oldest first.

    async def greet(connection: socket.socket) -> None:
        task = asyncio.current_task()
        assert task
        handshakes[task] = None
        if len(handshakes) > limits.HANDSHAKES:
            oldest = next(iter(handshakes))
            del handshakes[oldest]
            oldest.cancel()
        try:
            async with asyncio.timeout(timeouts.handshake):
                link = await _accept(connection, *credentials(), me, timeouts)
        except OtherVersion as mismatch:
            on_other_version(mismatch)
            return
        except (OSError, LinkDown, Invalid):
            return
        finally:
            handshakes.pop(task, None)
        await converse(link)

    async with asyncio.TaskGroup() as tasks:
        async for connection in connections(listener):
            tasks.create_task(greet(connection))


async def connections(listener: socket.socket) -> AsyncIterator[socket.socket]:
    """Each that comes. On Windows, asyncio's own server stops for good if one is reset early."""
    listener.setblocking(False)
    while True:
        try:
            connection, _ = await asyncio.get_running_loop().sock_accept(listener)
        except OSError:  # The caller gave up already, or descriptors ran out for now.
            await asyncio.sleep(0.1)
        else:
            yield connection
            await asyncio.sleep(0)  # A flood of connections must not starve the game.


def _credentials() -> tuple[ssl.SSLContext, bytes]:
    try:
        return tls.host_context()
    except OSError as error:
        raise JottoError(
            f"can't write a certificate to the temporary folder: {error.strerror}",
            hint="Free some space, or set TMPDIR to a folder that you can write.",
        ) from None


async def _accept(
    connection: socket.socket,
    context: ssl.SSLContext,
    certificate: bytes,
    me: Identity,
    timeouts: Timeouts,
) -> Link:
    loop = asyncio.get_running_loop()
    reader = Reader(limit=limits.MESSAGE_BYTES)  # A guest never sends an offer.
    transport, protocol = await loop.connect_accepted_socket(
        lambda: asyncio.StreamReaderProtocol(reader),
        connection,
        ssl=context,
        ssl_shutdown_timeout=CLOSING_SECONDS,
    )
    writer = asyncio.StreamWriter(transport, protocol, reader, loop)
    try:
        return await shake_hands(reader, writer, certificate, me, "host", timeouts=timeouts)
    except BaseException:
        writer.close()
        raise
