"""What a reviewed game can teach: how the last few words divided, and which guess cost most."""

from collections import defaultdict
from typing import NamedTuple

from jotto_p2p.bot import vocabulary
from jotto_p2p.coach.review import Reviewed
from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.terms import Terms

FEW = 8  # Words that are worth naming.
_SEVERAL = 20  # Words that a player could keep in mind.
_COSTLY = 90  # A guess with more skill than this isn't worth a lesson.
_MOST_LISTS = 2
_MOST_OTHERS = 3


class Split(NamedTuple):
    guess: str
    groups: list[tuple[Score, list[str]]]  # Each answer that it could get, and from which words.


class FewLeft(NamedTuple):
    number: int  # Of the guess before which they were left.
    words: list[str]
    others: int  # That fitted too, and weren't likely.
    familiar_others: list[str]  # A few of those.
    splits: list[Split]  # By the guess, and then by the better one.


class RuledOut(NamedTuple):
    """An earlier answer showed that a guess couldn't be the word."""

    by: str
    got: Score
    due: Score  # What the earlier guess would have got, had the later one been the word.


class Costliest(NamedTuple):
    number: int
    step: Reviewed
    settled: dict[str, bool]  # Its letters that the answers had proved to be in (True) or out.
    worth_testing: list[str]  # Letters of the better guess that it lacked.
    ruled_out: RuledOut | None


def few_left(steps: list[Reviewed], terms: Terms) -> list[FewLeft]:
    """Where the words were few, and another guess would have done better."""
    found = []
    for number, step in enumerate(steps, 1):
        before = step.before
        words = before.fitting.words() if len(before.fitting) <= FEW else []
        if step.better and len(words) > 1 and vocabulary.polite(words) == words:
            guesses = step.guess.word, step.better.word
            splits = [_split(guess, words, terms.rules.placement) for guess in guesses]
            others = len(before.legal) - len(words)
            found.append(FewLeft(number, words, others, _familiar_others(before, terms), splits))
    return found[:_MOST_LISTS]


def _familiar_others(suspects: Suspects, terms: Terms) -> list[str]:
    """Those that a player may well have thought of."""
    familiar = Suspects.given((), terms, "person").likely
    others = (word for word in suspects.legal.words() if word not in suspects.fitting)
    return vocabulary.polite(word for word in others if word in familiar)[:_MOST_OTHERS]


def long_shots(steps: list[Reviewed]) -> list[str]:
    """Guesses that fitted every answer, and lost skill because they weren't likely."""
    return [
        step.guess.word
        for step in steps
        if step.skill < 100 and not step.said.solved
        if (step.last or len(step.before.fitting) <= _SEVERAL) and not step.guess.fits
        if step.guess.word in step.before.legal
    ]


def gamble(steps: list[Reviewed]) -> Reviewed | None:
    """The guess that found the word, if it has so little skill that a player would ask why."""
    last = steps[-1]
    return last if last.said.solved and last.skill <= _COSTLY and len(steps) > 1 else None


def _split(guess: str, words: list[str], placement: bool) -> Split:
    groups: defaultdict[Score, list[str]] = defaultdict(list)
    for word in words:
        groups[score(guess, word, placement)].append(word)
    return Split(guess, sorted(groups.items(), key=lambda group: (group[0].solved, group[0].count)))


def costliest(steps: list[Reviewed], placement: bool) -> Costliest | None:
    """The guess with the least skill. None if there is nothing particular to say of it."""
    at = min(range(len(steps)), key=lambda at: steps[at].skill)
    step = steps[at]
    if step.skill > _COSTLY or step.said.solved or len(steps) == 1:
        return None
    word = step.guess.word
    ruled_out = _ruled_out(word, steps[:at], placement) if _needed_to_fit(step) else None
    settled = {}
    worth_testing = []
    if not step.last and len(step.before.fitting) > 1:
        certain = step.before.legal.certain()
        settled = {letter: certain[letter] for letter in word if letter in certain}
        worth_testing = _worth_testing(step)
    if not (ruled_out or settled or worth_testing):
        return None
    return Costliest(at + 1, step, settled, worth_testing, ruled_out)


def _worth_testing(step: Reviewed) -> list[str]:
    """Each is in at least a fifth of the words that fitted, and missing from at least a fifth."""
    fitting = step.before.fitting
    new = sorted(set(step.better.word) - set(step.guess.word)) if step.better else []
    return [c for c in new if len(fitting) <= 5 * fitting.having(c) <= 4 * len(fitting)]


def _needed_to_fit(step: Reviewed) -> bool:
    """While many words fit, it hardly matters whether a guess is one of them."""
    late = len(step.before.fitting) <= _SEVERAL and (not step.better or step.better.fits)
    return not step.guess.fits and (step.last or late)


def _ruled_out(word: str, earlier: list[Reviewed], placement: bool) -> RuledOut | None:
    for step in earlier:
        due = score(step.guess.word, word, placement)
        if due != step.said:
            return RuledOut(step.guess.word, step.said, due)
    return None
