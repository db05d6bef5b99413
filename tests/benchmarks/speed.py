"""The product's overheads, each as a ratio to a baseline in the same run. Linux only.

python -m tests.benchmarks.speed [--lan]

With --lan the host has its default options, so it listens and announces on every interface.
Use that inside a network namespace.
"""

import asyncio
import io
import os
import socket
import sys
import tempfile
import time
from contextlib import redirect_stdout, suppress
from multiprocessing import get_context
from pathlib import Path
from random import Random
from statistics import median

import pexpect
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey

from jotto_p2p.core.control.views import Phase
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.net import tls
from jotto_p2p.core.net.listening import listen
from jotto_p2p.core.peer import online
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.terminal.plain.console import Keyboard
from jotto_p2p.terminal.plain.play import PlainGame
from protocol.scribe import Scribe
from tests.benchmarks.measure import FRAME, medians, peak_megabytes, report, seconds
from tests.support.processes import LOOPBACK, environment
from tests.support.table import enter
from tests.support.terminal import Terminal

WORDS = [word for word in standard_list(5).words if word not in ("spell", "pears")]
GUESSES = 24  # An ordinary game's, both players together.
PAUSE = 0.001  # Before each guess, so that both sides are idle, as they are when a person types.
EMPTY_SCREEN = """
from prompt_toolkit import Application
from prompt_toolkit.layout import FormattedTextControl, Layout, Window
Application(Layout(Window(FormattedTextControl("jotto join"))), full_screen=True).run()
"""


class Idle(Keyboard):
    """Lines are given to the peer directly, so that the clock starts when one is entered."""

    def __init__(self):
        self.interactive = True

    async def read(self):
        await asyncio.Future()

    def hide(self, hidden):
        pass


def timed_between_processes(folder, asking, answering):
    """The median milliseconds of one game's exchanges, with each side in a process of its own."""
    folder = Path(tempfile.mkdtemp(dir=folder))
    with (
        listen("127.0.0.1", 0) as listener,
        Watched(Path(os.devnull).open("wb")) as null,
        redirect_stdout(null),
    ):
        other = get_context("fork").Process(target=lambda: asyncio.run(answering(folder, listener)))
        other.start()
        cores = os.sched_getaffinity(0)  # A core each, as two players have.
        os.sched_setaffinity(other.pid, {max(cores)}), os.sched_setaffinity(0, {min(cores)})
        times = asyncio.run(asking(folder, listener.getsockname()))
        os.sched_setaffinity(0, cores)
        other.kill()
        other.join()
    return 1000 * median(times)


