"""Hints."""

from collections.abc import Iterable

from jotto_p2p.coach import kinds
from jotto_p2p.core.control.parts import GivenHint
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.grammar import counted, listed

_ASK_AGAIN = "A second hint names one."


def say_hints(given: kinds.Hints, alphabet: Alphabet) -> tuple[GivenHint, ...]:
    return tuple(GivenHint(made, say_hint(hint, alphabet)) for made, hint in given)


def say_hint(hint: kinds.Hint | str, alphabet: Alphabet) -> str:
    match hint:
        case kinds.Nudge():
            return f"{_how_many(hint)} {_pointer(hint, alphabet)}"
        case kinds.ProofBySums():
            return say_proof(hint, alphabet)
        case kinds.ProofByList():
            return _by_list(hint, alphabet)
        case kinds.GoodGuess():
            return f"Try {alphabet.upper(hint.word)}. {_why_good(hint)}"
        case kinds.ForAChild():
            return _for_a_child(hint, alphabet)
        case kinds.LetterShown(place):
            return f"Letter {place} is shown at the top."
        case str():
            return hint


def _for_a_child(hint: kinds.ForAChild, alphabet: Alphabet) -> str:
    match hint.advice:
        case kinds.WrongMark():
            return "One of your marks is wrong. Can you find it?"
        case kinds.WorthTesting(letters):
            return (
                f"Try a word with {listed(map(alphabet.upper, letters), 'or')} in it. {_ASK_AGAIN}"
            )
        case kinds.StartsWith(letter):
            return f"Try a word that starts with {alphabet.upper(letter)}. {_ASK_AGAIN}"
        case kinds.GoodGuess(word):
            return f"Try the word {alphabet.upper(word)}."


def _how_many(nudge: kinds.Nudge) -> str:
    first = nudge.likely or nudge.others
    fit = "fits" if first == 1 else "fit"
    if nudge.likely and nudge.others:
        return f"{counted(first, 'likely word')} {fit}, and {counted(nudge.others, 'other')}."
    return f"{counted(first, 'word')} {fit}."


def _pointer(nudge: kinds.Nudge, alphabet: Alphabet) -> str:
    only_the_likely = nudge.likely and nudge.others
    match nudge.pointer:
        case kinds.WrongMark():
            return "One of your marks can't be right. Can you see which?"
        case kinds.LookAgain(guesses, letters):
            again = listed(map(alphabet.upper, guesses))
            all_ = "all " if [letters] == [len(guess) for guess in guesses] else ""
            return f"Look again at {again}: you can be sure of {all_}{counted(letters, 'letter')}."
        case kinds.WorthTesting(letters):
            return f"Next, find out if it has {listed(map(alphabet.upper, letters), 'or')}."
        case kinds.SameLetters():
            words = "The likely ones" if only_the_likely else "They"
            return f"{words} all use the same letters."
        case kinds.StartsWith(letter):
            word = "The likely one" if only_the_likely else "It"
            return f"{word} starts with {alphabet.upper(letter)}."


def _why_good(hint: kinds.GoodGuess) -> str:
    if not hint.fits:
        return "It can't be the word, but it tells apart the words that could be."
    if hint.splits_well:
        return "It fits every answer so far, and splits the rest well."
    return "It fits every answer so far."


def say_proof(proof: kinds.ProofBySums, alphabet: Alphabet) -> str:
    said = [f"{_got(proof.counts, alphabet)}."]
    if proof.differences:
        said.append(_change(proof.counts, *proof.differences, alphabet))
    proved = in_and_out(proof.proved, alphabet)
    if proof.given:
        said.append(f"We know that {in_and_out(proof.given, alphabet)}. So {proved}.")
    else:
        said.append(f"So {proved}.")
    for letter in sorted(letter for letter, is_in in proof.proved.items() if is_in):
        if (times := max(guess.count(letter) for guess in proof.counts)) > 1:
            said.append(f"The word has {alphabet.upper(letter)} at least {times} times.")
    return " ".join(said)


def _change(
    counts: dict[str, int], dropped: list[str], added: list[str], alphabet: Alphabet
) -> str:
    """What changed from the first guess to the second, and what that did to the answer."""
    (first, before), (second, after) = counts.items()

    def named(letters: list[str], other_guess: str) -> str:
        once = sorted(alphabet.upper(c) for c in letters if c not in other_guess)
        again = sorted(f"an extra {alphabet.upper(c)}" for c in letters if c in other_guess)
        return listed(once + again)

    effect = "made no difference"
    if after != before:
        effect = f"{'gained' if after > before else 'lost'} {abs(after - before)}"
    change = f"from {named(dropped, second)} to {named(added, first)}"
    return f"Ignoring order, the only change is {change}, and it {effect}."


def _by_list(proof: kinds.ProofByList, alphabet: Alphabet) -> str:
    [(letter, is_in)] = proof.proved.items()
    such = f"{'without' if is_in else 'with'} {alphabet.upper(letter)}"
    proved = in_and_out(proof.proved, alphabet)
    if proof.counts is None:
        return f"No possible secret {such} fits all your answers, so {proved}."
    return f"{_got(proof.counts, alphabet)}. No possible secret {such} fits that, so {proved}."


def _got(counts: dict[str, int], alphabet: Alphabet) -> str:
    return listed(f"{alphabet.upper(guess)} got {count}" for guess, count in counts.items())


def in_and_out(known: dict[str, bool], alphabet: Alphabet) -> str:
    clauses = []
    for side, is_in in (("in", True), ("out", False)):
        if letters := [letter for letter in known if known[letter] is is_in]:
            verb = "is" if len(letters) == 1 else "are"
            clauses.append(f"{_letters(letters, alphabet)} {verb} {side}")
    return (", and " if len(known) > 2 else " and ").join(clauses)


def _letters(letters: Iterable[str], alphabet: Alphabet) -> str:
    return listed(sorted(map(alphabet.upper, letters)))
