from jotto_p2p.coach.closeness import STEPS, closeness
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list


def test_the_meter_climbs_from_its_first_step_to_its_last_as_answers_close_in():
    terms = Terms(CLASSIC, standard_list(5))
    guesses = ("build", "horse", "train", "moist", "crane", "clean", "canoe")
    answers = [(guess, score(guess, "ocean", True)) for guess in guesses]
    steps = [closeness(terms, answers[:count]) for count in range(len(answers) + 1)]
    assert steps == sorted(steps) and (steps[0], steps[-1]) == (1, STEPS)
    assert set(steps) - {1, STEPS}
