"""The full screen, through a pseudo-terminal."""

import os
import re
import signal

import pytest
from msgspec.structs import replace

from jotto_p2p.core.game.rules import CLASSIC
from protocol.scribe import Scribe
from tests.support.processes import LOOPBACK
from tests.support.terminal import DOWN, ESCAPE, F1, F2, F3, F4, PAGE_DOWN, UP


@pytest.fixture
def seated(terminal):
    """Two screens with both words chosen, the one that goes first first."""

    def seat(*rules, **options):
        host = terminal("ana", "host", *LOOPBACK, *rules, **options)
        guest = terminal("bea", "join", host.address(), **options)
        host.expect(r"Seat bea\?")
        host.type("yes")
        host.word, guest.word = "spell", "pears"
        for screen in (host, guest):
            screen.expect("Your secret word")
            screen.type(screen.word)
        # The coin reaches the screens at different moments, and a word typed early isn't sent.
        host_is_first, _ = (s.expect(r"(you go|goes) first")[1] == "you go" for s in (host, guest))
        return (host, guest) if host_is_first else (guest, host)

    return seat


def spaced(word):
    """In either case, since the letters of a guess that got 0 are small."""
    return "(?i:" + r"\W+".join(word) + ")"


@pytest.fixture
def at_the_last_guess(seated):
    first, second = seated()
    first.type(second.word)
    second.expect(r"Last guess to tie +›")
    return first, second


@pytest.fixture
def won(at_the_last_guess):
    """The winner's screen and the loser's."""
    first, second = at_the_last_guess
    second.type("moist")
    first.expect(r"(?s)You win!.*answers were right")
    second.expect(r"(?s) wins\..*Keep solving")
    return first, second


def test_a_guess_that_is_typed_ahead_stays_and_the_bell_rings_for_the_turn(seated):
    first, second = seated()
    second.press("lla")
    first.type("horse")
    second.expect(rf"{spaced('horse')} +[23]")
    second.expect("Your turn +› lla")
    assert second.raw.count("\a") >= 2


def test_marks_notes_and_chat_show_on_the_sheet(seated):
    first, second = seated()
    first.type("horse", "-ho +e", "IE=1", "/say gg <3 {0} 李雷")
    first.expect(r"(?s)1  h   o   R   S   E.*1 IE=1")
    second.expect(r"gg <3 \{0\} 李雷")


def test_the_last_guess_is_made_without_seeing_the_word(at_the_last_guess):
    first, second = at_the_last_guess
    assert not re.search(spaced(first.word), second.text) and first.word not in second.raw.lower()


def test_the_loser_solves_on_until_enter_shows_the_word(won):
    first, second = won
    assert not re.search(spaced(first.word), second.text)
    second.type("chunk", "")
    second.expect(rf"(?s){spaced('chunk')}.*{spaced(first.word)}.* wins\..*answers were right")


def test_f3_opens_the_review_and_closes_it(won):
    first, _ = won
    first.press(F3)
    first.expect(r"(?s)Skill +Luck.*Jotto, 5 letters, \w+ against \w+: \w+ wins")
    first.press(F3)
    first.expect("You win!")


def test_f4_on_both_screens_starts_a_rematch_with_the_score(won):
    first, second = won
    first.press("\t" + F4)
    second.expect("offers a rematch")
    second.press(F4)
    first.expect(r"(?s)You 1 - 0 \w+.*Your secret word +›")
    assert "key" not in first.text and second.word.upper() in first.text


def test_the_result_and_the_logs_path_stay_in_the_terminal(won):
    first, _ = won
    first.type("/quit")
    assert first.wait() == 0
    assert "You win!" in first.left_behind and str(first.home / "games") in first.left_behind


def test_a_half_typed_yes_doesnt_seat_the_next_to_ask(terminal, player):
    host = terminal("ana", "host", *LOOPBACK)
    address = host.address()
    first = player("bea", "join", address)
    host.expect(r"Seat bea\?")
    player("cy", "join", address).expect("to seat you")
    host.press("yes")
    host.expect("› yes")
    first.close()
    host.expect(r"Seat cy\?")
    host.press("\r")
    host.expect(r"(?s)nothing was done.*Seat\s+cy\?")
    host.type("yes")
    host.expect("Your secret word")


