"""One game between two real peers, with everything going wrong that a seed can think of.

Entries cross, each side finds a link gone in its own time, and a process may die at any step, or
inside one: at a sync, with or without a torn line, or just before a send. The files are real. The
seed fixes the schedule; keys, salts and the coin are as random as ever.
"""

import os
from collections import Counter
from random import Random
from unittest import mock

from jotto_p2p.game.rules import SEATS
from jotto_p2p.game.scoring import score
from jotto_p2p.log.entries import Accept, Offer, is_entry, parse
from jotto_p2p.peer.events import Want
from jotto_p2p.storage.saved import resumable
from tests.support.table import Table

WORDS = ["horse", "llama", "parse", "pears", "shore", "spell"]
MOST_STEPS = 20_000


class Crash(BaseException):
    pass


class Simulation(Table):
    def __init__(self, folder, seed):
        self.random = Random(seed)
        self.fuse = 0  # Syncs and sends until the next crash; 0 for never.
        self.counts = Counter(games=1)
        self.scripts = {seat: self.random.sample(WORDS, len(WORDS)) for seat in SEATS}
        self.secrets = {seat: self.random.choice(WORDS) for seat in SEATS}
        self.promised = {seat: {} for seat in SEATS}  # By game: what the player was told is saved.
        super().__init__(folder, WORDS, answers=self.random.choice(["auto", "hand"]))

    def burn(self):
        self.fuse -= 1
        if self.fuse == 0:
            raise Crash

    def on_send(self, line):
        self.burn()
        super().on_send(line)

    def on_sync(self, descriptor):
        for peer in self.peers.values() if self.fuse == 1 else ():
            log = peer.game and peer.game.saved.log
            if log and os.path.samestat(os.fstat(descriptor), log.stat()):
                os.ftruncate(descriptor, log.stat().st_size - self.random.choice([0, 1, 2, 150]))
        self.burn()

    def run(self):
        for _ in range(MOST_STEPS):
            if all(self.is_done(seat) for seat in SEATS):
                return self.check()
            seat = self.random.choice(SEATS)
            self.fuse = self.random.randint(1, 3) if self.random.random() < 0.04 else 0
            try:
                self.step(seat)
            except Crash:
                self.counts["crashes inside a step"] += 1
                self.kill(seat)
        raise AssertionError("the game is stuck")

    def is_done(self, seat):
        if peer := self.peers.get(seat):
            return peer.game and peer.game.complete
        return self.home(seat).logs() and not resumable(self.home(seat))

    def step(self, seat):
        roll = self.random.random()
        if seat not in self.peers:
            if not self.is_done(seat):
                self.fuse = 0
                self.start(seat)
                self.check_kept(seat)
        elif roll < 0.008:
            self.counts["kills between steps"] += 1
            self.kill(seat)
        elif roll < 0.025 or (seat == "guest" and seat in self.wires and self.wires[seat].closed):
            self.counts["links dropped"] += seat in self.wires
            self.cut(seat)
        elif roll < 0.3:
            self.move(seat)
        elif len(self.wires) == 2:
            self.deliver(seat)
        elif len(self.peers) == 2 and seat == "host":
            self.cut("guest")  # The host may still believe in the old link.
            if not self.guest.game_id:
                self.cut("host")
            self.connect()

    def move(self, seat):
        if not (game := self.peers[seat].game):
            return
        if game.caught_up and not game.over and self.random.random() < 0.01:
            game.resign()
        elif game.want is Want.SECRET:
            game.choose(self.secrets[seat])
        elif game.want is Want.GUESS:
            game.guess(self.scripts[seat][len(game.guessed)])
        elif game.want is Want.ANSWER:
            game.answer(score(game.their_guess, game.secret, placement=True))
        elif not game.over and self.random.random() < 0.1:
            game.write(game.sheet.with_note("note"))
        self.promised[seat][game.referee.id] = game.secret, game.guessed, len(game.sheet.notes)

    def check_kept(self, seat):
        game = self.peers[seat].game
        if game and (promise := self.promised[seat].get(game.referee.id)):
            secret, guessed, notes = promise
            assert secret in (None, game.secret)
            assert guessed <= game.guessed and notes <= len(game.sheet.notes)

    def check(self):
        host, guest = (self.audit(seat) for seat in SEATS)
        assert host.verdict == guest.verdict and host.verdict.kind == "clean"
        kept = host.referee.entries.keys() & guest.referee.entries.keys()
        for signed in map(parse, filter(is_entry, self.sent)):
            if not isinstance(signed.entry, Offer | Accept) and signed.entry.prev in kept:
                assert signed.hash in kept or host.verdict.ending == "called-off", "a move was lost"
        for seat in SEATS:
            guesses = [turn.guess for turn in host.verdict.turns if turn.by == seat]
            assert guesses == self.scripts[seat][: len(guesses)], "a move was doubled"
            assert len(self.home(seat).logs()) == 1
        assert not self.warnings
        return self.counts + Counter({f"ending {host.verdict.ending}": 1})


def simulate(folder, seed):
    """Play and check one game, and count what happened to it."""
    with mock.patch("os.fsync") as sync:
        simulation = Simulation(folder, seed)
        sync.side_effect = simulation.on_sync
        try:
            return simulation.run()
        finally:
            simulation.close()
