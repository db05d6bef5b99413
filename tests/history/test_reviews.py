"""`jotto review` on what each release stored."""

import shutil
from pathlib import Path

import pytest

from jotto_p2p.cli.main import main
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.puzzles.store import Puzzles


@pytest.mark.parametrize("release", ["1.0.0", "2.0.0", "3.0.0", "4.0.0"])
def test_every_finished_game_and_puzzle_is_reviewed(release, home, capsys):
    shutil.copytree(Path(__file__).parents[1] / "released" / release / "ana", home)
    stored = Home(home, print)
    logs = [str(log) for log in stored.logs() if log not in resumable(stored)]
    puzzles = [puzzle.name for puzzle in Puzzles(stored).finished().values()]
    names = [*logs, *puzzles, *map(str, home.glob("rooms/*/logs/*.jsonl"))]
    assert names
    for name in names:
        assert main(["review", name]) == 0
        out = capsys.readouterr().out
        assert "Guess 1: " in out or "nothing to review" in out
