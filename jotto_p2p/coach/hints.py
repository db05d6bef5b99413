"""Hints that reason from the answers as a player could. Nothing here is shown the secret.

An answer is a sum: of the guess's letters, so many are in the word. A letter is proved when a sum,
or the difference of two, can come out right in only one way.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from msgspec import Struct

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.solver import solver_for
from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.game.deduction import Answers, Candidates, after_all
from jotto_p2p.game.rules import WordSource
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.terms import Terms

_Tile = tuple[str, int]  # A letter, and how many of its kind come before it in its word.
_MOST_LETTERS = 12  # A proof that names more is too long to follow.
_LETTERS_TO_TEST = 3
_RECENT = 20  # Answers that are tried in twos and threes.


class WrongMark(Struct, frozen=True):
    """One of the player's marks goes against the answers."""


class LookAgain(Struct, frozen=True):
    """These guesses prove a letter."""

    guesses: list[str]


class WorthTesting(Struct, frozen=True):
    """The letters that come nearest to being in half of the words that fit."""

    letters: list[str]


class SameLetters(Struct, frozen=True):
    """No letter tells the words that fit apart."""


class StartsWith(Struct, frozen=True):
    letter: str


class Nudge(Struct, frozen=True):
    words: int  # That fit.
    rarer: int
    pointer: WrongMark | LookAgain | WorthTesting | SameLetters | StartsWith


class ProofBySums(Struct, frozen=True):
    answers: Answers
    differences: tuple[list[str], list[str]] | None  # The letters that only one of two guesses has.
    given: dict[str, bool]  # The player's marks that it builds on. True means in.
    proved: dict[str, bool]


class ProofByList(Struct, frozen=True):
    """Every word that fits these answers has the letter, or none has. None means all answers."""

    answers: Answers | None
    letter: str
    is_in: bool


class GoodGuess(Struct, frozen=True):
    word: str
    fits: bool
    splits_well: bool


Hint = Nudge | ProofBySums | ProofByList | GoodGuess


def hint(terms: Terms, source: WordSource, answers: Answers, sheet: Sheet, step: int) -> Hint:
    """Each is more telling than the last. `step` counts the hints given since the last guess."""
    suspects = Suspects.given(answers, terms, source)
    start = Suspects.given((), terms, source)
    prover = _Prover(
        start.legal if suspects.possible == suspects.legal else start.likely, answers, sheet
    )
    if step == 0:
        pointer = prover.pointer() or _what_to_test(suspects.fitting, terms)
        return Nudge(len(suspects.fitting), suspects.rarer, pointer)
    if step == 1 and (proof := prover.proof()):
        return proof
    solver = solver_for(terms.rules, terms.words)
    fitting = suspects.fitting.words()
    likely = vocabulary.polite(fitting) or fitting
    guess = solver.plan(likely, sorted({*likely, *solver.suggestible})).guess
    return GoodGuess(guess, fits=guess in suspects.possible, splits_well=len(likely) > 2)


def _what_to_test(fitting: Candidates, terms: Terms) -> WorthTesting | SameLetters | StartsWith:
    if len(fitting) == 1:
        return StartsWith(fitting.words()[0][0])
    certain = fitting.certain()
    in_doubt = [letter for letter in terms.alphabet.letters if letter not in certain]
    in_doubt.sort(key=lambda letter: abs(2 * fitting.having(letter) - len(fitting)))
    return WorthTesting(in_doubt[:_LETTERS_TO_TEST]) if in_doubt else SameLetters()


class _Sum(NamedTuple):
    """The tiles of `plus` that are in the word, less those of `minus`, come to `total`."""

    answers: Answers
    plus: set[_Tile]
    minus: set[_Tile]
    total: int


class _Prover:
    def __init__(self, everything: Candidates, answers: Answers, sheet: Sheet) -> None:
        self._everything = everything
        self._latest = answers[::-1][:_RECENT]
        self._fitting = after_all(everything, answers)
        certain = self._fitting.certain()
        self._wrong = sheet.contradicted(certain)
        # A proof builds only on marks that are right, so that a wrong one can't mislead it.
        self._marked = {c: certain[c] for c in sheet.marks if c in certain and c not in self._wrong}
        self._unmarked = {c: is_in for c, is_in in certain.items() if c not in self._marked}

    def pointer(self) -> WrongMark | LookAgain | None:
        if self._wrong:
            return WrongMark()
        if proof := self._by_sums():
            return LookAgain([guess for guess, _ in proof.answers])
        return None

    def proof(self) -> ProofBySums | ProofByList | None:
        return self._by_sums() or self._by_the_list()

    def _by_sums(self) -> ProofBySums | None:
        return next(filter(None, map(self._proof_from, self._sums())), None)

    def _sums(self) -> Iterator[_Sum]:
        """The simplest first."""
        for guess, said in self._latest:
            yield _Sum([(guess, said)], _tiles(guess), set(), said.count)
        for pair in combinations(self._latest, 2):
            (one, first), (other, second) = pair
            plus = _tiles(one) - _tiles(other)
            minus = _tiles(other) - _tiles(one)
            yield _Sum(pair, plus, minus, first.count - second.count)

    def _proof_from(self, equation: _Sum) -> ProofBySums | None:
        answers, plus, minus, total = equation
        known: dict[_Tile, bool] = {}
        for letter, nth in plus | minus:
            is_in = self._marked.get(letter)
            # That a letter is in says nothing about a second one of its kind.
            if is_in is False or (is_in and nth == 0):
                known[letter, nth] = is_in
        total -= sum(known.get(tile, False) for tile in plus)
        total += sum(known.get(tile, False) for tile in minus)

        # At either extreme, every tile that isn't yet known is forced.
        if total == len(plus - known.keys()):
            present = plus
            absent = minus
        elif total == -len(minus - known.keys()):
            present = minus
            absent = plus
        else:
            return None
        forced = {c: False for c, nth in absent if nth == 0} | {c: True for c, _ in present}
        proved = {c: is_in for c, is_in in forced.items() if c in self._unmarked}
        given = {tile[0]: is_in for tile, is_in in known.items() if is_in != (tile in present)}

        differences = None
        named = len(given) + len(proved)
        if minus and len(plus) < len(answers[0][0]):
            differences = [c for c, _ in plus], [c for c, _ in minus]
            named += len(plus) + len(minus)
        if not proved or named > _MOST_LETTERS:
            return None
        return ProofBySums(answers, differences, given, proved)

    def _by_the_list(self) -> ProofByList | None:
        """What sums can't show, with the fewest answers that are enough to check it."""
        tried = "".join(guess for guess, _ in self._latest)
        letters = sorted(self._unmarked, key=lambda c: (not self._unmarked[c], -tried.count(c)))
        for size in (1, 2, 3):
            for answers in combinations(self._latest, size):
                certain = after_all(self._everything, answers).certain()
                for letter in letters:
                    if letter in certain and letter in tried:
                        return ProofByList(answers, letter, self._unmarked[letter])
        # That a letter is out is no news to a player who has never tried it.
        telling = [letter for letter in letters if self._unmarked[letter] or letter in tried]
        return ProofByList(None, telling[0], self._unmarked[telling[0]]) if telling else None


def _tiles(word: str) -> set[_Tile]:
    return {(letter, word.count(letter, 0, place)) for place, letter in enumerate(word)}
