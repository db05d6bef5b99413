"""The guest's call to the host, and each way in which it can fail."""

import asyncio
import errno
import socket

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.log.entries import VERSION
from jotto_p2p.core.net import tls
from jotto_p2p.core.net.addresses import Address
from jotto_p2p.core.net.handshake import Identity, OtherVersion, Unproven, shake_hands
from jotto_p2p.core.net.link import Link, LinkDown, Reader
from jotto_p2p.core.net.timeouts import USUAL, Timeouts

_Streams = tuple[Reader, asyncio.StreamWriter]
_NO_ROUTE = (errno.EHOSTUNREACH, errno.ENETUNREACH)
_NO_ROUTE_ON_WINDOWS = (1231, 1232)


async def dial(
    address: Address, me: Identity, game: str | None, timeouts: Timeouts = USUAL
) -> Link:
    reader, writer = await _connect(address, timeouts)
    try:
        try:
            async with asyncio.timeout(timeouts.handshake):
                await writer.start_tls(tls.guest_context())
                certificate = writer.get_extra_info("ssl_object").getpeercert(binary_form=True)
                return await shake_hands(reader, writer, certificate, me, "guest", game, timeouts)
        except BaseException:
            writer.transport.abort()
            raise
    except OtherVersion as mismatch:
        raise JottoError(
            f"the host speaks protocol version {mismatch.version}, and this jotto speaks version "
            f"{VERSION}",
            hint="You need to upgrade jotto.",
        ) from None
    except Unproven:
        raise JottoError(
            f"the host at {address} couldn't prove that the link is private",
            hint="A proxy that inspects TLS does this, and so does someone listening in. Nothing "
            "of the game was sent. Try another network.",
        ) from None
    except (OSError, LinkDown, Invalid):
        raise JottoError(
            f"something is at {address}, but it doesn't answer as a Jotto host",
            hint="Check the address and port against the host's screen.",
        ) from None


async def _connect(address: Address, timeouts: Timeouts) -> _Streams:
    """Try each address of the name in turn. `open_connection` would, but hides why it failed."""
    try:
        found = await asyncio.get_running_loop().getaddrinfo(*address, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise JottoError(
            f"the name {address.host} doesn't resolve",
            hint="Check its spelling, or use the IP address that the host's screen shows.",
        ) from None
    errors = []
    for family, _, _, _, target in sorted(found, key=lambda info: info[0] != socket.AF_INET):
        try:
            async with asyncio.timeout(timeouts.handshake / len(found)):
                return await _open(family, target)
        except OSError as error:
            errors.append(error)
    raise explain(errors[0], address)


async def _open(family: socket.AddressFamily, target: tuple[object, ...]) -> _Streams:
    loop = asyncio.get_running_loop()
    connection = socket.socket(family)
    try:
        connection.setblocking(False)
        await loop.sock_connect(connection, target)
    except BaseException:
        connection.close()
        raise
    reader = Reader(limit=limits.OFFER_BYTES)
    transport, protocol = await loop.create_connection(
        lambda: asyncio.StreamReaderProtocol(reader), sock=connection
    )
    return reader, asyncio.StreamWriter(transport, protocol, reader, loop)


def explain(error: OSError, address: Address) -> JottoError:
    if isinstance(error, ConnectionRefusedError):
        return JottoError(
            f"{address} refused the connection",
            hint="Nobody is hosting there. Have them run `jotto host`, and check the address.",
        )
    if isinstance(error, TimeoutError):
        return JottoError(
            f"the connection to {address} timed out",
            hint=f"A firewall on the host may block TCP port {address.port}, or the Wi-Fi may "
            "keep its devices apart (client isolation, common on guest networks).",
        )
    no_route = error.errno in _NO_ROUTE or getattr(error, "winerror", 0) in _NO_ROUTE_ON_WINDOWS
    return JottoError(
        f"there is no {'route' if no_route else 'connection'} to {address}",
        hint="Check that both machines are on, and on the same network. On a Mac, also allow your "
        "terminal in System Settings > Privacy & Security > Local Network.",
    )
