"""The entries of a log, and their one spelling as signed lines of canonical JSON."""

import hashlib
from collections.abc import Container
from typing import Annotated, Final, Literal, NamedTuple, TypeVar

import msgspec
from msgspec import UNSET, Meta, Struct, UnsetType

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.letters import LETTERS
from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.log.commitments import framed
from jotto_p2p.core.log.keys import SigningKey, verify

VERSION: Final = 1  # Of the link. An offer names its own game's format.
NEWEST_FORMAT: Final = 2

# In Python `$` also matches before a final newline. The lengths and the look-ahead shut that out.
Hex32 = Annotated[str, Meta(pattern="^[0-9a-f]{64}$", max_length=64)]
Hex64 = Annotated[str, Meta(pattern="^[0-9a-f]{128}$", max_length=128)]
Word = Annotated[str, Meta(pattern=rf"^[{LETTERS}]{{1,32}}$(?!\n)")]
Words = Annotated[tuple[Word, ...], Meta(min_length=1, max_length=limits.WORDS)]
Name = Annotated[str, Meta(min_length=1, max_length=limits.NAME_CHARACTERS)]
Date = Annotated[
    str, Meta(pattern="^2[0-9]{3}(-[0-9]{2}){2}T[0-9]{2}(:[0-9]{2}){2}Z$", max_length=20)
]
Place = Annotated[int, Meta(ge=1, le=limits.LENGTHS[-1])]
Places = Annotated[tuple[Place, ...], Meta(max_length=limits.LENGTHS[-1])]
Matched = Annotated[int, Meta(ge=0, le=limits.LENGTHS[-1])]
LINE_TOO_LONG = "the line is longer than any of its kind may be"


class Tagged(Struct, frozen=True, forbid_unknown_fields=True, tag=str.lower, gc=False):
    """A JSON object whose `type` is the name of its class."""


class Standard(Tagged, frozen=True):
    """A published word list, which every client ships."""

    name: Name
    sha256: Hex32


class Custom(Tagged, frozen=True):
    """The host's own word list: sorted, with no word twice."""

    name: Name
    words: Words


class Offer(Tagged, frozen=True):
    """The host's first entry."""

    version: Literal[1, 2]
    nonce: Hex32
    date: Date
    rules: Rules
    list: Standard | Custom
    name: Name
    key: Hex32
    secrets: Words | UnsetType = UNSET

    @property
    def spelt_out(self) -> str:
        """The words that the offer itself holds, run together."""
        listed = self.list.words if isinstance(self.list, Custom) else ()
        return "".join((*listed, *(self.secrets or ())))

    @property
    def format(self) -> Literal[1, 2]:
        """What `version` must be: the oldest format that can hold this game."""
        return 2 if self.secrets or not self.spelt_out.isascii() else 1


def offer_of(terms: Terms, *, nonce: str, date: str, name: str, key: str) -> Offer:
    rules = terms.rules
    words = terms.words
    listed = (
        Custom(words.name, words.words)
        if words.custom
        else Standard(words.name, standard_list(rules.length).sha256)
    )
    offer = Offer(1, nonce, date, rules, listed, name, key, words.secrets or UNSET)
    return msgspec.structs.replace(offer, version=offer.format)


class Accept(Tagged, frozen=True):
    """The guest's first entry. Its hash is the game's id."""

    offer: Hex32
    nonce: Hex32
    name: Name
    key: Hex32


class Move(Tagged, frozen=True):
    """`prev` is the hash of the seat's previous entry, `seen` that of the opponent's latest."""

    seat: Seat
    prev: Hex32
    seen: Hex32


class Commit(Move, frozen=True):
    """The commitments to the seat's word and to its share of the coin."""

    word: Hex32
    coin: Hex32


class Coin(Move, frozen=True):
    """Opens the seat's share of the coin."""

    share: Hex32


class Guess(Move, frozen=True):
    """A guess at the opponent's word."""

    word: Word


