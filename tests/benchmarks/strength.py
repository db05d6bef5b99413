"""Each level's guesses, time and memory, beside a greedy player in plain Python. Linux only.

python -m tests.benchmarks.strength [--length N] [--games N]
"""

import argparse
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import cache
from math import log2
from random import Random
from statistics import mean

from msgspec.structs import replace

from jotto_p2p.bot import vocabulary
from jotto_p2p.bot.levels import Strategy
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.game.scoring import letter_bits, score
from jotto_p2p.game.words import standard_list
from tests.benchmarks.measure import peak_megabytes


class Greedy:
    """The word that fits and has the highest entropy, judged on up to 1,000 of those that fit."""

    def __init__(self, rules, words):
        self._everything = Candidates.at_start(rules, words)

    def guess(self, answers):
        fitting = self._everything
        for answer in answers:
            fitting = fitting.after(*answer)
        words = fitting.words()
        bits = {word: letter_bits(word) for word in words[:: len(words) // 1000 + 1]}

        def crowding(guess):
            mine = bits[guess]
            return sum(
                n * log2(n)
                for n in Counter([(mine & b).bit_count() for b in bits.values()]).values()
            )

        return min(bits, key=crowding)


def measure(player, length, games):
    rules, words = replace(CLASSIC, length=length), standard_list(length)
    strategy = (
        Greedy(rules, words) if player == "greedy" else Strategy(player, rules, words, Random(1))
    )
    moves = []

    def timed(think, *arguments):
        start = time.perf_counter()
        thought = think(*arguments)
        moves.append(time.perf_counter() - start)
        return thought

    def guess(answers):
        return timed(strategy.guess, answers)

    if player in ("greedy", "hard"):  # These two always reply alike, so once is enough.
        guess = cache(guess)

    def guesses_for(secret):
        answers = ()
        while not (answers and answers[-1][1].solved):
            answers += ((word := guess(answers), score(word, secret, True)),)
        return len(answers)

    row = f"{player:<7}"
    for pool in (sorted(vocabulary.common(length, vocabulary.EVERYDAY)), words.words):
        lengths = list(map(guesses_for, Random(2).choices(pool, k=games)))
        row += f" {mean(lengths):8.2f} {max(lengths):5}"
    own = [] if player == "greedy" else [timed(strategy.secret) for _ in range(games // 5 + 1)]
    rival = Strategy("medium", rules, words, Random(3))
    guess = rival.guess
    held = f"{mean(guesses_for(secret) for secret in own * 10):8.2f}" if own else " " * 8
    return f"{row} {held} {max(moves):9.2f} {peak_megabytes():5.0f}"


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--length", type=int, default=5)
    parser.add_argument("--games", type=int, default=300)
    options = parser.parse_args()
    print("      everyday secrets     any secret  its own   slowest")
    print("            mean worst     mean worst   secret   move, s    MB")
    for player in ("easy", "medium", "greedy", "hard"):
        with ProcessPoolExecutor(1) as fresh:  # So that each has a peak of its own.
            print(fresh.submit(measure, player, options.length, options.games).result(), flush=True)
