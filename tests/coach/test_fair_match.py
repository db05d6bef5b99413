"""One player with the coach, at a shared keyboard."""

import json

import pytest

from jotto_p2p.computer import vocabulary
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.local_guest import local_guest
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.terminal.screen.workspace import chat_or_hints
from jotto_p2p.terminal.shared_keyboard import SharedKeyboard
from tests.support.processes import LOOPBACK
from tests.support.table import choose, enter

WITH_KIM = "play", "--with", "Kim", "--coach"


@pytest.fixture
def keyboard(home):
    """Ana goes first, and Kim has the coach."""
    own = Home(home, print)
    own.prepare()
    setup = Setup(open=True, partner="Kim", coached="guest")
    host = Host(own, "Ana", setup, Terms(CLASSIC, standard_list(5)))
    guest = local_guest(host, own.of_local_player("people", "kim"), "Kim", Setup(partner="Ana"))
    link = MemoryLink(host, guest)
    link.deliver()
    shared = SharedKeyboard(host, guest, link, hands_over=True)
    choose(shared, "house"), choose(shared, "pears")
    yield shared
    host.series.save_and_release(), guest.series.save_and_release()


def test_only_the_sheet_of_the_player_with_the_coach_has_help(keyboard):
    def sheet():
        view = keyboard.view
        return view.me.name, view.phase, len(view.hints), bool(view.assist)

    with pytest.raises(Refused, match="for the player"):
        enter(keyboard, "/hint")
    with pytest.raises(Refused, match="for the player"):
        enter(keyboard, "/assist")
    enter(keyboard, "build")
    assert sheet() == ("Ana", Phase.HANDOVER, 0, False)
    enter(keyboard, "/hint")  # Kim needn't press Enter first.
    assert sheet() == ("Kim", Phase.MY_GUESS, 1, True)
    enter(keyboard, "moist")
    assert sheet() == ("Kim", Phase.HANDOVER, 0, True)
    with pytest.raises(Refused, match="for the player"):
        enter(keyboard, "/hint")
    enter(keyboard, "")
    assert sheet() == ("Ana", Phase.MY_GUESS, 0, False)


def test_a_child_sees_only_the_hints_for_their_next_guess(keyboard):
    enter(keyboard, "build"), enter(keyboard, "/hint")
    assert chat_or_hints(keyboard.view, 40, 3)
    enter(keyboard, "moist"), enter(keyboard, "crane"), enter(keyboard, "")
    assert keyboard.view.hints and not chat_or_hints(keyboard.view, 40, 3)


@pytest.mark.parametrize(("who", "name"), [("me", "ana"), ("them", "Kim")])
def test_the_coach_lasts_through_a_resume_and_a_rematch_and_is_told_of(player, who, name):
    first = player("ana", *WITH_KIM, who, typed="spell pears")
    assert first.wait() == 3
    first.expect(f"(?s){name} has the coach.*ana: Your secret word")
    each_asks = "/hint build /hint build"
    typed = f"{each_asks} /resign /rematch spell pears {each_asks} /resign /review"
    second = player("ana", "resume", typed=typed)
    assert second.wait() == 0
    for said in ("Hint: Try a word with", "That is for the player who", f"{name} had the coach."):
        assert second.output.count(said) == 2
    assert "You had" not in second.output
    shared = f"Jotto, 5 letters, ana against Kim, with the coach for {name}: "
    second.expect(shared)
    player("ana", "review", typed="").expect(shared)
    player("ana", "history").expect(f"\\({'you' if who == 'me' else name} had the coach\\)")
    assert player("ana", *WITH_KIM[:-1], typed="spell pears /resign").wait() == 0
    listing = player("ana", "history", "--json")
    assert listing.wait() == 0
    assert sorted(str(game["coached"]) for game in json.loads(listing.output)) == ["None", who, who]


def test_a_game_that_never_began_leaves_nothing_of_the_coach(player):
    run = player("ana", *WITH_KIM, "them", typed="/quit")
    assert run.wait() == 3 and not list(run.home.rglob("hints/*"))


@pytest.mark.parametrize("command", [["play"], ["play", "--level", "1"], ["host", *LOOPBACK]])
def test_the_coach_needs_both_players_on_this_machine(player, command):
    run = player("ana", *command, "--coach", "me", typed="")
    assert run.wait() == 2 and "--with NAME" in run.output


def test_a_host_with_the_coach_doesnt_listen_for_terminals(player):
    no_listening = "from jotto_p2p.cli import network; network._listen = None"
    options = "--browser-port", "0", "--coach", "me"
    run = player("ana", "host", *LOOPBACK, *options, prelude=no_listening)
    run.expect("To play in a browser")
    assert "jotto join" not in run.output


def test_the_start_screen_gives_either_player_the_coach(player):
    run = player("ana", typed="w Kim k k k k s spell pears /resign")
    assert run.wait() == 0
    run.expect("(?s)Coach - nobody.*Kim has assist.*you have assist.*Kim had the coach")


def test_simple_secrets_are_the_commonest_words(player):
    assert {"puppy", "panda", "snake", "daddy", "pizza"} <= vocabulary.common(5, vocabulary.SIMPLE)
    typed = "zesty house puppy /resign"
    run = player("ana", *WITH_KIM[:-1], "--secrets", "simple", typed=typed)
    assert run.wait() == 0
    run.expect(r"(?s)A secret is one of 1,4\d\d words.*ana's word was HOUSE.*Kim's word was PUPPY")
