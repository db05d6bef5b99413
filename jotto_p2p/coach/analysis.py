"""All that the coach makes of one player's guesses."""

from typing import NamedTuple

from jotto_p2p.coach.comparison import Edge, edge
from jotto_p2p.coach.kinds import ProofBySums
from jotto_p2p.coach.proofs import letters_named, places_used
from jotto_p2p.coach.review import PlayerGuesses, Reviewed
from jotto_p2p.coach.working import Working, puts_a_letter_in, workings
from jotto_p2p.core.game.scoring import Score


class Lesson(NamedTuple):
    """One row of a review."""

    number: int
    step: Reviewed
    working: Working
    edge: Edge | None  # What the better guess had over this one, apart from a chance to win.


class Quoted(NamedTuple):
    """A guess, as a proof uses it."""

    number: int
    guess: str
    said: Score
    # For each letter: True if it is in, False if out, and None if the proof doesn't settle it.
    letters: list[bool | None]


class Analysis(NamedTuple):
    player: PlayerGuesses
    lessons: list[Lesson]  # At least one.

    @property
    def most_instructive(self) -> Lesson:
        """The row with the best proof. Where there is none, the guess that cost most."""

        def worth(lesson: Lesson) -> tuple[tuple[bool, bool, int], int]:
            best = max(map(_worth_of, lesson.working.shown), default=(False, False, 0))
            return best, -lesson.step.skill

        with_proofs = [lesson for lesson in self.lessons if lesson.working.shown]
        misses = [lesson for lesson in self.lessons if not lesson.step.said.solved]
        return max(with_proofs or misses or self.lessons, key=worth)

    def quoted(self, proof: ProofBySums, lesson: Lesson) -> list[Quoted]:
        """The rows that one of the lesson's proofs uses."""
        latest = {each.step.guess.word: each for each in self.lessons[: lesson.number]}
        return [
            Quoted(
                latest[guess].number,
                guess,
                latest[guess].step.said,
                _settled_by(proof, guess, lesson.working),
            )
            for guess in proof.counts
        ]


def analyse(player: PlayerGuesses, steps: list[Reviewed], placement: bool) -> Analysis:
    lessons = []
    for number, (step, working) in enumerate(zip(steps, workings(steps), strict=True), 1):
        found = None
        if step.better and not step.last:
            found = edge(step.better, step.guess, step.before.fitting, placement)
        lessons.append(Lesson(number, step, working, found))
    return Analysis(player, lessons)


def _worth_of(proof: ProofBySums) -> tuple[bool, bool, int]:
    """A proof from two guesses teaches most, and then one that finds a letter, and a short one."""
    return bool(proof.differences), puts_a_letter_in(proof), -letters_named(proof)


def _settled_by(proof: ProofBySums, guess: str, working: Working) -> list[bool | None]:
    letters: list[bool | None] = []
    for place, is_used in enumerate(places_used(proof, guess)):
        letter = guess[place]
        # That a letter is in says nothing about a second one of its kind.
        is_spare = letter in guess[:place] and working.known.get(letter) is not False
        is_settled = letter in proof.proved or (is_used and not is_spare)
        letters.append(working.known[letter] if is_settled else None)
    return letters
