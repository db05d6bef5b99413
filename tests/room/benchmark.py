"""A room under load, through its real HTTP interface: `python -m tests.room.benchmark`.

It takes about a quarter of an hour. To have one figure alone, add `crowd`, `solving`, `slow-disk`,
`evening` or `whole-list`.
"""

import asyncio
import random
import re
import subprocess
import sys
import tempfile
import time
from contextlib import asynccontextmanager, closing
from pathlib import Path
from statistics import quantiles

import aiohttp

from jotto_p2p.computer.vocabulary import EVERYDAY, common, daily_words
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.log.commitments import word_commitment
from tests.benchmarks.measure import medians, peak_megabytes, report, seconds
from tests.support.pages import LINK, SALT, Page
from tests.support.processes import LOOPBACK, Player

WORDS = daily_words()
SPELLING = [word for length in range(3, 13) for word in sorted(common(length, EVERYDAY))[::9][:20]]
CHANCE = random.Random(1)
SLOW_DISK = "import os, time; sync = os.fsync; os.fsync = lambda f: (time.sleep(0.02), sync(f))"
AUDIT_EACH = """import sys, pathlib
from jotto_p2p.core.log.audit import audit
for log in pathlib.Path(sys.argv[1]).iterdir():
    audit({"": log.read_bytes()})"""


class Phone(Page):
    """As the page does, it holds a request for news open and sends one action at a time."""

    def __init__(self, client, link, think, rounds=500):
        super().__init__(client, link)
        self.think, self.rounds = think, rounds
        self.waits, self.games, self.words = [], 0, {}
        self.sending, self.news = asyncio.Lock(), asyncio.Event()

    async def post(self, path, **fields):
        reply = await super().post(path, **fields)
        del self.heard[1:]
        self.news.set()
        return reply

    async def until(self, condition):
        while not (self.state and condition(self.state)):
            self.news.clear()
            await self.news.wait()
        return self.state

    async def send(self, kind, **fields):
        async with self.sending:
            if kind in self.state.get("allowed", ()):
                await self.act(kind, **fields)

    async def keep_asking(self):
        while True:
            await self.post("state", since=self.name)

    async def keep_marking(self):
        await asyncio.sleep(CHANCE.random())
        while True:
            start = time.monotonic()
            await self.send("markletters", changes={CHANCE.choice("abcdef"): "circled"})
            await asyncio.sleep(start + 1 - time.monotonic())

    async def play(self, against=None):
        await self.may("givename")
        await self.send("givename", name="")
        while True:
            state = await self.may("open", "seek", "seal", "answer", "guess", "review")
            allowed = state["allowed"]
            if "open" in allowed:
                await self.send("open", word=self.words.pop(state["owed"][0]["id"]), salt=SALT)
            elif "seek" in allowed:
                await (self.send("playcomputer", level=against) if against else self.send("seek"))
            elif "seal" in allowed:
                word = self.words[state["id"]] = CHANCE.choice(WORDS)
                await self.send(
                    "seal",
                    commitment=word_commitment(state["id"], state["match"]["seat"], SALT, word),
                )
            elif "answer" in allowed:
                guess = state["board"]["columns"][1]["turns"][-1]["guess"]
                await self.send("answer", **score(guess, self.words[state["id"]], True)._asdict())
            elif "guess" in allowed:
                await self.guess(state)
            else:
                await self.end_game(read_review=bool(against))

    async def guess(self, state):
        mine, theirs = (len(column["turns"]) for column in state["board"]["columns"])
        if mine >= self.rounds:
            await self.send("resign")
            return
        await asyncio.sleep(self.think * (1 if mine + theirs else CHANCE.random()))
        start = time.perf_counter()
        await self.send("guess", word=CHANCE.choice(WORDS))
        turns = self.state["board"]["columns"][0]["turns"]
        if len(turns) > mine:
            await self.until(lambda now: now["board"]["columns"][0]["turns"][mine]["said"])
            self.waits.append(1000 * (time.perf_counter() - start))

    async def solve(self, with_hints):
        """It tries five of the list's words, gives up if none was right, and goes on."""
        await self.may("givename")
        await self.send("givename", name="")
        await asyncio.sleep(self.think * CHANCE.random())
        while True:
            await self.may("solve")
            await self.send("solve")
            length = self.state["wordTerms"]["length"]
            for guess in CHANCE.sample([word for word in SPELLING if len(word) == length], 5):
                if "guess" not in self.state["allowed"]:
                    break
                if with_hints:
                    for _ in range(CHANCE.randint(1, 3)):
                        await self.send("hint")
                await asyncio.sleep(self.think)
                start = time.perf_counter()
                await self.send("guess", word=guess)
                self.waits.append(1000 * (time.perf_counter() - start))
            await self.send("resign")
            self.games += 1

    async def end_game(self, read_review):
        if read_review:
            await self.send("review")
            await self.until(lambda state: state["review"])
        self.games += 1
        await self.send("leave")


