from datetime import datetime

from jotto_p2p.core.log.referee import Player
from jotto_p2p.room.scoring.points import GameResult, standings

ANN, BEA, CY = Player("Ann", "a"), Player("Bea", "b"), Player("Cy", "c")


def won(winner, loser, day=1):
    return GameResult(datetime(2026, 1, day), (winner, loser), winner.key)


def test_equal_points_share_a_rank():
    rows = standings([won(ANN, CY), won(BEA, CY)])
    assert [(row.rank, row.name) for row in rows] == [(1, "Ann"), (1, "Bea"), (3, "Cy")]


def test_a_key_has_the_name_that_it_last_played_under():
    rows = standings([won(Player("Annie", "a"), CY, day=2), won(ANN, CY, day=1)])
    assert [row.name for row in rows] == ["Annie", "Cy"]