def test_a_wrong_answer_by_hand_is_a_forfeit_on_both_screens(seated):
    first, second = seated("--answers", "hand", env={"NO_COLOR": "1"})
    first.type(second.word)
    second.expect("Your answer to")
    second.type("yes", "chunk")
    first.expect(r"(?s)/secret peeks.*Your answer to CHUNK")
    first.type("1")
    first.expect("wins by forfeit")
    second.expect("You win by forfeit")
    for screen in (first, second):
        screen.expect(r"said that CHUNK shares 1 letter with \w+, but it shares 0")
        assert "38;5" not in screen.raw


def test_the_secret_is_masked_can_be_peeked_at_and_is_in_no_history(terminal):
    screen = terminal("ana", "play", "--level", "easy")
    screen.expect("Your secret word")
    screen.press("zymi")
    screen.expect("› ••••")
    screen.type("\x15zymic")  # Ctrl-U erases the line.
    screen.expect("Your turn")
    screen.press(UP + UP + "\x19\x1f" + "ab")  # With Ctrl-Y to yank, and Ctrl-_ to undo.
    screen.expect("› ab ")
    assert "zymi" not in screen.raw.lower()
    screen.press(F2)
    screen.expect("Z Y M I C")
    screen.press(F2)
    screen.expect("• • • • •")


def test_a_game_against_the_computer_says_how_its_word_file_was_read(terminal, tmp_path):
    (words := tmp_path / "farm.txt").write_text("Words for kids\nhorse\nllama\nsheep\n")
    screen = terminal("ana", "play", "--words", words)
    screen.expect(r"(?s)Took \d words.*Your secret word")


@pytest.fixture
def playing(terminal):
    screen = terminal("ana", "play")
    screen.expect("Your secret word")
    screen.type("zymic")
    screen.expect("Your turn")
    return screen


def test_a_half_typed_guess_survives_a_note(playing):
    playing.press("hor\tvowels first\r")
    playing.expect(r"(?s)1 vowels first.*› hor")


def test_clicking_a_letter_cycles_through_the_marks(playing):
    y, row = next((y, row) for y, row in enumerate(playing.rows) if " N   O   P   Q " in row)
    for shown in ("P   q", "P   Q", "P   Q", "P   q"):
        playing.click(row.index("Q"), y)
        playing.expect(shown)


def test_f1_shows_the_help_until_escape(playing):
    playing.press(F1)
    playing.expect("You each hide a word")
    playing.press(PAGE_DOWN)
    playing.expect(r"(?s)/quit +save and leave.*marked wrongly")
    playing.press(ESCAPE)
    playing.expect("Your guesses")


def test_a_resize_loses_nothing(playing):
    playing.press("IE=1\rhor")
    for size in ((20, 5), (100, 30)):
        playing.resize(*size)
        playing.expect("› hor")
    playing.expect("1 IE=1")


@pytest.mark.parametrize(
    "leave", ["\x03", "\x04", signal.SIGTERM], ids=["ctrl-c", "ctrl-d", "sigterm"]
)
def test_leaving_restores_the_terminal_and_saves_the_game(terminal, leave):
    screen = terminal("ana", "play", "--level", "easy")
    screen.expect("Your secret word")
    screen.type("zymic", "IE=1")
    screen.expect("1 IE=1")
    screen.press(leave) if isinstance(leave, str) else screen.child.kill(leave)
    assert screen.wait() == 3 and "jotto resume" in screen.left_behind
    terminal("ana", "resume").expect(r"(?s)1 IE=1.*Your turn")


def test_the_start_screen_leads_to_a_game_and_back_to_its_audit(terminal):
    screen = terminal("ana")
    for shown, keys in [
        ("Your name", "n"),
        ("What is your name", "Zoë\r"),
        ("Your name +Zoë", "p"),
        ("Length", DOWN + DOWN + "\r"),
        ("How many letters", "13\r"),
        ("error: words can't have 13", "\r"),
        ("Length", "l"),
        ("How many letters", "4\r"),
        ("4 letters", "s"),
        ("Your secret word", "zyme\r"),
        ("Your turn", "/resign\ryes\r"),
        ("You resigned", "/quit\r"),
        ("Your name +Zoë", "p"),
        ("Length +4 letters", "q"),
        ("Your name +Zoë", "g"),
        (
            r"(?s)You resigned to Level 5 computer +ZYME/[A-Z]{4} .*computer: 0 won, 1 lost",
            "\r",
        ),
        ("Audit", "a"),
        ("(?s)Log: .*Host: Zoë", PAGE_DOWN),
        ("Verdict: clean", "\x03"),
    ]:
        screen.expect(shown)
        screen.press(keys)
    assert screen.wait() == 0 and screen.raw.count("\x1b[?1049h") == 1


