"""What is made of an announcement. Real multicast is in test_roaming.py."""

import asyncio
import hashlib
from ipaddress import ip_interface

import pytest
from zeroconf.asyncio import AsyncServiceInfo

from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.log.commitments import framed
from jotto_p2p.core.log.entries import encode
from jotto_p2p.core.net import discovery
from jotto_p2p.core.net.addresses import Address, Interface

OWN = [
    Interface("wlan0", ip_interface("192.168.1.9/24")),
    Interface("docker0", ip_interface("172.17.0.1/16")),
]


def read(*addresses, **text):
    properties = {"name": "Ana", "rules": encode(CLASSIC)} | text
    service = AsyncServiceInfo(
        discovery.SERVICE,
        f"x.{discovery.SERVICE}",
        4000,
        properties=properties,
        parsed_addresses=list(addresses),
    )
    return discovery.read_listing(service, OWN)


def test_the_address_on_our_own_lan_is_the_one_dialled():
    game = read("fe80::1", "172.17.0.1", "10.8.0.2", "192.168.1.20")
    assert game == ("Ana", CLASSIC, False, Address("192.168.1.20", 4000))


@pytest.mark.parametrize("address", ["fe80::1", "8.8.8.8", "127.0.0.1", "0.0.0.0", "169.254.7.7"])
def test_an_address_that_isnt_on_a_lan_is_skipped(address):
    assert read(address) is None


def test_hostile_text_is_cleaned_and_bad_rules_are_skipped():
    assert read("192.168.1.20", name=b"\x1b[2J\xffA" + b"a" * 99).name == "[2J\ufffdA" + "a" * 27
    assert read("192.168.1.20", rules=b"[" * 200) is None


def test_a_waiting_host_says_only_a_hash_of_its_game():
    digest = hashlib.sha256(framed("waiting", "ab" * 32)).hexdigest()
    assert discovery.Waiting("ab" * 32).text == {"game": digest.encode()}


@pytest.fixture
def no_mdns(monkeypatch):
    def fail(**_):
        raise OSError("No such device")

    monkeypatch.setattr(discovery, "AsyncZeroconf", fail)
    monkeypatch.setattr(discovery, "interfaces", lambda: OWN)


LISTING = discovery.Listing("Ana", CLASSIC, False)


@pytest.mark.parametrize(
    "job",
    [
        lambda: discovery.announce(LISTING, [Address("192.168.1.9")]),
        lambda: discovery.browse(print),
        lambda: discovery.seek("ab" * 32, print),
    ],
)
async def test_when_mdns_cant_start_the_hint_is_to_join_by_address(no_mdns, job):
    with pytest.raises(JottoError) as error:
        await asyncio.wait_for(job(), 10)
    assert "jotto join ADDRESS" in error.value.hint


@pytest.mark.parametrize("hosts", [[], ["127.0.0.1"], ["fd00::5"]])
async def test_with_no_ipv4_lan_address_announcing_only_waits(no_mdns, hosts):
    with pytest.raises(TimeoutError):
        await asyncio.wait_for(discovery.announce(LISTING, list(map(Address, hosts))), 0.01)
