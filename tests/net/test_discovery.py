"""What is made of an announcement. Real multicast is in tests/cli/test_lan.py."""

from ipaddress import ip_interface

import pytest
from zeroconf.asyncio import AsyncServiceInfo

from jotto_p2p.errors import JottoError
from jotto_p2p.game.rules import CLASSIC
from jotto_p2p.log.entries import encode
from jotto_p2p.net import discovery
from jotto_p2p.net.addresses import Address, Interface
from jotto_p2p.peer import online
from jotto_p2p.peer.events import Trouble
from jotto_p2p.peer.jobs import first_to_end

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
    return discovery.read_announcement(service, OWN)


def test_the_address_on_our_own_lan_is_the_one_dialled():
    game = read("fe80::1", "172.17.0.1", "10.8.0.2", "192.168.1.20")
    assert game == ("Ana", CLASSIC, False, Address("192.168.1.20", 4000))


@pytest.mark.parametrize("address", ["fe80::1", "8.8.8.8"])
def test_a_link_local_or_outside_address_is_skipped(address):
    assert read(address) is None


def test_hostile_text_is_cleaned_and_bad_rules_are_skipped():
    assert read("192.168.1.20", name=b"\x1b[2J\xffA" + b"a" * 99).name == "[2J\ufffdA" + "a" * 27
    assert read("192.168.1.20", rules=b"[" * 200) is None


@pytest.fixture
def no_mdns(monkeypatch):
    def fail(**_):
        raise OSError("No such device")

    monkeypatch.setattr(discovery, "AsyncZeroconf", fail)


async def test_a_host_goes_on_when_mdns_cant_start(no_mdns, table):
    game = table()
    announcing = online.keep_announcing(game.host, [Address("127.0.0.1")])
    await first_to_end(announcing, game.host.until(lambda: game.events["host"]))
    assert isinstance(game.events["host"][0], Trouble)
    assert game.begin().play("horse", "spell").verdict().kind == "clean"


async def test_a_guest_is_sent_to_join_by_address_when_mdns_cant_start(no_mdns):
    with pytest.raises(JottoError) as error:
        async with discovery.browse(print):
            pass
    assert "jotto join ADDRESS" in error.value.hint
