"""Hints."""

from collections.abc import Iterable

from jotto_p2p.coach import hints
from jotto_p2p.game.deduction import Answers
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.sentences.grammar import counted, listed


def say_hint(hint: hints.Hint, alphabet: Alphabet) -> str:
    match hint:
        case hints.Nudge():
            return f"{_how_many(hint)} {_pointer(hint, alphabet)}"
        case hints.ProofBySums():
            return _by_sums(hint, alphabet)
        case hints.ProofByList():
            return _by_list(hint, alphabet)
        case hints.GoodGuess():
            return f"Try {alphabet.upper(hint.word)}. {_why_good(hint)}"


def _how_many(nudge: hints.Nudge) -> str:
    fit = "fits" if nudge.words == 1 else "fit"
    if nudge.rarer:
        return f"{counted(nudge.words, 'familiar word')} {fit}, and {nudge.rarer:,} rarer."
    return f"{counted(nudge.words, 'word')} {fit}."


def _pointer(nudge: hints.Nudge, alphabet: Alphabet) -> str:
    match nudge.pointer:
        case hints.WrongMark():
            return "One of your marks can't be right. Can you see which?"
        case hints.LookAgain(guesses):
            again = listed(map(alphabet.upper, guesses))
            return f"Look again at {again}: there is a letter that you can be sure of."
        case hints.WorthTesting(letters):
            return f"Test {listed(map(alphabet.upper, letters), 'or')} next."
        case hints.SameLetters():
            return "They all use the same letters, so try another order."
        case hints.StartsWith(letter):
            word = "The familiar one" if nudge.rarer else "It"
            return f"{word} starts with {alphabet.upper(letter)}."


def _why_good(hint: hints.GoodGuess) -> str:
    if not hint.fits:
        return "It can't be the word, but it tells apart the words that could be."
    if hint.splits_well:
        return "It fits every answer so far, and splits the rest well."
    return "It fits every answer so far."


def _by_sums(proof: hints.ProofBySums, alphabet: Alphabet) -> str:
    facts = _got(proof.answers, alphabet)
    if proof.differences:
        one, other = (_letters(letters, alphabet) for letters in proof.differences)
        facts += f", and they differ only in {one} against {other}"
    proved = in_and_out(proof.proved, alphabet)
    if proof.given:
        return f"{facts}. You know that {in_and_out(proof.given, alphabet)}, so {proved}."
    return f"{facts}. So {proved}."


def _by_list(proof: hints.ProofByList, alphabet: Alphabet) -> str:
    such = f"{'without' if proof.is_in else 'with'} {alphabet.upper(proof.letter)}"
    proved = in_and_out({proof.letter: proof.is_in}, alphabet)
    if proof.answers is None:
        return f"No possible secret {such} fits all your answers, so {proved}."
    return f"{_got(proof.answers, alphabet)}. No possible secret {such} fits that, so {proved}."


def _got(answers: Answers, alphabet: Alphabet) -> str:
    return listed(f"{alphabet.upper(guess)} got {said.count}" for guess, said in answers)


def in_and_out(known: dict[str, bool], alphabet: Alphabet) -> str:
    clauses = []
    for side, is_in in (("in", True), ("out", False)):
        if letters := [letter for letter in known if known[letter] is is_in]:
            verb = "is" if len(letters) == 1 else "are"
            clauses.append(f"{_letters(letters, alphabet)} {verb} {side}")
    return " and ".join(clauses)


def _letters(letters: Iterable[str], alphabet: Alphabet) -> str:
    return listed(sorted(map(alphabet.upper, letters)))
