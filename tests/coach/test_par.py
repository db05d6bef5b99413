from msgspec.structs import replace

from jotto_p2p.coach.par import par, total_guesses
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list


def test_par_is_the_same_on_every_machine():
    terms = Terms(CLASSIC, standard_list(5))
    assert [total_guesses(terms, word, 0) for word in ("facet", "fuzzy")] == [311, 241]


def test_a_word_among_many_anagrams_is_harder_without_placement():
    words = standard_list(5)
    assert par(replace(CLASSIC, placement=False), words, "spare") > par(CLASSIC, words, "spare")


def test_the_only_word_has_par_one():
    assert par(CLASSIC, WordList("one", ("horse",)), "horse") == 1
