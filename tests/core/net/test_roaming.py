"""Real multicast between namespaces whose addresses change. Each machine runs this file."""

import asyncio
import json
import sys
from pathlib import Path
from subprocess import PIPE

import pytest

from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.net.addresses import follow
from jotto_p2p.core.net.discovery import Listing, Waiting, announce, browse, seek
from jotto_p2p.core.net.timeouts import Timeouts
from tests.support.lan import made_lan

OURS, ANOTHER = "ab" * 32, "cd" * 32


def say(topic, things):
    print(json.dumps([topic, things]), flush=True)


async def be_hosts(timeouts):
    """One game with a free seat, and two whose guests are away."""

    async def host(what, port):
        announcing = None
        async for addresses in follow("0.0.0.0", port, timeouts):
            if announcing:
                announcing.cancel()
                await asyncio.wait([announcing])
            announcing = asyncio.create_task(announce(what, addresses))
            if port == 1:
                say("at", [address.host for address in addresses])

    games = Listing("Ana", CLASSIC, False), Waiting(OURS), Waiting(ANOTHER)
    await asyncio.gather(*(host(what, port) for port, what in enumerate(games, 1)))


async def be_guests(timeouts):
    say("started", [])
    await asyncio.gather(
        browse(lambda games: say("listed", [f"{g.name} {g.address}" for g in games]), timeouts),
        seek(OURS, lambda addresses: say("found", list(map(str, addresses))), timeouts),
    )


class Machine:
    def __init__(self, process):
        self.process, self.now, self.ever = process, {}, []

    async def shows(self, **wanted):
        async with asyncio.timeout(30):
            while any(self.now.get(topic) != things for topic, things in wanted.items()):
                topic, things = json.loads(await self.process.stdout.readline())
                self.now[topic] = things
                self.ever += things

    async def sees_host_at(self, number):
        host = f"192.168.77.{number}"
        await self.shows(listed=[f"Ana {host}:1"], found=[f"{host}:2"])


@pytest.fixture
def lan():
    yield from made_lan()


@pytest.fixture
async def run(lan):
    started = []

    async def start(where, role, look_again=0.05):
        command = *where["inside"], sys.executable, "-m", "tests.core.net.test_roaming"
        process = await asyncio.create_subprocess_exec(
            *command, role, str(look_again), stdout=PIPE, cwd=Path(__file__).parents[3]
        )
        started.append(process)
        return Machine(process)

    yield start
    for process in started:
        process.kill()
        await process.wait()


async def test_hosts_and_guests_follow_their_addresses(lan, run):
    one, two = lan.machine(1), lan.machine(2)
    for number in (1, 2):
        lan.ip(number, "link set docker0 down")
        lan.move(number, None)
    # An adapter with no cable keeps its address.
    lan.ip(1, "link add eth1 up type veth peer name end", "addr add 192.168.1.1/24 dev eth1")
    hosts, guests = await run(one, "hosts"), await run(two, "guests")
    await hosts.shows(at=[])
    await guests.shows(started=[])

    lan.move(1, 1), lan.move(2, 2)
    await hosts.shows(at=["192.168.77.1"])
    await guests.sees_host_at(1)
    lan.move(1, 11), lan.move(2, 12)
    await guests.sees_host_at(11)
    lan.unplug(1)
    await guests.shows(listed=[], found=[])
    lan.plug(1)
    await guests.sees_host_at(11)
    # A game that waits for its guest is neither listed nor found by anyone else.
    assert all(seen.endswith(":1" if "Ana" in seen else ":2") for seen in guests.ever)


if __name__ == "__main__":
    role = {"hosts": be_hosts, "guests": be_guests}[sys.argv[1]]
    asyncio.run(role(Timeouts(look_again=float(sys.argv[2]))))
