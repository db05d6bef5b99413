"""Finding a player's games against the computer in their history."""

from collections.abc import Iterable, Iterator

from jotto_p2p.game.ladder import LevelGame, level_after
from jotto_p2p.game.levels import Level
from jotto_p2p.storage.hints import read_hints
from jotto_p2p.storage.history import PastGame, games_against
from jotto_p2p.storage.home import Home


def your_level(home: Home) -> Level:
    return level_after(next(latest_level_games(home), None))


def latest_level_games(home: Home) -> Iterator[LevelGame]:
    """The latest first. Each is read only when it is asked for, since a long history is slow."""
    return level_games(home, games_against(home, home.computer_levels()))


def level_games(home: Home, games: Iterable[PastGame]) -> Iterator[LevelGame]:
    """The games that count towards the player's level."""
    levels = home.computer_levels()
    for game in games:
        level = levels.get(game.opponent.key)
        if level and game.result in ("won", "lost", "tied"):
            was_aided = game.rules.assist or bool(read_hints(home, game.id))
            yield LevelGame(game.id, game.date, level, game.result, was_aided)
