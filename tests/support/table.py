"""A host and a guest wired together in memory. Nothing moves until a test delivers it."""

from collections import deque

from msgspec.structs import replace

from jotto_p2p.errors import Invalid
from jotto_p2p.game.rules import CLASSIC, OTHER, SEATS
from jotto_p2p.game.words import WordList, standard_list
from jotto_p2p.log.audit import audit
from jotto_p2p.log.referee import Player
from jotto_p2p.net.link import Caller
from jotto_p2p.net.messages import from_line, to_line
from jotto_p2p.peer.events import Want
from jotto_p2p.peer.guest import Guest
from jotto_p2p.peer.host import Host
from jotto_p2p.storage.home import Home
from jotto_p2p.storage.private import Setup
from jotto_p2p.storage.saved import reopen, resumable
from jotto_p2p.ui.line import obey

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
    def __init__(self, folder, words=None, setup=None, **rules):
        self.rules = replace(CLASSIC, **rules)
        self.words = WordList("few", sorted(words)) if words else standard_list(self.rules.length)
        self.setup = setup or Setup(open=True)
        self.warnings, self.sent = [], []
        self.folders = {seat: folder / seat for seat in SEATS}
        self.peers, self.wires, self.events = {}, {}, {seat: [] for seat in SEATS}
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
            peer = Host(home, NAMES[seat], self.setup, self.rules, self.words, saved)
        else:
            peer = Guest(home, NAMES[seat], Setup(), saved)
        peer.listeners.append(self.events[seat].append)
        self.peers[seat] = peer

    def kill(self, seat):
        """As `kill -9` would: files close, and nothing else happens."""
        if game := self.peers.pop(seat).game:
            game.saved.close()
        self.wires.pop(seat, None)

    def restart(self, seat):
        self.kill(seat)
        self.cut()
        self.start(seat)

    def connect(self):
        for seat in ("guest", "host"):
            other = self.peers[OTHER[seat]].me
            caller = Caller(Player(other.name, other.key.public), self.guest.game_id)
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
            obey(self.peers[seat], line)
            self.settle()

    def begin(self, first="spell", second="pears"):
        """Seat both, and have the coin favour the host, whose word is `first`."""
        self.connect().settle()
        for seat, word in (("host", first), ("guest", second)):
            game = self.peers[seat].game
            game.caught_up = False  # Holds back the commit while the share is loaded.
            game.reuse(word)
            game.saved.update(secret=replace(game.saved.private.secret, share="0" * 64))
        self.cut()
        return self.connect().settle()

    def play(self, *lines):
        """Type each line at whichever seat the game is waiting for."""
        for line in lines:
            (seat,) = (seat for seat, peer in self.peers.items() if peer.want is not Want.NOTHING)
            self.type(seat, line)
        return self

    def audit(self, seat):
        return audit({seat: self.home(seat).logs()[0].read_bytes()})

    def verdict(self):
        """The verdict, which both players and both files must share."""
        verdicts = [self.audit(seat).verdict for seat in SEATS]
        verdicts += [peer.game.verdict for peer in self.peers.values()]
        assert all(verdict == verdicts[0] for verdict in verdicts)
        return verdicts[0]

    def close(self):
        for peer in self.peers.values():
            peer.close()


def feed(peer, wire, message):
    """Give a peer a message as the network would, and say whether it kept the link."""
    try:
        peer.receive(wire, from_line(message if isinstance(message, bytes) else to_line(message)))
    except Invalid as fault:
        peer.detach(wire, fault)
    return not wire.closed