def test_keys_typed_ahead_go_to_the_pages_that_follow(terminal):
    screen = terminal("ana")
    screen.expect("Your name")
    screen.press("p\rzymic\x1bOMaahed\r\x1bOmq\r")  # With the keypad's Enter and minus.
    screen.expect(rf"(?s){spaced('aahed')} +\d.* q ")


def test_past_games_fit_with_the_longest_names_and_words(terminal, tmp_path):
    log = Scribe(rules=replace(CLASSIC, length=12), host="relationship", guest="conversation")
    log.offer(), log.accept(name="x" * 32)
    for move in (log.commit, log.stop, log.reveal):
        move("host"), move("guest") if move != log.stop else None
    (games := tmp_path / "ana" / "games").mkdir(parents=True)
    (games / "1-host.jsonl").write_bytes(log.data)
    screen = terminal("ana")
    screen.expect("Your name")
    screen.press("g")
    screen.expect("RELATIONSHIP/CONVERSATION")


def test_a_damaged_game_is_named_and_the_players_name_stays(terminal, player):
    assert player("ana", "play", "--name", "Other", typed="zymic").wait() == 3
    screen = terminal("ana")
    (private,) = screen.home.glob("open/*.json")
    private.write_text("junk")
    screen.expect("Your name +ana")
    screen.press("r")
    screen.until(lambda: private.name in "".join(screen.text.split()))
    screen.press("\r")
    screen.expect("Your name +ana")


def test_the_form_completes_a_path(terminal, tmp_path):
    (tmp_path / "farm animals.txt").write_text("yak\nemu\n")
    screen = terminal("ana")
    for shown, keys in [
        ("Your name", "zz"),
        ("Secrets", "w"),
        ("Which words", f"{tmp_path}/far\t"),
        ("farm animals.txt", "\r"),
        ("Words +farm animals.txt", "s"),
        ("(?s)3 letters.*Your turn", ""),
    ]:
        screen.expect(shown)
        screen.press(keys)


@pytest.mark.parametrize(
    "brackets", [("", ""), ("\x1b[200~", "\x1b[201~")], ids=["bare", "bracketed"]
)
def test_a_huge_paste_is_refused_and_costs_no_memory(terminal, brackets):
    screen = terminal("ana", "play", "--with", "bea", caps={"DATA": 200_000_000})
    screen.expect("Your secret word")
    screen.type("spell", "pears")
    screen.expect("Your turn")
    screen.paste(("/note " + "x" * 100_000).join(brackets) + "\r/n\t")
    screen.expect("› /note")
    screen.expect("A line has")


def test_a_name_can_be_pasted_into_a_question(terminal):
    screen = terminal("ana")
    screen.expect("Your name")
    screen.press("n")
    screen.expect("What is your name")
    screen.paste("\x1b[200~Zelda\x1b[201~\r")
    screen.expect("Your name +Zelda")


def test_a_command_works_while_a_note_is_being_written(terminal):
    screen = terminal("ana", "puzzle")
    screen.expect("Your turn")
    screen.press("\t")
    screen.expect("add the note")
    screen.type("/hint")
    screen.expect("Next, find out")


def test_a_slash_offers_the_commands(terminal):
    screen = terminal("ana", "puzzle")
    screen.expect("Your turn")
    screen.press("/")
    screen.expect(r"(?s)/hint +get a nudge.*/resign")
    screen.press("hi\t")
    screen.expect("› /hint")


def test_a_puzzle_ends_in_a_review_that_counts_the_hints(terminal):
    screen = terminal("ana", "puzzle")
    screen.expect("Your turn")
    screen.type("/hint")
    screen.expect("Hints")
    screen.type("horse", "/resign", "yes")
    screen.expect("Gave up")
    screen.type("")
    screen.expect(r"(?s)H +O +R +S +E.*Jotto puzzle: .* 1 guess, with 1 hint; par \d")


