"""Matches in one process: against the computer, or with someone at the same keyboard."""

import asyncio
import json

import pytest

from jotto_p2p.computer.player import play_series
from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.net.messages import Rematch
from jotto_p2p.display import results
from jotto_p2p.puzzles.keep_solving import KeepSolving
from tests.support.cheat import Cheat
from tests.support.processes import LOOPBACK
from tests.support.table import enter, feed


def history(player, name="ana"):
    run = player(name, "history", "--json", typed="")
    assert run.wait() == 0
    return json.loads(run.output)


@pytest.mark.parametrize("opponent", [(), ("--with", "Bea")], ids=["computer", "person"])
def test_a_game_left_before_choosing_a_word_leaves_nothing(player, opponent):
    run = player("ana", "play", *opponent, typed="/quit")
    assert run.wait() == 3 and "saved" not in run.output
    assert {path.name for path in run.home.rglob("*.json*")} <= {"level.json"}


def test_two_at_a_keyboard_resume_with_their_own_sheets_and_are_scored(player):
    first = player("ana", "play", "--with", "Bea/..", typed="spell pears A=1 horse B=2")
    assert first.wait() == 3
    starter = first.expect(r"flipped: (\S+) goes first")[1]
    second = player("ana", "resume", typed=f"/sheet {'spell' if starter == 'ana' else 'pears'}")
    assert second.wait() == 0 and "B=2" in second.output.partition("Your turn")[2]
    assert "A=1" not in second.output.partition("Your turn")[2]
    (game,) = history(player)
    assert (game["opponent"]["name"], game["against_self"]) == ("Bea/..", False)
    assert game["result"] == ("lost" if starter == "ana" else "won")
    listing = player("ana", "history", typed="")
    won = int(starter != "ana")
    listing.expect(f"Against Bea/..: {won} won.*\nBea/.. against ana: {1 - won} won")


def test_closing_from_the_command_line(player):
    assert player("ana", "play", typed="zymic").wait() == 3
    closing = player("ana", "close", typed="")
    assert closing.wait() == 0 and not list(closing.home.rglob("open/*.json"))
    (game,) = history(player)
    assert (game["result"], game["walkover"], game["verdict"]) == ("void", False, "unfinished")


def test_a_person_is_asked_before_a_game_is_closed(player, terminal):
    assert player("ana", "play", typed="zymic").wait() == 3
    for reply, code in (("no", 3), ("yes", 0)):
        screen = terminal("ana", "close")
        screen.expect("for good")
        screen.type(reply)
        assert screen.wait() == code


def test_ones_own_open_game_isnt_reviewed(player):
    assert player("ana", "play", typed="zymic aahed").wait() == 3
    review = player("ana", "review", typed="")
    assert review.wait() == 3 and "AAHED" not in review.output


def test_the_loser_may_solve_on_before_seeing_the_word(table):
    game = table(assist=True).begin().play("horse", "spell")
    loser, log = KeepSolving(game.host), game.home("host").logs()[0].read_bytes()
    assert (loser.view.phase, loser.view.theirs.word) == (Phase.KEEP_SOLVING, None)
    assert KeepSolving(game.guest).view == game.guest.view
    left = loser.view.assist.left
    enter(loser, "parse")
    assert loser.view.mine.turns[-1].said.placed == (1,) and loser.view.assist.left < left
    with pytest.raises(Refused, match="have already guessed"):
        enter(loser, "horse")
    enter(loser, "pears")
    assert (loser.view.phase, loser.view.theirs.word) == (Phase.OVER, "pears")
    assert "You went on, and found the word in 3 guesses" in str(results.outcome(loser.view))
    assert "went on" not in str(results.outcome(game.guest.view))
    assert game.home("host").logs()[0].read_bytes() == log


@pytest.mark.parametrize("saw_the_coin", [False, True])
async def test_the_computer_refuses_a_rematch_to_someone_fishing_for_the_coin(table, saw_the_coin):
    cheat = Cheat(table(), "guest")
    host, offer = cheat.victim, cheat.scribe.heads["host"]
    if saw_the_coin:
        enter(host, "spell")
    cheat.send("commit", seen=offer), cheat.send("stop", seen=offer)
    feed(host, cheat.wire, Rematch())
    playing = asyncio.create_task(play_series(host, "easy", lambda key: []))
    view = await host.until(lambda view: view.chat or "host" in view.rematch_offers)
    playing.cancel()
    assert ("host" in view.rematch_offers) != saw_the_coin


def test_hard_remembers_the_words_that_its_opponent_revealed(player):
    spy = (
        "from jotto_p2p.computer import player as p; made = p.Strategy\n"
        "p.Strategy = lambda *a: print('remembers', a[-1]) or made(*a)"
    )
    typed = "zymic /resign /rematch crane /resign"
    run = player("ana", "play", "--level", "hard", typed=typed, prelude=spy)
    assert run.wait() == 0
    run.expect(r"(?s)remembers \[\].*remembers \['zymic'\]")


def test_the_last_result_stays_when_a_rematch_is_left_unbegun(terminal):
    screen = terminal("ana", "play")
    screen.expect("Your secret word")
    screen.type("zymic", "/resign", "yes", "/rematch")
    screen.expect("Game 2")
    screen.type("/quit")
    assert screen.wait() == 3 and "You resigned" in screen.left_behind
    assert len(list(screen.home.glob("games/*"))) == 1


def test_the_menu_doesnt_call_an_unbegun_rematch_saved(terminal):
    screen = terminal("ana")
    screen.expect("Your name")
    screen.press("p")
    screen.type("", "zymic", "/resign", "yes", "/rematch")
    screen.expect("Game 2")
    screen.type("/quit")
    assert "You resigned" in screen.expect(r"(?s)Learn to play.*(Saved|You resigned)")[0]


def test_guessing_quitting_and_closing_doesnt_beat_the_computer(player):
    assert player("ana", "play", "--level", "hard", typed="zymic aahed /quit").wait() == 3
    assert player("ana", "close", typed="").wait() == 0
    assert [game["result"] for game in history(player)] == ["void"]


@pytest.mark.parametrize("guesses", ["", "horse", "horse llama"])
def test_closing_at_one_keyboard_closes_both_seats_as_announced(player, guesses):
    run = player("ana", "play", "--with", "Bea", typed=f"spell pears {guesses} /close")
    assert run.wait() == 0
    run.expect("for nothing in ana's record and for nothing in Bea's record")
    assert not list(run.home.rglob("open/*.json"))
    assert [game["result"] for game in history(player)] == ["void"]


def test_closing_closes_both_seats_of_a_game_against_oneself(player):
    host = player("ana", "host", *LOOPBACK, "--open")
    guest = player("ana", "join", host.address())
    for side in (host, guest):
        side.type("spell")
    for side in (host, guest):
        side.expect("flipped")
        side.close()
    assert player("ana", "close", typed="").wait() == 0
    assert not list(host.home.glob("open/*.json"))
