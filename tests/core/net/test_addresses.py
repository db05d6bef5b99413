import asyncio
from ipaddress import ip_interface

import pytest

from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.net import addresses
from jotto_p2p.core.net.addresses import (
    Address,
    Interface,
    follow,
    parse_address,
    ranked,
    reachable_at,
)
from jotto_p2p.core.net.timeouts import Timeouts


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" 127.0.0.1:30770 ", "127.0.0.1", 30770),
        ("192.168.1.20", "192.168.1.20", 30770),
        ("http://127.0.0.1:4000/", "127.0.0.1", 4000),
        ("[::1]:4000", "::1", 4000),
        ("１２７．０．０．１", "127.0.0.1", 30770),
        ("１２７。０｡０。１：４０００\u3000", "127.0.0.1", 4000),
        ("::1", "::1", 30770),
        ("fe80::1%eth0", "fe80::1%eth0", 30770),
        ("[fe80::1%eth0]:4000", "fe80::1%eth0", 4000),
        ("kitchen.local:4000", "kitchen.local", 4000),
        ('jotto join "[::1]:4000"\n', "::1", 4000),
    ],
)
def test_addresses_as_people_paste_them(typed, host, port):
    assert parse_address(typed) == (host, port)
    assert parse_address(Address(host, port).to_type) == (host, port)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("127.0.0.1:99999", "'99999' isn't a port"),
        ("127.0.0.1:http", "isn't a port"),
        ("127.0.0.1:", "isn't a port"),
        ("192.168.1", "isn't a whole IP address"),
        ("192.168.1.300", "isn't a whole IP address"),
        ("30770", "isn't a whole IP address"),
        ("", "isn't an address"),
        ("two words", "isn't an address"),
    ],
)
def test_a_bad_address_names_the_cause(typed, cause):
    with pytest.raises(UsageError) as error:
        parse_address(typed)
    assert cause in str(error.value)


def machine(**adapters):
    return ranked([Interface(name, ip_interface(address)) for name, address in adapters.items()])


@pytest.mark.parametrize("lan", ["192.168.1.20/24", "10.0.0.5/8", "172.20.3.4/16"])
def test_the_lan_address_comes_before_docker_vpn_and_loopback(monkeypatch, lan):
    found = machine(
        lo="127.0.1.1/8",
        docker0="172.17.0.1/16",
        virbr0="192.168.122.1/24",
        tun0="10.8.0.2/24",
        corp="192.168.200.9/32",
        overlay="100.101.1.2/10",
        link="fe80::1/64",
        six="fd00::5/64",
        wlan0=lan,
    )
    monkeypatch.setattr(addresses, "interfaces", lambda: found)
    hosts = [address.host for address in reachable_at("::", 1)]
    assert hosts[0] == lan.partition("/")[0]
    assert not {"127.0.1.1", "fe80::1"} & set(hosts)
    assert "fd00::5" in hosts and Address("fd00::5", 1) not in reachable_at("0.0.0.0", 1)


def test_a_link_local_ipv6_address_is_shown_only_if_there_is_no_other(monkeypatch):
    only = {"lo": "127.0.0.1/8", "eth0": "fe80::7/64"}
    monkeypatch.setattr(addresses, "interfaces", lambda: machine(**only))
    assert reachable_at("::", 1) == [Address("fe80::7", 1)]
    only["wlan0"] = "192.168.1.5/24"
    assert reachable_at("::", 1) == [Address("192.168.1.5", 1)]


def test_a_link_local_address_comes_after_a_virtual_switchs():
    found = machine(**{"Ethernet": "169.254.7.7/16", "Hyper-V Virtual Ethernet": "10.0.0.5/24"})
    assert [str(interface.address.ip) for interface in found] == ["10.0.0.5", "169.254.7.7"]


@pytest.mark.parametrize("host", ["127.0.0.1", "127.8.8.8", "::1", "localhost", "LocalHost."])
def test_loopback_is_known_by_number_and_by_name(host):
    assert Address(host).is_loopback
    assert not any(Address(other).is_loopback for other in ("192.168.1.2", "localhost.lan", ""))


def test_with_no_network_a_host_is_reachable_only_where_it_was_bound(monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: machine(lo="127.0.0.1/8"))
    assert reachable_at("::", 1) == []
    assert reachable_at("127.0.0.1", 1) == [Address("127.0.0.1", 1)]


async def test_following_gives_the_addresses_at_once_and_then_only_changes(monkeypatch):
    one, two = machine(eth0="10.0.0.1/8"), machine(eth0="10.0.0.2/8")
    monkeypatch.setattr(addresses, "interfaces", iter([[], [], one, one, two, []]).__next__)
    changes = follow("::", 1, Timeouts(look_again=0))
    async with asyncio.timeout(10):
        seen = [await anext(changes) for _ in range(4)]
    assert seen == [[], [("10.0.0.1", 1)], [("10.0.0.2", 1)], []]
