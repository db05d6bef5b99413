"""A dishonest peer. It has a scribe, so it signs anything, and it plays a real, honest peer."""

from pathlib import Path

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import game_in
from jotto_p2p.core.game.rules import OTHER
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.entries import Accept, Coin, Guess, Signed
from jotto_p2p.core.log.referee import Player
from jotto_p2p.core.net.link import Caller
from jotto_p2p.core.net.messages import Have, Ready, from_line
from protocol.scribe import Scribe
from tests.support.table import Wire, choose, feed


class Cheat:
    def __init__(self, table, seat, word="pears", hello_name=None):
        self.name = hello_name or seat
        self.seat, self.victim = seat, table.peers[OTHER[seat]]
        self.scribe = Scribe(rules=table.rules, **{seat: word})
        self.heard = {}
        self.dial(None)
        if seat == "host":
            self.scribe.offer()
        else:
            self.scribe.accept()
        self._send(self.scribe.signed[-1])
        self._catch_up()

    def redial(self):
        self.dial(self.scribe.id)
        self._catch_up()

    def dial(self, game):
        self.wire = Wire(Caller(Player(self.name, self.scribe.keys[self.seat].public), game))
        self.victim.attach(self.wire)
        self.listen()

    def _catch_up(self):
        self._send(Have(1, 1))
        self._send(Ready())

    def listen(self):
        while self.wire.lines:
            message = from_line(self.wire.lines.popleft())
            if isinstance(message, Signed) and message.line not in self.scribe.lines:
                self.scribe.signed.append(message)
                self.scribe.heads[self.victim.seat] = message.hash
                self.heard[type(message.entry)] = entry = message.entry
                if isinstance(entry, Accept):
                    self.scribe.id = message.hash
                if isinstance(entry, Guess):
                    self.scribe.guessed[self.victim.seat] = entry.word

    def _send(self, message):
        kept = feed(self.victim, self.wire, message)
        self.listen()
        return kept

    def send(self, move, *arguments, **fields):
        """Sign and send a move, and say whether the victim kept the link."""
        self.listen()
        getattr(self.scribe, move)(self.seat, *arguments, **fields)
        return self._send(self.scribe.signed[-1])

    def start(self, victims_word="spell", first=None):
        """Commit and flip honestly. The victim's share is loaded: by default, to go first."""
        guest_is_first = (first or self.victim.seat) == "guest"
        choose(
            self.victim, victims_word, (int(self.scribe.shares[self.seat], 16) + guest_is_first) % 2
        )
        self.send("commit")
        assert Coin in self.heard
        self.send("coin")
        return self

    def is_asked(self, word, **answer):
        self.victim.act(actions.Guess(word))
        self.send("answer", **answer)

    def verdict(self):
        """What the victim sees, which an audit of the victim's file must bear out."""
        view = game_in(self.victim.view)
        verdict = audit({"": Path(view.log).read_bytes()}).verdict
        assert view.board.verdict in (verdict, None)
        assert all(fault.by == self.seat for fault in verdict.faults)
        return verdict
