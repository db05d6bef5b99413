"""From the host's choice of files to a game's words, with an account of what was left out."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p import limits
from jotto_p2p.bot import vocabulary
from jotto_p2p.errors import UsageError
from jotto_p2p.game.letters import A_TO_Z, LETTERS, Alphabet, fold
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.entries import encode, offer_of
from jotto_p2p.storage.files import read_up_to
from jotto_p2p.text import counted, harmless_name

Progress = Callable[[str], None]
_SHORTER = "Use a shorter list."
_FEWER = "Name the letters beyond A to Z that you want with --letters, or give --letters none."
_REST_OF_OFFER = 1024  # Bytes, at most, for its names, key, date and signature.


class WordChoice(Struct, frozen=True):
    words: str | None = None  # A path. None is the standard list.
    letters: str | None = None  # The accented letters to keep, or "none". None keeps them all.
    secrets: str | None = None  # A path, or "everyday".


class Loaded(NamedTuple):
    rules: Rules  # A file whose words have one length may have set it.
    words: WordList
    notices: list[str]


def load_words(
    choice: WordChoice, rules: Rules, *, length_given: bool, progress: Progress = lambda _: None
) -> Loaded:
    if choice.letters is not None and choice.words is None:
        raise UsageError("--letters needs --words", "The standard list has only A to Z.")
    kept = None if choice.letters is None else _alphabet_with(choice.letters)
    files: dict[str, WordList] = {}
    notices: list[str] = []
    # The secrets come first, so that a spelling list sets the length and a dictionary follows it.
    for noun, path in (("secret", choice.secrets), ("word", choice.words)):
        if path is not None and (noun, path) != ("secret", "everyday"):
            fixed = length_given or bool(files)
            rules, files[noun], told = _read(Path(path), noun, rules, fixed, kept, progress)
            notices += told
    words = files.get("word") or standard_list(rules.length)
    if choice.secrets == "everyday":
        words = words.with_secrets(vocabulary.common(rules.length, vocabulary.EVERYDAY))
    elif choice.secrets is not None:
        words = words.with_secrets(files["secret"].words)
    if files:
        _check(words, rules, next(iter(files.values())).name)
        notices.append(f"The alphabet is {words.alphabet.upper(words.alphabet.letters)}.")
    return Loaded(rules, words, notices)


def system_dictionaries(folder: Path = Path("/usr/share/dict")) -> list[Path]:
    """Each once, though many have a second name that links to them."""
    paths = {path.resolve() for path in folder.glob("*") if not path.name.startswith("README")}
    return sorted(path for path in paths if path.is_file())


def _alphabet_with(letters: str) -> Alphabet:
    named = unicodedata.normalize("NFC", letters.replace("İ", "i").lower())
    if not re.fullmatch(f"[{LETTERS}, ]+", named):
        raise UsageError("--letters takes letters, or the word none", "Type the letters together.")
    return Alphabet(filter(str.isalpha, A_TO_Z.letters + named))  # So "none" adds nothing.


def _read(
    path: Path, noun: str, rules: Rules, fixed: bool, kept: Alphabet | None, progress: Progress
) -> Loaded:
    from jotto_p2p.game.wordfile import WordFile

    name, data = harmless_name(path.name), read_up_to(path, limits.WORD_FILE_BYTES)
    if len(data) > limits.WORD_FILE_BYTES:
        raise UsageError(f"{path} is over {limits.WORD_FILE_BYTES // 10**6} MB", _SHORTER)
    # One emoji would make Python keep the whole text at four bytes a character.
    data = re.sub(rb"\xf0[\x90-\xbf][\x80-\xbf]{2}", b"?", data)
    file = WordFile(data, name, lambda done: progress(f"Reading {name}: {done:.0%}"))
    tally = _Tally(file, name, rules.length, kept)
    if not tally.lengths:
        raise UsageError(f"{name} is empty, or has no words", "Put one word on each line.")
    [(usual, often)] = tally.lengths.most_common(1)
    if not (fixed or tally.words) and usual in limits.LENGTHS and often >= 0.9 * tally.total:
        rules, tally = replace(rules, length=usual), _Tally(file, name, usual, kept)
        file.notices.append(f"Its words have {usual} letters, so this is a game of {usual}.")
    if not tally.words:
        hint = f"Its commonest length is {usual}. Try another --length."
        raise UsageError(f"{name} has no word of {rules.length} letters", hint)
    took = f"Took {counted(len(tally.words), noun)} of {rules.length} letters from {name}."
    words = WordList(name, tuple(sorted(tally.words)))
    return Loaded(rules, words, [took, *file.notices, *tally.notices()])


class _Tally:
    """Sorts a file's words into those that are taken, and the reasons for leaving the rest."""

    def __init__(
        self, batches: Iterable[tuple[str, str]], name: str, length: int, kept: Alphabet | None
    ) -> None:
        self.lengths: Counter[int] = Counter()
        self.words: dict[str, bool] = {}  # Whether each is always written with a capital.
        odd = 0
        for written, small in batches:
            if kept:
                small = small.translate({ord(c): _respelt(c, kept) for c in set(small)})
            self.lengths.update(map(len, words := small.split("\n")[:-1]))
            for as_written, word in zip(written.split("\n"), words, strict=False):
                if len(word) != length:
                    continue
                if word.isalpha() or all(unicodedata.category(c)[0] in "LM" for c in word):
                    self.words[word] = self.words.get(word, True) and as_written[0].isupper()
                else:
                    odd += 1
            if len(self.words) > limits.WORDS:
                many = f"more than {limits.WORDS:,} words of {length} letters"
                raise UsageError(f"{name} has {many}", _SHORTER)
        self.total, different = self.lengths.total(), len(self.words)
        if kept:
            self._keep_only(kept)
        self.left = {
            "of other lengths": self.total - self.lengths[length],
            "with more than letters": odd,
            "repeated": self.lengths[length] - odd - different,
            "with letters that --letters doesn't name": different - len(self.words),
        }

    def _keep_only(self, kept: Alphabet) -> None:
        """In a Latin list, the named letters; in another, its own script's plain letters too."""
        latin = 2 * sum(word[0] < "\u0370" for word in self.words) >= len(self.words)
        fits = re.compile(f"[{kept.letters if latin else LETTERS}]+").fullmatch
        self.words = {word: capital for word, capital in self.words.items() if fits(word)}

    def notices(self) -> Iterable[str]:
        if left := [f"{number:,} {why}" for why, number in self.left.items() if number]:
            yield f"Left out: {', '.join(left)}."
        if 0 < (capitals := sum(self.words.values())) < len(self.words):
            yield f"Written with a capital, and so perhaps names: {capitals:,} of those taken."


