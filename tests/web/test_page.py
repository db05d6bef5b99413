"""The page in real Chromium, against the real program on another machine of a LAN.

On a LAN address the page lacks what a browser gives only to localhost, just as on a phone.
"""

import hashlib
import json
import random
import re
from types import SimpleNamespace

import msgspec
import pytest

from jotto_p2p.errors import Refused
from jotto_p2p.game.rules import Rules
from jotto_p2p.game.scoring import score
from jotto_p2p.game.terms import Terms
from jotto_p2p.game.words import WordList
from jotto_p2p.log.commitments import word_commitment
from jotto_p2p.ui.web.state import terms
from tests.support.lan import made_lan
from tests.web.phones import Phone, chromium, find_chromium, new_context

pytestmark = pytest.mark.browser
HOST = "host", "--browser", "--no-announce"
MARKUP = "<img src=x onerror=alert(1)>"


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    find_chromium()
    for lan in made_lan():
        host, phone = lan.machine(1), lan.machine(2)
        with chromium(tmp_path_factory.mktemp("browser"), **phone) as browser:
            yield SimpleNamespace(lan=lan, host=host, browser=browser)


@pytest.fixture
def phone(network):
    """Opens a link in a new browser, or in a new tab `beside` another."""
    made = []

    def make(link, beside=None, script="", **options):
        context = beside.page.context if beside else new_context(network.browser, **options)
        context.add_init_script(script)
        made.append(Phone(context, link))
        return made[-1]

    yield make
    for context in network.browser.contexts:
        context.close()
    assert [error for each in made for error in each.errors] == []


@pytest.fixture
def host(network, player):
    def make(*arguments, **options):
        ana = player("ana", *HOST, *arguments, **network.host, **options)
        return ana, ana.expect(r"in a browser: (http://192\.168\.77\.1:\d+/\w{16})\n")[1]

    return make


def test_a_game_and_a_rematch_by_touch_alone(host, phone, player):
    ana, link = host()
    ana.type("yes", "crane", "/invite", "moist", "/say well played", "train")
    ben = phone(link)
    assert not ben.page.evaluate("isSecureContext")
    assert ben.violations() == []
    ben.tap("Play")
    ben.wants("Your word")
    ben.touch("ocea")
    ben.sees("have 5 letters")
    assert ben.violations() == []
    ben.touch("n")
    ben.wants("Your turn")
    ben.touch("build")
    ben.wants("Your turn")
    ben.page.locator("li .tile[data-value=b]").tap()
    ben.tap("Mark")
    for look in ("R$", "R crossed"):
        ben.tap(look)
    ben.page.get_by_role("button", name="R circled").wait_for()
    ben.tap("Mark")
    ben.tap("Your word")
    ben.sees("O C E A N")
    assert ben.violations() == []

    watcher = phone(ana.expect(r"To watch: (\S+)")[1], width=1920, height=1080)
    watcher.sees("BUILD (B U I L D): 0")
    stored = b"".join(path.read_bytes() for path in ana.home.rglob("*") if path.is_file())
    assert b"build" in stored and b"ocean" not in stored.lower()
    assert "build" in str(ben.sent) and "ocean" not in str(ben.sent).lower()

    ben.touch("crane")
    ben.sees("You win!")
    ben.sees("This page has checked their word too.")
    watcher.sees("Guest wins.")
    watcher.sees("O C E A N")
    assert ben.violations() == watcher.violations() == []
    ben.tap("Review")
    ben.sees("BUILD got 0")
    ben.tap("Back")
    with ben.page.expect_download() as saved:
        ben.tap("Save the log")
    assert player("anyone", "audit", saved.value.path()).finish() == 0

    ana.type("/rematch", "horse", "moist")
    ben.sees("ana offers a rematch.")
    ben.tap("Rematch")
    ben.wants("Your word")
    ben.touch("lemon")
    ben.wants("Your turn")
    ben.tap("How to play")
    assert ben.violations() == []
    ben.tap("Resign")
    ben.sees("Really resign, and lose?")
    ben.tap("Yes")
    ben.sees("You 1 - 1 ana")
    ben.page.reload()
    ben.sees("You resigned.")
    assert ana.finish() == 0 and ana.audit()[0] == 0
    watcher.sees("Guest resigned.")
    assert all(url.startswith(link) for url in ben.fetched)


