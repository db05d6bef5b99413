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
from jotto_p2p.game.letters import A_TO_Z, LETTERS, Alphabet, fold, script_of, scripts_of
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.entries import encode, offer_of
from jotto_p2p.messages import Message, News, Problem
from jotto_p2p.storage.files import read_up_to
from jotto_p2p.text import sanitized_name

Progress = Callable[[Message], None]
_REST_OF_OFFER = 1024  # Bytes, at most, for its names, key, date and signature.


class WordChoice(Struct, frozen=True):
    words: str | None = None  # A path. None is the standard list.
    letters: str | None = None  # The accented letters to keep, or "none". None keeps them all.
    secrets: str | None = None  # A path, or "everyday".


class Loaded(NamedTuple):
    terms: Terms  # A file whose words have one length may have set the game's.
    notices: tuple[Message, ...]


def load_words(
    choice: WordChoice, rules: Rules, *, length_given: bool, progress: Progress = lambda _: None
) -> Loaded:
    if choice.letters is not None and choice.words is None:
        raise UsageError(Problem.LETTERS_NEED_WORDS)
    kept = None if choice.letters is None else _alphabet_with(choice.letters)
    files: dict[str, WordList] = {}
    notices: list[Message] = []
    # The secrets come first, so that a spelling list sets the length and a dictionary follows it.
    for role, path in (("secrets", choice.secrets), ("words", choice.words)):
        if path is not None and (role, path) != ("secrets", "everyday"):
            fixed = length_given or bool(files)
            read = _read(Path(path), role, rules, fixed, kept, progress)
            rules = read.terms.rules
            files[role] = read.terms.words
            notices += read.notices
    words = files.get("words") or standard_list(rules.length)
    if choice.secrets == "everyday":
        words = words.with_secrets(vocabulary.common(rules.length, vocabulary.EVERYDAY))
    elif choice.secrets is not None:
        words = words.with_secrets(files["secrets"].words)
    if files:
        _check(Terms(rules, words), next(iter(files.values())).name)
        letters = words.alphabet.upper(words.alphabet.letters)
        notices.append(Message.of(News.ALPHABET, letters=letters))
    return Loaded(Terms(rules, words), tuple(notices))


def system_dictionaries(folder: Path = Path("/usr/share/dict")) -> list[Path]:
    """Each once, though many have a second name that links to them."""
    paths = {path.resolve() for path in folder.glob("*") if not path.name.startswith("README")}
    return sorted(path for path in paths if path.is_file())


def _alphabet_with(letters: str) -> Alphabet:
    named = unicodedata.normalize("NFC", letters.replace("İ", "i").lower())
    if not re.fullmatch(f"[{LETTERS}, ]+", named):
        raise UsageError(Problem.BAD_LETTERS)
    return Alphabet(filter(str.isalpha, A_TO_Z.letters + named))  # So "none" adds nothing.


def _read(
    path: Path, role: str, rules: Rules, fixed: bool, kept: Alphabet | None, progress: Progress
) -> Loaded:
    from jotto_p2p.game.wordfile import WordFile

    name = sanitized_name(path.name)
    data = read_up_to(path, limits.WORD_FILE_BYTES)
    if len(data) > limits.WORD_FILE_BYTES:
        raise UsageError(Problem.FILE_TOO_BIG, file=path)
    # One emoji would make Python keep the whole text at four bytes a character.
    data = re.sub(rb"\xf0[\x90-\xbf][\x80-\xbf]{2}", b"?", data)
    file = WordFile(
        data, name, lambda done: progress(Message.of(News.READING_FILE, file=name, done=done))
    )
    tally = _Tally(file, name, rules.length, kept)
    if not tally.lengths:
        raise UsageError(Problem.NO_WORDS, file=name)
    [(usual, often)] = tally.lengths.most_common(1)
    if not (fixed or tally.words) and usual in limits.LENGTHS and often >= 0.9 * tally.total:
        rules = replace(rules, length=usual)
        tally = _Tally(file, name, usual, kept)
        file.notices.append(Message.of(News.LENGTH_FROM_FILE, length=usual))
    if not tally.words:
        raise UsageError(Problem.NO_WORD_OF_LENGTH, file=name, length=rules.length, commonest=usual)
    taken = News.SECRETS_TAKEN if role == "secrets" else News.WORDS_TAKEN
    took = Message.of(taken, count=len(tally.words), length=rules.length, file=name)
    words = WordList(name, tuple(sorted(tally.words)))
    return Loaded(Terms(rules, words), (took, *file.notices, *tally.notices()))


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
                raise UsageError(Problem.TOO_MANY_WORDS, file=name, length=length)
        self.total = self.lengths.total()
        different = len(self.words)
        if kept:
            self._keep_only(kept)
        named = len(self.words)
        self._keep_one_script()
        self.left = {
            "length": self.total - self.lengths[length],
            "not_letters": odd,
            "repeated": self.lengths[length] - odd - different,
            "not_named": different - named,
            "script": named - len(self.words),
        }

    def _keep_one_script(self) -> None:
        """A Cyrillic letter in an English word would look right, and score wrongly."""
        letters = "".join(self.words)
        if len(scripts_of(letters)) > 1:
            scripts = Counter(map(script_of, letters))
            [(main, _)] = scripts.most_common(1)
            self.words = {
                w: capital for w, capital in self.words.items() if scripts_of(w) == {main}
            }

    def _keep_only(self, kept: Alphabet) -> None:
        """In a Latin list, the named letters; in another, its own script's plain letters too."""
        latin = 2 * sum(word[0] < "\u0370" for word in self.words) >= len(self.words)
        fits = re.compile(f"[{kept.letters if latin else LETTERS}]+").fullmatch
        self.words = {word: capital for word, capital in self.words.items() if fits(word)}

    def notices(self) -> Iterable[Message]:
        if left := {why: number for why, number in self.left.items() if number}:
            yield Message.of(News.WORDS_LEFT_OUT, counts=left)
        if 0 < (capitals := sum(self.words.values())) < len(self.words):
            yield Message.of(News.CAPITALISED_WORDS, count=capitals)


def _respelt(letter: str, kept: Alphabet) -> str:
    return spelt if (spelt := kept.spell(letter)) in kept.letters else fold(letter)


def _check(terms: Terms, file: str) -> None:
    """Refuse what a guest would, while the host can still be told what to do about it."""
    words = terms.words
    letters = terms.alphabet.letters
    if unsafe := re.search(f"[^{LETTERS}]", letters):
        letter = unicodedata.name(unsafe[0], ascii(unsafe[0]))
        raise UsageError(Problem.UNPLAYABLE_LETTER, letter=letter)
    if len(scripts_of(letters)) > 1:
        raise UsageError(Problem.MIXED_SCRIPTS)
    if len(letters) > limits.LETTERS:
        raise UsageError(Problem.TOO_MANY_LETTERS, count=len(letters))
    if not words.has_a_secret(terms.rules):
        raise UsageError(Problem.NO_LEGAL_SECRET, file=file, length=terms.rules.length)
    offer = offer_of(terms, nonce="", date="", name="", key="")
    too_many = words.custom and len(words) > limits.WORDS
    if too_many or len(encode(offer)) + _REST_OF_OFFER > limits.OFFER_BYTES:
        raise UsageError(Problem.OFFER_TOO_BIG)
