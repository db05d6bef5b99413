"""The coach's speed, and whether what it says is true: `python -m tests.benchmarks.coach`."""

import os
import subprocess
import sys
import tempfile
from collections import Counter
from pathlib import Path
from statistics import correlation

from jotto_p2p.coach.par import PLAYS, total_guesses
from jotto_p2p.computer.vocabulary import daily_words
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from tests.benchmarks.measure import medians, report, seconds
from tests.support.coaching import check_a_game, check_a_puzzle

DAILY = "daily", "2026-12-19"
LOG = "docs/examples/clean.jsonl"


def timed(arguments, typed=""):
    def run():
        with tempfile.TemporaryDirectory() as home:
            command = [sys.executable, "-P", "-m", "jotto_p2p", *arguments]
            env = os.environ | {"JOTTO_HOME": home, "PYTHONDONTWRITEBYTECODE": ""}
            lines = "\n".join([*typed.split(), ""]).encode()
            subprocess.run(command, input=lines, env=env, capture_output=True, check=False)

    return lambda: seconds(run)


def measure():
    terms = Terms(CLASSIC, standard_list(5))
    pars = [[total_guesses(terms, w, seed) / PLAYS for w in daily_words()[:200]] for seed in (0, 1)]
    print(f"Par against the same from another seed, over 200 words: {correlation(*pars):.2f}")
    print(f"Par runs from {min(pars[0]):.1f} to {max(pars[0]):.1f}")
    for what, arguments, typed in [
        (
            "Three hints after each of three guesses",
            DAILY,
            " /hint /hint /hint ".join(["leave", "stove", "spree", "/quit"]),
        ),
        (
            "Solving a daily, with its par and review",
            DAILY,
            "leave stove spree taken acute cheat exact cadet",
        ),
        ("jotto review of a game", ("review", LOG), ""),
    ]:
        times = medians(7, timed(arguments, typed), timed(["--version"]))
        report(f"{what} / jotto --version", *times, "s")


def check():
    def tell(what, each):
        counts = sum(each, Counter())
        print(f"{what}, all true:", ", ".join(f"{n:,} {kind}" for kind, n in counts.items()))

    tell("1,000 puzzles", map(check_a_puzzle, range(1000)))
    for opponent in ("easy", "medium", "hard", "person"):
        with tempfile.TemporaryDirectory() as folder:
            games = (check_a_game(Path(folder, str(n)), n, opponent) for n in range(100))
            tell(f"100 games against {opponent}", games)


if __name__ == "__main__":
    measure()
    check()
