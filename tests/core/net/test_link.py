"""Real TLS over loopback, with strangers, eavesdroppers and someone in the middle."""

import asyncio
import errno
import socket
import ssl
from contextlib import suppress
from types import SimpleNamespace

import pytest

from jotto_p2p.core import limits
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import LobbyPhase, Phase
from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.log.entries import encode
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.net import tls
from jotto_p2p.core.net.addresses import Address
from jotto_p2p.core.net.dialling import dial, explain
from jotto_p2p.core.net.handshake import Identity
from jotto_p2p.core.net.listening import listen
from jotto_p2p.core.net.messages import Hello, Proof
from jotto_p2p.core.net.timeouts import Timeouts
from jotto_p2p.core.peer import online

NEWER = b'{"type":"greeting","version":2,"novelty":[]}\n'
STRANGER = Identity("Cy", SigningKey(bytes(32)))


class Net:
    """A table's host, listening on loopback."""

    def __init__(self, game):
        self.game, self.host, self.guest = game, game.host, game.guest
        self.timeouts = game.timeouts  # A test may shorten them once it is under way.
        self.listener = listen("127.0.0.1", 0)
        self.address = Address(*self.listener.getsockname())
        self.tasks = [asyncio.create_task(online.keep_listening(self.host, self.listener))]
        self.servers, self.writers = [], []

    def join(self, address=None):
        host, port = address or self.address
        self.guest.series.change_setup(address=host, port=port)
        self.tasks.append(asyncio.create_task(online.keep_dialling(self.guest)))

    async def start(self, address=None):
        self.join(address)
        for peer, word in ((self.host, "spell"), (self.guest, "pears")):
            await peer.until(lambda view: view.phase is Phase.MY_WORD)
            peer.act(actions.Choose(word))
        await self.guest.until(lambda view: view.board.first)

    async def finish(self):
        self.guest.act(actions.Resign())
        await self.guest.until(lambda view: view.stage is Stage.CONFIRMED)
        assert self.game.verdict().winner == "host"

    async def open(self, secure=True):
        streams = await asyncio.open_connection(
            *self.address, ssl=tls.guest_context() if secure else None
        )
        self.writers.append(streams[1])
        return streams

    async def serve(self, respond, context=None):
        async def on_connection(reader, writer):
            self.writers.append(writer)
            self.tasks.append(asyncio.current_task())
            with suppress(OSError, asyncio.CancelledError):
                await respond(reader, writer)

        self.servers.append(await asyncio.start_server(on_connection, "127.0.0.1", 0, ssl=context))
        return Address(*self.servers[-1].sockets[0].getsockname())

    async def relay(self, passes, opening_tls=False, ready=None):
        """Forward the chunks for which `passes` is true. A new caller waits until `ready`."""

        async def copy(reader, writer):
            while data := await reader.read(65536):
                if passes(data):
                    writer.write(data)

        async def respond(reader, writer):
            if ready:
                await ready.wait()
            upstream = await self.open(secure=opening_tls)
            await asyncio.gather(copy(reader, upstream[1]), copy(upstream[0], writer))

        return await self.serve(respond, tls.host_context()[0] if opening_tls else None)


@pytest.fixture
async def net(table):
    net = Net(table(timeouts=SimpleNamespace(**vars(Timeouts(redial=0)))))
    yield net
    assert not net.tasks[0].done(), "the host must outlast everything"
    for writer in net.writers:
        writer.transport.abort()
    for task in net.tasks:
        task.cancel()
    await asyncio.gather(*net.tasks, return_exceptions=True)
    for closing in (net.listener, *net.servers):
        closing.close()


async def closed(reader):
    with suppress(OSError):
        await reader.read()
    return reader.at_eof() or reader.exception()


async def test_an_eavesdropper_sees_no_word_or_name(net):
    seen = []
    await net.start(await net.relay(lambda data: seen.append(data) or True))
    await net.finish()
    assert not any(text in b"".join(seen) for text in (b"spell", b"pears", b'"Ana"', b"commit"))


async def test_someone_in_the_middle_is_found_out_before_anything_is_played(net):
    with pytest.raises(JottoError, match="couldn't prove that"):
        await dial(await net.relay(bool, opening_tls=True), STRANGER, None)
    assert net.host.view.phase is LobbyPhase.HOSTING and not net.host.view.link_problem


async def test_tls_below_1_3_is_refused(net):
    context = tls.guest_context()
    context.minimum_version = context.maximum_version = ssl.TLSVersion.TLSv1_2
    with pytest.raises(OSError):
        await asyncio.open_connection(*net.address, ssl=context)