def _respelt(letter: str, kept: Alphabet) -> str:
    return spelt if (spelt := kept.spell(letter)) in kept.letters else fold(letter)


def _check(words: WordList, rules: Rules, name: str) -> None:
    """Refuse what a guest would, while the host can still be told what to do about it."""
    letters = words.alphabet.letters
    if unsafe := re.search(f"[^{LETTERS}]", letters):
        which = unicodedata.name(unsafe[0], "one with no name")
        cause = f"a letter that can't be shown in one cell, from left to right ({which})"
        hint = f"Latin, Greek, Cyrillic, Armenian and Georgian letters can be played. {_FEWER}"
        raise UsageError(f"the words have {cause}", hint)
    if len(letters) > limits.LETTERS:
        cause = f"{len(letters)} different letters, and a game can have {limits.LETTERS}"
        raise UsageError(f"the words have {cause}", _FEWER)
    if not words.has_a_secret(rules):
        cause = f"no word of {rules.length} different letters"
        raise UsageError(f"{name} has {cause}", "Try another --length, or without --distinct.")
    offer = offer_of(rules, words, nonce="", date="", name="", key="")
    too_many = words.custom and len(words) > limits.WORDS
    if too_many or len(encode(offer)) + _REST_OF_OFFER > limits.OFFER_BYTES:
        cause = f"at most {limits.WORDS:,} words, in {limits.OFFER_BYTES // 2**20} MB"
        raise UsageError(f"the words are too many to send: a game holds {cause}", _SHORTER)
