"""Hints that reason from the answers as a player could. Nothing here is shown the secret.

An answer is a sum: of the guess's letters, so many are in the word. A letter is proved when a sum,
or the difference of two, can come out right in only one way. A proof holds for every legal secret,
since a player can't know which of those are likely.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.solver import solver_for
from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.game.deduction import Answers, Candidates, after_all
from jotto_p2p.game.hints import (
    GoodGuess,
    Hint,
    Hints,
    LookAgain,
    Nudge,
    Proof,
    ProofByList,
    ProofBySums,
    SameLetters,
    StartsWith,
    WorthTesting,
    WrongMark,
)
from jotto_p2p.game.levels import WordSource
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.terms import Terms

_Tile = tuple[str, int]  # A letter, and how many of its kind come before it in its word.
_MOST_LETTERS = 12  # A proof that names more is too long to follow.
_LETTERS_TO_TEST = 3
_RECENT = 20  # Answers that are tried in twos and threes.


def hint(
    terms: Terms,
    source: WordSource,
    answers: Answers,
    sheet: Sheet,
    earlier: Hints,
    is_last_guess: bool = False,
) -> Hint:
    """After each guess, each hint is more telling than the last."""
    suspects = Suspects.given(answers, terms, source)
    prover = _Prover(Suspects.given((), terms, source).legal, answers, sheet, earlier)
    step = sum(made == len(answers) for made, _ in earlier)
    if step == 0:
        pointer = prover.pointer() or what_to_test(suspects.fitting, terms)
        return Nudge(len(suspects.likely), suspects.others, pointer)
    if step == 1 and (proof := prover.proof()):
        return proof
    fitting = suspects.fitting.words()
    likely = vocabulary.polite(fitting) or fitting
    if is_last_guess:  # Nothing is left to learn, so only the word itself is of use.
        return GoodGuess(likely[0], fits=True, splits_well=False)
    solver = solver_for(terms.rules, terms.words)
    guess = solver.plan(likely, sorted({*likely, *solver.suggestible})).guess
    return GoodGuess(guess, fits=guess in suspects.legal, splits_well=len(likely) > 2)


def what_to_test(fitting: Candidates, terms: Terms) -> WorthTesting | SameLetters | StartsWith:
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
    """Finds a letter that is certain, and that the player doesn't know yet."""

    def __init__(self, legal: Candidates, answers: Answers, sheet: Sheet, earlier: Hints) -> None:
        self._legal = legal
        self._latest = answers[::-1][:_RECENT]
        certain = after_all(legal, answers).certain()
        self._wrong = sheet.contradicted(certain)
        known = set(sheet.marks)
        self._pointed_at: list[list[str]] = []  # Before the latest guess.
        for made, given in earlier:
            match given:
                case ProofBySums() | ProofByList():
                    known.update(given.proved)
                case Nudge(pointer=LookAgain(guesses)) if made < len(answers):
                    self._pointed_at.append(guesses)
        # A proof builds only on marks that are right, so that a wrong one can't mislead it.
        known.difference_update(self._wrong)
        self._known = {c: is_in for c, is_in in certain.items() if c in known}
        self._unknown = {c: is_in for c, is_in in certain.items() if c not in known}

    def pointer(self) -> WrongMark | LookAgain | None:
        if self._wrong:
            return WrongMark()
        if proof := self._by_sums(skipping=self._pointed_at):
            return LookAgain(list(proof.counts), len(proof.proved))
        return None

    def proof(self) -> Proof | None:
        """That which the nudge pointed at, if it pointed at one."""
        return (
            self._by_sums(skipping=self._pointed_at)
            or self._by_sums(skipping=[])
            or self._by_the_list()
        )

    def _by_sums(self, skipping: list[list[str]]) -> ProofBySums | None:
        proofs = filter(None, map(self._proof_from, self._sums()))
        return next((proof for proof in proofs if list(proof.counts) not in skipping), None)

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
            is_in = self._known.get(letter)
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
        proved = {c: is_in for c, is_in in forced.items() if c in self._unknown}
        given = {tile[0]: is_in for tile, is_in in known.items() if is_in != (tile in present)}

        differences = None
        named = len(given) + len(proved)
        if minus and len(plus) < len(answers[0][0]):
            differences = [c for c, _ in plus], [c for c, _ in minus]
            named += len(plus) + len(minus)
        if not proved or named > _MOST_LETTERS:
            return None
        return ProofBySums(_counts(answers), differences, given, proved)

    def _by_the_list(self) -> ProofByList | None:
        """What sums can't show, with the fewest answers that are enough to check it."""
        tried = "".join(guess for guess, _ in self._latest)
        letters = sorted(self._unknown, key=lambda c: (not self._unknown[c], -tried.count(c)))
        for size in (1, 2, 3):
            for answers in combinations(self._latest, size):
                certain = after_all(self._legal, answers).certain()
                for letter in letters:
                    if letter in certain and letter in tried:
                        return ProofByList(_counts(answers), {letter: self._unknown[letter]})
        # That a letter is out is no news to a player who has never tried it.
        telling = [letter for letter in letters if self._unknown[letter] or letter in tried]
        return ProofByList(None, {telling[0]: self._unknown[telling[0]]}) if telling else None


def _counts(answers: Answers) -> dict[str, int]:
    return {guess: said.count for guess, said in answers}


def _tiles(word: str) -> set[_Tile]:
    return {(letter, word.count(letter, 0, place)) for place, letter in enumerate(word)}