def hello(key):
    return encode(Hello(1, "0" * 64, key, "Cy", None)) + b"\n"


STRAYS = {
    "a browser": (False, b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"),
    "a browser over TLS": (True, b"GET / HTTP/1.1\r\nHost: x\r\n\r\n"),
    "a 3 MB line": (True, b"x" * 3_000_000),
    "a hello over the limit": (True, hello("ab" * 32)[:-1] + b" " * limits.MESSAGE_BYTES + b"\n"),
    "nested brackets": (True, b'{"x":' + b"[" * 4000 + b"\n"),
    "not UTF-8": (True, b'{"version":1,"type":"\xff"}\n'),
    "someone else's key": (True, hello(STRANGER.key.public) + encode(Proof("0" * 128)) + b"\n"),
    "a low-order key": (True, hello("01" + "00" * 31) + encode(Proof("01" + "00" * 63)) + b"\n"),
}


@pytest.mark.parametrize("stray", STRAYS)
async def test_a_stray_connection_is_closed_and_nobody_notices(net, stray):
    secure, data = STRAYS[stray]

    async def visit():
        reader, writer = await net.open(secure)
        writer.write(data)
        assert await closed(reader)

    await visit()
    assert net.host.view.phase is LobbyPhase.HOSTING and not net.host.view.link_problem
    await net.start()
    await visit()
    await net.finish()


async def test_silent_connections_cant_keep_the_guest_out(net):
    socket.create_connection(net.address).close()  # A port scan.
    silent = [await net.open(secure=False) for _ in range(limits.HANDSHAKES + 1)]
    assert await closed(silent[0][0]) and not silent[-1][0].at_eof()
    await net.start()
    await net.finish()


async def test_a_silent_client_is_dropped_in_the_end(net):
    net.timeouts.handshake = 0.01
    assert await closed((await net.open(secure=False))[0])


async def test_a_third_player_is_told_that_the_seat_is_taken(net):
    await net.start()
    link = await dial(net.address, STRANGER, None)
    assert (await link.receive()).reason == "taken"
    await link.leave()
    await net.finish()


async def test_a_link_that_goes_silent_is_noticed_and_heals(net, monkeypatch):
    net.timeouts.heartbeat = 0.01
    plugged = asyncio.Event()
    plugged.set()
    await net.start(await net.relay(lambda _: plugged.is_set(), ready=plugged))
    plugged.clear()
    net.guest.act(actions.Resign())
    with monkeypatch.context() as hurried:
        hurried.setattr(net.timeouts, "silence", 0.05)
        for peer in (net.guest, net.host):
            await peer.until(lambda view: view.link is LinkState.LOST)
    plugged.set()
    await net.guest.until(lambda view: view.stage is Stage.CONFIRMED)
    assert net.game.verdict().winner == "host"


async def test_a_host_learns_that_a_guest_is_newer(net):
    (await net.open())[1].write(NEWER)
    view = await net.host.until(lambda view: view.link_problem)
    assert "with protocol version" in view.link_problem.text


async def test_a_guest_learns_that_the_host_is_newer(net):
    async def newer_host(reader, writer):
        writer.write(NEWER)
        await reader.read()

    with pytest.raises(JottoError, match="speaks protocol version") as error:
        await dial(await net.serve(newer_host, tls.host_context()[0]), STRANGER, None)
    assert "You need to upgrade" in error.value.hint


@pytest.mark.parametrize("reply", [b"", b"SSH-2.0-x\r\n"])
async def test_dialling_something_else_is_an_error_and_no_hang(net, reply):
    async def respond(reader, writer):
        writer.write(reply)
        await reader.read()

    with pytest.raises(JottoError, match="it doesn't answer"):
        await dial(await net.serve(respond), STRANGER, None, Timeouts(handshake=1))


async def test_a_name_that_doesnt_resolve(monkeypatch):
    def unknown(*_):
        raise socket.gaierror(socket.EAI_NONAME, "unknown")

    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    with pytest.raises(JottoError, match="doesn't resolve"):
        await dial(Address("kitchen"), STRANGER, None)


@pytest.mark.parametrize(
    ("number", "advice"),
    [
        (errno.ECONNREFUSED, "Nobody is hosting"),
        (errno.ETIMEDOUT, "client isolation"),
        (errno.EHOSTUNREACH, "Local Network"),
        (errno.ENETUNREACH, "same network"),
    ],
)
def test_each_failure_to_connect_has_its_own_hint(number, advice):
    assert advice in explain(OSError(number, ""), Address("127.0.0.1")).hint
