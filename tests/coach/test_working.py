"""The proofs of a review: which are shown, in what order, and on which row it opens."""

from random import Random

from jotto_p2p.coach.analysis import analyse
from jotto_p2p.coach.hint_text import say_proof
from jotto_p2p.coach.proofs import proofs
from jotto_p2p.coach.review import Reviewer
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.display.review import Review
from jotto_p2p.web.review_state import review_state
from tests.support.reviews import LIKELY, player

TERMS = Terms(CLASSIC, standard_list(5))
REVIEWER = Reviewer(TERMS)
STORY = "horse build house plant chant teach trace cadet"


def analysed(guesses, secret):
    return analysis_of(player(guesses, secret))


def analysis_of(guesses):
    return analyse(guesses, list(REVIEWER.steps(guesses)), placement=True)


def told(lesson):
    return [say_proof(proof, TERMS.alphabet) for proof in lesson.working.shown]


def test_two_guesses_prove_the_letters_in_which_they_differ():
    assert told(analysed("query prune", "pends").lessons[1])[0] == (
        "QUERY got 1 and PRUNE got 3. Ignoring order, the only change is from Q and Y to N and P, "
        "and it gained 2. So N and P are in, and Q and Y are out."
    )


def test_a_second_letter_of_a_kind_is_called_extra_and_isnt_crossed_out():
    analysis = analysed("spear spree", "beach")
    lesson = analysis.lessons[1]
    assert "from A to an extra E, and it lost 1. So A is in." in told(lesson)[0]
    spear, spree = analysis.quoted(lesson.working.shown[0], lesson)
    assert (spear.number, spear.letters) == (1, [None, None, None, True, None])
    assert (spree.number, spree.letters) == (2, [None] * 5)


def test_a_letter_that_is_proved_twice_over_is_said_to_be_and_both_are_lit():
    analysis = analysed("steel steal", "sheep")
    lesson = analysis.lessons[1]
    assert told(lesson)[0].endswith("So E is in and A is out. The word has E at least 2 times.")
    steel, _ = analysis.quoted(lesson.working.shown[0], lesson)
    assert steel.letters == [None, None, True, True, None]


def test_a_proof_comes_after_its_steps_and_the_rest_are_summed_up():
    working = analysed(STORY, "cadet").lessons[5].working
    assert [list(proof.counts) for proof in working.shown] == [
        ["chant", "teach"],
        ["house"],
        ["teach"],
    ]
    assert working.unshown == dict.fromkeys("lpr", False)
    assert working.known == dict.fromkeys("acet", True) | dict.fromkeys("hlnoprsu", False)


def games():
    random, words = Random(1), sorted(LIKELY["2"])
    for _ in range(40):
        secret, *guesses = random.sample(words, 10)
        yield analysed(" ".join(guesses), secret)


def test_each_row_is_worked_to_exhaustion_and_a_letter_that_is_in_is_shown_first():
    rows_with_more = 0
    for analysis in games():
        answers = []
        for lesson in analysis.lessons:
            answers.append((lesson.step.guess.word, lesson.step.said))
            working = lesson.working
            assert not list(proofs(answers, working.known))
            rows_with_more += bool(working.unshown)
            for at, proof in enumerate(working.shown):
                later = working.shown[at + 1 :]
                is_a_step = any(proof.proved.keys() & each.given.keys() for each in later)
                if any(any(each.proved.values()) for each in later):
                    assert any(proof.proved.values()) or is_a_step
    assert rows_with_more > 5


def test_the_winning_guess_and_answers_that_no_word_fits_prove_nothing():
    assert not analysed("cadet", "cadet").lessons[0].working.known
    said = [("horse", Score(0)), ("house", Score(3))]
    turns = [Turn(number, *answer, None) for number, answer in enumerate(said, 1)]
    first, second = analysis_of(player("")._replace(turns=turns)).lessons
    assert first.working.shown and not second.working.shown


def test_it_opens_on_a_proof_from_two_guesses_before_one_from_a_single_guess():
    analysis = analysed("moist query prune", "runup")
    assert analysis.lessons[0].working.shown and analysis.most_instructive.number == 3
    assert analysed("fuzzy moist", "crane").most_instructive.working.shown


def test_with_no_proof_it_opens_on_the_guess_that_cost_most():
    analysis = analysed("leave stove spree taken", "cadet")
    assert not analysis.lessons[-1].working.known
    assert analysis.most_instructive.step.skill == min(each.step.skill for each in analysis.lessons)
    assert analysed("rouse fuzzy", "fuzzy").most_instructive.number == 1


def test_a_proof_that_names_over_twelve_letters_is_too_long_to_give():
    def from_two(first, second, gain):
        answers = [(first, Score(2)), (second, Score(2 + gain))]
        return [proof for proof in proofs(answers, {}) if proof.differences]

    assert from_two("abcdefghi", "abcdefxyz", 3)
    assert not from_two("abcdefghi", "abcdewxyz", 4)


def test_the_page_is_told_each_proof_with_the_rows_that_it_uses():
    told_page = review_state(Review(TERMS, [""], [analysed(STORY, "cadet")]))
    (ana,) = told_page.players
    first, *_ = ana.rows[ana.opens_at].proofs
    assert [(row.number, row.letters) for row in first.rows] == [
        (5, [None, None, None, False, None]),
        (6, [None, True, None, None, None]),
    ]
    assert first.text.endswith("So E is in and N is out.") and "Tap a guess" in told_page.note
    assert "nothing to review" in review_state(Review(TERMS, [""], [])).note
