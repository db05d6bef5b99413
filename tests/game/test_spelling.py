"""Near misses and hints at a spelling word."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from jotto_p2p.game.hints import GoodGuess
from jotto_p2p.game.puzzle import Puzzle
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.spelling import GAP, near_miss, next_hint, shown


def puzzle(word, *guesses, hints=()):
    return Puzzle(1, None, replace(CLASSIC, length=len(word)), "", word, guesses, hints)


@pytest.mark.parametrize(
    ("guess", "word", "gaps"),
    [
        ("seperate", "separate", "sep_rate"),
        ("febuary", "february", "feb_uary"),
        ("histery", "history", "hist_ry"),
        ("necesary", "necessary", "neces_ary"),
        ("baok", "book", "b_ok"),
        ("nesesary", "necessary", "ne_es_ary"),
        ("nesesery", "necessary", None),
        ("cot", "cat", "c_t"),
        ("lxxp", "lamp", None),
        ("ax", "ox", None),
        ("cat", "cat", None),
        ("tac", "cat", None),
    ],
)
def test_a_near_miss_is_shown_the_word_with_gaps(guess, word, gaps):
    assert near_miss(guess, word) == gaps


@cache
def in_order(one, other):
    """The length of their longest common subsequence."""
    if not one or not other:
        return 0
    if one[0] == other[0]:
        return 1 + in_order(one[1:], other[1:])
    return max(in_order(one[1:], other), in_order(one, other[1:]))


@given(st.text("abc", min_size=1, max_size=7), st.text("abc", min_size=2, max_size=7))
def test_near_means_all_but_two_letters_in_order_and_more_than_half(guess, word):
    guess = guess[: len(word)]
    right = in_order(guess, word)
    gaps = near_miss(guess, word)
    assert bool(gaps) == (len(word) - right in (1, 2) and 2 * right > len(word))
    if gaps:
        assert all(c in (GAP, letter) for c, letter in zip(gaps, word, strict=True))
        assert in_order(guess, gaps.replace(GAP, "")) == right == len(word) - gaps.count(GAP)


def with_every_hint(begun):
    while hint := next_hint(begun):
        begun = replace(begun, hints=(*begun.hints, (0, hint)))
    return shown(begun)


@pytest.mark.parametrize(
    ("word", "guesses", "in_sight"),
    [
        ("necessary", [], "neces____"),
        ("lamp", [], "la__"),
        ("ox", [], "o_"),
        ("separate", ["seperete"], "separ_te"),
        ("separate", ["seperate"], "sep_rate"),
        ("lemon", ["melno"], "lemo_"),
    ],
)
def test_hints_show_the_first_gaps_up_to_half_of_the_word_and_never_the_last(
    word, guesses, in_sight
):
    assert with_every_hint(puzzle(word, *guesses)) == in_sight


def test_what_a_near_miss_showed_stays_after_a_worse_guess():
    assert shown(puzzle("separate", "seperate", "cat")) == "sep_rate"


def test_the_hints_of_an_earlier_release_count_and_show_no_letter():
    old = (0, "Try DAZEDNESS."), (0, GoodGuess("dazedness", fits=True, splits_well=True))
    assert shown(puzzle("necessary", hints=old)) == GAP * 9
    assert with_every_hint(puzzle("necessary", hints=old)) == "nec______"
