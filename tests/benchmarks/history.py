"""`jotto history` with many games: python -m tests.benchmarks.history [GAMES]

The baseline is the same command with nothing cached, which audits every log.
"""

import shutil
import subprocess
import sys
import tempfile
from os import environ
from pathlib import Path
from random import Random

from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.storage.home import Home
from jotto_p2p.history.games import open_games, past_games
from protocol.scribe import Scribe
from tests.benchmarks.measure import medians, report, seconds

ROUNDS = 8  # Guesses by each player.


def fill(home, games):
    home.prepare()
    words = [word for word in standard_list(5).words if word not in ("spell", "pears")]
    keys = Scribe().keys
    for seed in range(games):
        log = Scribe(seed)
        log.keys = keys
        log.started().turns(*Random(seed).sample(words, 2 * ROUNDS - 1), "spell").revealed()
        home.new_log(log.id, "host").write_bytes(log.data)


def history(home, name="history"):
    command = [sys.executable, "-m", "jotto_p2p", name]
    env = environ | {"JOTTO_HOME": str(home.folder)}
    return seconds(lambda: subprocess.run(command, env=env, check=True, capture_output=True))


def uncached(home):
    shutil.rmtree(home.folder / "cache", ignore_errors=True)
    return history(home)


def main(games):
    with tempfile.TemporaryDirectory() as folder:
        home, empty = Home(Path(folder, "full"), print), Home(Path(folder, "empty"), print)
        fill(home, games), fill(empty, 0)
        cold, warm = medians(3, lambda: uncached(home), lambda: history(home))
        report(f"history of {games:,} games, second run against first", warm, cold, "s", "<= 0.1x")
        assert len(past_games(home)) == games
        report("stats, its first run against history's", history(home, "stats"), cold, "s")
        stats, warm = medians(5, lambda: history(home, "stats"), lambda: history(home))
        report("stats against history, from their second runs", stats, warm, "s", "about 1x")

        def start(folder):
            fresh = Home(folder, print)
            return 1000 * seconds(lambda: (fresh.prepare(), open_games(fresh)))

        many, none = medians(21, lambda: start(home.folder), lambda: start(empty.folder))
        report(f"the Resume menu's data, {games:,} games against none", many, none, "ms", "1x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10_000)
