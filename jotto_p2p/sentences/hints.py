"""A puzzle's hints."""

from collections.abc import Iterable

from jotto_p2p.bot import hints
from jotto_p2p.game.deduction import Answers
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.sentences.grammar import listed


def say_hint(hint: hints.Hint, alphabet: Alphabet) -> str:
    match hint:
        case hints.WrongMark():
            return "One of your marks goes against the answers. Can you see which?"
        case hints.LookAgain(guesses):
            again = listed(map(alphabet.upper, guesses))
            return f"Look again at {again}: there is a letter that you can be sure of."
        case hints.WordsFit(1):
            return "Just one word fits. Try your likely letters in different orders."
        case hints.WordsFit(count):
            return f"{count:,} words fit. Test letters that you are unsure of, each once."
        case hints.ProofBySums():
            return _by_sums(hint, alphabet)
        case hints.ProofByList():
            return _by_list(hint, alphabet)
        case hints.NothingProved(beyond_marks):
            more = "beyond those that you have marked" if beyond_marks else "yet"
            return f"The answers prove no letter {more}. Another hint gives a good guess."
        case hints.GoodGuess():
            return f"Try {alphabet.upper(hint.word)}. {_why_good(hint)}"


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
    proved = _in_and_out(proof.proved, alphabet)
    if proof.given:
        return f"{facts}. You know that {_in_and_out(proof.given, alphabet)}, so {proved}."
    return f"{facts}. So {proved}."


def _by_list(proof: hints.ProofByList, alphabet: Alphabet) -> str:
    such = f"{'without' if proof.is_in else 'with'} {alphabet.upper(proof.letter)}"
    proved = _in_and_out({proof.letter: proof.is_in}, alphabet)
    if proof.answers is None:
        return f"No possible secret {such} fits all your answers, so {proved}."
    return f"{_got(proof.answers, alphabet)}. No possible secret {such} fits that, so {proved}."


def _got(answers: Answers, alphabet: Alphabet) -> str:
    return listed(f"{alphabet.upper(guess)} got {said.count}" for guess, said in answers)


def _in_and_out(known: dict[str, bool], alphabet: Alphabet) -> str:
    clauses = []
    for side, is_in in (("in", True), ("out", False)):
        if letters := [letter for letter in known if known[letter] is is_in]:
            verb = "is" if len(letters) == 1 else "are"
            clauses.append(f"{_letters(letters, alphabet)} {verb} {side}")
    return " and ".join(clauses)


def _letters(letters: Iterable[str], alphabet: Alphabet) -> str:
    return listed(sorted(map(alphabet.upper, letters)))
