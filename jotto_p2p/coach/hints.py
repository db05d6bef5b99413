"""Hints that reason from the answers as a player could. Nothing here is shown the secret.

A proof holds for every legal secret, since a player can't know which of those are likely.
"""

from itertools import combinations

from jotto_p2p.coach.kinds import (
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
from jotto_p2p.coach.proofs import RECENT, counts_of, proofs
from jotto_p2p.coach.suspects import Suspects, WordSource
from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.solvers import solver_for
from jotto_p2p.core.game.deduction import Answers, Candidates, after_all
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.terms import Terms

_LETTERS_TO_TEST = 3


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
    fitting = suspects.fitting.words()
    likely = vocabulary.polite(fitting) or fitting
    if is_last_guess:  # Nothing is left to learn, so only the word itself is of use.
        return GoodGuess(likely[0], fits=True, splits_well=False)
    prover = _Prover(Suspects.given((), terms, source).legal, answers, sheet, earlier)
    step = sum(made == len(answers) for made, _ in earlier)
    if step == 0:
        pointer = prover.pointer() or what_to_test(suspects.fitting, terms)
        return Nudge(len(suspects.likely), suspects.others, pointer)
    if step == 1 and (proof := prover.proof()):
        return proof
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


class _Prover:
    """Finds a letter that is certain, and that the player doesn't know yet."""

    def __init__(self, legal: Candidates, answers: Answers, sheet: Sheet, earlier: Hints) -> None:
        self._legal = legal
        self._answers = answers
        certain = after_all(legal, answers).certain()
        self._wrong = sheet.contradicted(certain)
        known = set(sheet.marks)
        self._pointed_at: list[set[str]] = []  # Before the latest guess.
        for made, given in earlier:
            match given:
                case ProofBySums() | ProofByList():
                    known.update(given.proved)
                case Nudge(pointer=LookAgain(guesses)) if made < len(answers):
                    self._pointed_at.append(set(guesses))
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
        """The proof that the nudge pointed at, if it pointed at one."""
        return (
            self._by_sums(skipping=self._pointed_at)
            or self._by_sums(skipping=[])
            or self._by_the_list()
        )

    def _by_sums(self, skipping: list[set[str]]) -> ProofBySums | None:
        found = proofs(self._answers, self._known)
        return next((proof for proof in found if set(proof.counts) not in skipping), None)

    def _by_the_list(self) -> ProofByList | None:
        """What sums can't show, with the fewest answers that are enough to check it."""
        latest = self._answers[::-1][:RECENT]
        tried = "".join(guess for guess, _ in latest)
        letters = sorted(self._unknown, key=lambda c: (not self._unknown[c], -tried.count(c)))
        for size in (1, 2, 3):
            for answers in combinations(latest, size):
                certain = after_all(self._legal, answers).certain()
                for letter in letters:
                    if letter in certain and letter in tried:
                        return ProofByList(counts_of(answers), {letter: self._unknown[letter]})
        # That a letter is out is no news to a player who has never tried it.
        telling = [letter for letter in letters if self._unknown[letter] or letter in tried]
        return ProofByList(None, {telling[0]: self._unknown[telling[0]]}) if telling else None
