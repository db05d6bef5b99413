import pytest

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.review import review_steps
from jotto_p2p.game.scoring import score
from jotto_p2p.game.words import standard_list
from jotto_p2p.log.audit import audit
from jotto_p2p.ui.review_report import review
from protocol import make_vectors
from protocol.scribe import Scribe


def steps(*guesses, **secrets):
    log = Scribe(**secrets).started().turns(*guesses)
    return [step for step in review_steps(audit({"": log.data}).referee) if step.turn.by == "host"]


def test_the_counts_are_those_of_filtering_the_list():
    words = standard_list(5).words
    for step in steps("horse", "llama", "chunk", "moist", "parse"):
        assert step.before == len(words)
        words = [word for word in words if score(step.turn.guess, word, True) == step.turn.said]
        assert step.after == len(words)


def test_skill_is_the_same_whatever_the_luck():
    (lucky,), (unlucky,) = steps("horse", guest="shore"), steps("horse", guest="pleat")
    assert lucky.skill == unlucky.skill and lucky.luck > 5 > 0 > unlucky.luck


def test_a_poor_guess_is_shown_a_better_everyday_word_which_itself_scores_well():
    (poor,) = steps("fuzzy")
    assert poor.skill < 70 and poor.better in vocabulary.common(5, vocabulary.EVERYDAY)
    (good,) = steps(poor.better)
    assert good.skill > 95 and good.better is None


def test_with_one_word_left_only_that_word_is_good():
    *_, wasted, found = steps("horse", "llama", "parse", "moist", "crane", "wells", "pears")
    assert (wasted.skill, wasted.better, found.skill) == (0, "pears", 100)


@pytest.mark.parametrize(
    "name", ["offer-alone", "count-above-the-length", "wrong-places", "custom-list", "two-letters"]
)
async def test_odd_games_are_reviewed_and_the_lines_to_paste_give_nothing_away(name):
    referee = audit({"": (make_vectors.FOLDER / f"{name}.jsonl").read_bytes()}).referee
    report = "\n".join(await review(referee, fancy=False))
    assert report.isascii() and ("skill" in report) == (name != "offer-alone")
    assert "pears" not in report.partition("To paste")[2].lower()
