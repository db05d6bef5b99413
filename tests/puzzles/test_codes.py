from random import Random

import pytest

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.puzzles.codes import code_of, word_of


def test_a_code_means_the_same_word_in_every_release():
    assert [code_of(word) for word in ("ox", "horse", "championship")] == [
        "NXRK-STYN",
        "9DJB-MYVM",
        "AMQF-528E",
    ]


@pytest.mark.parametrize("length", limits.LENGTHS)
def test_a_code_names_its_word_however_it_is_typed(length):
    words = standard_list(length).words
    for word in (words[0], words[-1], *Random(length).sample(words, 20)):
        code = code_of(word)
        assert word_of(code) == word_of(" ".join(code.lower().replace("-", ""))) == word


def test_no_slip_gives_another_word():
    for word in Random(1).sample(standard_list(5).words, 10):
        code = code_of(word).replace("-", "")
        slips = {code[:n] + c + code[n + 1 :] for n in range(8) for c in ["", *"019ABILOXZ", "22"]}
        slips |= {code[:n] + code[n + 1] + code[n] + code[n + 2 :] for n in range(7)}
        for slip in slips - {code}:
            with pytest.raises(UsageError):
                word_of(slip)


def test_a_word_outside_the_standard_list_has_no_code():
    assert code_of("größe") is code_of("qqqqq") is code_of("a") is None
