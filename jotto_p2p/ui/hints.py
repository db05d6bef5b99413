"""A puzzle's hints, each more telling than the last. They are never given the secret."""

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.coach import Coach
from jotto_p2p.game.deduction import Answers, Candidates, after_all
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.words import WordList


def hint(rules: Rules, words: WordList, answers: Answers, sheet: Sheet, step: int) -> str:
    """Blocks for a moment. `step` counts the hints already given since the last guess."""
    everything = Candidates.at_start(rules, words)
    if step < 2:
        coach = Coach(everything, answers, sheet, words.alphabet)
        return coach.letter() if step else coach.nudge()

    from jotto_p2p.bot.solver import solver_for  # Loads NumPy, which a game can do without.

    solver, fitting = solver_for(rules, words), after_all(everything, answers).words()
    likely = vocabulary.likeliest(fitting, words, vocabulary.EVERYDAY)
    guess = solver.plan(likely, sorted({*likely, *solver.suggestible})).guess
    if guess in likely:
        why = "It fits every answer so far" + ", and splits the rest well" * (len(likely) > 2)
    else:
        why = "It can't be the word, but it tells apart the words that could be"
    return f"Try {words.alphabet.upper(guess)}. {why}."
