"""Telling the host what a word file gave, and what it didn't. Nothing is dropped unseen."""

from jotto_p2p.core import limits
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.grammar import counted
from jotto_p2p.wordfiles.limits import WORDS_SHOWN
from jotto_p2p.wordfiles.opening import Role
from jotto_p2p.wordfiles.quoting import quoted, some_of
from jotto_p2p.wordfiles.reader import WordFile
from jotto_p2p.wordfiles.tally import Sample, Tally

_FIRST_WORDS = 12  # Of a list that is too long to show whole.
_FIRST_LEFT_OUT = 3
_WHY_LEFT_OUT = {
    "length": "of other lengths",
    "unplayable": "with a letter that can't be played",
    "not_letters": "with more than letters",
    "repeated": "repeated",
    "not_named": "with letters that --letters doesn't name",
    "script": "with letters of another script",
}


def for_a_game(file: WordFile, role: Role, tally: Tally, in_full: bool, hidden: bool) -> list[str]:
    """With `hidden`, no word is given away. `in_full` adds why the others were left out."""
    words = list(tally.words)
    taken = _taken(file, role, words, _some(words, len(words), _FIRST_WORDS))
    if hidden:
        taken = f"Took {counted(len(words), 'word')} from {file.name}."
    notices = [taken, *file.notices(hidden), *_unread(file, tally, all_named=False, hidden=hidden)]
    if not in_full:
        if count := tally.count_left_out:
            first = [word for sample in tally.left_out.values() for word in sample.first]
            notices.append(f"Left out: {_named(_some(first, count), count)}.")
        return notices
    if (odd := tally.left_out["not_letters"]).count:
        notices.append(_left_out_for("not_letters", _some(odd.first, odd.count), odd.count))
    if tally.counts_by_reason:
        notices.append(how_many_left_out(tally.counts_by_reason))
    if 0 < (capitals := sum(tally.words.values())) < len(words):
        notices.append(f"Written with a capital, so perhaps names: {capitals:,} of those taken.")
    return notices


def for_solving(file: WordFile, tally: Tally) -> list[str]:
    """A teacher checks every word, so all are named. They come last, as they may fill a screen."""
    words = list(tally.words)
    return [*file.notices(), *why_not_solved(file, tally), _taken(file, "solve", words, words)]


def why_not_solved(file: WordFile, tally: Tally) -> list[str]:
    left_out = [
        _left_out_for(why, sample.first, sample.count)
        for why, sample in tally.left_out.items()
        if sample.count
    ]
    return [*_unread(file, tally, all_named=True, hidden=False), *left_out]


def how_many_left_out(counts: dict[str, int]) -> str:
    parts = [f"{count:,} {_WHY_LEFT_OUT[why]}" for why, count in counts.items()]
    return f"Left out: {', '.join(parts)}."


def _taken(file: WordFile, role: Role, words: list[str], first: list[str]) -> str:
    taken = counted(len(words), "secret" if role == "secrets" else "word")
    if role == "solve":
        taken += " to solve"
    elif len(set(map(len, words))) == 1:
        taken += f" of {len(words[0])} letters"
    shown = ", ".join(Alphabet(word).upper(word) for word in first)
    if len(words) > len(first):
        return f"Took {taken} from {file.name}. The first are {shown}."
    return f"Took {taken} from {file.name}: {shown}."


def _unread(file: WordFile, tally: Tally, all_named: bool, hidden: bool) -> list[str]:
    """The lines that gave no word, and those that had more than their word."""
    noun = "line" if file.column and file.column.number else "item"

    def lines_of(sample: Sample) -> str:
        first = sample.first if all_named else _some(sample.first, sample.count)
        return some_of(map(quoted, first), sample.count)

    notices = []
    if (wordless := tally.without_a_word).count:
        notices.append(f"{counted(wordless.count, noun)} gave no word: {lines_of(wordless)}.")
    if (cut := tally.cut_short).count:
        said = f"Only the first word was taken from {counted(cut.count, noun)}"
        notices.append(f"{said}." if hidden else f"{said}: {lines_of(cut)}.")
    return notices


def _left_out_for(why: str, words: list[str], count: int) -> str:
    reason = _WHY_LEFT_OUT[why]
    if why == "length":
        reason = f"with fewer than {limits.LENGTHS[0]} letters or more than {limits.LENGTHS[-1]}"
    return f"Left out, {reason}: {_named(words, count)}."


def _named(words: list[str], count: int) -> str:
    return some_of([word[:30] for word in words], count)


def _some(first: list[str], count: int, if_many: int = _FIRST_LEFT_OUT) -> list[str]:
    return first if count <= WORDS_SHOWN else first[:if_many]
