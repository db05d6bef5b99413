"""Listening, dialling and the link's clock, over loopback and with no game."""

import asyncio
import errno
import socket
import ssl
import sys
from contextlib import AsyncExitStack, suppress

import pytest

from jotto_p2p.core.errors import JottoError
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.net import tls
from jotto_p2p.core.net.addresses import Address
from jotto_p2p.core.net.dialling import dial, explain
from jotto_p2p.core.net.handshake import Identity, transcript
from jotto_p2p.core.net.link import Link, LinkDown, Reader
from jotto_p2p.core.net.listening import listen, serve
from jotto_p2p.core.net.messages import Bye, Chat, Hello, Ready, from_line, to_line
from jotto_p2p.core.net.timeouts import USUAL, Timeouts

ANA, BEA = Identity("Ana", SigningKey(bytes(32))), Identity("Bea", SigningKey(b"b" * 32))
IMPATIENT = Timeouts(heartbeat=0.01, silence=0.05)


def soon(awaitable):
    return asyncio.wait_for(awaitable, 10)


@pytest.fixture
async def hosting():
    """Start a host, and get its address and a queue of its links."""
    async with AsyncExitStack() as stack:

        def start(timeouts):
            listener, links = stack.enter_context(listen("127.0.0.1", 0)), asyncio.Queue()
            task = asyncio.create_task(serve(listener, ANA, links.put, print, timeouts))
            stack.push_async_callback(asyncio.wait, [task])
            stack.callback(task.cancel)
            return Address(*listener.getsockname()), links

        yield start


@pytest.mark.parametrize("impatient", ["host", "guest"])
async def test_each_side_drops_a_silent_link_by_its_own_timeouts(hosting, impatient):
    timeouts = {"host": Timeouts(heartbeat=60), "guest": Timeouts(heartbeat=60)}
    timeouts[impatient] = IMPATIENT
    address, links = hosting(timeouts["host"])
    guest = await dial(address, BEA, None, timeouts["guest"])
    for link in (guest, await soon(links.get())):
        with pytest.raises(LinkDown):
            await soon(link.receive())
        link.close()


async def test_a_caller_who_says_nothing_is_dropped(hosting):
    address, _ = hosting(Timeouts(handshake=0.01))
    reader, writer = await asyncio.open_connection(*address)
    with suppress(ConnectionError):
        assert await asyncio.wait_for(reader.read(), USUAL.handshake / 2) == b""
    writer.close()


async def test_leaving_says_goodbye(hosting):
    address, links = hosting(USUAL)
    guest, host = await dial(address, BEA, None), await soon(links.get())
    await guest.leave()
    assert await soon(host.receive()) == Bye()
    host.close()


async def test_each_connection_has_a_nonce_of_its_own(hosting):
    address, nonces = hosting(USUAL)[0], set()
    for _ in range(2):
        reader, writer = await asyncio.open_connection(*address, ssl=tls.guest_context())
        nonces.add(from_line((await soon(reader.readline()))[:-1]).nonce)
        writer.transport.abort()
    assert len(nonces) == 2


def test_a_proof_holds_for_one_seat_and_one_game():
    host = Hello(1, "0" * 64, ANA.key.public, "Ana", None)
    guests = [Hello(1, "1" * 64, BEA.key.public, "Bea", game) for game in (None, "2" * 64)]
    assert len({transcript(b"", host, g, seat) for g in guests for seat in ("host", "guest")}) == 4


async def test_a_guest_sends_nothing_to_a_host_with_an_older_tls():
    context, callers = tls.host_context()[0], []
    context.minimum_version = context.maximum_version = ssl.TLSVersion.TLSv1_2

    def hang_up(_, writer):
        callers.append(writer)
        writer.close()

    async with await asyncio.start_server(hang_up, "127.0.0.1", 0, ssl=context) as server:
        with pytest.raises(JottoError):
            await dial(Address(*server.sockets[0].getsockname()), BEA, None)
    assert not callers


