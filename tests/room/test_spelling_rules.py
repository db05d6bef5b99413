"""Near misses and hints at a spelling word."""

from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from jotto_p2p.coach.kinds import GoodGuess
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.room.words.spelling import GAP, near_miss, next_hint, shown, too_many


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
    guess = guess[: len(word) + 2]
    right = in_order(guess, word)
    gaps = near_miss(guess, word)
    assert bool(gaps) == (guess != word and len(word) - right <= 2 and 2 * right > len(word))
    extra = too_many(guess, word)
    assert bool(extra) == (right == len(word) < len(guess))
    assert not extra or "".join(c for at, c in enumerate(guess) if at not in extra) == word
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


# Model-written. Brackets hold what the pupil must be shown: a gap, or a letter that is too many.
MISSPELLINGS = {
    "dropped": """
        febuary:feb[r]uary goverment:gover[n]ment enviroment:enviro[n]ment suprise:su[r]prise
        libary:lib[r]ary diffrent:diff[e]rent intrest:int[e]rest choclate:choc[o]late
        wensday:we[d]n[e]sday probly:prob[a][b]ly iland:i[s]land nife:[k]nife rythm:r[h]ythm
        autum:autum[n] sissors:s[c]issors busness:bus[i]ness famly:fam[i]ly vegtable:veg[e]table
        ocasion:oc[c]asion begining:begin[n]ing adress:ad[d]ress realy:real[l]y
        acomodate:ac[c]om[m]odate mispell:mis[s]pell embarass:embar[r]ass""",
    "added": """
        tru[e]ly argu[e]ment ath[e]lete nin[e]th fo[u]rty mischiev[i]ous disast[e]rous
        pron[o]unciation hind[e]rance rememb[e]rance light[e]ning drown[d]ed ex[c]ercise
        privile[d]ge w[h]ent refri[d]gerate com[e]ing us[e]ing lov[e]ing sand[h]wich wid[e]th
        monst[e]rous emp[e]ty fil[u]m[e] chim[e]ney""",
    "doubled": """
        tom[m]orrow nec[c]essary until[l] dis[s]appear dis[s]appoint rec[c]ommend prof[f]essor
        har[r]ass beautiful[l] careful[l] wel[l]come al[l]ways al[l]ready writ[t]ing din[n]ing
        occas[s]ion ban[n]ana im[m]agine op[p]inion ful[l]fil[l] vac[c]uum ap[p]artment
        famil[l]y ban[n]an[n]a person[n]al""",
    "swapped": """
        recieve:rec[ei]ve freind:fr[ie]nd beleive:bel[ie]ve wierd:w[ei]rd thier:th[ei]r
        peice:p[ie]ce acheive:ach[ie]ve feild:f[ie]ld nieghbor:n[ei]ghbor gaurd:g[ua]rd
        becuase:bec[au]se dairy:d[ia]ry gril:g[ir]l peolpe:peo[pl]e litlte:lit[tl]e
        lenght:leng[th] strenght:streng[th] langauge:lang[ua]ge tounge:to[ngu]e
        anwser:an[sw]er buisness:bu[si]ness foriegn:for[ei]gn casaul:cas[ua]l brid:b[ir]d
        perfer:p[re]fer""",
}


def bracketed(marked):
    """The text without its brackets, and the places that they held."""
    text, places, is_inside = "", [], False
    for sign in marked:
        if sign in "[]":
            is_inside = sign == "["
        else:
            places += [len(text)] if is_inside else []
            text += sign
    return text, places


@pytest.mark.parametrize("kind", MISSPELLINGS)
def test_a_misspelling_is_shown_the_right_place(kind):
    cases = MISSPELLINGS[kind].split()
    assert len(cases) == 25
    for case in cases:
        guess, _, marked = case.rpartition(":")
        text, places = bracketed(marked)
        if not guess:
            word = "".join(c for at, c in enumerate(text) if at not in places)
            assert too_many(text, word) == places, case
        else:
            gaps = [at for at, c in enumerate(near_miss(guess, text)) if c == GAP]
            assert gaps == places or (kind == "swapped" and gaps[0] in places), case
