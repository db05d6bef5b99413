"""Checking a host's own word list before it is offered."""

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.letters import scripts_of
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.log.entries import encode, offer_of

_REST_OF_OFFER = 1024  # Bytes, at most, for its names, key, date and signature.


def check_terms(terms: Terms, file: str) -> None:
    """Refuse what a guest would, while the host can still be told what to do about it."""
    words = terms.words
    letters = terms.alphabet.letters
    check_one_script(letters)
    if len(letters) > limits.LETTERS:
        raise UsageError(
            f"the words have {len(letters)} different letters, and a game can have "
            f"{limits.LETTERS}",
            hint="Name the letters beyond A to Z that you want with --letters, or give --letters "
            "none.",
        )
    if not words.has_a_secret(terms.rules):
        raise UsageError(
            f"{file} has no word of {terms.rules.length} different letters",
            hint="Try another --length, or without --distinct.",
        )
    offer = offer_of(terms, nonce="", date="", name="", key="")
    too_many = words.custom and len(words) > limits.WORDS
    if too_many or len(encode(offer)) + _REST_OF_OFFER > limits.OFFER_BYTES:
        raise UsageError(
            f"the words are too many to send: a game holds at most {limits.WORDS:,} words, in "
            f"{limits.OFFER_BYTES // 2**20} MB",
            hint="Use a shorter list.",
        )


def check_one_script(letters: str) -> None:
    if len(scripts_of(letters)) > 1:
        raise UsageError(
            "the hidden words and those that may be guessed are in different scripts",
            hint="Give --words a dictionary in the same script as the hidden words.",
        )
