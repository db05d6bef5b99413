"""Announcing a game by mDNS, and finding those nearby. Joining by address needs none of this."""

import asyncio
import hashlib
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import cache
from ipaddress import ip_address, ip_network
from itertools import count
from typing import NamedTuple, NoReturn, TypeVar

import msgspec
from zeroconf import Error as ZeroconfError
from zeroconf import IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.log.commitments import framed
from jotto_p2p.core.log.entries import decode, encode
from jotto_p2p.core.net.addresses import Address, Interface, interfaces
from jotto_p2p.core.net.timeouts import USUAL, Timeouts
from jotto_p2p.core.text import sanitized_name

SERVICE = "_jotto._tcp.local."
_MOST_GAMES = 50
_RESOLVE_MILLISECONDS = 3000
_TWO_QUERIES_SECONDS = 1.5  # The reply to the first may go to another program on this machine.
_ROUNDS_TO_ANSWER = 3  # Wi-Fi loses multicast, so one silent round doesn't mean that a host left.
_PRIVATE = [ip_network(n) for n in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16")]
_T = TypeVar("_T")


class Listing(NamedTuple):
    """A game with a free seat."""

    name: str
    rules: Rules
    custom_list: bool

    @property
    def text(self) -> dict[str, str | bytes]:
        return {"name": self.name, "rules": encode(self.rules), "custom": f"{self.custom_list:d}"}


class Waiting(NamedTuple):
    """A game whose guest is away. With no rules in its record, no client lists it."""

    game_id: str

    @property
    def text(self) -> dict[str, str | bytes]:
        return {"game": hashlib.sha256(framed("waiting", self.game_id)).hexdigest().encode()}


class Nearby(NamedTuple):
    """An announced game. Anyone can announce anything, so only the offer is believed."""

    name: str
    rules: Rules
    custom_list: bool
    address: Address


@asynccontextmanager
async def _mdns(on: list[str]) -> AsyncIterator[AsyncZeroconf]:
    try:
        async with AsyncZeroconf(interfaces=on, ip_version=IPVersion.V4Only) as mdns:
            yield mdns
    except (OSError, RuntimeError, ZeroconfError) as error:
        raise JottoError(
            f"can't search this network for games: {error}",
            hint="Join by the address on the host's screen: jotto join ADDRESS",
        ) from None


@cache
def _instance(what: Listing | Waiting, port: int) -> str:
    """Random, since players' names collide. A game keeps it, so a new address replaces the old."""
    return secrets.token_hex(8)


async def announce(what: Listing | Waiting, addresses: list[Address]) -> NoReturn:
    """Announce a game, until cancelled, on those of the addresses that are IPv4 and on a LAN."""
    forever: asyncio.Future[NoReturn] = asyncio.Future()
    if not (hosts := [a.host for a in addresses if ":" not in a.host and not a.is_loopback]):
        await forever
    instance = _instance(what, addresses[0].port)
    service = AsyncServiceInfo(
        SERVICE,
        f"{instance}.{SERVICE}",
        port=addresses[0].port,
        properties=what.text,
        server=f"jotto-{instance}.local.",
        parsed_addresses=hosts,
    )
    async with _mdns(hosts) as mdns:
        # The name is random, so the second of probing for a clash can be saved.
        announcing = await mdns.async_register_service(service, cooperating_responders=True)
        try:
            await forever
        finally:
            asyncio.ensure_future(announcing).cancel()  # Or a repeat could follow the goodbye.


async def browse(changed: Callable[[list[Nearby]], None], timeouts: Timeouts = USUAL) -> NoReturn:
    """Call `changed` with the games nearby, each time that one comes, moves or goes."""
    await _watch(read_listing, changed, timeouts)


async def seek(
    game_id: str, found: Callable[[list[Address]], None], timeouts: Timeouts = USUAL
) -> NoReturn:
    """Call `found` with the address of each host that claims to wait for this game's guest."""

    def read(service: AsyncServiceInfo, own: list[Interface]) -> Address | None:
        ours = service.properties.get(b"game") == Waiting(game_id).text["game"]
        return _address_of(service, own) if ours else None

    await _watch(read, found, timeouts)


async def _watch(
    read: Callable[[AsyncServiceInfo, list[Interface]], _T | None],
    changed: Callable[[list[_T]], None],
    timeouts: Timeouts,
) -> NoReturn:
    """Ask in rounds, each on the addresses that we then have, and with nothing remembered.

    Left to itself, mDNS would list an unplugged host for as long as its records last.
    """
    heard: dict[str, tuple[int, _T]] = {}  # By the service's name: the round, and what it said.
    told: list[_T] = []

    def tell() -> None:
        nonlocal told
        now = list(dict.fromkeys(said for _, said in heard.values()))[:_MOST_GAMES]
        if now != told:
            told = now
            changed(now.copy())

    def hear(name: str, service: AsyncServiceInfo | None) -> None:
        if not service:
            heard.pop(name, None)
        elif said := read(service, own):
            heard[name] = this_round, said
        tell()

    for this_round in count():
        own = [i for i in interfaces() if i.address.version == 4 and not i.address.is_loopback]
        seconds = _TWO_QUERIES_SECONDS + 2 * timeouts.look_again
        if own:
            await _ask(own, hear, seconds)
        else:
            await asyncio.sleep(timeouts.look_again)
        heard = {n: h for n, h in heard.items() if this_round - h[0] < _ROUNDS_TO_ANSWER}
        tell()
    raise AssertionError


async def _ask(
    own: list[Interface], hear: Callable[[str, AsyncServiceInfo | None], None], seconds: float
) -> None:
    """Pass on each announcement that comes in this time, and None for each goodbye."""
    lookups: dict[str, asyncio.Task[None]] = {}

    async def look_up(name: str) -> None:
        service = AsyncServiceInfo(SERVICE, name)
        await service.async_request(mdns.zeroconf, _RESOLVE_MILLISECONDS)
        hear(name, service)

    def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if earlier := lookups.pop(name, None):
            earlier.cancel()
        if state_change is ServiceStateChange.Removed:
            hear(name, None)
        elif len(lookups) < _MOST_GAMES:
            lookups[name] = asyncio.create_task(look_up(name))

    async with _mdns([str(interface.address.ip) for interface in own]) as mdns:
        try:
            async with AsyncServiceBrowser(mdns.zeroconf, SERVICE, handlers=[on_change]):
                await asyncio.sleep(seconds)
        finally:
            for lookup in lookups.values():
                lookup.cancel()


def read_listing(service: AsyncServiceInfo, own: list[Interface]) -> Nearby | None:
    text = service.properties
    try:
        rules = decode(text.get(b"rules") or b"", msgspec.json.Decoder(Rules))
    except Invalid:
        return None
    name = sanitized_name((text.get(b"name") or b"").decode(errors="replace"))
    address = _address_of(service, own)
    return address and Nearby(name, rules, text.get(b"custom") == b"1", address)


def _address_of(service: AsyncServiceInfo, own: list[Interface]) -> Address | None:
    """The one on the best of our own networks, or else one that a router on the LAN may reach."""
    offered = [ip_address(host) for host in service.parsed_addresses(IPVersion.V4Only)]
    shared = [ip for interface in own for ip in offered if ip in interface.address.network]
    routed = [ip for ip in offered if any(ip in network for network in _PRIVATE)]
    usable = shared or routed
    return Address(str(usable[0]), service.port) if usable and service.port else None
