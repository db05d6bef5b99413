"""What two players are told of each other: how close, and how they stand."""

import re

import pytest
from msgspec.structs import replace

from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.web.game_state import game_state
from tests.support.processes import LOOPBACK
from tests.support.table import choose, enter


def test_a_line_says_when_the_opponent_gets_closer_and_never_of_ones_own_guesses(pair):
    host, guest = pair()
    host.type("ocean", "dummy", "puppy", "fuzzy")
    guest.type("spell", "build", "crane", "canoe")
    host.expect(r"bea is very close: 5 of 5")
    assert not re.search(r"(You|ana) (is|are) .* of 5", host.output)


def test_those_who_meet_again_are_told_how_they_stand_at_the_start_and_at_the_end(player):
    assert player("ana", "play", typed="zymic /resign").wait() == 0
    again = player("ana", "play", "--level", "medium")
    again.expect("Over all your games: You 0 - 1 Level 5 computer")
    again.type("zymic", "/resign")
    again.expect("Over all your games: You 0 - 2 Level 5 computer")
    assert "answers were right" not in again.output and "were checked" not in again.output


def test_the_score_over_all_games_counts_ties(player):
    one_word = "play", "--with", "Bea", "--words", "maple, maple"
    assert player("ana", *one_word, typed="maple maple maple maple").wait() == 0
    assert player("ana", *one_word, typed="maple maple /resign").wait() == 0
    again = player("ana", *one_word)
    again.expect(r"Over all your games: \w+ (0 - 1|1 - 0) \w+, 1 tied")


def test_someone_who_comes_back_under_another_name_is_known_by_the_old_one(player):
    for name in ("Bob", "root"):
        host = player("ana", "host", *LOOPBACK, "--open", typed="spell /resign")
        guest = player("bob", "join", host.address(), "--name", name, typed="pears horse")
        host.wait(), guest.wait()
    assert "root has played you before, as Bob." in host.output


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/rematch 6", "rematch keeps these"),
        ("/resign now", "with nothing after"),
        ("/assist", "for both players"),
    ],
)
def test_a_command_that_cant_do_what_was_meant_says_why(table, line, reason):
    with pytest.raises(Refused) as refusal:
        enter(table().begin().host, line)
    assert reason in str(refusal.value)


def test_help_lists_the_commands_that_are_allowed(player):
    run = player("ana", "puzzle", typed="/help /quit")
    run.wait()
    listed = set(re.findall(r"(?m)^  /(\w+)", run.output))
    assert {"assist", "hint"} <= listed and not listed & {"say", "rematch", "invite"}


def test_the_page_tells_the_all_time_score_only_before_and_after_play(table):
    def is_told():
        view = replace(game.guest.view, all_time_score=SeriesScore(ties=3))
        return "Over all your games" in str(game_state(view, None, view.allowed).messages)

    game = table().connect().settle()
    assert is_told()
    choose(game.host, "spell"), choose(game.guest, "pears"), game.settle()
    assert not is_told()
    game.type("host", "/resign")
    assert is_told()
