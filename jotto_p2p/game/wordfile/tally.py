"""Sorting a file's words into those that a game can take, and the reasons for leaving the rest."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from jotto_p2p import limits
from jotto_p2p.errors import UsageError
from jotto_p2p.game.letters import LETTERS, Alphabet, script_of, scripts_of
from jotto_p2p.game.wordfile.reader import Batch, WordFile
from jotto_p2p.messages import Problem


class Tally:
    def __init__(
        self, file: WordFile, length: int | None, kept: Alphabet | None, most: int = limits.WORDS
    ) -> None:
        """With no `length`, any will do. With `kept`, every other letter loses its accents."""
        self.lengths: Counter[int] = Counter()
        self.words: dict[str, bool] = {}  # Whether each is always written with a capital.
        self.left_out: Counter[str] = Counter()
        self.some_left_out: list[str] = []  # The first of them, but for repeats.
        self.lines_without_a_word = 0
        self._wanted = {length} if length else set(limits.LENGTHS)
        for batch in file:
            self._take(batch, kept)
            if len(self.words) > most:
                raise UsageError(Problem.TOO_MANY_WORDS, file=file.name, length=length)
        left_out = self.left_out
        of_the_length = sum(self.lengths[each] for each in self._wanted)
        left_out["length"] = self.lengths.total() - of_the_length
        left_out["repeated"] = of_the_length - left_out["not_letters"] - len(self.words)
        self._keep_playable(file.name)
        if kept:
            self._keep_named(kept)
        self._keep_one_script()

    def _take(self, batch: Batch, kept: Alphabet | None) -> None:
        small = batch.small
        if kept:
            small = kept.without_other_accents(small)
        words = small.split("\n") if small else []
        self.lengths.update(map(len, words))
        self.lines_without_a_word += batch.without_a_word
        wanted = self._wanted
        for as_written, word in zip(batch.written, words, strict=False):
            if len(word) not in wanted:
                continue
            if word.isalpha() or all(unicodedata.category(c)[0] in "LM" for c in word):
                self.words[word] = self.words.get(word, True) and as_written[0].isupper()
            else:
                self.left_out["not_letters"] += 1
        pairs = zip(batch.written, words, strict=False)
        self._name(as_written for as_written, word in pairs if word not in self.words)

    def _name(self, left_out: Iterable[str]) -> None:
        self.some_left_out += islice(left_out, limits.WORDS_TO_SOLVE - len(self.some_left_out))

    def _keep_playable(self, file: str) -> None:
        """A list is refused only when most of its words can't be played."""
        unplayable = re.compile(f"[^{LETTERS}]").search
        strays = [found[0] for word in self.words if (found := unplayable(word))]
        if 2 * len(strays) > len(self.words):
            letter = unicodedata.name(strays[0], ascii(strays[0]))
            if unicodedata.name(strays[0], "").startswith("COMBINING"):
                raise UsageError(Problem.UNPLAYABLE_ACCENTS, file=file, letter=letter)
            raise UsageError(Problem.UNPLAYABLE_SCRIPT, file=file, letter=letter)
        self._keep("unplayable", [word for word in self.words if not unplayable(word)])

    def _keep_named(self, kept: Alphabet) -> None:
        """In a Latin list, only the named letters. Another script keeps its plain letters."""
        if 2 * sum(script_of(word[0]) == "Latin" for word in self.words) >= len(self.words):
            self._keep("not_named", [word for word in self.words if set(word) <= set(kept.letters)])

    def _keep_one_script(self) -> None:
        """A Cyrillic letter in an English word would look right, and score wrongly."""
        letters = "".join(self.words)
        if len(scripts_of(letters)) > 1:
            [(main, _)] = Counter(map(script_of, letters)).most_common(1)
            self._keep("script", [word for word in self.words if scripts_of(word) == {main}])

    def _keep(self, why_not: str, words: list[str]) -> None:
        self.left_out[why_not] = len(self.words) - len(words)
        kept = {word: self.words[word] for word in words}
        self._name(word for word in self.words if word not in kept)
        self.words = kept
