"""The nine levels: python -m tests.benchmarks.levels [steps] [ladder] [start]"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path
from random import Random
from statistics import mean

from jotto_p2p.game.ladder import LevelGame, level_after
from jotto_p2p.game.levels import LEVELS, number_of
from jotto_p2p.game.scoring import score
from jotto_p2p.storage.home import Home
from protocol.scribe import Scribe
from tests.benchmarks.measure import medians, report
from tests.benchmarks.strength import everyday, hunt, player, with_margin

SECRETS = 1000
GAMES = 2000
LADDER_GAMES = 200
HISTORY = 10_000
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
        latest, taken, met = None, [], []
        for game in range(LADDER_GAMES):
            level = level_after(latest)
            taken.append(points(person, computers[level], game % 2))
            met.append(number_of(level))
            latest = LevelGame("", None, level, RESULTS[taken[-1]], was_aided=False)
        print(f"{number_of(strength):8}  {mean(taken):19.1f}  {mean(met):14.1f}", flush=True)


def fill(home, against_computer):
    """Ten games a day. The computer has played here, so the search can't be skipped."""
    home.prepare()
    keys = Scribe().keys
    computer = home.of_local_player("computer", "medium")
    computer.prepare()
    if against_computer:
        keys["guest"] = computer.key
    words = [word for word in everyday() if word not in ("spell", "pears")]
    for seed in range(HISTORY):
        log = Scribe(seed)
        log.keys = keys
        log.started().turns(*Random(seed).sample(words, 15), "spell").revealed()
        day = date(2026, 1, 1) - timedelta(days=seed // 10)
        (home.games / f"{day}-{log.id[:12]}-host.jsonl").write_bytes(log.data)


def time_to_prompt(home):
    shutil.rmtree(home.folder / "cache", ignore_errors=True)
    command = [sys.executable, "-m", "jotto_p2p", "play"]
    env = os.environ | {"JOTTO_HOME": str(home.folder)}
    began = time.perf_counter()
    with subprocess.Popen(command, env=env, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as run:
        next(line for line in run.stdout if b"Your secret word" in line)
        taken = time.perf_counter() - began
        run.kill()
    return 1000 * taken


def start():
    with tempfile.TemporaryDirectory() as folder:
        empty, usual, worst = (Home(Path(folder, name), print) for name in "abc")
        fill(usual, against_computer=True)
        fill(worst, against_computer=False)
        measures = [lambda home=home: time_to_prompt(home) for home in (empty, usual, worst)]
        none, many, with_people = medians(15, *measures)
        report(f"jotto play after {HISTORY:,} games, with no cache", many, none, "ms", "1.2x")
        report("  if none of them was against the computer", with_people, none, "ms")


if __name__ == "__main__":
    for part in sys.argv[1:] or ["steps", "ladder", "start"]:
        {"steps": steps, "ladder": ladder, "start": start}[part]()
