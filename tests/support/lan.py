"""Machines on a LAN with no gateway, made of network namespaces. Discovery runs only there."""

import os
import secrets
import shutil
import subprocess

import pytest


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
        self.ip(
            number,
            "link set lo up",
            "link add docker0 type bridge",
            # An IPv6 address would come a second or two late, and Chromium drops every request
            # that is under way when the network changes.
            "link set docker0 addrgenmode none",
            "link set eth0 addrgenmode none",
            "addr add 172.17.0.1/16 dev docker0",
            "link set docker0 up",
            f"addr add 192.168.77.{number}/24 dev eth0",
            "link set eth0 up",
        )
        return {"inside": ("ip", "netns", "exec", f"{self.prefix}-{number}")}

    def move(self, number, to):
        """Make 192.168.77.TO the machine's one LAN address. With None it has none."""
        added = [f"addr add 192.168.77.{to}/24 dev eth0"] if to else []
        self.ip(number, "addr flush dev eth0", *added)

    def unplug(self, number):
        """The machine's packets vanish, and nobody is told."""
        self.ip("switch", f"link set port{number} nomaster")

    def plug(self, number):
        self.ip("switch", f"link set port{number} master switch")


def made_lan():
    """The body of a fixture: `yield from made_lan()`."""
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
