"""Announcing a game by mDNS, and listing those nearby. Joining by address needs none of this."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from ipaddress import ip_address
from typing import NamedTuple

import msgspec
from zeroconf import Error as ZeroconfError
from zeroconf import IPVersion, ServiceStateChange
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from jotto_p2p.errors import Invalid, JottoError
from jotto_p2p.game.rules import Rules
from jotto_p2p.log.entries import decode, encode
from jotto_p2p.net.addresses import Address, Interface, interfaces
from jotto_p2p.text import harmless_name

SERVICE = "_jotto._tcp.local."
_MOST_GAMES = 50
_RESOLVE_MILLISECONDS = 3000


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
            "Join by the address on the host's screen: jotto join ADDRESS",
        ) from None


@asynccontextmanager
async def announce(
    name: str, rules: Rules, custom_list: bool, addresses: list[Address]
) -> AsyncIterator[None]:
    """Announce a game on those of the addresses that are IPv4."""
    hosts = [address.host for address in addresses if ":" not in address.host]
    instance = secrets.token_hex(8)  # Players' names get long, and collide.
    service = AsyncServiceInfo(
        SERVICE,
        f"{instance}.{SERVICE}",
        port=addresses[0].port,
        properties={"name": name, "rules": encode(rules), "custom": str(int(custom_list))},
        server=f"jotto-{instance}.local.",
        parsed_addresses=hosts,
    )
    async with _mdns(hosts) as mdns:
        # The name is random, so the second of probing for a clash can be saved.
        announcing = await mdns.async_register_service(service, cooperating_responders=True)
        try:
            yield
        finally:
            asyncio.ensure_future(announcing).cancel()  # Or a repeat could follow the goodbye.


@asynccontextmanager
async def browse(changed: Callable[[list[Nearby]], None]) -> AsyncIterator[None]:
    """Call `changed` with the games nearby, each time that one comes or goes."""
    own = [interface for interface in interfaces() if interface.address.version == 4]
    games: dict[str, Nearby] = {}
    lookups: dict[str, asyncio.Task[None]] = {}

    async def look_up(name: str) -> None:
        service = AsyncServiceInfo(SERVICE, name)
        await service.async_request(mdns.zeroconf, _RESOLVE_MILLISECONDS)
        if game := read_announcement(service, own):
            games[name] = game
            changed(list(games.values()))

    def on_change(name: str, state_change: ServiceStateChange, **_: object) -> None:
        if earlier := lookups.pop(name, None):
            earlier.cancel()
        if state_change is ServiceStateChange.Removed:
            games.pop(name, None)
            changed(list(games.values()))
        elif len(lookups) < _MOST_GAMES:
            lookups[name] = asyncio.create_task(look_up(name))

    async with _mdns([str(interface.address.ip) for interface in own]) as mdns:
        try:
            async with AsyncServiceBrowser(mdns.zeroconf, SERVICE, handlers=[on_change]):
                yield
        finally:
            for lookup in lookups.values():
                lookup.cancel()


def read_announcement(service: AsyncServiceInfo, own: list[Interface]) -> Nearby | None:
    """The game, at the one of its addresses that is on the best of our own networks."""
    offered = [ip_address(host) for host in service.parsed_addresses(IPVersion.V4Only)]
    shared = [ip for interface in own for ip in offered if ip in interface.address.network]
    usable = shared or [ip for ip in offered if ip.is_private]
    text = service.properties
    try:
        rules = decode(text.get(b"rules") or b"", msgspec.json.Decoder(Rules))
    except Invalid:
        return None
    if not usable or not service.port:
        return None
    name = harmless_name((text.get(b"name") or b"").decode(errors="replace"))
    return Nearby(name, rules, text.get(b"custom") == b"1", Address(str(usable[0]), service.port))
