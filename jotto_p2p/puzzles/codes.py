"""A word of the standard list as a short code. A code must mean the same word in every release.

The code is a multiple of a large prime, so one wrong character, or two that are swapped, always
shows. It hides the word from a friend, but not from anyone who reads this file.
"""

from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list

_DIGITS = "23456789ABCDEFGHJKMNPQRSTVWXYZ"  # None that is easily read as another.
_LENGTH = 8
_PRIME = 1_000_003
_NUMBERS = 2**19  # More than there are words.
# These scatter the words, so that neighbours in the list have unlike codes.
_FACTOR = 324_027
_OFFSET = 91_193


def code_of(word: str) -> str | None:
    """None if the word isn't in the standard list."""
    if len(word) not in limits.LENGTHS or word not in (words := standard_list(len(word))):
        return None
    number = words.words.index(word) * len(limits.LENGTHS) + limits.LENGTHS.index(len(word))
    value = (number * _FACTOR + _OFFSET) % _NUMBERS * _PRIME
    code = "".join(_DIGITS[value // len(_DIGITS) ** at % len(_DIGITS)] for at in range(_LENGTH))
    return f"{code[:4]}-{code[4:]}"


def word_of(typed: str) -> str:
    """Capitals, spaces and dashes make no difference."""
    code = "".join(filter(str.isalnum, typed.upper()))
    if len(code) == _LENGTH and set(code) <= set(_DIGITS):
        value = sum(_DIGITS.index(digit) * len(_DIGITS) ** at for at, digit in enumerate(code))
        scattered, error = divmod(value, _PRIME)
        number = (scattered - _OFFSET) * pow(_FACTOR, -1, _NUMBERS) % _NUMBERS
        place, length = divmod(number, len(limits.LENGTHS))
        words = standard_list(limits.LENGTHS[length]).words
        if not error and scattered < _NUMBERS and place < len(words):
            return words[place]
    raise UsageError(
        "that isn't the code of a word", hint="Check each of its 8 letters and digits."
    )


def code_for(typed: str, length: int) -> str:
    """Raises `Refused` unless it is a word of the standard list."""
    terms = Terms(replace(CLASSIC, length=length), standard_list(length))
    code = code_of(terms.legal_secret(typed))
    assert code
    return code