@pytest.mark.parametrize("how", ["\x1a", signal.SIGTSTP, signal.SIGSTOP], ids=str)
def test_it_is_suspended_and_comes_back_whole(terminal, how):
    shell = "bash", "-mc", '"$@"; stty sane; echo "at the shell"; read; fg', "bash"
    screen = terminal("ana", "play", "--with", "bea", inside=shell)
    screen.expect("Your secret word")
    screen.press(how) if isinstance(how, str) else os.killpg(
        os.tcgetpgrp(screen.child.child_fd), how
    )
    screen.expect("at the shell")
    assert ("\x1b[?1049l" in screen.raw) == (how is not signal.SIGSTOP)
    screen.type("")
    screen.until(lambda: screen.raw.count("Your secret word") > 1 and not screen.echoes)
    screen.press("spe")
    screen.expect("› ••• ")
    assert "at the shell" not in screen.text


def test_two_at_one_keyboard_never_see_each_others_word(terminal):
    screen = terminal("ana", "play", "--with", "bea")
    screen.expect("ana: Your secret word")
    screen.type("/resign")
    screen.expect("Really")
    screen.press("vivid")
    screen.expect("› •••••")
    screen.type("", "fuzzy")
    first, own = screen.expect(r"(\w+): Your turn")[1], {"ana": "vivid", "bea": "fuzzy"}
    assert not re.search("vivid|fuzzy", re.sub(r"\W", "", screen.raw), re.IGNORECASE)
    screen.type(own[first], "MINE=1")  # Asking about that guess would give it away.
    screen.expect(rf"(?s)MINE=1.*{first} may mark")
    screen.type("", "THEIRS=2")
    screen.expect(r"(?s)THEIRS=2.*Your turn")
    assert "MINE" not in screen.text
    screen.type("horse", "llama")  # A guess needs no handing over first.
    screen.expect(spaced("llama") + r" +\d")


@pytest.mark.parametrize("resumed", [False, True])
def test_at_one_keyboard_a_word_shows_only_once_its_owner_is_named_and_agrees(terminal, resumed):
    screen = terminal("ana", "play", "--with", "bea")
    screen.expect("ana: Your secret word")
    screen.type("vivid", "fuzzy")
    first = screen.expect(r"(\w+): Your turn")[1]
    screen.type("horse")
    screen.expect(rf"{first}'s sheet, \w+'s turn +›")
    if resumed:
        screen.close()
        screen = terminal("ana", "resume")
        screen.expect(rf"{first}'s sheet, \w+'s turn +›")
    screen.press(F2)
    screen.expect(rf"Show {first}'s word\?")
    assert not re.search("V I V I D|F U Z Z Y", screen.raw)
    screen.type("yes")
    screen.expect({"ana": "V I V I D", "bea": "F U Z Z Y"}[first])
    screen.type("")
    screen.expect("(?s)• • • • •.*Your turn")


@pytest.mark.parametrize(
    "env",
    [{"JOTTO_PLAIN": "1"}, {"TERM": "dumb"}, {"LC_ALL": "C"}, {"PYTHONIOENCODING": "cp1252"}],
    ids=str,
)
def test_plain_mode_at_a_terminal_hides_the_secret_and_nothing_else(terminal, env):
    screen = terminal("ana", "play", "--name", "李雷", env=env)
    screen.expect("Your secret word")
    screen.child.setecho(True)  # As a shell does between Ctrl-Z and `fg`.
    screen.child.kill(signal.SIGCONT)
    screen.type("/words")
    screen.expect("standard list has")
    screen.type("zymic")
    screen.expect("Your turn")
    screen.type("+q")
    screen.expect(r"(?s)\+q.*Circled: Q")
    assert "zymic" not in screen.raw.lower()
    screen.type("/resign")
    screen.expect(r"Really resign.*\(yes/no\)")
    screen.type("yes")
    screen.expect("Game over")
    screen.type("/rematch")
    screen.expect("(?s)Game over.*Your secret word")
    assert not screen.echoes
    screen.press("\x03")
    assert screen.wait() == 3 and "\x1b" not in screen.raw
