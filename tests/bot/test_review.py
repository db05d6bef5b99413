from random import Random

import pytest
from msgspec.structs import replace

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.review import PlayerGuesses, Reviewer, mean_skill
from jotto_p2p.game.rules import CLASSIC, SEATS
from jotto_p2p.game.scoring import score
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.turn import Turn
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.audit import audit
from jotto_p2p.log.verdict import guesses_of
from jotto_p2p.ui.review import review
from protocol import make_vectors

STANDARD = standard_list(5)
REVIEWER = Reviewer(Terms(CLASSIC, STANDARD))


def player(guesses, secret="pears", last=False, name="ana"):
    scored = [(guess, score(guess, secret, True)) for guess in guesses.split()]
    turns = [Turn(n, guess, said, said) for n, (guess, said) in enumerate(scored, 1)]
    return PlayerGuesses(name, turns, last)


def steps(*arguments, **options):
    return list(REVIEWER.steps(player(*arguments, **options)))


def test_the_counts_are_those_of_filtering_the_list():
    words = STANDARD.words
    for step in steps("horse chunk parse"):
        assert len(step.before) == len(words)
        words = [word for word in words if score(step.guess.word, word, True) == step.said]
        assert step.after == len(words)


def test_skill_is_the_same_whatever_the_luck():
    (lucky,), (unlucky,) = steps("horse", "shore"), steps("horse", "pleat")
    assert lucky.skill == unlucky.skill and lucky.luck > 5 > 0 > unlucky.luck


def test_a_poor_guess_is_shown_a_better_everyday_word_which_itself_scores_well():
    (poor,) = steps("fuzzy")
    assert poor.skill < 70 and poor.better.word in vocabulary.common(5, vocabulary.EVERYDAY)
    (good,) = steps(poor.better.word)
    assert good.skill > 95 and good.better is None


def test_with_one_word_left_only_that_word_is_good():
    *_, wasted, found = steps("parse wells pears")
    assert (wasted.skill, wasted.better.word, found.skill) == (0, "pears", 100)


def test_only_the_chance_of_a_hit_counts_in_a_last_guess():
    *_, probe = steps("sills thumb", "pills", last=True)
    assert probe.skill == 0 and probe.better.word in probe.before.words()
    *_, miss = steps("sills fills", "pills", last=True)
    assert (miss.skill, miss.better) == (100, None)
    assert steps("sills fills", "pills")[-1].skill < 100


def test_skills_has_a_mean_for_each_player():
    first, *_ = steps("parse")
    players = [player("parse wells"), player(""), player("parse")]
    assert [mean_skill(Terms(CLASSIC, STANDARD), each) for each in players] == [
        round(first.skill / 2),
        None,
        first.skill,
    ]


@pytest.mark.parametrize("charts", [True, False])
async def test_it_says_why_and_ends_with_one_thing_to_do(charts):
    players = [player("fuzzy parse wells pears")]
    (page,) = (await review(Terms(CLASSIC, STANDARD), players, "")).pages(charts)
    *reasons, advice = [
        "1. Of 11,427 words, TEARS leaves about 2,936 and FUZZY about 4,931.",
        "3. WELLS was ruled out: PARSE got 5, and would have got 2 against it.",
        "3. Only PEARS still fitted.",
        "Next time, when few words are left, check a guess against every answer.",
    ]
    for number, reason in (each.split(" ", 1) for each in reasons):
        assert any(line.startswith(number) and reason in line for line in page)
    assert page[-1] == advice


@pytest.mark.parametrize("charts", [True, False])
@pytest.mark.parametrize("length", [2, 5, 12])
async def test_ten_poor_guesses_fit_the_screen_and_the_share_gives_nothing_away(length, charts):
    every, random = standard_list(length).words, Random(length)
    words = WordList("some", every[:: len(every) // 100])
    secret, *guesses = random.sample(words.words, 11)
    players = [player(" ".join(guesses), secret, last, "#" * 32) for last in (False, True)]
    rules = replace(CLASSIC, length=length)
    reviewed = await review(Terms(rules, words), players, "Headline")
    pages, share = reviewed.pages(charts), reviewed.lines_to_share(charts)
    assert (len(pages), len(share), share[0]) == (2, 3, "Headline")
    assert not {secret, *guesses} & set(" ".join(share).lower().split())
    for page in (*pages, share):
        assert not charts or (len(page) <= 17 and max(map(len, page)) <= 76)
        assert charts or all(c.isalnum() or c in " .,:'#" for c in "".join(page))


async def test_words_are_shown_in_their_own_alphabet_and_only_secrets_are_counted():
    words = WordList("de", ("blume", "fließ", "grüße", "stoße")).with_secrets(["größe", "grüße"])
    players = [player("stoße größe", "größe")]
    (page,) = (await review(Terms(CLASSIC, words), players, "")).pages(charts=False)
    assert "Only GRÖẞE and GRÜẞE still fitted." in page[2]


@pytest.mark.parametrize(
    "name", ["offer-alone", "count-above-the-length", "wrong-places", "custom-list", "two-letters"]
)
async def test_odd_games_are_reviewed(name):
    referee = audit({"": (make_vectors.FOLDER / f"{name}.jsonl").read_bytes()}).referee
    players = [PlayerGuesses(seat, guesses_of(referee, seat)) for seat in SEATS]
    pages = (await review(referee.terms, players, "")).pages(charts=True)
    text = "\n".join(line for page in pages for line in page)
    assert ("nothing to review" in text) == (name == "offer-alone")
    assert name != "wrong-places" or "An answer was wrong" in text
