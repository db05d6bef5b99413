"""A player sees the same seal when a word is sealed, when it is opened, and in the audit."""

import re
import shutil

import pytest

from jotto_p2p.core.errors import Refused
from jotto_p2p.display import results
from jotto_p2p.display.news import coin_news
from jotto_p2p.puzzles.keep_solving import KeepSolving
from jotto_p2p.terminal.plain.transcript import Transcript
from protocol.make_vectors import FOLDER
from tests.support.cheat import Cheat
from tests.support.table import enter

SEAL = "[0-9a-f]{4}-[0-9a-f]{4}"


def test_in_plain_mode(player):
    ana = player("ana", "play", "--level", "1", typed="crane /audit /sheet /resign /audit")
    assert ana.wait() == 0
    mine = ana.expect(f"Your word is sealed. Its seal is ({SEAL})")[1]
    theirs = re.search(f"has sealed a word. Its seal is ({SEAL})", ana.output)[1]
    ana.expect("The audit comes once the game is over")
    ana.expect(f"Seals: yours {mine}, .* {theirs}")
    ana.expect(f"Your word was CRANE. It fits its seal, {mine}.\n.* It fits its seal, {theirs}")
    ana.expect(f"(?s)Log: .*sealed {mine} .*opened CRANE.*sealed {theirs} .*\nVerdict: clean")


@pytest.mark.parametrize("size", [(80, 24), (40, 12)])
def test_on_the_full_screen(terminal, size):
    screen = terminal("ana", "play", "--level", "1")
    screen.expect("Your secret word")
    screen.resize(*size)
    screen.type("crane")
    mine = screen.expect(rf"yours\s+({SEAL})")[1]
    screen.type("/resign", "yes")
    screen.expect(f"{mine} fits")
    screen.type("/audit")
    screen.expect("Jotto game")
    screen.press("\x1b[6~" * 9)
    screen.expect("Verdict: clean")


def test_a_loser_who_goes_on_solving_is_shown_no_word_and_no_salt(table):
    loser = KeepSolving(table().begin().play("horse", "spell").host)
    with pytest.raises(Refused, match="once you have found"):
        enter(loser, "/audit")
    assert loser.view.theirs.salt is None
    assert "PEARS" not in "".join(Transcript().new_lines(loser.view))
    enter(loser, "")
    enter(loser, "/audit")
    assert loser.view.theirs.salt


def test_a_changed_word_is_shown_beside_the_seal_that_it_doesnt_fit(table):
    cheat = Cheat(table(), "guest").start()
    cheat.send("stop"), cheat.send("reveal", word="crane")
    view = cheat.victim.view
    told = f"was opened as CRANE, which doesn't fit its seal, {view.theirs.seal}."
    assert view.their_word is None and told in " ".join(results.summary(view))


def test_the_coin_is_news_until_the_first_guess_but_plain_mode_never_misses_it(table):
    game = table().begin()
    assert coin_news(game.guest.view.board)
    game.play("horse")
    assert not coin_news(game.guest.view.board)
    transcript = Transcript()
    assert "The coin is flipped: Ana goes first." in list(transcript.new_lines(game.guest.view))
    assert not list(transcript.new_lines(game.guest.view))


def test_the_start_screen_audits_a_game_or_a_log_that_was_sent(player, tmp_path):
    assert player("ana", "play", typed="crane /resign").wait() == 0
    pair = shutil.copytree(FOLDER / "pairs" / "cut-copy-made-whole", tmp_path / "sent logs")
    ana = player("ana")
    ana.type("a", "1")
    ana.expect("(?s)opened CRANE.*Verdict: clean")
    ana.type("f", f"'{pair / '1.jsonl'}'", "a")
    ana.expect("Verdict: unfinished")
    ana.type("f", str(pair / "1.jsonl"), "s", str(pair / "2.jsonl"))
    ana.expect("(?s)Copy 2:.*Verdict: clean")
    ana.type("f", "nothing.jsonl")
    ana.expect("(?s)can't open nothing.jsonl.*Audit a log")