async def play(peer, secret, link):
    """Play in plain mode, timing each guess from being entered to its answer being written."""
    front_end, times = PlainGame(peer, Idle(), float), []

    async def moves():
        await peer.until(lambda view: view.phase is Phase.MY_WORD)
        enter(peer, secret)
        words = Random(secret).sample(WORDS, GUESSES // 2 + (peer.seat == "host"))
        for number, word in enumerate(words, 1):
            await peer.until(lambda view: view.phase is Phase.MY_GUESS)
            await asyncio.sleep(PAUSE)
            written = sys.stdout.expect(f"Your guess {number},")
            start = time.perf_counter()
            enter(peer, word)
            times.append(await written - start)

    await first_to_end(moves(), front_end.run(), link)
    peer.series.save_and_release()
    return times


class Watched(io.TextIOWrapper):
    """An output that tells when some text has been written out."""

    wanted = seen = None

    def expect(self, text):
        self.wanted, self.written = text, asyncio.Future()
        return self.written

    def write(self, text):
        self.seen = self.wanted and self.wanted in text
        return super().write(text)

    def flush(self):
        super().flush()
        if self.seen:
            self.wanted = self.seen = self.written.set_result(time.perf_counter())


def prepared(folder):
    home = Home(folder, print)
    home.prepare()
    return home


async def real_guest(folder, address):
    guest = Guest(prepared(folder / "guest"), "guest", Setup(*address))
    return await play(guest, "pears", online.keep_dialling(guest))


async def real_host(folder, listener):
    host = Host(
        prepared(folder / "host"), "host", Setup(open=True), Terms(CLASSIC, standard_list(5))
    )
    await play(host, "spell", online.keep_listening(host, listener))


class Bare:
    """Signs and syncs what it sends, checks and syncs what it takes, and does nothing else."""

    key = Ed25519PrivateKey.generate()
    public, body = key.public_key(), b"x" * 200

    def __init__(self, path, reader, writer):
        writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.file, self.reader, self.writer = path.open("ab", 0), reader, writer

    def keep(self, line):
        self.file.write(line)
        os.fsync(self.file.fileno())

    def send(self):
        self.keep(line := self.key.sign(self.body).hex().encode() + self.body + b"\n")
        self.writer.write(line)

    async def take(self):
        line = await self.reader.readline()
        self.public.verify(bytes.fromhex(line[:128].decode()), line[128:-1])
        self.keep(line)


async def bare_guest(folder, address):
    bare, times = (
        Bare(folder / "guest", *await asyncio.open_connection(*address, ssl=tls.guest_context())),
        [],
    )
    for _ in range(3 + GUESSES // 2):
        await asyncio.sleep(PAUSE)
        start = time.perf_counter()
        bare.send()
        await bare.take()
        times.append(time.perf_counter() - start)
    bare.writer.transport.abort()
    return times[3:]  # A real game's opening has warmed things up too.


async def bare_host(folder, listener):
    async def respond(reader, writer):
        bare = Bare(folder / "host", reader, writer)
        with suppress(Exception):
            while True:
                await bare.take()
                bare.send()

    await (
        await asyncio.start_server(respond, sock=listener, ssl=tls.host_context()[0])
    ).serve_forever()


def game_of(entries, seed=0):
    """A clean game whose log has this many entries, which must be a multiple of four."""
    misses = Random(seed).sample(WORDS, (entries - 8) // 2 - 1)
    return Scribe(seed).started().turns(*misses, "spell").revealed()


def audit_against_signatures(entries):
    log = game_of(entries)
    keys = {
        seat: Ed25519PublicKey.from_public_bytes(bytes.fromhex(key.public))
        for seat, key in log.keys.items()
    }
    seats = ["host", "guest", *(signed.entry.seat for signed in log.signed[2:])]
    checks = [
        (keys[seat], bytes.fromhex(signed.sig), b"jotto-p2p/1/entry\n" + signed.line[9:-138])
        for seat, signed in zip(seats, log.signed, strict=True)
    ]
    data = log.data
    assert len(checks) == entries and audit({"": data}).verdict.kind == "clean"
    return medians(
        21,
        lambda: 1000 * seconds(lambda: audit({"": data})),
        lambda: 1000 * seconds(lambda: [key.verify(sig, message) for key, sig, message in checks]),
    )


def launch(folder, *arguments):
    """Milliseconds until the lobby's text is on the screen, and the megabytes used by then."""
    env = environment(folder, "launch", {"TERM": "xterm-256color"})
    start = time.perf_counter()
    child = pexpect.spawn(sys.executable, list(arguments), env=env)
    child.expect_exact("jotto join")
    found = 1000 * (time.perf_counter() - start), peak_megabytes(child.pid)
    child.close(force=True)
    return found


def full_screen_game(folder, where):
    """Peak megabytes, and the milliseconds until an answer shows on the fullest sheet."""
    host = Terminal(folder, "ana", "host", *where, "--open", "--length", "12")
    guest = Terminal(folder, "bea", "join", host.address())
    words = Random(folder.name).sample(standard_list(12).words, 2 + 2 * 35)
    for screen in (host, guest):
        screen.expect("Your secret word")
        screen.type(words.pop())
    order = (
        [host, guest] if host.expect("(you go|bea goes) first")[1] == "you go" else [guest, host]
    )
    times, cores = [], os.sched_getaffinity(0)
    for screen, core in zip(order, (min(cores), max(cores)), strict=True):
        os.sched_setaffinity(screen.child.pid, {core})  # A core each, as two players have.
    for number, word in enumerate(words):
        screen, answered = order[number % 2], "(?i)" + r"\W*".join(word) + r"\W{1,3}\d"
        os.sched_setaffinity(0, os.sched_getaffinity(screen.child.pid))  # We are its terminal.
        screen.expect("Your turn")
        screen.press(word)
        screen.expect(f"turn +\\S {word}")
        start = time.perf_counter()
        screen.press("\r")
        screen.expect(answered)
        times.append(1000 * (time.perf_counter() - start))
        order[1 - number % 2].expect(answered)
    os.sched_setaffinity(0, cores)
    host.type("/resign", "yes")
    host.expect("answers were right"), guest.expect("answers were right")
    peak = max(peak_megabytes(screen.child.pid) for screen in order)
    host.close(), guest.close()
    return peak, median(times[2 * 25 :])


def main(folder, where):
    print(f"{'':<58} {'jotto':>8} {'baseline':>8}")
    guesses = medians(
        101,
        lambda: timed_between_processes(folder, real_guest, real_host),
        lambda: timed_between_processes(folder, bare_guest, bare_host),
    )
    report("Guess to answer / a bare TLS exchange", *guesses, "ms", "budget 2")
    games = [full_screen_game(folder / str(game), where) for game in range(5)]
    peak, on_screen = map(median, zip(*games, strict=True))
    report("The same on the fullest sheet / a frame", on_screen, FRAME, "ms", "budget 1")
    long, short = audit_against_signatures(2000), audit_against_signatures(200)
    report("Audit of 2,000 entries / its signatures", *long, "ms", "budget 1.3")
    report("Audit of 2,000 entries / ten of 200", long[0], 10 * short[0], "ms")
    ours, empty = ("-m", "jotto_p2p", "host", *where), ("-c", EMPTY_SCREEN)
    launches = medians(15, lambda: launch(folder, *ours)[0], lambda: launch(folder, *empty)[0])
    report("Launch to the lobby / an empty screen", *launches, "ms", "budget 2")
    report(
        "Peak memory in a game / an empty screen",
        peak,
        launch(folder, *empty)[1],
        "MB",
        "budget 2.5",
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), () if "--lan" in sys.argv else LOOPBACK)
