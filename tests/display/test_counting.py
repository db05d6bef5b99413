"""The sheet's counting, against brute force and against a few games worked by hand."""

from random import Random

import pytest

from jotto_p2p.core.game.letters import A_TO_Z, Alphabet
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import Score, score
from jotto_p2p.display.count import Clash, clash_with_marks, count
from tests.support.counting import as_typed, scores_possible, starts_meant, vectors


def counted(vector, typed=None):
    return count(typed or vector.typed, vector.answers, vector.rules, vector.alphabet)


def against(secret, guess, typed, alphabet=A_TO_Z):
    return count(typed, [(guess, score(guess, secret, True))], CLASSIC, alphabet)


def test_a_row_disagrees_just_when_no_word_that_could_be_meant_gives_its_answer():
    kinds = set()
    for vector in vectors():
        starts = starts_meant(vector)
        for (guess, said), row in zip(vector.answers, counted(vector).rows, strict=True):
            possible = scores_possible(vector, guess, starts)
            assert (row.clash is None) == bool(possible & {said, said.count}), (vector, guess)
            if row.clash:
                counts = {each if isinstance(each, int) else each.count for each in possible}
                check_what_is_said(row.clash, counts, said, is_itself=guess in starts)
                kinds.add(row.clash.kind)
    assert kinds == {"exactly", "at-least", "at-most", "places", "itself"}


def check_what_is_said(clash, counts, said, is_itself):
    is_true = {
        "exactly": counts == {clash.would} != {said.count},
        "at-least": min(counts) == clash.would > said.count,
        "at-most": max(counts) == clash.would < said.count,
        "places": said.count in counts and said.placed is not None,
        "itself": is_itself,
    }
    assert is_true[clash.kind], (clash, counts, said)


def test_the_true_word_is_never_ruled_out_nor_any_part_of_it():
    chance = Random(2)
    for vector in vectors():
        keys = as_typed(vector.secret, chance)
        some = "".join(chance.sample(vector.secret, chance.randrange(1, len(vector.secret))))
        for typed in (as_typed(some, chance), *(keys[:end] for end in range(1, len(keys) + 1))):
            assert not counted(vector, typed).clashes, (vector, typed)
        assert counted(vector, vector.secret).word == "agrees"


def test_a_word_is_said_to_agree_only_if_it_would_give_every_answer():
    for vector in vectors():
        placement = vector.rules.placement
        fits = all(score(guess, vector.typed, placement) == said for guess, said in vector.answers)
        is_full = len(vector.typed) == vector.rules.length
        assert (counted(vector).word == "agrees") == (fits and is_full)


def test_true_marks_are_never_flagged():
    chance = Random(3)
    for vector in vectors():
        letters = chance.sample(vector.letters, chance.randint(0, len(vector.letters)))
        marks = {c: "circled" if c in vector.secret else "crossed" for c in letters}
        assert not any(clash_with_marks(*answer, marks) for answer in vector.answers)


@pytest.mark.parametrize(
    ("guess", "typed", "clash"),
    [
        ("misty", "st", Clash("at-least", 2)),
        ("horse", "annex", Clash("exactly", 1)),
        ("faker", "mis", Clash("at-most", 2)),
        ("faker", "mi", None),
        ("pager", "gaper", Clash("places", 5)),
        ("horse", "horse", Clash("itself", 5)),
    ],
)
def test_what_a_row_would_get(guess, typed, clash):
    assert against("grape", guess, typed).rows[0].clash == clash


@pytest.mark.parametrize(
    ("typed", "lit"), [("s", "S...."), ("ss", "S.S.."), ("ysx", "S...Y"), ("aa", ".A...")]
)
def test_letters_light_up_one_for_one(typed, lit):
    (row,) = against("grape", "sassy", typed).rows
    assert row.lit == tuple(tile != "." for tile in lit)


def test_a_word_that_fits_only_with_accents_isnt_simply_said_to_agree():
    swedish = Alphabet("abcdefghijklmnopqrstuvwxyzåäö")
    found = against("stänk", "häxor", "stank", swedish)
    assert found.word == "needs-accents" and found.rows[0].lit[1]
    assert against("stank", "häxor", "stänk", swedish).word == "disagrees"


@pytest.mark.parametrize(("typed", "word"), [("", None), ("gr", "unfinished"), ("grapes", None)])
def test_only_letters_that_fit_in_a_word_are_counted(typed, word):
    found = against("grape", "horse", typed)
    assert (found and found.word) == word


@pytest.mark.parametrize(
    ("circled", "crossed", "clash"),
    [
        ("sa", "", None),
        ("say", "", Clash("circled", 3)),
        ("", "ay", None),
        ("", "sa", Clash("crossed", 1)),
        ("", "s", None),
    ],
)
def test_a_circled_letter_counts_once_and_every_tile_that_is_left_counts(circled, crossed, clash):
    marks = dict.fromkeys(circled, "circled") | dict.fromkeys(crossed, "crossed")
    assert clash_with_marks("sassy", Score(2), marks) == clash
