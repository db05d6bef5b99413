"""The level of a player whose data folder is from before levels were stored.

Release 5.0.0 worked it out from the latest game against the computer alone.
"""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

from jotto_p2p.computer.ladder import LevelGame, one_above, one_below
from jotto_p2p.computer.levels import levels_by_key
from jotto_p2p.core.game.rules import Level
from jotto_p2p.core.storage.home import Home, latest_first
from jotto_p2p.history.games import games_in, level_games


def latest_level_game(home: Home) -> LevelGame | None:
    """Only a log that names one of the computer's keys is audited, since a long history is slow."""
    keys = [key.encode() for key in levels_by_key(home)]
    logs = home.read_logs(_latest_first_by_day(home) if keys else ())
    naming_a_key = ((log, data) for log, data in logs if any(key in data for key in keys))
    return next(level_games(home, games_in(home, naming_a_key)), None)


def level_in_release_5(game: LevelGame) -> Level:
    """The level that release 5.0.0 gave a player after this game."""
    if game.is_unaided_win:
        return one_above(game.level)
    return one_below(game.level) if game.result == "lost" else game.level


def _latest_first_by_day(home: Home) -> Iterator[Path]:
    """The logs by the day in their names, and within a day by when they were last written."""
    dated = sorted(home.games.glob("????-??-??*.jsonl"), reverse=True)
    for _, of_one_day in groupby(dated, key=lambda log: log.name[: len("YYYY-MM-DD")]):
        yield from latest_first(of_one_day)
