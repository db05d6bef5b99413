"""Sorting a file's words into those that a game can take, and the reasons for leaving the rest."""

import re
import unicodedata
from collections import Counter, defaultdict

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.letters import LETTERS, Alphabet, fold, script_of, scripts_of
from jotto_p2p.wordfiles.limits import WORDS_TO_SOLVE
from jotto_p2p.wordfiles.quoting import DOZEN, some_of
from jotto_p2p.wordfiles.reader import Batch, WordFile

_MOST_NAMED = WORDS_TO_SOLVE


class Sample:
    """A count of some lines or words, and the first of them."""

    def __init__(self) -> None:
        self.count = 0
        self.first: list[str] = []

    def add(self, more: list[str]) -> None:
        self.count += len(more)
        self.first += more[: _MOST_NAMED - len(self.first)]


class Tally:
    def __init__(
        self, file: WordFile, length: int | None, kept: Alphabet | None, most: int = limits.WORDS
    ) -> None:
        """With no `length`, any length will do. With `kept`, all other letters lose accents."""
        self.lengths: Counter[int] = Counter()
        self.words: dict[str, bool] = {}  # Whether each is always written with a capital.
        self.left_out: defaultdict[str, Sample] = defaultdict(Sample)  # By the reason.
        self.without_a_word = Sample()
        self.cut_short = Sample()
        self._wanted = {length} if length else set(limits.LENGTHS)
        for batch in file:
            self._take(batch, kept)
            if len(self.words) > most:
                raise UsageError(_too_many_words(file.name, length), hint="Use a shorter list.")
        self.repeated = self.lengths.total() - self.count_left_out - len(self.words)
        self._keep_playable(file.name)
        if kept:
            self._keep_named(kept)
        self._keep_one_script()

    @property
    def count_left_out(self) -> int:
        """Repeats aren't counted."""
        return sum(sample.count for sample in self.left_out.values())

    @property
    def counts_by_reason(self) -> dict[str, int]:
        counts = {why: sample.count for why, sample in self.left_out.items()}
        return {why: n for why, n in (counts | {"repeated": self.repeated}).items() if n}

    def _take(self, batch: Batch, kept: Alphabet | None) -> None:
        small = batch.small
        if kept:
            small = kept.without_other_accents(small)
        words = small.split("\n") if small else []
        self.lengths.update(map(len, words))
        self.without_a_word.add(batch.without_a_word)
        self.cut_short.add(batch.cut_short)
        other_lengths = []
        not_letters = []
        for as_written, word in zip(batch.written, words, strict=False):
            if not word.isalpha() and not _has_only_letters_and_accents(word):
                not_letters.append(as_written)
            elif len(word) not in self._wanted:
                other_lengths.append(as_written)
            else:
                self.words[word] = self.words.get(word, True) and as_written[0].isupper()
        self.left_out["not_letters"].add(not_letters)
        self.left_out["length"].add(other_lengths)

    def _keep_playable(self, file: str) -> None:
        """A list is refused only when most of its words can't be played."""
        unplayable = re.compile(f"[^{LETTERS}]")
        playable = [word for word in self.words if not unplayable.search(word)]
        if 2 * len(playable) < len(self.words):
            strays = list(dict.fromkeys(unplayable.findall("".join(self.words))))
            if unplayable.search(fold(strays[0])):
                raise UsageError(
                    f"{file} is in a script that can't be played: {_letters(strays)}",
                    hint="A letter must fit one cell and run from left to right. Latin, Greek, "
                    "Cyrillic, Armenian and Georgian can be played.",
                )
            raise UsageError(
                f"most words in {file} have an accent that can't be played: {_letters(strays)}",
                hint="To ignore accents, give the file with --words or --solve, and add --letters "
                "none.",
            )
        self._keep("unplayable", playable)

    def _keep_named(self, kept: Alphabet) -> None:
        """A Latin list keeps only the named letters. Another script keeps its plain letters."""
        if 2 * sum(script_of(word[0]) == "Latin" for word in self.words) >= len(self.words):
            self._keep("not_named", [word for word in self.words if set(word) <= set(kept.letters)])

    def _keep_one_script(self) -> None:
        """A Cyrillic letter in an English word would look right, and score wrongly."""
        letters = "".join(self.words)
        if len(scripts_of(letters)) > 1:
            [(main, _)] = Counter(map(script_of, letters)).most_common(1)
            self._keep("script", [word for word in self.words if scripts_of(word) == {main}])

    def _keep(self, why_not: str, words: list[str]) -> None:
        kept = {word: self.words[word] for word in words}
        self.left_out[why_not].add([word for word in self.words if word not in kept])
        self.words = kept


def _has_only_letters_and_accents(word: str) -> bool:
    return not word.isascii() and all(unicodedata.category(c)[0] in "LM" for c in word)


def _letters(strays: list[str]) -> str:
    """An accent that stands alone is shown on a dotted circle."""
    shown = [f"◌{c}" if unicodedata.category(c)[0] == "M" else c for c in strays[:DOZEN]]
    return some_of(shown, len(strays))


def _too_many_words(file: str, length: int | None) -> str:
    of_length = f" of {length} letters" if length else ""
    return f"{file} has more than {limits.WORDS:,} words{of_length}"
