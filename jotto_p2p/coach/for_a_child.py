"""Hints for the player who has the coach, who may be seven years old."""

from jotto_p2p.coach.hints import what_to_test
from jotto_p2p.coach.kinds import ForAChild, GoodGuess, Hints, StartsWith, WorthTesting, WrongMark
from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.solvers import solver_for
from jotto_p2p.computer.vocabulary import daily_words
from jotto_p2p.core.game.deduction import Answers, Candidates, after_all
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.game.terms import Terms


def hint_for_a_child(
    terms: Terms, answers: Answers, sheet: Sheet, earlier: Hints, is_last_guess: bool = False
) -> ForAChild:
    """After each guess, the first hint names letters and the next a word that could be right.

    At the last guess nothing is left to learn, so the word comes first.
    """
    fitting = after_all(Candidates.at_start(terms.rules, terms.words), answers)
    simplest = _simplest(fitting.words())
    is_first = not is_last_guess and not any(made == len(answers) for made, _ in earlier)
    if is_first and sheet.contradicted(fitting.certain()):
        return ForAChild(WrongMark())
    if is_first:
        letters = what_to_test(fitting.among(simplest), terms)
        if isinstance(letters, WorthTesting):
            return ForAChild(letters)
    word = solver_for(terms.rules, terms.words).plan(simplest, simplest).guess
    if is_first:
        return ForAChild(StartsWith(word[0]))
    return ForAChild(GoodGuess(word, fits=True, splits_well=False))


def _simplest(words: list[str]) -> list[str]:
    """A harder word waits until no simpler one fits. No daily word is a plural or a past tense."""
    sizes = vocabulary.SIMPLE, vocabulary.EVERYDAY, vocabulary.FAMILIAR
    simple, everyday, familiar = (vocabulary.common(len(words[0]), size) for size in sizes)
    for known in (simple.intersection(daily_words()), simple, everyday, familiar):
        if found := [word for word in words if word in known]:
            return found
    return vocabulary.polite(words) or words
