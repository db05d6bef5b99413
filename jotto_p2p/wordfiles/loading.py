"""From the host's choice of files to a game's words, with an account of how they were read."""

import re
from collections.abc import Callable
from typing import NamedTuple

from msgspec.structs import replace

from jotto_p2p.computer import vocabulary
from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.letters import LETTERS, Alphabet, in_lower_case, named_letters
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.core.grammar import listed
from jotto_p2p.core.peer.offering import check_one_script, check_terms
from jotto_p2p.wordfiles import notices as word_notices
from jotto_p2p.wordfiles.choice import WordChoice
from jotto_p2p.wordfiles.limits import FEWEST_SECRETS, WORDS_SHOWN, WORDS_TO_SOLVE
from jotto_p2p.wordfiles.opening import Progress, from_any_folder, lists_in, open_files
from jotto_p2p.wordfiles.reader import WordFile
from jotto_p2p.wordfiles.tally import Tally

_CHECK_THE_COLUMN = "If the words are in another column, name it with --column."
PickLength = Callable[[list[str]], int]  # Is given all the words of a list of secrets.


class Loaded(NamedTuple):
    terms: Terms  # A file may have set the length.
    notices: tuple[str, ...]
    to_solve: tuple[str, ...] = ()  # For a room.
    letters: str | None = None  # As `--letters` gave them. A room spells later words by them too.
    of_any_length: WordChoice | None = None  # For a puzzle whose length was picked from its list.


def load_words(
    choice: WordChoice,
    rules: Rules,
    *,
    length_given: bool,
    pick_length: PickLength | None = None,
    in_full: bool = False,
    progress: Progress = lambda _: None,
) -> Loaded:
    """The notices show what was taken from each file, and `in_full` also why the rest wasn't.

    Only a puzzle gives `pick_length`. Its word may be of any length that its list of secrets has,
    and a short list isn't shown, since that could give the word away.
    """
    if choice.letters is not None and choice.words is None and choice.solve is None:
        raise UsageError(
            "--letters needs --words or --solve", hint="The standard list has only A to Z."
        )
    if choice.column is not None and not lists_in(choice):
        raise UsageError(
            "--column needs a word file", hint="Give one with --words, --secrets or --solve."
        )
    kept = None if choice.letters is None else _alphabet_with(choice.letters)
    lists: dict[str, WordList] = {}
    notices: list[str] = []
    files = open_files(choice, progress)
    to_solve = files.pop("solve", None)
    of_any_length = None
    for role, file in files.items():
        fixed = length_given or bool(lists)
        all_lengths = None
        if pick_length and role == "secrets" and not fixed:
            all_lengths, rules = _at_any_length(file, rules, kept, pick_length)
            of_any_length = from_any_folder(choice)
        tally, rules = _tally(file, rules, kept, fixed)
        if role == "secrets" and not (length_given or in_full or pick_length):
            _check_enough_secrets(file, tally, rules.length)
        has_the_word = pick_length is not None and not lists
        hidden = has_the_word and len(tally.words) <= WORDS_SHOWN
        lists[role] = WordList(file.name, tuple(sorted(tally.words)))
        notices += word_notices.for_a_game(file, role, all_lengths or tally, in_full, hidden)
    words = lists.get("words") or standard_list(rules.length)
    if choice.secrets in vocabulary.SIZES:
        words = words.with_secrets(
            vocabulary.common(rules.length, vocabulary.SIZES[choice.secrets])
        )
    elif choice.secrets is not None:
        words = words.with_secrets(lists["secrets"].words)
    if lists:
        check_terms(Terms(rules, words), next(iter(lists.values())).name)
    if lists and (in_full or any(file.encoding_is_a_guess for file in files.values())):
        letters = words.alphabet.upper(words.alphabet.letters)
        notices.append(f"The alphabet is {letters}.")
    loaded = Loaded(Terms(rules, words), tuple(notices), (), choice.letters, of_any_length)
    return _with_words_to_solve(loaded, to_solve, kept) if to_solve else loaded


def _alphabet_with(letters: str) -> Alphabet:
    if not re.fullmatch(f"[{LETTERS}, ]+", in_lower_case(letters, is_turkish=False)):
        raise UsageError(
            "--letters takes letters, or the word none", hint="Type the letters together."
        )
    return named_letters(letters)


def _at_any_length(
    file: WordFile, rules: Rules, kept: Alphabet | None, pick_length: PickLength
) -> tuple[Tally, Rules]:
    tally = Tally(file, None, kept, most=limits.WORDS * len(limits.LENGTHS))
    allowed = [word for word in tally.words if not rules.distinct or len(set(word)) == len(word)]
    return tally, replace(rules, length=pick_length(allowed)) if allowed else rules


def _tally(file: WordFile, rules: Rules, kept: Alphabet | None, fixed: bool) -> tuple[Tally, Rules]:
    """Unless the length is `fixed`, the file may change it."""
    tally = Tally(file, rules.length, kept)
    if not tally.lengths:
        raise _no_words(file)
    [(usual, often)] = tally.lengths.most_common(1)
    has_one_length = usual in limits.LENGTHS and often >= 0.9 * tally.lengths.total()
    if has_one_length and not fixed and not tally.words:
        rules = replace(rules, length=usual)
        tally = Tally(file, usual, kept)
    if tally.words:
        return tally, rules
    if tally.lengths[rules.length]:
        counts = {why: n for why, n in tally.counts_by_reason.items() if why != "length"}
        advice = "Name those letters too." if "not_named" in counts else _CHECK_THE_COLUMN
        raise UsageError(
            f"no word of {rules.length} letters in {file.name} can be played",
            hint=f"{word_notices.how_many_left_out(counts)} {advice}",
        )
    raise UsageError(
        f"{file.name} has no word of {rules.length} letters",
        hint=f"Its commonest length is {usual}. Try another --length.",
    )


def _check_enough_secrets(file: WordFile, tally: Tally, length: int) -> None:
    """A spelling list has many lengths, and a few of its words would make a poor game."""
    kept = len(tally.words)
    if kept < FEWEST_SECRETS and kept < tally.left_out["length"].count:
        lengths = dict(sorted(tally.lengths.items()))
        raise UsageError(
            _few_secrets(file.name, length, lengths),
            hint="Choose one length with --length. In a room, --solve lets everyone solve them "
            "all.",
        )


def _with_words_to_solve(loaded: Loaded, file: WordFile, kept: Alphabet | None) -> Loaded:
    tally = Tally(file, None, kept)
    if len(tally.words) > WORDS_TO_SOLVE:
        raise UsageError(
            f"{file.name} has {len(tally.words):,} words, and a list to solve may have "
            f"{WORDS_TO_SOLVE}",
            hint="Use a shorter list.",
        )
    terms = loaded.terms
    check_one_script(terms.alphabet.letters + "".join(tally.words))
    if not tally.words:
        if why := word_notices.why_not_solved(file, tally):
            raise UsageError(f"no word in {file.name} can be solved", hint=" ".join(why))
        raise _no_words(file)
    notices = *loaded.notices, *word_notices.for_solving(file, tally)
    return loaded._replace(notices=notices, to_solve=tuple(tally.words))


def _few_secrets(file: str, length: int, lengths: dict[int, int]) -> str:
    has = listed(f"{count} of {letters}" for letters, count in lengths.items())
    return f"too few of the words in {file} have {length} letters: it has {has}"


def _no_words(file: WordFile) -> UsageError:
    return UsageError(
        f"{file.name} is empty, or has no words where they were looked for",
        hint=f"Put one word on each line. {_CHECK_THE_COLUMN}",
    )
