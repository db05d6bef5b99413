import pytest

from jotto_p2p.core.game.letters import A_TO_Z
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.web.keyboards import key_rows


@pytest.mark.parametrize(
    ("words", "start"),
    [
        ("größe küste wärme quarz", "qwertz"),
        ("école fêtes façon zèbre yacht", "azerty"),
        ("město škola řečný zebra", "ertz"),
        ("niños papás rayos tenis", "erty"),
        ("λογοσ ποταμ ερημο", "ερτ"),
        ("цукор їжаки", "цук"),
    ],
)
def test_the_rows_are_those_of_the_lists_language_and_have_every_letter_once(words, start):
    listed = WordList("few", tuple(sorted(words.split())))
    rows = key_rows(listed, listed.alphabet)
    assert any(row.startswith(start) for row in rows)
    assert sorted("".join(rows)) == sorted(listed.alphabet.letters)


def test_english_has_the_usual_three_rows():
    assert key_rows(standard_list(5), A_TO_Z) == ["qwertyuiop", "asdfghjkl", "zxcvbnm"]
