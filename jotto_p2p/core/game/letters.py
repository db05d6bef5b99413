"""A game's alphabet: its order, its capitals, and how typed text is spelt in it.

Only `LETTERS` affects a verdict. The rest may use Python's Unicode tables, since it serves
where text is typed, read from a word file or shown.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache
from string import ascii_lowercase
from typing import Literal

# For a regular expression's [...]: Latin, Greek, Cyrillic, Armenian and Georgian letters. Each
# takes one cell and runs left to right. These ranges are part of the protocol.
LETTERS = (
    r"a-z\u00df-\u00f6\u00f8-\u02af\u02bb-\u02bc\u0390\u03ac-\u03ce\u0430-\u0481\u048a-\u052f"
    r"\u0561-\u0586\u10d0-\u10fa\u1e00-\u1eff"
)

Script = Literal["Latin", "Greek", "Cyrillic", "Armenian", "Georgian"]
# Where each script's part of `LETTERS` starts, from the highest down.
_SCRIPT_STARTS: list[tuple[str, Script]] = [
    ("\u1e00", "Latin"),
    ("\u10d0", "Georgian"),
    ("\u0561", "Armenian"),
    ("\u0430", "Cyrillic"),
    ("\u0390", "Greek"),
    ("", "Latin"),
]

_LATIN = "abcdefghıijklmnopqrstuvwxyzþ"
_NORDIC = "æøåäö"
_CYRILLIC = "абвгґдђѓеёєжзѕиіїйјклљмнњопрстћќуўфхцчџшщъыьэюя"
# What is typed for letters that Unicode doesn't take apart into a letter and an accent.
_STAND_INS = str.maketrans("ıłøđðħґ", "iloddhг") | str.maketrans({"æ": "ae", "œ": "oe"})


def fold(typed: str) -> str:
    """Lower case and without accents, so that `Cafés` is `cafes`."""
    if typed.isascii():
        return typed.lower()
    letters = unicodedata.normalize("NFKD", typed).casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def in_lower_case(text: str, is_turkish: bool) -> str:
    """Words as a list spells them, with all their accents."""
    text = unicodedata.normalize("NFKC", text)
    if is_turkish:
        text = text.replace("I", "ı")
    # Greek's two small sigmas have one capital, and so must score as one letter.
    return text.replace("İ", "i").lower().replace("ς", "σ")


@cache
def bare(letter: str) -> str:
    """What is typed for a letter on a keyboard that lacks it."""
    return fold(letter).translate(_STAND_INS)


def script_of(letter: str) -> Script | None:
    """A letter's script, or None for the two apostrophes that several scripts use as letters."""
    if letter in "\u02bb\u02bc":
        return None
    return next(script for first, script in _SCRIPT_STARTS if letter >= first)


def scripts_of(letters: Iterable[str]) -> set[Script]:
    return {script for letter in set(letters) if (script := script_of(letter))}


class Alphabet:
    """Some letters, in about the order of their language's dictionaries."""

    def __init__(self, letters: Iterable[str]) -> None:
        self._known = frozenset(letters)
        nordic = _NORDIC if "å" in self._known else ""  # These go last only in Nordic languages.
        order = _LATIN + nordic + _CYRILLIC

        def place(letter: str) -> tuple[int, str, bool, str]:
            base = letter if letter in order else bare(letter)
            return (order + base).index(base[:1]), base, letter != base, letter

        self.letters = "".join(sorted(self._known, key=place))
        self._typeable = self._known.union(*map(bare, self._known))
        # A letter stays small if its capital is two letters, or would pass for another's.
        capitals = {c: c.title() for c in self._known if c.title().lower() == c}
        capitals["ß"] = "ẞ"
        if "ı" in self._known:
            capitals |= {"ı": "I", "i": "İ"}
        capitals = {c: c if big in self._known else big for c, big in capitals.items()}
        self._capitals = str.maketrans({c: c.upper() for c in ascii_lowercase} | capitals)

    def upper(self, word: str) -> str:
        """The word in capitals, with one cell for each letter."""
        return word.translate(self._capitals)

    def can_type(self, spelt: str) -> bool:
        """Whether each letter is one of these, or is typed for one that has an accent."""
        return set(spelt) <= self._typeable

    def spell(self, typed: str) -> str:
        """The text in lower case, composed. An accent goes only if the alphabet lacks it."""
        return "".join(map(self._spell_one, unicodedata.normalize("NFC", typed)))

    def without_other_accents(self, small: str) -> str:
        """Words in lower case, with only the accents that this alphabet has."""
        spelt = {letter: self.spell(letter) for letter in set(small)}
        kept = {ord(c): new if new in self.letters else fold(c) for c, new in spelt.items()}
        return small.translate(kept)

    def _spell_one(self, typed: str) -> str:
        small = "ı" if typed == "I" and "ı" in self._known else typed.lower()
        parts = unicodedata.normalize("NFD", small)
        fewer = (unicodedata.normalize("NFC", parts[0] + accent) for accent in parts[1:])
        plain = fold(typed)
        for letter in (typed, small, *fewer, plain):
            if letter in self._known:
                return letter
        # A ligature, such as the Armenian և, is spelt as its letters.
        return plain if plain.isascii() or self._known.issuperset(plain) else small


A_TO_Z = Alphabet(ascii_lowercase)


def named_letters(named: str) -> Alphabet:
    """A to Z, and the letters that `--letters` names. So "none" adds nothing."""
    return Alphabet(filter(str.isalpha, A_TO_Z.letters + in_lower_case(named, is_turkish=False)))
