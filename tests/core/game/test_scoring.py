from itertools import permutations, product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_p2p.core.game.scoring import Score, can_rearrange, score
from protocol.make_vectors import SIXTY_FOUR

ALPHABETS = ["ab", "abcz", "etaoinshrdlu", "aäá", "иймıi", SIXTY_FOUR]


@pytest.mark.parametrize(
    ("guess", "secret", "count"),
    [
        ("horse", "sills", 1),
        ("sills", "horse", 1),
        ("sassy", "horse", 1),
        ("sassy", "sills", 2),
        ("sills", "sassy", 2),
        ("silly", "sassy", 2),
        ("dread", "added", 4),
        ("dusty", "added", 1),
        ("maxim", "mamma", 3),
        ("stank", "stänk", 4),
        ("война", "воина", 4),
    ],
)
def test_letters_pair_off_one_to_one(guess, secret, count):
    assert score(guess, secret, placement=True) == Score(count)


def test_an_anagram_is_told_what_is_in_place():
    assert score("parse", "pears", placement=True) == Score(5, (1,))
    assert score("least", "steal", placement=True) == Score(5, ())
    assert score("parse", "pears", placement=False) == Score(5)
    assert score("pears", "pears", placement=True) == Score(5, None, solved=True)


@settings(max_examples=200)
@given(st.data(), st.integers(2, 12), st.sampled_from(ALPHABETS))
def test_scoring_agrees_with_crossing_off_letters_on_paper(data, length, alphabet):
    guess, secret = (data.draw(st.text(alphabet, min_size=length, max_size=length)) for _ in "12")
    left = list(secret)
    for letter in guess:
        if letter in left:
            left.remove(letter)
    placed = tuple(at + 1 for at in range(length) if guess[at] == secret[at])
    anagram = not left and guess != secret
    assert score(guess, secret, True) == (
        length - len(left),
        placed if anagram else None,
        guess == secret,
    )


@pytest.mark.parametrize("guess", ["parse", "llama", "mamma", "aab"])
def test_possible_placements_are_those_of_some_rearrangement(guess):
    real = {score(guess, "".join(order), True).placed for order in permutations(guess)}
    for chosen in product([False, True], repeat=len(guess)):
        placed = tuple(at for at, kept in enumerate(chosen, 1) if kept)
        assert can_rearrange(guess, placed) == (placed in real)
