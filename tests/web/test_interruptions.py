"""In real Chromium: nothing is lost to a silent link, a hidden tab or a killed browser."""

import json
import os
import signal

import pytest

from tests.support.released import AGAINST_A_BROWSER, copy_release_2
from tests.web.phones import Phone

pytestmark = pytest.mark.browser
QUICK = {"timeouts": {"heartbeat": 0.5}}
HIDE = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
LOSE_REPLIES_TO = """text => {
    const real = fetch;
    window.fetch = async (path, options) => {
        const reply = await real(path, options);
        if (options?.body?.includes(text)) throw new TypeError("lost");
        return reply;
    };
}"""


def playing(host, phone, **options):
    ana, link = host("--open", **QUICK)
    ana.type("crane")
    ben = phone(link, **options)
    ben.begin("ben", "ocean")
    if "you go" in ana.expect("The coin is flipped: .*")[0]:
        ana.type("moist")
    ben.guess("build")
    ana.expect("BUILD")
    return ana, ben, link


def test_what_is_done_while_the_link_is_silent_shows_as_unsent_and_arrives_once(
    network, host, phone
):
    ana, ben, _ = playing(host, phone)
    network.lan.unplug(2)
    try:
        ben.type("-b")
        for panel, text, button in (("Notes", "no vowels", "Add"), ("Chat", "hello?", "Send")):
            ben.tap(panel)
            ben.page.get_by_role("dialog").get_by_role("textbox").fill(text)
            ben.tap(button)
            ben.page.locator("dialog .pending", has_text=text).wait_for()
            ben.tap("Back")
        ben.sees("Waiting to be sent")
        ben.sees("No connection")
        ana.expect("ben's phone is asleep, or out of reach")
    finally:
        network.lan.plug(2)
    ana.expect("ben says: hello")
    ben.page.reload()
    ben.page.get_by_role("button", name="B crossed").wait_for()
    ben.tap("Notes")
    assert ben.page.get_by_text("no vowels").count() == 1 == ana.output.count("hello?")


@pytest.mark.parametrize(("panel", "button"), [("Notes", "Add"), ("Chat", "Send")])
def test_a_line_that_arrived_shows_once_though_its_acknowledgement_is_lost(
    host, phone, panel, button
):
    _, ben, _ = playing(host, phone)
    ben.page.evaluate(LOSE_REPLIES_TO, "no vowels")
    ben.tap(panel)
    dialog = ben.page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("no vowels")
    ben.tap(button)
    dialog.locator(".body > :not(.pending)", has_text="no vowels").wait_for()
    dialog.locator(".warning", has_text="Waiting to be sent").wait_for()
    assert dialog.get_by_text("no vowels").count() == 1


def test_a_hidden_tab_is_away_and_answers_when_it_wakes(host, phone):
    ana, ben, _ = playing(host, phone)
    ben.page.evaluate(HIDE, True)
    ana.expect("ben's phone is asleep")
    ana.type("train")
    ana.expect("Your guess will be answered when it is back")
    ben.page.evaluate(HIDE, False)
    ana.expect(r"TRAIN \(T R A I N\): 2")


def test_a_game_outlasts_the_hosts_crash_and_moves_between_tabs(network, host, phone, player):
    ana, ben, link = playing(host, phone)
    ana.close()
    ben.sees("No connection")
    ana = player("ana", "resume", **network.host, **QUICK)
    ana.expect("Connected to ben")
    assert link in ana.output
    second = phone(link, beside=ben)
    ben.sees("another tab")
    second.sees("BUILD (")
    ben.tap("Play here")
    second.sees("another tab")
    ana.type("train", "horse")
    ben.guess("crane")
    ben.sees("You win!")
    assert ana.finish() == 0 and ana.audit()[0] == 0


def test_a_browser_that_is_killed_as_it_seals_still_has_its_word(network, host, tmp_path):
    ana, link = host("--open")
    ana.type("crane")
    profile = tmp_path / "profile"
    context = network.kind.launch_persistent_context(profile, **network.options)
    Phone(context, link).begin("ben", "ocean")
    ana.expect("The coin is flipped")
    process = int((profile / "SingletonLock").readlink().name.rpartition("-")[2])
    with context.expect_event("close"):
        os.killpg(os.getpgid(process), signal.SIGKILL)

    context = network.kind.launch_persistent_context(profile, **network.options)
    ben = Phone(context, link)
    ana.type("ocean")
    ana.expect("that's the word") if "you go" in ana.output else ben.guess("build")
    ana.expect("that's the word|You found the word|You win")
    context.close()


def test_a_game_that_a_phone_began_under_release_2_goes_on(network, player, phone, tmp_path):
    stored = copy_release_2(tmp_path, "192.168.77.1")
    ana = player("ana", "resume", AGAINST_A_BROWSER, **network.host)
    link = ana.expect(r"in a browser: (\S+)")[1]
    assert link.endswith(stored["joined"])
    ben = phone(link, script=f"Object.assign(localStorage, {json.dumps(stored)})")
    ben.guess("train")
    ana.type("ocean")
    ana.expect("that's the word")


def test_no_seal_is_sent_for_a_word_that_cant_be_stored(host, phone):
    _, link = host("--open")
    refusing = "IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }"
    private = phone(link, script=refusing)
    private.sees("can't store anything")
    ben = phone(link)
    ben.gives_name("ben")
    ben.wants("Your word")
    ben.page.evaluate(f"() => {{ {refusing} }}")
    ben.type("ocean")
    ben.sees("so nothing was sent")
    assert private.sent == [] and "seal" not in str(ben.sent)


def test_a_browser_that_has_lost_its_word_can_close_the_game(host, phone):
    ana, ben, _ = playing(host, phone)
    ben.page.evaluate("""() => new Promise((done) => {
        indexedDB.open("jotto").onsuccess = ({target}) => {
            const store = target.result.transaction("kept", "readwrite").objectStore("kept");
            store.getAllKeys().onsuccess = ({target}) =>
                (store.delete(target.result.find((key) => key.length === 64)).onsuccess = done);
        };
    })""")
    ben.page.reload()
    ben.sees("This browser has lost your word")
    ben.tap("Close the game")
    ben.tap("Yes")
    ben.sees("is closed")
    ana.expect("is closed")
