"""Machines on a LAN with no gateway, made of network namespaces. Discovery runs only here."""

import os
import secrets
import shutil
import subprocess
from functools import partial

import pytest

from tests.support.terminal import F4


class Lan:
    def __init__(self):
        self.prefix = f"jotto{secrets.token_hex(3)}"
        self.made = []

    def add(self, name):
        subprocess.run(
            ["ip", "netns", "add", f"{self.prefix}-{name}"], check=True, capture_output=True
        )
        self.made.append(f"{self.prefix}-{name}")

    def ip(self, name, *commands):
        batch = ["ip", "-n", f"{self.prefix}-{name}", "-batch", "-"]
        subprocess.run(batch, input="\n".join(commands), text=True, check=True)

    def machine(self, number):
        """Plug in 192.168.77.NUMBER, which has Docker's bridge too, and return how to run on it."""
        self.add(number)
        peer = f"peer name eth0 netns {self.prefix}-{number}"
        self.ip(
            "switch",
            f"link add port{number} type veth {peer}",
            f"link set port{number} master switch up",
        )
        docker = "link add docker0 up type bridge", "addr add 172.17.0.1/16 dev docker0"
        self.ip(
            number,
            "link set lo up",
            *docker,
            f"addr add 192.168.77.{number}/24 dev eth0",
            "link set eth0 up",
        )
        return {"inside": ("ip", "netns", "exec", f"{self.prefix}-{number}")}


@pytest.fixture
def lan():
    unable = pytest.fail if os.environ.get("JOTTO_REQUIRE_LAN") else pytest.skip
    if not shutil.which("ip"):
        unable("network namespaces need Linux's `ip` command")
    lan = Lan()
    try:
        lan.add("switch")
    except subprocess.CalledProcessError:
        unable("making network namespaces needs root")
    try:
        lan.ip("switch", "link add switch up type bridge mcast_snooping 0")
        yield lan
    finally:
        for name in lan.made:
            subprocess.run(["ip", "netns", "delete", name], check=True)


def test_a_guest_sees_two_games_picks_one_plays_it_and_a_rematch(lan, player, terminal):
    one, two, three = (lan.machine(number) for number in (1, 2, 3))
    ana = player("ana", "host", typed="yes pears moist /rematch crane moist", **one)
    cy = player("cy", "host", "--length", 4, "--assist", **two)
    quiet = player("quiet", "host", "--no-announce", **three)
    assert (ana.address(), cy.address()) == ("192.168.77.1", "192.168.77.2")
    quiet.address()

    guest, watcher = terminal("bea", **three), player("dee", "join", **two)
    guest.expect("Join a game nearby")
    guest.press(keys := "j")
    guest.expect("cy +4 letters, assist, at 192.168.77.2")
    number = guest.expect(r"(\d) +ana +5 letters, at 192.168.77.1")[1]
    watched = watcher.expect(r"(\d): ana")[1]
    assert "quiet" not in guest.text
    for typed, shown in (
        (number, "Your secret word"),
        ("spell\r", "Your turn"),
        ("pears\r", "(?s)You win.*Audit clean"),
    ):
        guest.press(typed)
        guest.expect(shown)
        keys += typed
    assert len(keys) - len("spell" + "pears") == 4

    guest.press(F4)
    guest.expect("Your secret word")
    guest.type("moist")
    guest.expect("Your turn|Last guess to tie +›")
    guest.type("crane")
    guest.expect("(?s)It's a tie.*Audit clean")
    guest.type("/quit")
    assert (guest.wait(), ana.wait()) == (0, 0)
    assert len(list((guest.home / "games").iterdir())) == 2
    watcher.type("")
    watcher.expect(f"{watched}: gone")


def test_a_game_by_address_survives_a_pulled_cable(lan, player):
    one, two = lan.machine(1), lan.machine(2)
    timeouts = {"limits": {"HEARTBEAT_SECONDS": 0.2}, "hurried": {"SILENCE_SECONDS": 2}}
    host = player("ana", "host", **timeouts, **one)
    guest = player("bea", "join", host.address(), **timeouts, **two)
    host.type("yes", "spell"), guest.type("pears")
    host.expect("flipped"), guest.expect("flipped")
    lan.ip("switch", "link set port2 nomaster")
    host.hurry(), guest.hurry()
    host.type("horse", "pears"), guest.type("moist", "llama")
    host.expect("link to bea is lost"), guest.expect("link to ana is lost")
    lan.ip("switch", "link set port2 master switch")
    assert (host.finish(), guest.finish()) == (0, 0)
    assert host.audit() == guest.audit() and host.audit()[0] == 0


def test_failures_to_connect_on_a_real_network(lan, player):
    lan.machine(1)
    join = partial(player, "bea", "join", typed="", **lan.machine(2))
    lan.ip(2, "neigh add 192.168.77.9 lladdr 02:00:00:00:00:09 dev eth0")  # It never replies.
    runs = {
        "refused": join("192.168.77.1"),
        "timed out": join("192.168.77.9", limits={"HANDSHAKE_SECONDS": 0.1}),
        "no route": join("192.168.78.1"),
        "no game was found nearby": join(),
    }
    for cause, run in runs.items():
        assert run.wait() == 1 and cause in run.output
