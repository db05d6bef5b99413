import pytest

from jotto_p2p.computer.ladder import LevelGame, best_level, level_after
from jotto_p2p.computer.levels import LEVELS, number_of, parse_level, traits
from jotto_p2p.core.errors import UsageError


def game(number, result, was_aided=False):
    return LevelGame("", LEVELS[number - 1], result, was_aided)


@pytest.mark.parametrize(
    ("yours", "played", "level"),
    [
        (5, game(5, "won"), 6),
        (2, game(7, "won"), 8),
        (7, game(1, "won"), 7),
        (2, game(8, "won", True), 2),
        (9, game(9, "won"), 9),
        (3, game(7, "tied"), 3),
        (4, game(4, "lost", True), 3),
        (7, game(1, "lost"), 6),
        (1, game(9, "lost"), 1),
        (5, game(6, "lost"), 5),
        (1, game(1, "lost"), 1),
    ],
)
def test_how_a_game_moves_a_players_level(yours, played, level):
    assert number_of(level_after(played, LEVELS[yours - 1])) == level


def test_the_best_level_is_the_highest_beaten_unaided():
    others = [game(8, "won", True), game(7, "tied"), game(9, "lost")]
    assert best_level(others) is None
    assert best_level([game(1, "won"), game(6, "won"), game(5, "won"), *others]) == "6"


def test_a_level_is_given_by_number_or_by_name():
    assert [parse_level(str(number)) for number in range(1, 10)] == list(LEVELS)
    assert [number_of(parse_level(name)) for name in ("easy", "Medium", " HARD")] == [1, 5, 9]
    for typed in ("0", "10", "", "5.0", "expert"):
        with pytest.raises(UsageError, match="no such level"):
            parse_level(typed)


def test_what_sets_the_levels_apart():
    table = [traits(level) for level in LEVELS]
    attention = [row.attention for row in table[:-1]]
    assert attention == sorted(set(attention))
    assert [row.allows_hints for row in table] == [True] * 8 + [False]
    assert [row.avoids_repeats for row in table] == [True] + [False] * 8
    assert [row.words for row in table] == ["simple"] * 2 + ["everyday"] * 7
    assert [level for level in LEVELS if traits(level).is_in_rooms] == ["easy", "medium", "hard"]
