"""The nine levels: python -m tests.benchmarks.levels [steps] [ladder]"""

import sys
from itertools import pairwise
from random import Random
from statistics import mean

from jotto_p2p.computer.ladder import FIRST_LEVEL, LevelGame, level_after
from jotto_p2p.computer.levels import LEVELS, number_of
from jotto_p2p.core.game.scoring import score
from tests.benchmarks.strength import everyday, hunt, player, with_margin

SECRETS = 1000
GAMES = 2000
LADDER_GAMES = 200
RESULTS = {100: "won", 50: "tied", 0: "lost"}


def points(one, other, goes_first):
    """What `one` takes from a game, out of 100. Each chooses its own secret."""
    order = (one, other) if goes_first else (other, one)
    targets = {one: other.secret(), other: one.secret()}
    answers = {one: (), other: ()}
    while True:
        for mover, waiter in (order, order[::-1]):
            guess = mover.guess(answers[mover], answers[waiter])
            answers[mover] += ((guess, score(guess, targets[mover], True)),)
        found = [answers[each][-1][1].solved for each in (one, other)]
        if any(found):
            return 100 * found[0] // sum(found)


def steps():
    secrets = Random(2).sample(everyday(), SECRETS)
    print("level  mean guesses  points against the level below")
    for below, level in pairwise([None, *LEVELS]):
        strategy = player(level, 1)
        guesses = with_margin([len(hunt(secret, strategy.guess)) for secret in secrets])
        taken = ""
        if below:
            rival = player(below, 2)
            games = GAMES // 4 if level == "hard" else GAMES  # It is slower, and far ahead.
            taken = with_margin([points(strategy, rival, game % 2) for game in range(games)])
        print(f"{number_of(level):5}  {guesses:>12}  {taken}", flush=True)


def ladder():
    print(f"strength  points in {LADDER_GAMES} games  mean level met")
    for strength in LEVELS[1:-1]:
        person = player(strength, 1)
        computers = {level: player(level, 2) for level in LEVELS}
        level, taken, met = FIRST_LEVEL, [], []
        for game in range(LADDER_GAMES):
            taken.append(points(person, computers[level], game % 2))
            met.append(number_of(level))
            level = level_after(LevelGame("", level, RESULTS[taken[-1]], was_aided=False), level)
        print(f"{number_of(strength):8}  {mean(taken):19.1f}  {mean(met):14.1f}", flush=True)


if __name__ == "__main__":
    for part in sys.argv[1:] or ["steps", "ladder"]:
        {"steps": steps, "ladder": ladder}[part]()
