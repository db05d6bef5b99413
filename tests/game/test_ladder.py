import pytest

from jotto_p2p.game.ladder import LevelGame, best_level, level_after
from jotto_p2p.game.levels import LEVELS, ROOM_LEVELS, number_of, parse_level, traits
from jotto_p2p.messages import Problem
from jotto_p2p.sentences.levels import why_your_level
from tests.support.messages import fails_with


def game(number, result, was_aided=False):
    return LevelGame("", None, LEVELS[number - 1], result, was_aided)


@pytest.mark.parametrize(
    ("latest", "level", "why"),
    [
        (None, 5, "where everyone starts"),
        (game(5, "won"), 6, "since you beat level 5 last time"),
        (game(2, "won", True), 2, "since you beat level 2 with help last time"),
        (game(7, "tied"), 7, "since you tied with level 7 last time"),
        (game(4, "lost", True), 3, "since you lost to level 4 last time"),
        (game(1, "lost"), 1, "since you lost to level 1 last time"),
        (game(9, "won"), 9, "since you beat level 9 last time"),
    ],
)
def test_a_players_level_goes_by_their_latest_game(latest, level, why):
    assert number_of(level_after(latest)) == level
    assert why_your_level(latest) == f"Your level is {level} of 9, {why}."


def test_the_best_level_is_the_highest_beaten_unaided():
    others = [game(8, "won", True), game(7, "tied"), game(9, "lost")]
    assert best_level(others) is None
    assert best_level([game(1, "won"), game(6, "won"), game(5, "won"), *others]) == "6"


def test_a_level_is_given_by_number_or_by_name():
    assert [parse_level(str(number)) for number in range(1, 10)] == list(LEVELS)
    assert [number_of(parse_level(name)) for name in ("easy", "Medium", " HARD")] == [1, 5, 9]
    for typed in ("0", "10", "", "5.0", "expert"):
        with fails_with(Problem.BAD_LEVEL):
            parse_level(typed)


def test_what_sets_the_levels_apart():
    table = [traits(level) for level in LEVELS]
    attention = [row.attention for row in table[:-1]]
    assert attention == sorted(set(attention))
    assert [row.allows_hints for row in table] == [True] * 8 + [False]
    assert [row.avoids_repeats for row in table] == [True] + [False] * 8
    assert [row.words for row in table] == ["simple"] * 2 + ["everyday"] * 7
    assert ROOM_LEVELS == ["easy", "medium", "hard"]
