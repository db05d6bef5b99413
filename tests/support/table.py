"""A host and a guest wired together in memory. Nothing moves until a test delivers it."""

from collections import deque
from unittest import mock

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.rules import CLASSIC, OTHER, SEATS
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller
from jotto_p2p.core.net.messages import Bye, from_line, to_line
from jotto_p2p.core.net.timeouts import USUAL
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import reopen, resumable
from jotto_p2p.terminal.line import Line

NAMES = {"host": "Ana", "guest": "Bea"}


class Wire:
    def __init__(self, caller, on_send=lambda line: None):
        self.caller, self.closed = caller, False
        self.lines = deque()
        self._on_send = on_send

    def send(self, message):
        if not self.closed:
            self._on_send(line := to_line(message))
            self.lines.append(line)

    def close(self):
        self.closed = True


class Table:
    def __init__(self, folder, words=None, setup=None, timeouts=USUAL, secrets=None, **rules):
        self.rules, self.timeouts = replace(CLASSIC, **rules), timeouts
        self.words = (
            WordList("few", tuple(sorted(words))) if words else standard_list(self.rules.length)
        )
        self.words = self.words.with_secrets(secrets) if secrets else self.words
        self.setup = setup or Setup(open=True)
        self.warnings, self.sent = [], []
        self.folders = {seat: folder / seat for seat in SEATS}
        self.peers, self.wires = {}, {}
        for seat in SEATS:
            self.start(seat)

    host = property(lambda self: self.peers["host"])
    guest = property(lambda self: self.peers["guest"])

    def home(self, seat):
        return Home(self.folders[seat], self.warnings.append)

    def start(self, seat):
        """Start a seat's process, resuming its game if it has one."""
        home = self.home(seat)
        home.prepare()
        saved = reopen(home, None) if resumable(home) else None
        if seat == "host":
            terms = Terms(self.rules, self.words)
            self.peers[seat] = Host(home, NAMES[seat], self.setup, terms, saved, self.timeouts)
        else:
            self.peers[seat] = Guest(home, NAMES[seat], Setup(), saved, self.timeouts)

    def kill(self, seat):
        """As `kill -9` would: the lock goes, and nothing else happens."""
        if game := self.peers.pop(seat).game:
            game.saved.release()
        self.wires.pop(seat, None)

    def quit(self, seat):
        """Leave on purpose. What was sent still arrives, as to an opponent who was stalled."""
        if wire := self.wires.get(seat):
            wire.send(Bye())
        self.peers[seat].series.save_and_release()
        while self.deliver(OTHER[seat]):
            pass
        self.kill(seat)
        self.cut(OTHER[seat])

    @property
    def wanted_game(self):
        return self.guest.wanted_game

    def restart(self, seat):
        self.kill(seat)
        self.cut()
        self.start(seat)

    def connect(self):
        for seat in ("guest", "host"):
            other = self.peers[OTHER[seat]].me
            caller = Caller(Player(other.name, other.key), self.wanted_game)
            self.wires[seat] = Wire(caller, self.on_send)
        for seat in ("guest", "host"):
            self.peers[seat].attach(self.wires[seat])
        return self

    def on_send(self, line):
        self.sent.append(line)

    def cut(self, *seats):
        """These seats, or both, find that the link is gone."""
        for seat in seats or SEATS:
            if wire := self.wires.pop(seat, None):
                self.peers[seat].detach(wire)

    def deliver(self, to):
        """Deliver one line, and say whether there was one."""
        source, wire = self.wires.get(OTHER[to]), self.wires.get(to)
        if not (source and wire and source.lines):
            return False
        self.peers[to].receive(wire, from_line(source.lines.popleft()))
        return True

    def settle(self):
        while self.deliver("host") | self.deliver("guest"):
            pass
        return self

    def type(self, seat, *lines):
        for line in lines:
            enter(self.peers[seat], line)
            self.settle()

    def begin(self, first="spell", second="pears"):
        """Seat both, and have the coin favour the host, whose word is `first`."""
        self.connect().settle()
        choose(self.host, first), choose(self.guest, second)
        return self.settle()

    def play(self, *lines):
        """Type each line at whichever seat the game is waiting for."""
        for line in lines:
            (seat,) = (seat for seat, peer in self.peers.items() if peer.view.wants_input)
            self.type(seat, line)
        return self

    def audit(self, seat):
        return audit({seat: self.home(seat).logs()[0].read_bytes()})

    def verdict(self):
        """The verdict, which both players and both files must share."""
        verdicts = [self.audit(seat).verdict for seat in SEATS]
        verdicts += [peer.view.board.verdict for peer in self.peers.values()]
        assert all(verdict == verdicts[0] for verdict in verdicts)
        return verdicts[0]

    def close(self):
        for peer in self.peers.values():
            peer.series.save_and_release()


def enter(peer, line):
    return Line(peer, interactive=False).enter(line)


def choose(peer, word, coin=0):
    """Choose a word with a loaded share. The host goes first if the two coins are the same."""
    with mock.patch("secrets.token_hex", return_value=f"{coin:064}"):
        peer.act(actions.Choose(word))


def feed(peer, wire, message):
    """Give a peer a message as the network would, and say whether it kept the link."""
    try:
        peer.receive(wire, from_line(message if isinstance(message, bytes) else to_line(message)))
    except Invalid as fault:
        peer.detach(wire, fault)
    return not wire.closed
