from ipaddress import ip_interface

import pytest

from jotto_p2p.errors import UsageError
from jotto_p2p.net import addresses
from jotto_p2p.net.addresses import Address, Interface, parse_address, ranked, reachable_at


@pytest.mark.parametrize(
    ("typed", "host", "port"),
    [
        (" 127.0.0.1:30770 ", "127.0.0.1", 30770),
        ("192.168.1.20", "192.168.1.20", 30770),
        ("http://127.0.0.1:4000/", "127.0.0.1", 4000),
        ("[::1]:4000", "::1", 4000),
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
    with pytest.raises(UsageError, match=cause):
        parse_address(typed)


def machine(**adapters):
    return ranked([Interface(name, ip_interface(address)) for name, address in adapters.items()])


@pytest.mark.parametrize(
    "lan", ["192.168.1.20/24", "10.0.0.5/8", "172.20.3.4/16", "169.254.7.7/16"]
)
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


def test_a_machine_with_no_network_shows_loopback(monkeypatch):
    monkeypatch.setattr(addresses, "interfaces", lambda: machine(lo="127.0.0.1/8"))
    assert reachable_at("::", 1) == [Address("127.0.0.1", 1)]
