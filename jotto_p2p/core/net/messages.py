"""What crosses a link besides entries. None of it is logged."""

from typing import Annotated, Literal

import msgspec
from msgspec import Meta

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.log import entries
from jotto_p2p.core.log.entries import LINE_TOO_LONG, Hex32, Hex64, Name, Signed, Tagged

Count = Annotated[int, Meta(ge=1, le=1_000_000)]
RefusalReason = Literal["taken", "declined", "unknown-game"]
OUT_OF_PLACE = "a message came out of place"


class Hello(Tagged, frozen=True):
    """Each side's first line. `game` is the game's id from a guest who redials, and else null."""

    version: Literal[1]
    nonce: Hex32
    key: Hex32
    name: Name
    game: Hex32 | None


class Proof(Tagged, frozen=True):
    """Each side's second line: a signature that ties its key to this TLS connection."""

    sig: Hex64


class Refusal(Tagged, frozen=True):
    """The host won't seat this guest."""

    reason: RefusalReason


class Have(Tagged, frozen=True):
    """How many entries of each seat the sender holds."""

    host: Count
    guest: Count


class Ready(Tagged, frozen=True):
    """The sender has now sent every entry that the receiver's `have` lacked."""


class Done(Tagged, frozen=True):
    """The sender holds the whole game, and needs nothing more of it."""


class Rematch(Tagged, frozen=True):
    """The sender wants another game."""


class Chat(Tagged, frozen=True):
    """A line of chat."""

    text: Annotated[str, Meta(min_length=1, max_length=limits.CHAT_CHARACTERS)]


class Ping(Tagged, frozen=True):
    """The heartbeat."""


class Bye(Tagged, frozen=True):
    """The sender is leaving on purpose. This is not a resignation."""


LinkMessage = Hello | Proof | Refusal | Have | Ready | Done | Rematch | Chat | Ping | Bye
_MESSAGES = msgspec.json.Decoder(LinkMessage)


def to_line(message: LinkMessage | Signed) -> bytes:
    return message.line if isinstance(message, Signed) else entries.encode(message)


def from_line(line: bytes) -> LinkMessage | Signed:
    if entries.is_entry(line):
        return entries.parse(line)
    if len(line) > limits.MESSAGE_BYTES:
        raise Invalid(LINE_TOO_LONG)
    message: LinkMessage = entries.decode(line, _MESSAGES)
    return message
