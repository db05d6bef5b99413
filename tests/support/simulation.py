"""One game between two real peers, with everything going wrong that a seed can think of.

Entries cross, each side finds a link gone in its own time, and a process may die at any step, or
inside one: at a sync, with or without a torn line, or just before a send. The files are real, and
get edited and deleted in mid-game. Players lie, resign, close games, ask for rematches and quit at
any moment. The seed fixes the schedule; keys, salts and the coin are as random as ever.
"""

import os
import shutil
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random
from unittest import mock

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.link_state import LinkState
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.control.views import Phase, game_in
from jotto_p2p.core.game.rules import OTHER, SEATS
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.log.audit import audit
from jotto_p2p.core.log.entries import Accept, Offer, is_entry, parse
from jotto_p2p.core.storage.saved import resumable
from jotto_p2p.history.games import past_games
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
        self.closed = {}  # By the seat that closed a game: the view just before it did.
        self.rematch = self.random.random() < 0.3  # Whether the players want a second game.
        self.liars = {seat for seat in SEATS if self.random.random() < 0.3}
        self.closers = self.random.random() < 0.4  # Whether anyone thinks of closing.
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

    def game_of(self, seat):
        return game_in(self.peers[seat].view)

    def run(self):
        for _ in range(MOST_STEPS):
            if all(self.is_done(seat) for seat in SEATS):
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

    def has_gone_for_good(self, seat):
        home = self.home(seat)
        return seat not in self.peers and bool(home.logs()) and not resumable(home)

    def is_done(self, seat):
        if seat not in self.peers:
            return self.has_gone_for_good(seat)
        view = self.game_of(seat)
        if OTHER[seat] in self.closed:
            return not view or view.stage >= Stage.COMPLETE
        if self.has_gone_for_good(OTHER[seat]):
            # Nothing may be left that waits on a game which they never had.
            if not view or not view.mine.commitment:
                return True
            return view.stage >= Stage.COMPLETE or view.board.score.rematches
        if not view:
            return bool(self.home(seat).logs()) and not resumable(self.home(seat))
        finished = view.stage >= Stage.COMPLETE
        return finished and not self.wants_more(view) and not view.rematch_offers

    def wants_more(self, view):
        wanted = view.rematch_offers or (self.rematch and not view.board.score.rematches)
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
        elif roll < (0.08 if self.peers[seat].series.rematch_offers else 0.011):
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
        amid_rematch = self.peers[seat].series.rematch_offers
        self.counts["quits amid a rematch" if amid_rematch else "quits"] += 1
        self.disturbed.discard(seat)
        super().quit(seat)

    def disturb(self, seat):
        view = self.game_of(seat)
        if not view or not (log := Path(view.log)).exists():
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
        peer, view, roll = self.peers[seat], self.game_of(seat), self.random.random()
        if not view:
            return
        allowed = peer.view.allowed
        if actions.Close in allowed and self.random.random() < self.urge_to_close(seat, view):
            self.close_game(seat, view)
            return
        if actions.Resign in allowed and roll < (0.1 if self.closed else 0.01):
            peer.act(actions.Resign())
        elif actions.Choose in allowed:
            peer.act(actions.Choose(self.secrets[seat]))
        elif actions.Guess in allowed and len(view.mine.turns) == len(WORDS):
            peer.act(actions.Resign())  # Every word was denied.
        elif actions.Guess in allowed:
            peer.act(actions.Guess(self.scripts[seat][len(view.mine.turns)]))
        elif actions.Answer in allowed:
            lies = seat in self.liars and roll < 0.3
            word = self.random.choice(WORDS) if lies else view.secret
            peer.act(actions.Answer(*score(view.theirs.turns[-1].guess, word, True)))
        elif actions.Note in allowed and view.stage is Stage.PLAYING and roll < 0.1:
            peer.act(actions.Note("note"))
        elif view.phase is Phase.OVER and actions.Rematch in allowed and self.wants_more(view):
            peer.act(actions.Rematch())
        self.promised[seat][view.id] = self.kept(seat)

    def urge_to_close(self, seat, view):
        """It is strongest near the end, where closing could be made to pay."""
        if OTHER[seat] in self.closed or self.has_gone_for_good(OTHER[seat]):
            return 0.2
        if not self.closers:
            return 0
        near_the_end = view.stage > Stage.PLAYING or any(c.has_found_word for c in view.columns)
        return 0.2 if near_the_end else 0.01

    def close_game(self, seat, view):
        self.fuse = 0
        self.closed[seat] = view
        self.peers[seat].act(actions.Close())
        self.counts[f"closed as {view.if_closed[seat].result}"] += 1
        if self.random.random() < 0.5:  # What was on its way is lost.
            self.cut()
        self.quit(seat)

    def kept(self, seat):
        view = self.game_of(seat)
        return view.secret, len(view.mine.turns), len(view.sheet.notes)

    def check_kept(self, seat):
        view = self.game_of(seat)
        if view and (promise := self.promised[seat].get(view.id)):
            secret, guesses, notes = self.kept(seat)
            assert promise[0] in (None, secret) and promise[1] <= guesses and promise[2] <= notes

    def check(self):
        self.fuse = 0
        self.close()
        audits = {seat: self.audits(seat) for seat in SEATS}
        records = {seat: {past.id: past for past in past_games(self.home(seat))} for seat in SEATS}
        for game in audits["host"].keys() | audits["guest"].keys():
            seats = [seat for seat in SEATS if game in audits[seat]]
            self.check_moves(*(audits[seat][game] for seat in seats))
            winners = [seat for seat in seats if records[seat][game].result == "won"]
            assert len(winners) < 2, "both records say won"
            for seat in winners:
                self.check_win(seat, audits[seat][game].verdict)
        for seat, view in self.closed.items():
            past, announced = records[seat][view.id], view.if_closed[seat]
            assert (past.result, past.walkover) == (announced.result, announced.walkover)
            assert past.own_word == view.mine.word, "closing opened the word"
        assert audits["guest"].keys() <= self.hosted, "the guest has a game the host never had"
        assert all("was written again" in warning for warning in self.warnings), self.warnings
        return self.counts + Counter(rematches=len(audits["host"]) > 1)

    def audits(self, seat):
        found = (audit({"": log.read_bytes()}) for log in self.home(seat).logs())
        return {each.referee.id: each for each in found}

    def lied(self, seat, verdict):
        answered = [turn for turn in verdict.turns if turn.by != seat and turn.said]
        return any(turn.said != score(turn.guess, self.secrets[seat], True) for turn in answered)

    def check_win(self, seat, verdict):
        assert not self.lied(seat, verdict), "a liar has a win"
        assert seat not in verdict.stopped or self.lied(OTHER[seat], verdict), "resigning won"

    def check_moves(self, *copies):
        verdicts = [copy.verdict for copy in copies]
        for seat, verdict in product(SEATS, verdicts):
            guesses = [turn.guess for turn in verdict.turns if turn.by == seat]
            assert guesses == self.scripts[seat][: len(guesses)], "a move was doubled"
            at_fault = any(fault.by == seat for fault in verdict.faults)
            assert not at_fault or self.lied(seat, verdict), "an honest player is blamed"
        if self.closed or not all(copy.referee.first for copy in copies):
            return
        whole = [copy for copy in copies if not copy.verdict.awaiting]
        assert whole and whole[0].verdict == whole[-1].verdict
        verdict = whole[0].verdict
        for copy in copies:
            if copy not in whole:  # A winner needn't stay for a proven cheat's last entries.
                assert copy.verdict.winner == verdict.winner and copy.verdict.kind == "forfeit"
                assert copy.verdict.awaiting == (OTHER[verdict.winner],)
                assert copy.referee.entries.keys() < whole[0].referee.entries.keys()
        self.counts[f"ending {verdict.kind}, {verdict.ending}"] += 1
        kept = whole[0].referee.entries.keys() & whole[-1].referee.entries.keys()
        for signed in map(parse, filter(is_entry, self.sent)):
            if not isinstance(signed.entry, Offer | Accept) and signed.entry.prev in kept:
                assert signed.hash in kept or verdict.ending == "called-off", "a move was lost"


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
