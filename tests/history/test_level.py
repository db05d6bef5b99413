"""Whatever a player does against the computer, no win lowers their level and no loss raises it."""

import asyncio
import os
import shutil
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from types import SimpleNamespace
from unittest import mock

from hypothesis import given, settings
from hypothesis import strategies as st

from jotto_p2p.cli import unfinished
from jotto_p2p.computer.levels import LEVELS, number_of
from jotto_p2p.core.control import actions
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList
from jotto_p2p.core.net.timeouts import USUAL
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.local_guest import local_guest
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import reopen, resumable
from jotto_p2p.history.level_store import Ladder
from jotto_p2p.history.on_the_ladder import OnTheLadder
from jotto_p2p.terminal.context import Context
from tests.support.table import choose

TERMS = Terms(CLASSIC, WordList("few", ("build", "crane", "moist", "ocean")))
# What the player does, what the computer does, and the result for the player.
ENDINGS = {
    "win": ([actions.Guess("ocean")], [actions.Guess("build")], "won"),
    "win with a hint": (
        [actions.Hint(), actions.Guess("ocean")],
        [actions.Guess("build")],
        "aided",
    ),
    "tie": ([actions.Guess("ocean")], [actions.Guess("crane")], "tied"),
    "lose": ([actions.Guess("build")], [actions.Guess("crane")], "lost"),
    "resign": ([actions.Resign()], [], "lost"),
    "close": ([actions.Close()], [], "void"),
    "leave": ([], [], "void"),
}
STEPS = st.one_of(
    st.tuples(st.sampled_from(LEVELS), st.sampled_from(list(ENDINGS))),
    st.tuples(st.just("resume"), st.sampled_from(list(ENDINGS))),
    st.tuples(st.sampled_from(["close", "clock", "copy"]), st.integers(1, 2**31)),
)


def play(home, level, ending, saved=None, confirms=True):
    """Unless the link `confirms` its end, a game can be resumed, as after a crash."""
    setup = Setup(open=True, opponent_level=level)
    host = Host(home, "ana", setup, TERMS, saved)
    player = OnTheLadder(host, Ladder(home))
    computer = local_guest(host, home.of_local_player("computer", level), "computer", Setup())
    link = MemoryLink(host, computer, confirms)
    link.deliver()
    if not saved:
        choose(host, "crane"), choose(computer, "ocean")
    mine, theirs, result = ENDINGS[ending]
    link.deliver()
    if player.view.has_ended:
        mine, theirs, result = [], [], "counted already"
    for seat, action in [
        *((player, each) for each in mine),
        *((computer, each) for each in theirs),
    ]:
        seat.act(action)
        link.deliver()
    for peer in (host, computer):
        peer.series.save_and_release()
    return result


def take(step, home, confirms):
    """Returns the level that was played, and the result."""
    what, how = step
    if what in LEVELS:
        return what, play(home, what, how, confirms=confirms)
    if what == "resume" and resumable(home):
        with closing(reopen(home, None)) as saved:
            level = saved.private.setup.opponent_level
            return level, play(home, level, how, saved)
    if what == "close" and resumable(home):
        context = Context(home, "ana", SimpleNamespace(interactive=False), USUAL)
        asyncio.run(unfinished.close(context, None))
    if what == "clock":
        for at, log in enumerate(home.games.iterdir()):
            os.utime(log, (how * at % 2**31,) * 2)
    if what == "copy":
        copy = shutil.copytree(home.folder, f"{home.folder}-copy", copy_function=shutil.copy)
        shutil.rmtree(home.folder)
        shutil.move(copy, home.folder)
    return LEVELS[0], "void"


@settings(max_examples=40)
@given(st.lists(st.tuples(STEPS, st.booleans()), min_size=4, max_size=12))
def test_a_level_moves_once_for_each_game_and_only_the_right_way(steps):
    with TemporaryDirectory() as folder, mock.patch("os.fsync"):
        home = Home(Path(folder, "ana"), print)
        home.prepare()
        expected = 5
        for step, confirms in steps:
            level, result = take(step, home, confirms)
            if result == "won":
                expected = max(expected, min(9, number_of(level) + 1))
            if result == "lost" and number_of(level) <= expected:
                expected = max(1, expected - 1)
            assert number_of(Ladder(home).level) == expected


def test_closing_a_game_that_was_lost_counts_as_a_loss(home):
    own = Home(home, print)
    own.prepare()
    host = Host(own, "ana", Setup(open=True, opponent_level="medium"), TERMS)
    computer = local_guest(host, own.of_local_player("computer", "medium"), "computer", Setup())
    link = MemoryLink(host, computer)
    link.deliver()
    choose(host, "crane"), choose(computer, "ocean")
    link.deliver()
    host.act(actions.Resign())  # The program ends before the computer has heard.
    for peer in (host, computer):
        peer.series.save_and_release()
    take(("close", 0), own, True)
    assert Ladder(own).level == "4"
