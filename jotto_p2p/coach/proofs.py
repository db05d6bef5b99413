"""Proving letters from the answers alone, as a player could. Hints and the review both use it.

An answer is a sum: of the guess's letters, so many are in the word. A letter is proved when a sum,
or the difference of two, can come out right in only one way. No word list comes into it.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from jotto_p2p.coach.kinds import ProofBySums
from jotto_p2p.core.game.deduction import Answers

Known = dict[str, bool]  # Letters that are in the word (True) or out of it (False).
RECENT = 20  # So many of the latest answers are tried together.

_Tile = tuple[str, int]  # A letter, and how many of its kind come before it in its word.
_MOST_LETTERS = 12  # A proof that names more is too long to follow.


class _Sum(NamedTuple):
    """The tiles of `plus` that are in the word, less those of `minus`, come to `total`."""

    answers: Answers
    plus: set[_Tile]
    minus: set[_Tile]
    total: int


def proofs(answers: Answers, known: Known) -> Iterator[ProofBySums]:
    """Each proof of a letter that isn't known. Those from one answer come first, and the latest."""
    for equation in _sums(answers[::-1][:RECENT]):
        proof = _proof_from(equation, known)
        if proof and letters_named(proof) <= _MOST_LETTERS:
            yield proof


def letters_named(proof: ProofBySums) -> int:
    """How many letters a reader of the proof must keep in mind."""
    return len(proof.given) + len(proof.proved) + sum(map(len, proof.differences or ()))


def counts_of(answers: Answers) -> dict[str, int]:
    return {guess: said.count for guess, said in answers}


def _sums(latest_first: Answers) -> Iterator[_Sum]:
    for guess, said in latest_first:
        yield _Sum([(guess, said)], set(_tiles(guess)), set(), said.count)
    for later, earlier in combinations(latest_first, 2):
        first, second = set(_tiles(earlier[0])), set(_tiles(later[0]))
        if first & second:  # Two guesses with nothing in common prove no more than each alone.
            total = earlier[1].count - later[1].count
            yield _Sum([earlier, later], first - second, second - first, total)


def _proof_from(equation: _Sum, known: Known) -> ProofBySums | None:
    answers, plus, minus, total = equation
    settled: dict[_Tile, bool] = {}
    for letter, nth in plus | minus:
        is_in = known.get(letter)
        # That a letter is in says nothing about a second one of its kind.
        if is_in is False or (is_in and nth == 0):
            settled[letter, nth] = is_in
    total -= sum(settled.get(tile, False) for tile in plus)
    total += sum(settled.get(tile, False) for tile in minus)

    # At either extreme, every tile that isn't yet settled is forced.
    if total == len(plus - settled.keys()):
        present = plus
        absent = minus
    elif total == -len(minus - settled.keys()):
        present = minus
        absent = plus
    else:
        return None
    forced = {c: False for c, nth in absent if nth == 0} | {c: True for c, _ in present}
    proved = {c: is_in for c, is_in in forced.items() if c not in known}
    given = {tile[0]: is_in for tile, is_in in settled.items() if is_in != (tile in present)}
    differences = ([c for c, _ in plus], [c for c, _ in minus]) if minus else None
    return ProofBySums(counts_of(answers), differences, given, proved) if proved else None


def places_used(proof: ProofBySums, guess: str) -> list[bool]:
    """For each place in one of the proof's guesses, whether the proof rests on its letter."""
    shared = [tile for other in proof.counts if other != guess for tile in _tiles(other)]
    return [tile not in shared for tile in _tiles(guess)]


def _tiles(word: str) -> list[_Tile]:
    return [(letter, word.count(letter, 0, place)) for place, letter in enumerate(word)]