def test_the_game_comes_back_after_each_interruption(network, host, phone, player):
    quick = {"timeouts": {"silence": 2}}
    ana, link = host("--open", **quick)
    ana.type("crane", "moist")
    ben = phone(link)
    ben.begin("ben", "ocean")
    ben.guess("build")
    ben.type("-b")
    ben.tap("Notes")
    ben.page.get_by_role("textbox").fill("no vowels yet")
    ben.tap("Add")
    ben.sees("no vowels yet")
    ben.page.reload()
    ana.expect("Connected to ben")

    debugger = ben.page.context.new_cdp_session(ben.page)  # A locked screen stops the script.
    debugger.send("Debugger.enable")
    debugger.send("Debugger.pause")
    ana.expect("The link to ben is lost")
    debugger.send("Debugger.disable")
    ana.expect("Connected to ben")

    network.lan.unplug(2)
    try:
        ben.sees("Waiting for the host")
        ana.expect("The link to ben is lost")
    finally:
        network.lan.plug(2)
    ana.expect("Connected to ben")

    ana.close()
    ben.sees("Waiting for the host")
    ana = player("ana", "resume", **network.host, **quick)
    ana.expect("Connected to ben")
    assert link in ana.output

    second = phone(link, beside=ben)
    ben.sees("moved to another tab")
    second.page.get_by_role("button", name="B crossed").wait_for()
    second.tap("Notes")
    second.sees("no vowels yet")
    ben.tap("Play here")
    second.sees("moved to another tab")
    ana.type("train")
    ben.guess("crane")
    ben.sees("You win!")
    assert ana.finish() == 0 and ana.audit()[0] == 0

    ana, link = host()
    again = phone(link, beside=ben)
    again.type("")
    ana.expect("ben has key .* You have played this key before")


def test_a_browser_that_loses_its_word_says_so(network, terminal, phone):
    ana = terminal("ana", *HOST, "--open", "--plain", **network.host)
    link = ana.expect(r"http://\S+/\w{16}")[0]
    refusing = "Storage.prototype.setItem = () => { throw new DOMException('full'); }"
    private = phone(link, script=refusing)
    private.type("")
    private.sees("can't store anything")
    assert private.sent == []

    ben = phone(link)
    ben.begin("ben", "ocean")
    ana.expect("ben has sealed")
    ben.page.evaluate("for (const k in localStorage) k.length == 64 && localStorage.removeItem(k)")
    ben.page.reload()
    ben.sees("This browser has lost your word")
    ben.page.evaluate("localStorage.clear()")
    ben.page.reload()
    ben.type("ben")
    ben.sees("it has lost your word")
    ana.type("/close", "yes")
    ana.expect("is closed")


def test_hostile_text_stays_text_and_a_lying_page_forfeits(host, phone):
    ana, link = host("--open", "--name", MARKUP)
    ana.type("crane", f"/say {MARKUP}", "moist", "train")
    lying = """const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (text) {
            send.call(this, text.replace('"count":1', '"count":2'));
        }"""
    ben = phone(link, script=lying)
    ben.begin("<b>ben</b>", "ocean")
    ben.guess("ocean")
    ben.sees("That is your own secret word")
    ben.tap("No$")
    assert "ocean" not in str(ben.sent)
    ben.page.keyboard.press("Backspace")
    ben.guess("s")
    ben.sees("isn't in the word list")
    ben.guess("build")
    ben.tap("Chat")
    ben.page.get_by_role("textbox").fill("\x1b[2J<script>")
    ben.tap("Send")
    ben.sees(f"{MARKUP}: {MARKUP}")
    ana.expect(re.escape("<b>ben</b> says: [2J<script>"))
    assert ben.violations() == []
    ben.tap("Back")
    ben.guess("crane")
    ben.sees(f"{MARKUP} wins by forfeit")
    ben.sees("MOIST (M O I S T): 2, a wrong answer")
    assert ben.page.locator("img, main b:not([aria-hidden]), body script").count() == 0
    assert ana.audit()[0] == 1