class Clocked:
    """A link's other end and its clock, both moved by hand."""

    def __init__(self, monkeypatch):
        self.now, self.aborted, self.pinged, self.transport = 0, False, asyncio.Event(), self
        monkeypatch.setattr("jotto_p2p.core.net.link.time", self)

    def monotonic(self):
        return self.now

    time = monotonic

    def write(self, _):
        self.pinged.set()

    def abort(self):
        self.aborted = True
        self.pinged.set()

    def is_closing(self):
        return self.aborted

    async def pass_time(self, seconds):
        self.now += seconds
        self.pinged.clear()
        await self.pinged.wait()


async def test_a_line_that_is_still_arriving_is_not_silence(monkeypatch):
    end, reader = Clocked(monkeypatch), Reader()
    link = Link(reader, end, None, Timeouts(heartbeat=0))
    for byte in to_line(Chat("slowly")) + b"\n":
        reader.feed_data(bytes([byte]))
        await soon(end.pass_time(USUAL.silence - 1))
        assert not end.aborted
    assert await link.receive() == Chat("slowly")
    await soon(end.pass_time(1))
    assert end.aborted


async def test_a_link_knows_for_a_while_that_its_own_program_was_asleep(monkeypatch):
    end = Clocked(monkeypatch)
    link = Link(Reader(), end, None, USUAL)

    def asleep_after(seconds):
        end.now += seconds
        return link.was_asleep

    beats = [USUAL.heartbeat] * 20
    assert not any(map(asleep_after, beats))
    assert asleep_after(20) and asleep_after(USUAL.heartbeat)
    assert not list(map(asleep_after, beats))[-1]


async def test_a_dial_that_gets_no_answer_can_be_cancelled_and_leaves_nothing_open(monkeypatch):
    dialled = asyncio.Queue()

    async def no_answer(connection, _):
        dialled.put_nowait(connection)
        await asyncio.Future()

    monkeypatch.setattr(asyncio.get_running_loop(), "sock_connect", no_answer)
    call = asyncio.create_task(dial(Address("127.0.0.1"), BEA, None))
    connection = await soon(dialled.get())
    call.cancel()
    await asyncio.sleep(0)
    assert call.cancelled() and connection.fileno() == -1


async def test_both_ends_send_small_messages_at_once(hosting, monkeypatch):
    options, real = [], socket.socket.setsockopt
    monkeypatch.setattr(
        socket.socket, "setsockopt", lambda s, *o: (options.append((s, o)), real(s, *o))
    )
    address, links = hosting(USUAL)
    guest, host = await dial(address, BEA, None), await soon(links.get())
    guest.send(Ready())
    assert await soon(host.receive()) == Ready()
    assert len({s for s, o in options if o[:2] == (socket.IPPROTO_TCP, socket.TCP_NODELAY)}) == 2
    await asyncio.gather(guest.leave(), host.leave())


def test_a_busy_default_gives_way_and_a_chosen_port_doesnt():
    with listen("127.0.0.1", 0) as busy:
        port = busy.getsockname()[1]
        with listen("127.0.0.1", None, default=port) as other:
            assert other.getsockname()[1] != port
        with pytest.raises(JottoError, match="is in use"):
            listen("127.0.0.1", port)
    with listen("127.0.0.1", None, default=port) as free:
        assert free.getsockname()[1] == port


def test_on_windows_one_address_cant_be_taken_from_a_host_that_has_them_all(monkeypatch):
    def as_windows_does(_, address):
        if not address[0]:
            raise OSError(errno.EADDRINUSE, "in use")

    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(socket.socket, "bind", as_windows_does)
    monkeypatch.setattr(socket.socket, "listen", lambda *_: None)
    with pytest.raises(JottoError, match="is in use"):
        listen("127.0.0.1", 4000)


@pytest.mark.parametrize(("code", "cause"), [(1231, "route"), (1232, "route"), (5, "connection")])
def test_windows_own_codes_for_no_route_are_explained(code, cause):
    error = OSError(errno.EINVAL, "")
    error.winerror = code
    assert f"no {cause} to" in str(explain(error, Address("127.0.0.1")))
