"""Real Chromium as a phone. It runs only in a network namespace, and reaches only its LAN."""

import os
import re
import shlex
import shutil
from contextlib import contextmanager
from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
PATIENCE = 15_000  # Milliseconds. Only a failing test waits this long.
FAULTY_LINK = """const realFetch = fetch;
fetch = async (path, how) => {
    if (how && localStorage.link === "down") throw new TypeError("down");
    const response = await realFetch(path, how);
    if (how && localStorage.link === "deaf") throw new TypeError("deaf");
    return response;
};"""


def unable(reason):
    (pytest.fail if os.environ.get("JOTTO_REQUIRE_BROWSER") else pytest.skip)(reason)


def needed(module):
    try:
        return __import__(module, fromlist=["_"])
    except ImportError:
        return unable(f"{module} is missing: pip install -e '.[browser]'")


def find_chromium():
    """Its path, if this machine has all that it takes to drive it."""
    needed("playwright.sync_api")
    if os.geteuid() or not shutil.which("ip"):
        unable("the browser runs in a network namespace, which needs root and `ip`")
    found = filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"]))
    return next(found, None) or unable("there is no Chromium on PATH")


@contextmanager
def chromium(folder, inside):
    """Playwright's Chromium, and the options that launch it inside a namespace."""
    launcher = folder / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec {shlex.join([*inside, find_chromium()])} "$@"\n')
    launcher.chmod(0o755)
    with needed("playwright.sync_api").sync_playwright() as playwright:
        yield playwright.chromium, {"executable_path": launcher, "args": ["--no-proxy-server"]}


def new_context(browser, width=360, height=640, **options):
    usual = {"has_touch": True, "is_mobile": True, "reduced_motion": "reduce"}
    context = browser.new_context(viewport={"width": width, "height": height}, **usual | options)
    context.set_default_timeout(PATIENCE)
    return context


class Phone:
    """One tab. It records what it sends, what it asks for, and what goes wrong in it."""

    def __init__(self, context, link):
        self.page = page = context.new_page()
        self.sent, self.fetched, self.errors = [], [], []
        page.on("request", lambda r: r.url.endswith("/act") and self.sent.append(r.post_data))
        page.on("request", lambda request: self.fetched.append(request.url))
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Policy" in line.text and self.errors.append(line.text))
        page.goto(link)

    def reads(self, selector):
        """The text of each element, without the spaces that layout adds."""
        return [text.strip() for text in self.page.locator(selector).all_text_contents()]

    def write(self, panel, text):
        """A note or a line of chat."""
        self.tap(panel)
        self.page.get_by_role("dialog").get_by_role("textbox").fill(text)
        self.page.keyboard.press("Enter")
        self.page.keyboard.press("Escape")
        self.page.get_by_role("dialog").wait_for(state="detached")

    def set_link(self, mode):
        """With `FAULTY_LINK`: "up", "down", or "deaf", when requests arrive and replies don't."""
        self.page.evaluate("mode => { localStorage.link = mode; }", mode)
        self.page.evaluate("dispatchEvent(new Event('online'))")  # It asks again at once.

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def wants(self, title):
        self.page.locator(f"xpath=//title[contains(., '{title}')]").wait_for(state="attached")

    def tap(self, name):
        self.page.get_by_role("button", name=re.compile(f"^({name})")).first.tap()

    def tap_at(self, control):
        """Tap where it is, whatever may lie over it, and return the place."""
        box = control.bounding_box()
        place = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        self.page.touchscreen.tap(*place)
        return place

    def is_whole(self, part):
        needed("playwright.sync_api").expect(part).to_be_in_viewport(ratio=0.97)

    def saved_log(self):
        with self.page.expect_download() as saved:
            self.tap("Save the log")
        assert saved.value.suggested_filename.endswith(".txt")
        return saved.value.path()

    def touch(self, word):
        """Spell the word on the page's own keyboard, and send it."""
        for key in [*word, "Enter"]:
            self.page.locator(f".key[value='{key}']").tap()

    def type(self, line):
        for key in line:  # `keyboard.type` presses only the keys of a US keyboard.
            if key.isascii():
                self.page.keyboard.press(key)
            else:
                self.page.dispatch_event("body", "keydown", {"key": key})
        self.page.keyboard.press("Enter")

    def gives_name(self, name):
        self.page.get_by_label("Your name").wait_for()
        self.type(name)

    def begin(self, name, secret):
        self.gives_name(name)
        self.wants("Your word")
        self.type(secret)

    def guess(self, *words):
        for word in words:
            self.wants("Your turn")
            self.type(word)

    def violations(self):
        """Of axe's rules, in the light and in the dark."""
        if not AXE.exists():
            unable("axe is missing: npm install --no-package-lock")
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text("utf-8"))
        found = []
        for scheme, rules in (("dark", {"runOnly": ["color-contrast"]}), ("light", {})):
            self.page.emulate_media(color_scheme=scheme)
            found += self.page.evaluate("async o => (await axe.run(o)).violations", rules)
        return [(rule["id"], node["html"]) for rule in found for node in rule["nodes"]]


def pair(*phones, word="ocean"):
    """Have two phones in a room begin a game. The first to guess is returned first."""
    for each in phones:
        each.tap("Play someone")
    for each in phones:
        each.wants("Your word")
        each.type(word)
    for each in phones:
        each.sees("The coin is flipped")
    return sorted(phones, key=lambda each: "Your turn" not in each.page.title())
