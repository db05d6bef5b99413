"""Turning a typed word into a code for a friend."""

from msgspec.structs import replace

from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.puzzles.codes import code_of


def code_for(typed: str, length: int) -> str:
    """Raises `Refused` unless it is a word of the standard list."""
    terms = Terms(replace(CLASSIC, length=length), standard_list(length))
    code = code_of(terms.legal_secret(typed))
    assert code
    return code
