"""In real Chromium: the move on the screen is the move that is sent, and nothing else is lost."""

import json
from random import Random

import pytest

from jotto_p2p.core.game.scoring import score
from tests.web.phones import FAULTY_LINK

pytestmark = pytest.mark.browser
GUESSES = ["build", "moist", "light", "horse", "plumb", "fjord", "waltz", "sight", "dumpy", "think"]


class Outages:
    """Ben's phone, on a link that fails at random. He reloads, opens tabs, and changes his mind."""

    def __init__(self, phone, link, seed):
        self.open_tab, self.link, self.random = phone, link, Random(seed)
        self.ben = phone(link, script=FAULTY_LINK)
        self.notes = []

    def move(self, enter, first, second, shown):
        """Enter one move and then another, and return the one that the screen says is waiting."""
        mode = self.random.choice(["up", "down", "deaf"])
        if mode == "up":
            enter(first)
            return first
        self.ben.set_link(mode)
        enter(first)
        self.ben.sees("Waiting to be sent")
        enter(second)
        waiting = shown()
        if self.random.random() < 0.7:
            self.notes.append(f"note {len(self.notes)}")
            self.ben.write("Notes", self.notes[-1])
        self.disturb()
        self.ben.set_link("up")
        return waiting

    def disturb(self):
        match self.random.choice(["reload", "tab", "nothing"]):
            case "reload":
                self.ben.page.reload()
            case "tab":
                self.ben = self.open_tab(self.link, beside=self.ben)

    def type(self, line):
        self.ben.type(line)

    def waiting_word(self):
        return "".join(self.ben.reads(".tile.typed.pending")).lower()

    def waiting_secret(self):
        self.ben.tap("Show the letters")
        return self.waiting_word()

    def waiting_count(self):
        return self.ben.reads("label:has(:checked)")[0]


@pytest.mark.parametrize("seed", range(4))
def test_every_move_in_the_log_is_the_one_that_was_shown_as_waiting(host, phone, seed):
    ana, link = host("--open", "--answers", "hand")
    ana.type("crane")
    play = Outages(phone, link, seed)
    play.ben.gives_name("ben")
    play.ben.wants("Your word")
    secret = play.move(play.type, "ocean", "lemon", play.waiting_secret)
    shown = []

    def ana_guesses(word):
        ana.type(word)
        play.ben.wants("Your answer")
        count = score(word, secret, True).count
        said = play.move(play.type, str(count), str(count + 1), play.waiting_count)
        shown.append(("host", word, int(said)))
        ana.expect(rf"Your guess \d+, {word.upper()}")

    def ben_guesses(word, other):
        play.ben.wants("Your turn")
        guess = play.move(play.type, word, other, play.waiting_word)
        shown.append(("guest", guess, score(guess, "crane", True).count))
        ana.type("yes" if guess == "crane" else str(shown[-1][2]))

    ana_starts = "you go" in ana.expect("The coin is flipped: .*")[0]
    for turn, word in enumerate([*GUESSES[:3], "crane"]):
        if ana_starts:
            ana_guesses(GUESSES[-1 - turn])
        ben_guesses(word, GUESSES[4 + turn])
        if not ana_starts:
            ana_guesses(GUESSES[-1 - turn])
    play.ben.sees("You win!")
    play.ben.tap("Notes")
    assert play.ben.reads("dialog .body p.top span[translate]") == play.notes
    assert ana.finish() == 0
    code, audit = ana.audit()
    assert code == 0 and audit["players"]["guest"]["secret"] == secret
    assert [(turn["by"], turn["guess"], turn["count"]) for turn in audit["turns"]] == shown


def playing(host, phone):
    """It is Ben's turn."""
    ana, link = host("--open", timeouts={"heartbeat": 0.5})
    ana.type("crane")
    ben = phone(link, script=FAULTY_LINK)
    ben.begin("ben", "ocean")
    if "you go" in ana.expect("The coin is flipped: .*")[0]:
        ana.type("moist")
    ben.wants("Your turn")
    return ana, ben


def test_chat_that_waits_while_the_host_is_killed_and_resumes_arrives(network, host, phone, player):
    ana, ben = playing(host, phone)
    ben.write("Chat", "before")
    ana.expect("ben says: before")
    ana.close()
    for line in ("one", "two"):
        ben.write("Chat", line)
    ana = player("ana", "resume", **network.host)
    ana.expect("ben says: one\n(.*\n)*ben says: two")
    ben.tap("Chat")
    ben.sees("You: two")
    assert ben.reads("dialog .remark") == ["You: one", "You: two"]


def test_out_of_reach_no_turn_is_claimed_and_closing_isnt_offered(host, phone):
    ana, ben = playing(host, phone)
    ben.tap("How to play")
    ben.tap("Close the game")
    ana.close()
    ben.page.get_by_role("dialog").wait_for(state="detached")
    ben.sees("may have left or closed the game")
    assert "Your turn" not in ben.page.inner_text("body") + ben.page.title()
    ben.tap("How to play")
    ben.sees("Give up")
    assert "Close the game" not in ben.page.inner_text("body")


def test_a_host_who_quits_says_so_and_what_is_saved(host, phone):
    ana, ben = playing(host, phone)
    ben.guess("build")
    ana.type("/invite")
    watcher = phone(ana.expect(r"To watch: (\S+)")[1])
    watcher.sees("ben's guesses")
    ana.type("/quit")
    ana.wait()
    for page in (ben, watcher):
        page.sees("ana has left")
        page.sees("The game is saved.")
        assert "Wi-Fi" not in page.page.inner_text("body")


def test_chat_that_was_read_stays_read_after_a_reload(host, phone):
    ana, ben = playing(host, phone)
    ben.guess("build")
    ana.type("/say hello")
    ben.page.locator(".unread").wait_for()
    ben.tap("Chat")
    ben.sees("ana: hello")
    ben.page.reload()
    ben.sees("BUILD (")
    assert not ben.page.locator(".unread").count()


def test_a_database_that_was_closed_is_opened_again(host, phone):
    remember = """const open = indexedDB.open.bind(indexedDB);
        indexedDB.open = (...given) => (window.opening = open(...given));"""
    ben = phone(host("--open")[1], script=remember)
    ben.gives_name("ben")
    ben.wants("Your word")
    ben.page.evaluate("opening.result.close()")
    ben.type("ocean")
    ben.sees("Your word is sealed")
    assert [json.loads(each)["action"]["type"] for each in ben.sent] == ["givename", "seal"]
