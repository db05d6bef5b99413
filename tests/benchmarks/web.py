"""The page's size and speed: `python -m tests.benchmarks.web`.

This needs what the browser tests do.
The host, the browser and the watchers are three machines on a LAN of network namespaces.
"""

import random
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from statistics import median

from jotto_p2p.core.game.words import standard_list
from jotto_p2p.web.limits import WATCHERS
from tests.benchmarks.measure import FRAME, medians, report
from tests.support.lan import made_lan
from tests.support.processes import Player
from tests.web.phones import Phone, chromium, new_context

ROUNDS = 41
CHANCE = random.Random(1)

CROWD = """
import asyncio, sys, aiohttp
from tests.support.pages import Page

async def main(link, count):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as client:
        watchers = [Page(client, link) for _ in range(int(count))]
        await asyncio.gather(*(watcher.look() for watcher in watchers))
        print(flush=True)
        await asyncio.gather(*(watcher.until(lambda _: False) for watcher in watchers))

asyncio.run(main(*sys.argv[1:]))
"""
# Milliseconds from Enter until the frame that shows the answer has been painted.
TIMED = """() => new Promise((resolve) => {
  const line = document.querySelector("#latest");
  const own = () => (line.firstElementChild ?? line).textContent, before = own();
  const start = performance.now(), afterPaint = new MessageChannel();
  afterPaint.port1.onmessage = () => resolve(performance.now() - start);
  const observer = new MutationObserver(() => {
    if (own() === before || !/\\): \\d/.test(own())) return;
    observer.disconnect();
    requestAnimationFrame(() => afterPaint.port2.postMessage(0));
  });
  observer.observe(line, { subtree: true, childList: true });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true }));
})"""


# Milliseconds from a touch on a key, as a frame begins, until that frame has been painted.
KEY_TIMED = """(selector) => new Promise((resolve) => requestAnimationFrame(() => {
  const start = performance.now(), afterPaint = new MessageChannel();
  const touch = { pointerType: "touch", bubbles: true };
  document.querySelector(selector).dispatchEvent(new PointerEvent("pointerdown", touch));
  afterPaint.port1.onmessage = () => resolve(performance.now() - start);
  afterPaint.port2.postMessage(0);
}))"""


def timed(phone):
    # Typing has been drawn by then, and any part of a frame is as likely as another.
    time.sleep(0.15 + CHANCE.random() / 10)
    return phone.page.evaluate(TIMED)


class Game:
    def __init__(self, host, browser):
        self.host = host
        self.words = iter(CHANCE.sample(standard_list(5).words, 2 * ROUNDS + 3))
        host.type(next(self.words), "/invite")
        self.phone = Phone(new_context(browser), host.expect(r"browser: (\S+)")[1])
        self.phone.begin("ben", next(self.words))
        self.hosts_turn = "you go" in host.expect("The coin is flipped: .*")[0]
        if not self.hosts_turn:  # A script's /invite is read when its own turn comes.
            self.move()
        self.watch_link = host.expect(r"To watch: (\S+)")[1]

    def move(self):
        if self.hosts_turn:
            self.host.type(next(self.words))
        self.hosts_turn = True
        self.phone.wants("Your turn")
        self.phone.page.keyboard.type(next(self.words))
        return timed(self.phone)


def key_on_a_full_sheet(host, browser):
    """The median and the slowest, with 25 guesses of 12 letters on the sheet."""
    secret, own, typed, *words = CHANCE.sample(standard_list(12).words, 3 + 25)
    host.type(secret, *words)
    phone = Phone(new_context(browser), host.expect(r"browser: (\S+)")[1])
    phone.begin("ben", own)
    for word in words:
        phone.guess(word)
        phone.sees(f"Your guesses: {word.upper()} (")
    keys = [f".key[value='{letter}']" for letter in typed] + [".key.delete"] * len(typed)
    times = []
    for key in keys * 4:
        time.sleep(0.1)
        times.append(phone.page.evaluate(KEY_TIMED, key))
    return median(times), max(times)


def first_load(link, browser):
    """Kilobytes received, headers included, until the secret can be typed."""
    page, sizes = new_context(browser).new_page(), []
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.on("Network.loadingFinished", lambda event: sizes.append(event["encodedDataLength"]))
    page.goto(link)
    page.get_by_label("Your name").press("Enter")
    page.get_by_text("Your secret word").wait_for()
    page.context.close()
    return sum(sizes) / 1000


def main():
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        lan = stack.enter_context(contextmanager(made_lan)())
        at_host, at_phone, at_crowd = map(lan.machine, (1, 2, 3))
        kind, options = stack.enter_context(chromium(folder, **at_phone))
        browser = kind.launch(**options)

        def host(name, rules=()):
            arguments = "host", "--browser", "--open", "--no-announce", *rules
            return stack.enter_context(closing(Player(folder, name, *arguments, **at_host)))

        def start(script, *arguments, inside):
            command = [*inside, sys.executable, "-c", script, *map(str, arguments)]
            process = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE))
            stack.callback(process.kill)
            assert process.stdout.readline()

        alone, watched = Game(host("bea"), browser), Game(host("cy"), browser)
        start(CROWD, watched.watch_link, WATCHERS, **at_crowd)
        move, crowded = medians(ROUNDS, alone.move, watched.move)
        report("A guess to its answer drawn, against a frame", move, FRAME, "ms")
        report(
            f"The same with {WATCHERS} watchers, against none", crowded, move, "ms", "at most 1.5x"
        )

        usual, slowest = key_on_a_full_sheet(host("eve", rules=("--length", "12")), browser)
        report("A key drawn on a full sheet, against a frame", usual, FRAME, "ms", "at most 1x")
        report("The slowest such key", slowest, FRAME, "ms")

        size = first_load(host("ana").expect(r"browser: (\S+)")[1], browser)
        report("First load, against its limit", size, 115, "KB", "at most 1x")


if __name__ == "__main__":
    main()
