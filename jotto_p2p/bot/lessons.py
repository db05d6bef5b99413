"""What a reviewed game can teach: why a guess fell short, and the habit that cost the most."""

from collections import Counter
from collections.abc import Iterator
from enum import Enum, auto

from msgspec import Struct

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.review import Reviewed, Weighed
from jotto_p2p.game.scoring import Score, score

_FEW = 5  # Words that are worth naming.
_SEVERAL = 20  # Words that a player could keep in mind.


class RuledOut(Struct, frozen=True):
    """The guess couldn't be the word. If an earlier guess showed that, `by` is that one."""

    word: str
    by: Reviewed | None = None
    due: Score | None = None  # What the earlier guess would have got against this word.


class LeavesMore(Struct, frozen=True):
    words: int
    guess: Weighed
    better: Weighed


class FewFitted(Struct, frozen=True):
    words: list[str]


Lesson = RuledOut | LeavesMore | FewFitted


class Advice(Enum):
    FIT_THE_LAST_GUESS = auto()
    CHECK_LATE_GUESSES = auto()
    TELL_THE_FEW_APART = auto()
    AVOID_REPEATS = auto()
    AVOID_SETTLED_LETTERS = auto()
    HALVE_THE_WORDS = auto()


def lessons(steps: list[Reviewed]) -> list[tuple[int, Lesson]]:
    """Each with its guess's number: every guess's main lesson, the worst first, then the rest."""
    found = []
    for at, step in enumerate(steps):
        if _fell_short(step):
            for rank, lesson in enumerate(_lessons_of(step, steps[:at])):
                found.append(((rank, step.skill, at), lesson))
    found.sort(key=lambda item: item[0])
    return [(at + 1, lesson) for (_, _, at), lesson in found]


def advice(steps: list[Reviewed]) -> Advice | None:
    lost: Counter[Advice] = Counter()
    for step in filter(_fell_short, steps):
        lost[_advice_for(step)] += 100 - step.skill
    return lost.most_common(1)[0][0] if lost else None


def rounded(words: float) -> float:
    """To whole words, or to two digits where they are few."""
    return round(words) if words >= 10 else round(words, 1)


def _fell_short(step: Reviewed) -> bool:
    return bool(step.better) or not step.skill


def _lessons_of(step: Reviewed, earlier: list[Reviewed]) -> Iterator[Lesson]:
    guess = step.guess
    better = step.better
    if _needed_to_fit(step):
        yield _ruled_out(guess.word, earlier)
    if better and not step.last and rounded(guess.left) != rounded(better.left):
        yield LeavesMore(len(step.before), guess, better)
    if len(step.before) <= _FEW:
        few = step.before.words()
        if vocabulary.polite(few) == few:
            yield FewFitted(few)
    if not guess.fits and not _needed_to_fit(step) and better and better.fits:
        yield _ruled_out(guess.word, earlier)


def _needed_to_fit(step: Reviewed) -> bool:
    """While many words fit, it hardly matters whether a guess is one of them."""
    late = len(step.before) <= _SEVERAL and (not step.better or step.better.fits)
    return not step.guess.fits and (step.last or late)


def _ruled_out(word: str, earlier: list[Reviewed]) -> RuledOut:
    for step in earlier:
        due = score(step.guess.word, word, placement=step.said.placed is not None)
        if due != step.said:
            return RuledOut(word, step, due)
    return RuledOut(word)


def _advice_for(step: Reviewed) -> Advice:
    guess = step.guess
    better = step.better
    if step.last:
        return Advice.FIT_THE_LAST_GUESS
    if _needed_to_fit(step):
        return Advice.CHECK_LATE_GUESSES
    if better and len(step.before) <= _SEVERAL:
        return Advice.TELL_THE_FEW_APART
    if better and len(set(guess.word)) < len(set(better.word)):
        return Advice.AVOID_REPEATS
    if len(step.before.certain().keys() & set(guess.word)) > 1:
        return Advice.AVOID_SETTLED_LETTERS
    return Advice.HALVE_THE_WORDS