class Answer(Move, frozen=True):
    """The answer to the opponent's latest guess."""

    count: Matched
    placed: Places | None
    solved: bool

    @property
    def score(self) -> Score:
        return Score(self.count, self.placed, self.solved)


class Stop(Move, frozen=True):
    """Resigns, or calls off a game to which the two haven't both committed."""


class Reveal(Move, frozen=True):
    """Opens the seat's word."""

    word: Word
    salt: Hex32


Entry = Offer | Accept | Commit | Coin | Guess | Answer | Stop | Reveal


class Line(Struct, frozen=True, forbid_unknown_fields=True, gc=False):
    """One line of a log."""

    entry: Entry
    sig: Hex64


class Signed(NamedTuple):
    """A well-formed line. Whether its signature holds is the referee's question."""

    entry: Entry
    sig: str
    hash: str  # Leaves out the signature, so that signing one entry twice is no fork.
    line: bytes

    def verify(self, key: str) -> None:
        verify(key, self.sig, _signed_bytes(self.line))


# Keys are ASCII and numbers are small integers, so sorting the keys is all that RFC 8785 needs.
encode = msgspec.json.Encoder(order="sorted").encode

_LABEL = framed("entry")
_HEAD = b'{"entry":'
_TAIL = b',"sig":"%s"}'
_TAIL_BYTES = len(_TAIL % (b"0" * 128))
_LINES = msgspec.json.Decoder(Line)
_T = TypeVar("_T")


def _signed_bytes(line: bytes) -> bytes:
    return _LABEL + line[len(_HEAD) : -_TAIL_BYTES]


def sign(entry: Entry, key: SigningKey) -> Signed:
    body = encode(entry)
    sig = key.sign(_LABEL + body)
    line = _HEAD + body + _TAIL % sig.encode()
    return Signed(entry, sig, hashlib.sha256(_LABEL + body).hexdigest(), line)


def is_entry(line: bytes) -> bool:
    """Tells an entry from the other messages that cross a link."""
    return line.startswith(_HEAD)


def parse(line: bytes) -> Signed:
    if len(line) > limits.OFFER_BYTES:
        raise Invalid(LINE_TOO_LONG)
    try:
        parsed = decode(line, _LINES)
    except Invalid:
        _refuse_other_version(line)
        raise
    if len(line) > limits.ENTRY_BYTES and not isinstance(parsed.entry, Offer):
        raise Invalid(LINE_TOO_LONG)
    if isinstance(parsed.entry, Offer) and parsed.entry.version != parsed.entry.format:
        raise Invalid("the offer's version is not the one that its words call for")
    if encode(parsed) != line:
        raise Invalid("the entry was reformatted, and is no longer canonical JSON")
    return Signed(parsed.entry, parsed.sig, hashlib.sha256(_signed_bytes(line)).hexdigest(), line)


def check_letters(entry: Entry, letters: Container[str]) -> None:
    """Refuse a move with a letter beyond a to z that isn't one of the offer's."""
    word = entry.word if isinstance(entry, (Guess, Reveal)) else ""
    if not all(c.isascii() or c in letters for c in word):
        raise Invalid("the word has a letter that is in none of the offer's words")


def decode(line: bytes, decoder: "msgspec.json.Decoder[_T]") -> _T:
    """Decode untrusted bytes. msgspec's own errors quote their input, so they go no further."""
    try:
        return decoder.decode(line)
    except msgspec.ValidationError:
        raise Invalid("the line is JSON, but nothing that a Jotto game holds") from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise Invalid("the line isn't a whole JSON object") from None


class Versioned(Struct):
    """The one field that offers and hellos of every version have."""

    version: Annotated[int, Meta(ge=1, le=1_000_000)]


class _AnyOffer(Struct):
    entry: Versioned


def _refuse_other_version(line: bytes) -> None:
    try:
        version = decode(line, msgspec.json.Decoder(_AnyOffer)).entry.version
    except Invalid:
        return
    if version > NEWEST_FORMAT:
        raise Invalid(f"the game is in format {version}, which needs a newer jotto")
