import re
import unicodedata

import pytest
from wcwidth import wcwidth

from jotto_p2p.core.game.letters import A_TO_Z, LETTERS, Alphabet

EVERY_LETTER = re.findall(f"[{LETTERS}]", "".join(map(chr, range(0x10000))))


@pytest.mark.parametrize(
    "letters",
    [
        "abcdeéfghijklmnopqrstuvwxyzåäö",
        "abcdefghijklmnopqrstuvwxyzæøå",
        "aábcdeéfghiíjklmnñoópqrstuúüvwxyz",
        "aäbcdefghijklmnoöpqrsßtuüvwxyz",
        "aąbcćdeęfghijklłmnńoóprsśtuwyzźż",
        "abcçdefgğhıijklmnoöprsştuüvyz",
        "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        "αάβγδεέζηήθιίκλμνξοόπρστυύφχψωώ",
    ],
)
def test_the_order_is_one_that_a_speaker_knows(letters):
    assert Alphabet(sorted(letters)).letters == letters


@pytest.mark.parametrize(
    ("letters", "word", "shown"),
    [("größe", "größe", "GRÖẞE"), ("ıinct", "ıi", "Iİ"), ("ié", "ié", "IÉ"), ("σς", "σς", "Σς")],
)
def test_capitals_keep_letters_apart(letters, word, shown):
    assert Alphabet(letters).upper(word) == shown


def test_every_letter_is_shown_in_one_cell_as_no_other_is_and_can_be_typed():
    alphabet = Alphabet(EVERY_LETTER)
    shown = alphabet.upper(alphabet.letters)
    assert len(set(shown)) == len(shown) == len(EVERY_LETTER)
    for letter in EVERY_LETTER:
        alone = Alphabet(letter)
        capital = alone.upper(letter)
        assert alone.spell(capital) == letter
        for form in (letter, capital):
            assert form.isalpha() and wcwidth(form) == 1
            assert unicodedata.bidirectional(form) == "L"


@pytest.mark.parametrize(
    ("alphabet", "typed", "spelt"),
    [
        (A_TO_Z, "+É -ß 3 Й", "+e -ss 3 й"),
        (Alphabet("aäe"), "-A\u0308É +Å?", "-äe +a?"),
        (Alphabet("ıi"), "Iİi\u0307", "ıii"),
        (Alphabet("еий"), "ЁЙ", "ей"),
    ],
)
def test_typed_text_keeps_the_accents_that_the_alphabet_has(alphabet, typed, spelt):
    assert alphabet.spell(typed) == spelt
