from random import Random

import pytest
from msgspec.structs import replace

from jotto_p2p.coach.review import PlayerGuesses, Reviewer, mean_skill, players_of
from jotto_p2p.computer import vocabulary
from jotto_p2p.core.game.rules import CLASSIC, SEATS
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.verdict import guesses_of
from jotto_p2p.display.review import review
from protocol import make_vectors
from tests.support.coaching import check_a_game, check_a_puzzle
from tests.support.drawing import every_screen
from tests.support.reviews import player

STANDARD = Terms(CLASSIC, standard_list(5))
REVIEWER = Reviewer(STANDARD)


def steps(*arguments, **options):
    return list(REVIEWER.steps(player(*arguments, **options)))


@pytest.mark.parametrize("seed", range(12))
def test_every_sentence_is_true_of_its_puzzle(seed):
    assert check_a_puzzle(seed)["guesses"]


@pytest.mark.parametrize("opponent", ["easy", "2", "medium", "hard", "person"])
def test_every_sentence_is_true_of_its_game(tmp_path, opponent):
    counts = check_a_game(tmp_path, 1, opponent)
    assert counts["reviews"] == (2 if opponent == "person" else 1)


async def said_of(*arguments, **options):
    reviewed = await review(STANDARD, [player(*arguments, **options)], [""])
    return "\n".join(reviewed.in_sentences())


async def test_finding_it_at_once_is_lucky_and_the_game_has_no_label_for_luck():
    summary, _, row, found, *rest = (await said_of("cadet", "cadet", source="daily")).splitlines()
    assert "luck" not in summary and "good luck" in row and "Say that CHANT" in rest[0]
    assert found.strip() == "It was one of 1,510 likely words left."


async def test_a_word_that_was_not_found_is_said_not_to_be():
    assert "not found in 2 guesses" in await said_of("horse chunk")


async def test_a_guess_that_fitted_and_was_marked_down_is_told_why():
    said = await said_of("horse build house plant chant teach acted", "cadet", source="daily")
    assert "This answer leaves 1 likely word: CADET. 1 unlikely word still fits: ACTED." in said
    assert "CADET was a better guess. Both could have been the word, but ACTED was unlikely" in said


async def test_a_vulgar_word_is_counted_and_never_named():
    words = WordList("some", ("bitch", "ditch", "moans", "pitch"))
    reviewed = await review(Terms(CLASSIC, words), [player("moans", "ditch")], [""])
    assert "  This answer leaves 3 words: DITCH, PITCH and 1 more." in reviewed.in_sentences()


def test_skill_is_the_same_whatever_the_luck():
    (lucky,), (unlucky,) = steps("horse", "shore"), steps("horse", "crane")
    assert lucky.skill == unlucky.skill and lucky.luck > 0.9 and unlucky.luck < 0


async def test_nothing_that_is_said_depends_on_the_secret():
    guesses = "horse build house plant chant teach"
    cadet, acted = [await said_of(guesses, word) for word in ("cadet", "acted")]
    assert cadet.replace("The word was CADET", "The word was ACTED") == acted != cadet


def test_a_poor_guess_is_shown_a_better_everyday_word_which_itself_scores_well():
    (poor,) = steps("fuzzy")
    assert poor.skill < 70 and poor.better.word in vocabulary.common(5, vocabulary.FAMILIAR)
    (good,) = steps(poor.better.word)
    assert good.skill > 95 and good.better is None


def test_of_two_daily_words_that_fit_either_is_the_best_guess():
    *_, last = steps("leave stove spree taken acute cheat exact facet", "facet", source="daily")
    assert (len(last.before.fitting), last.skill) == (2, 100)


def test_only_the_chance_of_a_hit_counts_in_a_last_guess():
    *_, probe = steps("sills thumb", "pills", last=True)
    assert probe.skill == 0 and probe.better.word in probe.before.fitting
    *_, miss = steps("sills fills", "pills", last=True)
    assert (miss.skill, miss.better) == (100, None)


def test_skill_has_a_mean_for_each_player():
    first, *_ = steps("parse")
    players = [player("parse wells"), player(""), player("parse")]
    expected = [round(first.skill / 2), None, first.skill]
    assert [mean_skill(STANDARD, each) for each in players] == expected


@pytest.mark.parametrize("length", [2, 5, 12])
async def test_it_fits_any_width_and_the_lines_to_share_give_nothing_away(length):
    every, random = standard_list(length).words, Random(length)
    words = WordList("some", every[:: len(every) // 100])
    secret, *guesses = random.sample(words.words, 11)
    players = [player(" ".join(guesses), secret, last, "#" * 32) for last in (False, True)]
    reviewed = await review(Terms(replace(CLASSIC, length=length), words), players, ["Headline"])
    assert not {secret, *guesses} & set(" ".join(reviewed.lines_to_share(True)).lower().split())
    for width, height in ((40, 10), (80, 22), (120, 44)):
        for screen in every_screen(reviewed, width, height):
            assert len(screen) <= height and max(map(len, screen)) <= width
    assert all(c.isalnum() or c in " .,:;'#" for c in "".join(reviewed.in_sentences()))


async def test_words_are_shown_in_their_own_alphabet_and_only_secrets_are_counted():
    words = WordList("de", ("blume", "fließ", "grüße", "stoße")).with_secrets(["größe", "grüße"])
    reviewed = await review(Terms(CLASSIC, words), [player("blume größe", "größe")], [""])
    assert "  This answer leaves 2 words: GRÖẞE and GRÜẞE." in reviewed.in_sentences()
    assert "any of 2 words" in reviewed.in_sentences()[1]


@pytest.mark.parametrize(
    "name", ["offer-alone", "count-above-the-length", "wrong-places", "custom-list", "two-letters"]
)
async def test_odd_games_are_reviewed(name):
    referee = audit({"": (make_vectors.FOLDER / f"{name}.jsonl").read_bytes()}).referee
    players = [PlayerGuesses(seat, guesses_of(referee, seat)) for seat in SEATS]
    reviewed = await review(referee.terms, players, [""])
    text = "\n".join(reviewed.in_sentences())
    assert all(every_screen(reviewed, 80, 22))
    assert ("nothing to review" in text) == (name == "offer-alone")
    assert name != "wrong-places" or "An answer was wrong" in text


def reviewed_players(game, levels):
    return players_of(game.verdict(), {"host": "Ana", "guest": "Bea"}, levels, {}).values()


def test_only_the_person_is_coached_and_at_a_word_that_the_computer_picked(table):
    (ana,) = reviewed_players(table().begin().play("pears", "horse"), {"guest": "easy"})
    assert (ana.name, ana.source) == ("Ana", "easy")


def test_whoever_guessed_after_the_word_was_found_had_a_last_guess(table):
    ana, bea = reviewed_players(table().begin().play("pears", "horse"), {})
    assert (ana.ends_with_last_guess, bea.ends_with_last_guess) == (False, True)


async def test_a_last_guess_is_told_only_of_a_word_that_could_have_been_right():
    said = await said_of("tears mound stare", "build", last=True)
    assert "It could have been the word, and STARE couldn't." in said


async def test_a_vulgar_word_isnt_named_among_those_that_a_guess_cant_tell_apart():
    async def said_with(word):
        words = WordList("some", tuple(sorted((word, "ditch", "moans", "pitch"))))
        reviewed = await review(Terms(CLASSIC, words), [player("moans", "ditch")], [""])
        return " ".join(reviewed.in_sentences())

    assert "MOANS can't tell DITCH, PITCH and WITCH apart" in await said_with("witch")
    assert "BITCH" not in await said_with("bitch")