@asynccontextmanager
async def a_room(folder, *options, prelude=""):
    with closing(Player(Path(folder), "ana", "room", *LOOPBACK, *options, prelude=prelude)) as room:
        link = room.expect(LINK)[0]
        client = aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0))
        tasks = []

        def arrive(think, against=None, marks=True, with_hints=None, **how):
            phone = Phone(client, link, think, **how)
            doing = phone.play(against) if with_hints is None else phone.solve(with_hints)
            jobs = [phone.keep_asking(), doing]
            if marks:
                jobs.append(phone.keep_marking())
            tasks.extend(map(asyncio.create_task, jobs))
            return phone

        try:
            yield room, arrive
            assert not [task.result() for task in tasks if task.done()]
        finally:
            for task in tasks:
                task.cancel()
            await client.close()


async def measured(people, think, duration, prelude="", against_hard=0):
    """The 95th percentile in milliseconds, and the peak memory."""
    with tempfile.TemporaryDirectory() as folder:
        async with a_room(folder, prelude=prelude) as (room, arrive):
            phones = [arrive(think) for _ in range(people - against_hard)]
            for _ in range(against_hard):  # They guess every 3 s, and review each game of 8 rounds.
                arrive(3, "hard", rounds=8)
            return await watched(room, phones, duration)


async def watched(room, phones, duration):
    await asyncio.sleep(duration)
    waits = [wait for phone in phones for wait in phone.waits]
    print(f"  {len(phones)} people, {len(waits)} guesses, median {quantiles(waits)[1]:.1f} ms")
    return quantiles(waits, n=20)[-1], peak_megabytes(room.process.pid)


async def solvers(people, think, duration):
    """Every third one asks for up to three hints before each guess."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "list.txt").write_text("\n".join(SPELLING))
        async with a_room(folder, "--solve", f"{folder}/list.txt") as (room, arrive):
            phones = [arrive(think, with_hints=number % 3 == 1) for number in range(people)]
            return await watched(room, phones, duration)


def resident(room):
    status = Path(f"/proc/{room.process.pid}/status").read_text()
    return int(re.search(r"VmRSS:\s*(\d+)", status)[1]) / 1000


async def whole_list():
    """Everyone does every word, at full speed, and then the teacher saves the workbook."""
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "list.txt").write_text("\n".join(SPELLING))
        here = f"import os; os.chdir({folder!r})"
        async with a_room(folder, "--solve", "list.txt", prelude=here) as (room, arrive):
            phones = [arrive(0, marks=False, with_hints=number % 3 == 1) for number in range(100)]
            sizes = []
            for words in (20, len(SPELLING)):
                while sum(phone.games for phone in phones) < 100 * words:
                    await asyncio.sleep(0.5)
                sizes.append(resident(room))
            report("Memory after 200 words each, against 20", sizes[1], sizes[0], "MB", "flat")
            room.type("/marks")
            await asyncio.to_thread(room.expect, "xlsx")
            peak = peak_megabytes(room.process.pid)
            report("The peak once the workbook is saved", peak, sizes[1], "MB", "100 MB")


async def solving():
    alone, _ = await solvers(1, think=0.53, duration=35)
    _, least = await solvers(2, think=0.53, duration=35)
    many, most = await solvers(100, think=10, duration=90)
    report("A guess to its answer with 100 solving, against one", many, alone, "ms", "3x")
    report("Memory with 100 solving, against 2", most, least, "MB", "2x")


async def crowd():
    # At one guess in 15 s, a lone table would need half an hour to give a percentile.
    alone, least = await measured(2, think=0.53, duration=60)
    many, most = await measured(100, think=15, duration=90)
    report("A guess to its answer with 100 people, against one table", many, alone, "ms", "3x")
    report("Memory with 100 people, against 2", most, least, "MB", "2x")


async def slow_disk():
    alone, _ = await measured(2, 0.53, 60, SLOW_DISK)
    many, _ = await measured(40, 15, 120, SLOW_DISK, against_hard=5)
    report("With 40 people and 20 ms syncs, against one table", many, alone, "ms", "3x")


async def evening():
    with tempfile.TemporaryDirectory() as folder:
        async with a_room(folder) as (room, arrive):
            phones = [arrive(0, marks=False, rounds=8) for _ in range(100)]
            sizes = []
            for games in (200, 1100):
                while sum(phone.games for phone in phones) < 2 * games:
                    await asyncio.sleep(0.5)
                sizes.append(resident(room))
        report("Memory after 1,100 games, against 200", sizes[1], sizes[0], "MB", "flat")

        (pool := Path(folder, "pool")).mkdir()
        logs = sorted(Path(folder).glob("ana/rooms/*/logs/*-host.jsonl"))
        for log in [log for log in logs if log.read_bytes().count(b'"reveal"') == 2][:1000]:
            log.rename(pool / log.name)

        def timed(*arguments):
            command = [sys.executable, *arguments, pool]
            return lambda: seconds(lambda: subprocess.run(command, check=True, capture_output=True))

        ours, bare = medians(3, timed("-m", "jotto_p2p", "standings"), timed("-c", AUDIT_EACH))
        report("Standings of 1,000 logs, against auditing them", ours, bare, "s", "1.2x")


if __name__ == "__main__":
    parts = {"crowd": crowd, "solving": solving, "slow-disk": slow_disk, "evening": evening}
    parts["whole-list"] = whole_list
    for part in sys.argv[1:] or parts:
        asyncio.run(parts[part]())
