"""Sealing a word and a coin share, so that neither can be seen or changed before it is opened."""

import hashlib

from jotto_p2p.core.game.rules import Seat


def framed(purpose: str, *fields: str) -> bytes:
    """A label and fields, each ended by a newline. No field of the protocol can hold one."""
    return "".join(f"{field}\n" for field in (f"jotto-p2p/1/{purpose}", *fields)).encode()


def word_commitment(game: str, seat: Seat, salt: str, word: str) -> str:
    """The hash that seals a word. The salt keeps anyone from finding it by trying every word."""
    return hashlib.sha256(framed("word", game, seat, salt, word)).hexdigest()


def coin_commitment(game: str, seat: Seat, share: str) -> str:
    """The hash that seals a share of the coin. A share is 32 random bytes, so it needs no salt."""
    return hashlib.sha256(framed("coin", game, seat, share)).hexdigest()


def short_seal(commitment: str) -> str:
    """A commitment as people see it, such as 5d33-2e80. Every check uses the whole hash."""
    return f"{commitment[:4]}-{commitment[4:8]}"
