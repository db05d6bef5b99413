"""The limits, met by real processes under caps on their memory, time and open files."""

import asyncio
import socket
from contextlib import ExitStack

import pytest
from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.jobs import first_to_end
from jotto_p2p.core.log.entries import Custom
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.net.addresses import parse_address
from jotto_p2p.core.net.dialling import dial
from jotto_p2p.core.net.handshake import Identity
from jotto_p2p.core.net.link import LinkDown
from jotto_p2p.core.net.listening import listen, serve
from jotto_p2p.core.net.messages import Chat
from protocol.scribe import Scribe
from tests.support.processes import LOOPBACK, PATIENCE

CAPS = {"DATA": 300_000_000, "CPU": 10, "NOFILE": 128}


def long_words(count):
    return [f"{n:012}".translate(str.maketrans("0123456789", "abcdefghij")) for n in range(count)]


def custom_offer(count):
    log = Scribe(rules=replace(CLASSIC, length=12))
    log.offer(list=Custom("many", tuple(long_words(count))))
    return log.data


OVERSIZED = {
    "an endless log": ("audit", None, 4, "over 8 MB"),
    "a 3 MB line": ("audit", lambda: b"x" * 3_000_000, 4, "line is longer"),
    "nested brackets": ("audit", lambda: b'{"entry":' + b"[" * 1_000_000, 4, "line 1"),
    "the most words": ("audit", lambda: custom_offer(limits.WORDS), 3, "100,000 words"),
    "one word more": ("audit", lambda: custom_offer(limits.WORDS + 1), 4, "line 1"),
    "an endless word file": ("play --words", None, 2, "over 100 MB"),
    "too many words": (
        "play --length 12 --words",
        lambda: "\n".join(long_words(limits.WORDS + 1)).encode(),
        2,
        "more than 100,000",
    ),
}


@pytest.mark.parametrize("case", OVERSIZED)
def test_files_at_and_past_the_limits_under_a_cap(player, tmp_path, case):
    command, make, code, message = OVERSIZED[case]
    if make:
        (tmp_path / "big").write_bytes(make())
    run = player(
        "ana", *command.split(), tmp_path / "big" if make else "/dev/zero", typed="", caps=CAPS
    )
    assert run.wait() == code and message in run.output


async def test_a_seated_flood_under_a_cap_costs_only_the_link(player):
    host = player("ana", "host", *LOOPBACK, "--open", typed="spell pears", caps=CAPS)
    address = host.address()
    for flood in (b"x" * 3_000_000, b"[" * 10_000 + b"\n", b"\xff\xfe\n"):
        link = await dial(parse_address(address), Identity("Cy", SigningKey(bytes(32))), None)
        await link.receive()
        link._writer.write(flood)
        with pytest.raises(LinkDown):
            await link.receive()
        link.close()
    assert (player("bea", "join", address, typed="pears horse").wait(), host.wait()) == (0, 0)


async def test_a_host_that_floods_costs_a_capped_guest_only_an_error(player):
    async def flood(link):
        link._writer.write(b'{"entry":' + b"x" * 3_000_000)
        with pytest.raises(LinkDown):
            await link.receive()

    with listen("127.0.0.1", 0) as listener:
        guest = player("bea", "join", f"127.0.0.1:{listener.getsockname()[1]}", caps=CAPS)
        serving = serve(listener, Identity("Cy", SigningKey(bytes(32))), flood, print)
        await first_to_end(serving, asyncio.to_thread(guest.wait))
    assert guest.wait() == 1 and "line is longer" in guest.output


def test_a_crowd_of_silent_callers_loses_its_oldest(player):
    options = {"caps": CAPS, "timeouts": {"handshake": 3600}}
    host = player("ana", "host", *LOOPBACK, "--open", typed="spell pears", **options)
    address, callers = host.address(), []
    with ExitStack() as stack:
        for _ in range(CAPS["NOFILE"] + limits.HANDSHAKES):
            caller = socket.create_connection(parse_address(address), PATIENCE)
            callers.append(stack.enter_context(caller))
            if len(callers) > limits.HANDSHAKES:
                assert callers.pop(0).recv(1) == b""
        guest = player("bea", "join", address, typed="pears horse")
        assert (guest.wait(), host.wait()) == (0, 0)


async def test_a_flood_of_chat_is_thinned_and_a_long_message_costs_the_link(player):
    host = player("ana", "host", *LOOPBACK, "--open", typed="spell pears", caps=CAPS)
    address, log = host.address(), Scribe()
    link = await dial(parse_address(address), Identity("guest", log.keys["guest"]), None)
    log.signed.append(await link.receive())
    log.accept()
    link.send(log.signed[-1])
    for size in [limits.CHAT_CHARACTERS] * 10_000 + [limits.CHAT_CHARACTERS + 1]:
        link.send(Chat("x" * size))
    with pytest.raises(LinkDown):
        while True:
            await link.receive()
    link.close()
    host.expect("dropped for a bad message")
    assert limits.CHAT_BURST <= host.output.count("guest says: x") < 100
    assert (player("bea", "join", address, typed="pears horse").wait(), host.wait()) == (0, 0)


def test_the_longest_game_ends_in_a_tie(player):
    typed = " ".join(["zymic", *standard_list(5).words[: limits.GUESSES]])
    host = player("ana", "host", *LOOPBACK, "--open", typed=typed, caps=CAPS)
    guest = player("bea", "join", host.address(), typed=typed, caps=CAPS)
    assert (guest.wait(), host.wait()) == (0, 0)
    code, found = guest.audit()
    assert (code, found["ending"], found["winner"]) == (0, "limit", None)
    assert len(found["turns"]) == 2 * limits.GUESSES
