"""The library against its budgets. Linux only.

python -m tests.benchmarks.library
"""

import asyncio
import os
import socket
import tempfile
import time
from pathlib import Path
from random import Random
from statistics import median
from string import ascii_lowercase

import msgspec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

import jotto_p2p as jotto
from jotto_p2p.core.log.entries import parse
from jotto_p2p.core.net import tls
from tests.benchmarks.measure import medians, report, resident_megabytes, seconds

KEY = Ed25519PrivateKey.generate()
PUBLIC = KEY.public_key()


class FirstThatFits:
    def __init__(self, seed):
        self.random = Random(seed)

    def choose_secret(self, game):
        return self.random.choice(game.words)

    def guess(self, game):
        return game.candidates[0]


async def game(folder, seed, **options):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    host, guest = FirstThatFits(seed), FirstThatFits(-seed)
    found, _ = await asyncio.gather(
        jotto.host(host, bind="127.0.0.1", port=port, folder=folder / "host", **options),
        jotto.join(f"127.0.0.1:{port}", guest, folder=folder / "guest"),
    )
    return found


async def bare_game(folder, lines, syncs):
    """A TLS handshake with a signature from each end; each line signed and checked; the syncs."""
    server = await asyncio.start_server(
        lambda _, writer: writer.close(), "127.0.0.1", 0, ssl=tls.host_context()[0]
    )
    _, writer = await asyncio.open_connection(
        *server.sockets[0].getsockname(), ssl=tls.guest_context()
    )
    writer.close(), server.close()
    for line in [b"hello", b"hello", *lines]:
        PUBLIC.verify(KEY.sign(line), line)
    with (folder / "bare").open("wb", 0) as file:
        for _ in range(syncs):
            file.write(lines[-1])
            os.fsync(file.fileno())


async def whole_games(folder, rounds, **options):
    """The median milliseconds of a game and of its baseline, and the last game's log."""
    real_sync, syncs, ours, bare = os.fsync, [], [], []
    for seed in range(1, rounds + 1):
        syncs.clear()
        os.fsync = lambda descriptor: syncs.append(real_sync(descriptor))
        start = time.perf_counter()
        log = (await game(folder, seed, **options)).log
        ours.append(time.perf_counter() - start)
        os.fsync = real_sync
        lines = log.read_bytes().splitlines()
        start = time.perf_counter()
        await bare_game(folder, lines, len(syncs))
        bare.append(time.perf_counter() - start)
    return 1000 * median(ours), 1000 * median(bare), log


def audit_against_signatures(log):
    lines = [parse(line).line for line in log.read_bytes().splitlines()]
    signed = [(KEY.sign(line), line) for line in lines]
    return medians(
        21,
        lambda: 1000 * seconds(lambda: jotto.audit(log)),
        lambda: 1000 * seconds(lambda: [PUBLIC.verify(*each) for each in signed]),
    )


async def main(folder):
    for number in range(1, 1001):
        await game(folder / "in a row", number)
        if number in (100, 1000):
            files = len(list(Path("/proc/self/fd").iterdir()))
            print(f"After {number} games: {resident_megabytes():.1f} MB, {files} open files")
    random = Random(0)
    many = set()
    while len(many) < 100_000:
        many.add("".join(random.choices(ascii_lowercase, k=5)))
    for what, rounds, options in [
        ("5 letters", 101, {}),
        ("12 letters", 101, {"rules": msgspec.structs.replace(jotto.CLASSIC, length=12)}),
        ("100,000 words", 11, {"words": sorted(many)}),
    ]:
        *times, log = await whole_games(folder / what, rounds, **options)
        report(f"A whole game, {what}", *times, "ms", "budget 2")
        report(f"Its audit, {what}", *audit_against_signatures(log), "ms", "budget 1.3")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(Path(scratch)))
