"""One game between two real peers, with everything going wrong that a seed can think of.

Entries cross, each side finds a link gone in its own time, and a process may die at any step, or
inside one: at a sync, with or without a torn line, or just before a send. The files are real, and
get edited and deleted in mid-game. Players close games, ask for rematches and quit at any moment.
The seed fixes the schedule; keys, salts and the coin are as random as ever.
"""

import os
import shutil
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from unittest import mock

from jotto_p2p.game.rules import OTHER, SEATS
from jotto_p2p.game.scoring import score
from jotto_p2p.log.audit import audit
from jotto_p2p.log.entries import Accept, Offer, is_entry, parse
from jotto_p2p.peer import actions
from jotto_p2p.peer.view import GUESSING, LinkState, Phase, Stage
from jotto_p2p.storage.history import past_games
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
        self.hosted = set()  # Each game that the host has had.
        self.disturbed = set()  # Seats whose files were meddled with since their last write.
        self.closed = {}  # By the seat that closed a game: that game's id, and its promised result.
        self.rematch = self.random.random() < 0.3  # Whether the players want a second game.
        super().__init__(folder, WORDS, answers=self.random.choice(["auto", "hand"]))

    def burn(self):
        self.fuse -= 1
        if self.fuse == 0:
            raise Crash

    def on_send(self, line):
        self.burn()
        if "host" in self.peers and self.host.game:
            self.hosted.add(self.host.game.referee.id)
        super().on_send(line)

    def on_sync(self, descriptor):
        for peer in self.peers.values() if self.fuse == 1 else ():
            log = peer.game and peer.game.saved.log
            if log and log.exists() and os.path.samestat(os.fstat(descriptor), log.stat()):
                os.ftruncate(descriptor, log.stat().st_size - self.random.choice([0, 1, 2, 150]))
        self.burn()

    def run(self):
        for _ in range(MOST_STEPS):
            if self.closed or all(self.is_done(seat) for seat in SEATS):
                return self.check()
            seat = self.random.choice(SEATS)
            may_crash = seat not in self.disturbed and self.random.random() < 0.04
            self.fuse = self.random.randint(1, 3) if may_crash else 0
            try:
                self.step(seat)
            except Crash:
                self.counts["crashes inside a step"] += 1
                self.kill(seat)
        raise AssertionError("the game is stuck")

    def is_done(self, seat):
        if not (peer := self.peers.get(seat)):
            return self.home(seat).logs() and not resumable(self.home(seat))
        view, other = peer.view, OTHER[seat]
        if other not in self.peers and self.home(other).logs() and not resumable(self.home(other)):
            # They went for good. Nothing may be left that waits on a game which they never had.
            if not view.board or not view.mine.commitment:
                return True
            return view.stage >= Stage.WHOLE or view.tally.rematches
        if not view.board:
            return bool(self.home(seat).logs()) and not resumable(self.home(seat))
        return view.stage >= Stage.WHOLE and not self.wants_more(view) and not view.rematch

    def wants_more(self, view):
        wanted = view.rematch or (self.rematch and not view.tally.rematches)
        return wanted and view.link is LinkState.CONNECTED

    def step(self, seat):
        roll = self.random.random()
        if seat not in self.peers:
            if not self.is_done(seat):
                self.fuse = 0
                self.start(seat)
                self.check_kept(seat)
        elif roll < 0.008 and seat not in self.disturbed:
            self.counts["kills between steps"] += 1
            self.kill(seat)
        elif roll < (0.08 if self.peers[seat].view.rematch else 0.011):
            self.quit(seat)
        elif 0.1 < roll < 0.105:
            self.disturb(seat)
        elif 0.11 < roll < 0.127 or self.has_hung_up(seat):
            self.counts["links dropped"] += seat in self.wires
            self.cut(seat)
        elif roll < 0.4:
            self.move(seat)
        elif seat in self.wires and OTHER[seat] in self.wires:
            self.deliver(seat)
        elif len(self.peers) == 2 and seat == "host":
            self.cut("guest")  # The host may still believe in the old link.
            if not self.wanted_game:
                self.cut("host")
            self.connect()

    def has_hung_up(self, seat):
        return seat in self.wires and self.wires[seat].closed and seat == "guest"

    def quit(self, seat):
        self.fuse = 0
        self.counts["quits amid a rematch" if self.peers[seat].view.rematch else "quits"] += 1
        self.disturbed.discard(seat)
        super().quit(seat)

    def disturb(self, seat):
        if not (board := self.peers[seat].view.board) or not (log := Path(board.log)).exists():
            return
        data = log.read_bytes()
        self.random.choice(
            [
                log.unlink,
                lambda: (log.unlink(), log.write_bytes(data)),
                lambda: log.write_bytes(data + b"junk\n"),
                lambda: log.write_bytes(data[: len(data) // 2]),
                lambda: log.write_bytes(data.replace(b"host", b"hose")),
                lambda: shutil.rmtree(self.folders[seat] / "open", ignore_errors=True),
            ]
        )()
        self.counts["files disturbed"] += 1
        self.disturbed.add(seat)  # Until it next quits, it isn't killed: memory is the only copy.

    def move(self, seat):
        peer, roll = self.peers[seat], self.random.random()
        if not (board := (view := peer.view).board):
            return
        playing = view.stage is Stage.PLAYING and view.phase not in (Phase.RESUMING, Phase.STARTING)
        if view.closable and roll < 0.002:
            self.fuse, self.closed = 0, {seat: (board.id, board.if_closed, view.mine.word)}
            peer.act(actions.Close())
        elif playing and view.phase is not Phase.LOBBY and roll < 0.01:
            peer.act(actions.Resign())
        elif view.phase is Phase.MY_WORD:
            peer.act(actions.Choose(self.secrets[seat]))
        elif view.phase in GUESSING:
            peer.act(actions.Guess(self.scripts[seat][len(view.mine.turns)]))
        elif view.phase is Phase.MY_ANSWER:
            peer.act(actions.Answer(*score(view.theirs.turns[-1].guess, board.secret, True)))
        elif playing and roll < 0.1:
            peer.act(actions.Note("note"))
        elif view.phase is Phase.OVER and self.wants_more(view):
            peer.act(actions.Rematch())
        self.promised[seat][board.id] = self.kept(seat)

    def kept(self, seat):
        view = self.peers[seat].view
        return view.board.secret, len(view.mine.turns), len(view.board.sheet.notes)

    def check_kept(self, seat):
        board = self.peers[seat].view.board
        if board and (promise := self.promised[seat].get(board.id)):
            secret, guesses, notes = self.kept(seat)
            assert promise[0] in (None, secret) and promise[1] <= guesses and promise[2] <= notes

    def check(self):
        self.fuse = 0
        self.close()
        host, guest = (self.audits(seat) for seat in SEATS)
        for game in host.keys() | guest.keys():
            self.check_game(*(copies[game] for copies in (host, guest) if game in copies))
        for seat, (game, result, word) in self.closed.items():
            (past,) = (past for past in past_games(self.home(seat)) if past.id == game)
            assert (past.result, past.own_word) == (result, word), "closing opened the word"
            self.counts["games closed"] += 1
        assert guest.keys() <= self.hosted, "the guest has a game that the host never had"
        assert all("aside" in warning for warning in self.warnings), self.warnings
        return self.counts + Counter(rematches=len(host) > 1)

    def audits(self, seat):
        found = (audit({"": log.read_bytes()}) for log in self.home(seat).logs())
        return {each.referee.id: each for each in found}

    def check_game(self, *copies):
        verdicts = [copy.verdict for copy in copies]
        assert not any(verdict.faults for verdict in verdicts)
        for seat, verdict in product(SEATS, verdicts):
            guesses = [turn.guess for turn in verdict.turns if turn.by == seat]
            assert guesses == self.scripts[seat][: len(guesses)], "a move was doubled"
        if self.closed or not all(copy.referee.first for copy in copies):
            return
        assert verdicts[0] == verdicts[-1] and verdicts[0].kind == "clean"
        self.counts[f"ending {verdicts[0].ending}"] += 1
        kept = copies[0].referee.entries.keys() & copies[-1].referee.entries.keys()
        for signed in map(parse, filter(is_entry, self.sent)):
            if not isinstance(signed.entry, Offer | Accept) and signed.entry.prev in kept:
                assert signed.hash in kept or verdicts[0].ending == "called-off", "a move was lost"


def simulate(folder, seed):
    """Play and check one game, and count what happened to it."""
    with mock.patch("os.fsync") as sync:
        simulation = Simulation(folder, seed)
        sync.side_effect = simulation.on_sync
        try:
            return simulation.run()
        finally:
            simulation.fuse = 0
            simulation.close()
