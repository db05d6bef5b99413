"""How a word could have been worked out: after each guess, every proof that it made possible."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from jotto_p2p.coach.kinds import ProofBySums
from jotto_p2p.coach.proofs import Known, letters_named, proofs
from jotto_p2p.coach.review import Reviewed
from jotto_p2p.core.game.deduction import Answers

_MOST_SHOWN = 3


class Working(NamedTuple):
    """What one answer added to all that could be proved before it."""

    shown: list[ProofBySums]  # Each rests only on earlier guesses' letters, or on one before it.
    unshown: Known  # The letters that its other proofs settle.
    known: Known  # Every letter that is proved by now.


def workings(steps: Sequence[Reviewed]) -> Iterator[Working]:
    """Finding the word proves nothing worth telling, and nor do answers that no word fits."""
    answers = [(step.guess.word, step.said) for step in steps]
    known: Known = {}
    for made, step in enumerate(steps, 1):
        found = [] if step.said.solved or not step.after.legal else _all(answers[:made], known)
        shown = _best(found)
        unshown = _letters_of([proof for proof in found if proof not in shown])
        known = known | _letters_of(found)
        yield Working(shown, unshown, known)


def puts_a_letter_in(proof: ProofBySums) -> bool:
    return any(proof.proved.values())


def _all(answers: Answers, known: Known) -> list[ProofBySums]:
    """Take the shortest proof that there is, and then look again with what it has shown."""
    found: list[ProofBySums] = []
    while possible := list(proofs(answers, known | _letters_of(found))):
        found.append(min(possible, key=letters_named))
    return found


def _best(found: list[ProofBySums]) -> list[ProofBySums]:
    """The proofs to show. One that puts a letter in comes first, after the steps that it needs."""
    shown: list[ProofBySums] = []
    for proof in sorted(found, key=puts_a_letter_in, reverse=True):
        steps = [step for step in _with_its_steps(proof, found) if step not in shown]
        if len(shown) + len(steps) <= _MOST_SHOWN:
            shown += steps
    return shown


def _with_its_steps(proof: ProofBySums, found: list[ProofBySums]) -> list[ProofBySums]:
    steps = [proof]
    needed = set(proof.given)
    for earlier in reversed(found):
        if needed & earlier.proved.keys():
            steps.insert(0, earlier)
            needed.update(earlier.given)
    return steps


def _letters_of(found: list[ProofBySums]) -> Known:
    return {letter: is_in for proof in found for letter, is_in in proof.proved.items()}
