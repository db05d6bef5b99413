"""Reading the address that a guest typed, and choosing the ones that a host shows."""

import asyncio
import re
import socket
import struct
import sys
import unicodedata
from collections.abc import AsyncIterator
from ipaddress import (
    IPv4Address,
    IPv4Interface,
    IPv6Address,
    IPv6Interface,
    ip_address,
    ip_interface,
    ip_network,
)
from typing import NamedTuple

import ifaddr

from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.net.timeouts import USUAL, Timeouts
from jotto_p2p.core.text import sanitized

DEFAULT_PORT = 30770

_ADDRESS = re.compile(
    r"""(?:\w+://)?
        (?: \[ (?P<bracketed> [^\]\s]+ ) \] | (?P<host> [\w.-]+ ) ) (?: : (?P<port> [^:/]* ) )? /?
      | (?P<bare> [0-9a-fA-F.]* : [0-9a-fA-F.]* : [0-9a-fA-F:.]* (?: %\S+ )? )""",
    re.VERBOSE,
)
_VIRTUAL = re.compile(
    r"^(br-|bridge1|cni|docker|flannel|ham|lxc|lxd|podman|ppp|tap|tun|utun|veth|virbr|wg|zt)"
    r"|hyper-v|tailscale|vbox|virtual|vmnet|vpn|wireguard|wsl|zerotier",
    re.IGNORECASE,
)
_OVERLAY = ip_network("100.64.0.0/10")  # Tailscale and its like.
# Linux's, from netdevice(7).
_SIOCGIFFLAGS = 0x8913
_IFF_RUNNING = 0x40
_AS_THE_HOST_SHOWS_IT = (
    f"Type it as the host's screen shows it, such as 192.168.1.20 or 192.168.1.20:{DEFAULT_PORT}."
)


class Address(NamedTuple):
    host: str
    port: int = DEFAULT_PORT

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def to_type(self) -> str:
        """The shortest spelling that a shell passes on as it is."""
        if self.port == DEFAULT_PORT:
            return self.host
        return f'"{self}"' if ":" in self.host else str(self)

    @property
    def is_loopback(self) -> bool:
        try:
            return ip_address(self.host).is_loopback
        except ValueError:
            return self.host.lower().rstrip(".") == "localhost"


def parse_address(typed: str, port: int = DEFAULT_PORT) -> Address:
    # An East Asian keyboard types full-width digits, and its own full stop.
    narrow = unicodedata.normalize("NFKC", typed).replace("。", ".")
    text = sanitized(narrow).removeprefix("jotto join ").strip('"')
    if not (parts := _ADDRESS.fullmatch(text)):
        raise UsageError(f"'{text}' isn't an address", hint=_AS_THE_HOST_SHOWS_IT)
    host = parts["host"] or parts["bracketed"] or parts["bare"]
    if not parts["host"] or re.fullmatch(r"[\d.]+", host):
        try:
            ip = ip_address(host)  # The resolver would read a typo such as 192.168.1 as an address.
        except ValueError:
            raise UsageError(
                f"'{host}' isn't a whole IP address", hint=_AS_THE_HOST_SHOWS_IT
            ) from None
        if _needs_a_zone(ip) and "%" not in host:
            raise UsageError(
                f"{host} is a link-local address, so it needs % and your own interface after it",
                hint=f"Such as {host}%eth0 on Linux, {host}%en0 on a Mac, or {host}%12 on Windows.",
            )
    return Address(host, port if parts["port"] is None else parse_port(parts["port"]))


def _needs_a_zone(ip: IPv4Address | IPv6Address) -> bool:
    return ip.version == 6 and ip.is_link_local


def parse_port(text: str, lowest: int = 1) -> int:
    if not re.fullmatch("[0-9]{1,5}", text) or not lowest <= int(text) <= 65535:
        raise UsageError(f"'{text}' isn't a port", hint="A port is a number from 1 to 65535.")
    return int(text)


class Interface(NamedTuple):
    name: str
    address: IPv4Interface | IPv6Interface

    @property
    def virtual(self) -> bool:
        """Whether it seems to belong to containers or a VPN, and not to the LAN."""
        alone = self.address.network.num_addresses == 1
        return bool(_VIRTUAL.search(self.name)) or alone or self.address.ip in _OVERLAY


def interfaces() -> list[Interface]:
    """This machine's working addresses, as the system lists them: nothing is sent to find them."""

    found = [
        Interface(
            adapter.nice_name,
            ip_interface((ip.ip if isinstance(ip.ip, str) else ip.ip[0], ip.network_prefix)),
        )
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
    ]
    return ranked(list(filter(_is_up, found)))


def _is_up(interface: Interface) -> bool:
    """Whether the adapter has a link. Without one, Windows won't bind and Linux flags it."""
    family = socket.AF_INET if interface.address.version == 4 else socket.AF_INET6
    try:
        with socket.socket(family) as probe:
            if not _needs_a_zone(interface.address.ip):
                probe.bind((str(interface.address.ip), 0))
            if sys.platform == "linux":
                import fcntl

                request = struct.pack("40s", interface.name.encode())
                (flags,) = struct.unpack_from("16xH", fcntl.ioctl(probe, _SIOCGIFFLAGS, request))
                return bool(flags & _IFF_RUNNING)
    except OSError:
        return False
    return True


def ranked(found: list[Interface]) -> list[Interface]:
    """The likeliest to work for a guest first.

    A guest must add their own interface to a link-local IPv6 address, so that is a last resort.
    """

    def rank(interface: Interface) -> tuple[bool, ...]:
        ip = interface.address.ip
        unusual = not str(ip).startswith("192.168.")
        return ip.is_loopback, ip.is_link_local, interface.virtual, ip.version == 6, unusual

    easy = [each for each in found if not _needs_a_zone(each.address.ip)]
    has_a_network = not all(each.address.ip.is_loopback for each in easy)
    return sorted(easy if has_a_network else found, key=rank)


def reachable_at(bound: str, port: int) -> list[Address]:
    """The addresses for a guest to try, best first, given what the host's socket is bound to."""
    ip = ip_address(bound)
    if not ip.is_unspecified:
        return [Address(bound, port)]
    own = [i.address.ip for i in interfaces() if i.address.version <= ip.version]
    return [Address(str(a), port) for a in own if not a.is_loopback]


async def follow(bound: str, port: int, timeouts: Timeouts = USUAL) -> AsyncIterator[list[Address]]:
    """Where the host can be reached: at once, and then at each change."""
    before = None
    while True:
        now = reachable_at(bound, port)
        if now != before:
            before = now
            yield now.copy()
        await asyncio.sleep(timeouts.look_again)
