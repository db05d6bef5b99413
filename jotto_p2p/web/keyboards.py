"""The rows of the page's keyboard, as the players of a word list's language know them."""

from collections import Counter
from functools import lru_cache
from math import ceil

from jotto_p2p.core import limits
from jotto_p2p.core.game.letters import A_TO_Z, Alphabet
from jotto_p2p.core.game.words import WordList

_KEYS_IN_A_ROW = 11
_QWERTY = "qwertyuiop asdfghjkl zxcvbnm"
# Each layout, after the letters that speak for it. Of two that do equally well, the earlier wins.
_LAYOUTS = {
    "": _QWERTY,
    "åäö": "qwertyuiopå asdfghjklöä zxcvbnm",  # Swedish and Finnish
    "åæø": "qwertyuiopå asdfghjklæø zxcvbnm",  # Danish and Norwegian
    "äöüß": "qwertzuiopü asdfghjklöä yxcvbnmß",  # German
    "áéíóúñ": "qwertyuiop asdfghjklñ zxcvbnm",  # Spanish
    "àèéìòù": _QWERTY,  # Italian
    "áâãçéêíóôõú": "qwertyuiop asdfghjklç zxcvbnm",  # Portuguese
    "àâçèéêëîïôùûœ": "azertyuiop qsdfghjklm wxcvbn",  # French
    "ąćęłńóśźż": _QWERTY,  # Polish
    "çğıöşü": "qwertyuıopğü asdfghjklşi zxcvbnmöç",  # Turkish
    "áäčďéěíĺľňóôřšťúůýž": "qwertzuiop asdfghjkl yxcvbnm",  # Czech and Slovak
    "áéíóöőúüű": "qwertzuiop asdfghjkl yxcvbnm",  # Hungarian
    "αεηιου": "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",  # Greek
    "аеоыэъё": "йцукенгшщзхъ фывапролджэ ячсмитьбюё",  # Russian
    "аеоіїєґ": "йцукенгшщзхї фівапролджє ячсмитьбюґ",  # Ukrainian
}


@lru_cache(maxsize=limits.LISTS_KEPT)
def key_rows(language: WordList, alphabet: Alphabet) -> list[str]:
    """Letters that the language's layout has no place for go in even rows above it."""
    letters = alphabet.letters
    uses = Counter("" if language.alphabet is A_TO_Z else "".join(language.words))
    telling = max(_LAYOUTS, key=lambda telling: sum(uses[letter] for letter in telling))
    usual = ["".join(c for c in row if c in letters) for row in _LAYOUTS[telling].split()]
    rest = "".join(letter for letter in letters if letter not in _LAYOUTS[telling])
    count = ceil(len(rest) / _KEYS_IN_A_ROW)
    above = [rest[len(rest) * n // count : len(rest) * (n + 1) // count] for n in range(count)]
    return [row for row in above + usual if row]
