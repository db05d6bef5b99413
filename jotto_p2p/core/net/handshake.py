"""Each side proves that the holder of its key is at the end of this very TLS connection.

Someone in the middle must show the guest a certificate of their own, and then the two sides sign
different things.
"""

import asyncio
import hashlib
import secrets
import socket
from typing import NamedTuple

import msgspec

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.log.commitments import framed
from jotto_p2p.core.log.entries import VERSION, Versioned, decode
from jotto_p2p.core.log.keys import BAD_SIGNATURE, SigningKey, verify
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller, Link, Reader, read_line
from jotto_p2p.core.net.messages import OUT_OF_PLACE, Hello, Proof, from_line, to_line
from jotto_p2p.core.net.timeouts import USUAL, Timeouts
from jotto_p2p.core.text import sanitized_name


class Identity(NamedTuple):
    name: str
    key: SigningKey


class OtherVersion(Exception):
    """The other side's version of the link isn't ours. Ours is the first, so theirs is newer."""

    def __init__(self, version: int) -> None:
        super().__init__(version)
        self.version = version


class Unproven(Invalid):
    """The other side's signature isn't for this connection."""


async def shake_hands(
    reader: Reader,
    writer: asyncio.StreamWriter,
    certificate: bytes,
    me: Identity,
    seat: Seat,
    game: str | None = None,
    timeouts: Timeouts = USUAL,
) -> Link:
    # asyncio does this only for sockets that it made. Without it, a move can wait 40 ms.
    writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    mine = Hello(VERSION, secrets.token_hex(32), me.key.public, me.name, game)
    writer.write(to_line(mine) + b"\n")
    theirs = _hello(await read_line(reader))
    host, guest = (mine, theirs) if seat == "host" else (theirs, mine)

    writer.write(to_line(Proof(me.key.sign(transcript(certificate, host, guest, seat)))) + b"\n")
    proof = from_line(await read_line(reader))
    if not isinstance(proof, Proof):
        raise Invalid(OUT_OF_PLACE)
    try:
        verify(theirs.key, proof.sig, transcript(certificate, host, guest, OTHER[seat]))
    except Invalid:
        raise Unproven(BAD_SIGNATURE) from None
    caller = Caller(Player(sanitized_name(theirs.name), theirs.key), guest.game)
    return Link(reader, writer, caller, timeouts)


def transcript(certificate: bytes, host: Hello, guest: Hello, signer: Seat) -> bytes:
    digest = hashlib.sha256(certificate).hexdigest()
    keys_and_nonces = host.nonce, guest.nonce, host.key, guest.key
    return framed("hello", digest, *keys_and_nonces, signer, guest.game or "")


def _hello(line: bytes) -> Hello:
    if len(line) <= limits.MESSAGE_BYTES:
        version = decode(line, msgspec.json.Decoder(Versioned)).version
        if version != VERSION:
            raise OtherVersion(version)
        if isinstance(hello := from_line(line), Hello):
            return hello
    raise Invalid(OUT_OF_PLACE)
