"""The computer's strength and speed, beside a greedy player. Linux only.

    python -m tests.benchmarks.strength [levels] [hard] [speed] [solve]
        [--words FILE] [--length N] [--games N]

Times are CPU times.
"""

import argparse
import time
from collections import Counter
from functools import cache
from math import log2, sqrt
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import mean, stdev

from msgspec.structs import replace

from jotto_p2p.computer import vocabulary
from jotto_p2p.computer.solver import Solver
from jotto_p2p.computer.strategy import Strategy
from jotto_p2p.core import limits
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.scoring import letter_bits, score
from jotto_p2p.core.game.words import WordList, standard_list
from tests.benchmarks.measure import peak_megabytes

RACES = 2000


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


def everyday(length=5):
    return sorted(vocabulary.common(length, vocabulary.EVERYDAY))


def player(level, seed, *remembered, length=5):
    rules = replace(CLASSIC, length=length)
    return Strategy(level, rules, standard_list(length), Random(seed), *remembered)


def hunt(secret, guess):
    answers = ()
    while not (answers and answers[-1][1].solved):
        answers += ((word := guess(answers), score(word, secret, True)),)
    return answers


def timed(think, times):
    def thinking(*arguments):
        start = time.process_time()
        thought = think(*arguments)
        times.append(time.process_time() - start)
        return thought

    return thinking


def with_margin(values):
    """The mean, with its 95% margin of error."""
    return f"{mean(values):.2f} ± {1.96 * stdev(values) / sqrt(len(values)):.2f}"


def level_row(level, length, games):
    words, times, held = standard_list(length), [], " " * 8
    if level == "greedy":  # It always replies alike, so once is enough.
        guess = cache(timed(Greedy(replace(CLASSIC, length=length), words).guess, times))
    else:
        strategy, rival = player(level, 1, length=length), player("medium", 3, length=length)
        guess = timed(strategy.guess, times)
        own = [timed(strategy.secret, times)() for _ in range(games // 5 + 1)]
        held = f"{mean(len(hunt(secret, rival.guess)) for secret in own * 10):8.2f}"
    row = f"{level:<7}"
    for pool in (everyday(length), words.words):
        lengths = [len(hunt(secret, guess)) for secret in Random(2).choices(pool, k=games)]
        row += f" {mean(lengths):8.2f} {max(lengths):5}"
    return f"{row} {held} {max(times):9.2f} {peak_megabytes():5.0f}"


def slowest_move(length, secrets):
    strategy, times = player("hard", 1, length=length), []
    for secret in secrets:
        timed(strategy.secret, times)()
        hunt(secret, timed(strategy.guess, times))
    return max(times)


def solve_all(path):
    words = sorted(Path(path).read_text().split())
    lengths = list(map(len, Solver(CLASSIC, WordList("file", tuple(words))).solve(words)))
    return f"{mean(lengths):.4f}, worst {max(lengths)}"


def in_own_process(measure, *arguments):
    """So that no measure gains from another's caches, or is charged for its memory."""
    with get_context("spawn").Pool(1) as pool:
        return pool.apply(measure, arguments)


def row(what, measured, target=""):
    print(f"{what:<56} {measured:>16}  {target}", flush=True)


def levels(options):
    print("      everyday secrets     any secret  its own   slowest")
    print("            mean worst     mean worst   secret   move, s    MB")
    for level in ("easy", "medium", "greedy", "hard"):
        print(in_own_process(level_row, level, options.length, options.games), flush=True)


def hard(options):
    secrets = everyday()
    # The secret seeds its hunt, so that a hunt can be played again with one thing changed.
    hunts = {secret: hunt(secret, player("hard", secret).guess) for secret in secrets}
    guesses = with_margin(list(map(len, hunts.values())))
    row(f"Guesses, on all {len(secrets):,} everyday secrets", guesses, "7.2 at most")
    games = [hunt("crane", player("hard", seed).guess) for seed in range(50)]
    row("Different openings in 50 games", len({g[0] for g in games}), "10 at least")
    row("Different games in those 50, all on one secret", len(set(games)))
    for size in (1, 10, 100):
        again, cost = [], []
        for secret in Random(size).sample(secrets, options.games):
            others = [word for word in Random(secret).sample(secrets, size + 1) if word != secret]
            again.append(len(hunt(secret, player("hard", secret, [secret, *others[1:size]]).guess)))
            new = hunt(secret, player("hard", secret, others[:size]).guess)
            cost.append(len(new) - len(hunts[secret]))
        row(f"Guesses for a reused word, one of {size}", with_margin(again), "5 at most")
        row("  extra guesses when the word is new", with_margin(cost), "little")
    deals, random = [], Random(1)
    for _ in range(RACES // 2):  # Each deal is played twice, and the gambler takes each seat.
        first, second = random.choices(secrets, k=2)
        deals.append(race(first, hunts[second], True) + race(second, hunts[first], False))
    points = with_margin([50 * deal for deal in deals])
    row(f"Points per 100 against no gamble, in {RACES:,} games", points, "over 50")


def race(secret, theirs, first):
    """The gambler's points, with half for a tie. Without a gamble, a deal's two add up to 1."""
    strategy, ours = player("hard", secret), ()
    while (seen := theirs[: len(ours) + (not first)]) != theirs:
        guess = strategy.guess(ours, seen)
        ours += ((guess, score(guess, secret, True)),)
        if guess == secret:
            return 0.5 if first and ties(theirs[-1][0], seen, ours) else 1
    return 0.5 if not first and ties(secret, ours, theirs) else 0


def ties(secret, answers, finished):
    return player("hard", secret).guess(answers, finished) == secret


def speed(options):
    for length in limits.LENGTHS:
        pools = (everyday(length), standard_list(length).words)
        secrets = [secret for pool in pools for secret in Random(2).choices(pool, k=10)]
        slowest = in_own_process(slowest_move, length, secrets)
        row(f"Slowest move with {length} letters, s", f"{slowest:.3f}")


def solve(options):
    if options.words:
        row("Guesses, solving all the words of the file", solve_all(options.words))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("parts", nargs="*", default=["levels", "hard", "speed", "solve"])
    parser.add_argument("--words", help="five-letter words for `solve`, one a line")
    parser.add_argument("--length", type=int, default=5, help="for `levels`")
    parser.add_argument("--games", type=int, default=300)
    options = parser.parse_args()
    for part in options.parts:
        {"levels": levels, "hard": hard, "speed": speed, "solve": solve}[part](options)