def test_answers_by_hand_in_another_alphabet_on_a_narrow_screen(host, phone, tmp_path):
    (words := tmp_path / "words.txt").write_text("кабан\nбанка\nслово\nкнига\n", "utf-8")
    ana, link = host("--open", "--words", words, "--answers", "hand", "--assist")
    ana.type("слово")
    ben = phone(link, width=320, height=568)
    ben.begin("ben", "КАБАН")
    if first := "ben goes" in ana.expect("The coin is flipped: .*")[0]:
        ben.guess("книга")
        ana.type("0")
    ana.type("банка")
    ben.wants("Your answer")
    ben.type("5")
    ben.sees("none of them in its place?")
    ben.tap("No$")
    ben.page.get_by_role("checkbox", name="А").first.tap()
    assert ben.violations() == []
    assert ben.page.evaluate("document.documentElement.scrollWidth") == 320
    ben.tap("Answer")
    ana.expect("5, with А in place 2")
    ben.guess("слово")
    ana.type("yes", *["книга"] * first)
    if first:
        ben.wants("Your answer")
        ben.type("3")
    ben.sees("Audit clean")


def test_a_game_at_one_keyboard_can_be_watched(network, player, phone):
    both = player("ana", "play", "--with", "bea", **network.host)
    both.type("crane", "ocean", "/invite", "moist")
    watcher = phone(both.expect(r"To watch: (\S+)")[1])
    watcher.sees("MOIST (M O I S T)")
    assert "To play" not in both.output and "CRANE" not in watcher.page.inner_text("main")


def test_the_page_computes_what_python_does(host, phone):
    page, chance = phone(host()[1]).page, random.Random(1)

    def computed(module, function, cases):
        call = (
            f"async cases => (m => cases.map(c => m.{function}(...c)))(await import('./{module}'))"
        )
        return page.evaluate(call, cases)

    def word(length=5):
        return "".join(chance.choices("abяß", k=length))

    texts = [word(length) for length in range(140)] + ["a" * n for n in range(50, 130)]
    hashes = [hashlib.sha256(text.encode()).hexdigest() for text in texts]
    assert computed("sha256.js", "sha256", [[text] for text in texts]) == hashes
    seals = [[hashes[n], "guest", hashes[-n], word(n)] for n in range(2, 13)]
    assert computed("word.js", "commitment", seals) == [word_commitment(*seal) for seal in seals]
    turns = [[word(n), word(n), chance.random() < 0.7] for n in (2, 3, 5, 12) for _ in range(150)]
    scores = json.loads(json.dumps([score(*turn)._asdict() for turn in turns]))
    assert computed("word.js", "score", turns) == scores

    listed = WordList("few", ("cafés", "côtes", "côtés", "größe", "horse", "llama", "sælge"))
    rules = Rules(5, True, True, "auto", False)
    typed = ["cafes", "cotes", "côtes", "cotés", "grosse", "saelge", "llama", "hörse", "hors"]
    for words in (listed, listed.with_secrets(["cafés"])):

        def allowed(text, words=words):
            try:
                return bool(Terms(rules, words).legal_secret(text))
            except Refused:
                return False

        told = msgspec.json.decode(msgspec.json.encode(terms(Terms(rules, words))))
        objections = computed("word.js", "objection", [[text, told] for text in typed])
        assert [not objection for objection in objections] == list(map(allowed, typed))


def test_each_word_is_sealed_with_a_fresh_salt(host, phone):
    ana, link = host("--open")
    ana.type("crane", "/resign", "/rematch", "horse", "/resign")
    ben = phone(link)
    ben.type("ben")
    for _ in range(2):
        ben.wants("Your word")
        ben.type("ocean")
        ben.wants("Your turn") if "ben goes" in ana.expect("flipped: .*")[0] else None
        ben.type("build")
        ben.sees("ana resigned")
        ben.tap("Rematch")
    salts = re.findall(r'"salt":"(\w+)"', "".join(ben.sent))
    assert len(set(salts)) == 2 and all(len(set(salt)) > 4 for salt in salts)


@pytest.mark.parametrize(
    ("word", "count", "fits"), [("crane", 2, True), ("crank", 1, False), ("crane", 3, False)]
)
def test_the_page_checks_the_hosts_word_against_its_seal_and_answers(
    host, phone, word, count, fits
):
    turn = {"guess": "horse", "said": {"count": count, "placed": None, "solved": False}}
    game = {"game": "1", "host": {"word": word, "salt": "2"}, "columns": [{"turns": [turn]}]}
    kept = {"theirs": word_commitment("1", "host", "2", "crane")}
    check = "async given => (await import('./word.js')).bearsOut(...given)"
    given = [game, kept, {"rules": {"placement": True}}]
    assert phone(host()[1]).page.evaluate(check, given) == fits
