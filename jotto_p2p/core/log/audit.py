"""From the bytes of one or two copies of a log to a verdict."""

import io
import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import NamedTuple

from msgspec import Struct

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.log.entries import Accept, Offer, Signed, check_letters, parse
from jotto_p2p.core.log.referee import MissingPredecessor, Referee
from jotto_p2p.core.log.verdict import Verdict, verdict_of

_BLANKS = " \t\r\n\xa0\ufeff"


class Where(NamedTuple):
    file: str
    line: int


class InvalidLine(Exception):
    """A line that the protocol doesn't allow. The text is the cause."""

    def __init__(self, where: Where, invalid: Invalid) -> None:
        super().__init__(str(invalid))
        self.where = where


class Audit(Struct, frozen=True):
    referee: Referee
    verdict: Verdict
    where: dict[str, Where]  # By the entry's hash.
    copies: tuple[str, ...]  # The names of the files.

    def place_of(self, entry: str) -> str:
        """Where the entry with this hash stands, such as "line 3" or "copy 2, line 3"."""
        file, line = self.where[entry]
        if len(self.copies) == 1:
            return f"line {line}"
        return f"copy {self.copies.index(file) + 1}, line {line}"


def audit(copies: Mapping[str, bytes]) -> Audit:
    """Merge copies of a log, given by name, and judge the result. Raises `InvalidLine`."""
    lines = _well_formed(copies)
    places = {signed.hash: where for signed, where in reversed(lines)}
    referee = _replay(lines)
    if referee.forked:
        referee.choose_branches()
    return Audit(referee, verdict_of(referee), places, tuple(copies))


def audit_of_kept(referee: Referee, log: str) -> Audit:
    """The audit of a seat's own log, whose referee has checked each line as it was written."""
    where = {entry: Where(log, number) for number, entry in enumerate(referee.entries, 1)}
    return Audit(referee, verdict_of(referee), where, (log,))


def game_id_in(copy: bytes) -> str:
    """The id of the game that a copy seems to be of, or "" if it shows none."""
    with suppress(InvalidLine, Invalid):
        for line, _ in _lines("", copy):
            if b'"accept"' in line and isinstance((signed := parse(line)).entry, Accept):
                return signed.hash
    return ""


def _well_formed(copies: Mapping[str, bytes]) -> list[tuple[Signed, Where]]:
    """Each different line, parsed. The first that is malformed is named before any other fault."""
    lines: dict[bytes, tuple[Signed, Where]] = {}
    try:
        for file, data in copies.items():
            for line, where in _lines(file, data):
                if line not in lines:
                    lines[line] = _parsed(line, where), where
    except InvalidLine:
        _check_letters(list(lines.values()))  # An earlier line may be malformed by its letters.
        raise
    _check_letters(list(lines.values()))
    return list(lines.values())


def _parsed(line: bytes, where: Where) -> Signed:
    try:
        return parse(line)
    except Invalid as reason:
        raise InvalidLine(where, reason) from None


def _check_letters(lines: list[tuple[Signed, Where]]) -> None:
    """Refuse the first word with a letter beyond a to z that the offer lacks."""
    offers = (signed.entry for signed, _ in lines if isinstance(signed.entry, Offer))
    letters = next((set(offer.spelt_out) for offer in offers), set())
    for signed, where in lines:
        try:
            if not signed.line.isascii():
                check_letters(signed.entry, letters)
        except Invalid as reason:
            raise InvalidLine(where, reason) from None


def _lines(file: str, data: bytes) -> Iterator[tuple[bytes, Where]]:
    """The lines as they were signed, whatever an editor or a mail program did around them."""
    if len(data) > limits.LOG_BYTES:
        raise InvalidLine(Where(file, 1), Invalid(f"no log is over {limits.LOG_BYTES // 10**6} MB"))
    # A damaged character becomes U+FFFD and spoils a signature, so that its line gets named.
    text = data.decode(json.detect_encoding(data), errors="replace")
    if not text.strip(_BLANKS):
        raise InvalidLine(Where(file, 1), Invalid("the file is empty"))
    for number, raw in enumerate(io.StringIO(text, newline=None), 1):
        if line := raw.strip(_BLANKS):
            yield line.encode(), Where(file, number)


def _replay(lines: list[tuple[Signed, Where]]) -> Referee:
    """Give the referee each entry once it has that entry's predecessors."""
    offer, where = next((line for line in lines if isinstance(line[0].entry, Offer)), lines[0])
    waiting: defaultdict[str, list[int]] = defaultdict(list)
    ready = list(reversed(range(len(lines))))
    try:
        referee = Referee(offer)
        while ready:
            signed, where = lines[index := ready.pop()]
            try:
                if signed.hash not in referee.entries:
                    referee.keep(referee.judge(signed))
                    ready += waiting.pop(signed.hash, ())
                elif signed is not offer:  # The same entry with another signature.
                    signed.verify(referee.players[referee.entries[signed.hash].side.seat].key)
            except MissingPredecessor as error:
                waiting[error.missing].append(index)
        if waiting:
            index, missing = min((min(indexes), digest) for digest, indexes in waiting.items())
            where = lines[index][1]
            raise MissingPredecessor(missing)
    except Invalid as reason:
        raise InvalidLine(where, reason) from None
    return referee
