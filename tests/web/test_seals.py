"""The page shows the seals, and checks them by itself."""

import re

import pytest

from tests.support.pages import LINK

pytestmark = pytest.mark.browser


def test_a_player_and_a_watcher_see_the_seals_that_the_terminal_does(at_my_turn, phone):
    ana, ben = at_my_turn(width=320, height=568)
    anas = re.search(r"Your word is sealed. Its seal is (\S+)\.", ana.output)[1]
    ben.sees(anas)
    ben.guess("build")
    ana.type("/invite")
    watcher = phone(ana.expect(rf"To watch: ({LINK})")[1])
    watcher.sees(f"ana's word is sealed: {anas}")
    ana.type("/resign")
    for each in (ben, watcher):
        each.sees(f"ana's word: CRANE, seal {anas}, it fits")
    assert ben.violations() == []
