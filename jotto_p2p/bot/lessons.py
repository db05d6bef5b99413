"""What a reviewed game can teach: why a guess fell short, and the habit that cost the most."""

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from jotto_p2p.bot import vocabulary
from jotto_p2p.game.letters import Alphabet
from jotto_p2p.game.scoring import score
from jotto_p2p.text import listed

if TYPE_CHECKING:
    from jotto_p2p.bot.review import Reviewed

_FEW, _SEVERAL = 5, 20  # Words that are worth naming, and that a player could keep in mind.


def remarks(steps: list["Reviewed"], alphabet: Alphabet) -> list[tuple[int, str]]:
    """Guesses' numbers with sentences: the main reason for each, worst first, then the rest."""
    found = [
        (rank, step.skill, at + 1, sentence)
        for at, step in enumerate(steps)
        if _fell_short(step)
        for rank, sentence in enumerate(_reasons(step, steps[:at], alphabet))
    ]
    return [(number, sentence) for _, _, number, sentence in sorted(found)]


def advice(steps: list["Reviewed"]) -> str:
    lost: Counter[str] = Counter()
    for step in filter(_fell_short, steps):
        lost[_habit(step)] += 100 - step.skill
    faultless = "play the same way" if steps[-1].said.solved else "keep going in the same way"
    return f"Next time, {max(lost, key=lost.__getitem__, default=faultless)}."


def _fell_short(step: "Reviewed") -> bool:
    return bool(step.better) or not step.skill


def _reasons(step: "Reviewed", earlier: list["Reviewed"], alphabet: Alphabet) -> Iterator[str]:
    upper, guess, better = alphabet.upper, step.guess, step.better
    ruled_out = f"{upper(guess.word)} was ruled out{_because(guess.word, earlier, alphabet)}."
    if _needed_to_fit(step):
        yield ruled_out
    if better and not step.last and (ours := _about(guess.left)) != _about(better.left):
        yield (
            f"Of {len(step.before):,} words, {upper(better.word)} leaves about "
            f"{_about(better.left)} and {upper(guess.word)} about {ours}."
        )
    if len(step.before) <= _FEW and vocabulary.polite(few := step.before.words()) == few:
        yield f"Only {listed(map(upper, few))} still fitted."
    if not guess.fits and not _needed_to_fit(step) and better and better.fits:
        yield ruled_out


def _needed_to_fit(step: "Reviewed") -> bool:
    """While many words fit, it hardly matters whether a guess is one of them."""
    late = len(step.before) <= _SEVERAL and (not step.better or step.better.fits)
    return not step.guess.fits and (step.last or late)


def _about(words: float) -> str:
    return f"{words:,.0f}" if words >= 10 else f"{words:.2g}"


def _because(word: str, earlier: list["Reviewed"], alphabet: Alphabet) -> str:
    for step in earlier:
        other, said = alphabet.upper(step.guess.word), step.said
        due = score(step.guess.word, word, placement=said.placed is not None)
        if due.solved:
            return ": it had been tried already"
        if due.count != said.count:
            return f": {other} got {said.count}, and would have got {due.count} against it"
        if due != said:
            return f" by which letters of {other} were in place"
    return " as a secret by the rules"


def _habit(step: "Reviewed") -> str:
    guess, better = step.guess, step.better
    if step.last:
        return "make a last guess one that fits every answer"
    if _needed_to_fit(step):
        return "when few words are left, check a guess against every answer"
    if better and len(step.before) <= _SEVERAL:
        return "when a few words fit, guess the letters that tell them apart"
    if better and len(set(guess.word)) < len(set(better.word)):
        return "don't spend a guess on repeated letters while many words fit"
    if len(step.before.certain().keys() & set(guess.word)) > 1:
        return "spend guesses on letters in doubt, not those already settled"
    return "choose letters that about half of the remaining words have"
