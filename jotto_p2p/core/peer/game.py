"""One game from one seat: signs this player's moves, takes the opponent's, and saves both.

Two rules keep an honest player from ever signing two versions of a move. An entry is on the disk
before it is sent, and nothing is signed until the opponent has once told us what they hold.
"""

import secrets
from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Stage
from jotto_p2p.core.errors import Invalid, JottoError
from jotto_p2p.core.game.rules import OTHER, SEATS, Seat
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.log.commitments import coin_commitment, word_commitment
from jotto_p2p.core.log.entries import Answer, Coin, Commit, Guess, Move, Reveal, Signed, Stop, sign
from jotto_p2p.core.log.keys import SigningKey
from jotto_p2p.core.log.referee import Judged
from jotto_p2p.core.log.verdict import verdict_of
from jotto_p2p.core.net.messages import Done, Have, LinkMessage, Ready
from jotto_p2p.core.storage.private import Seal, Secret
from jotto_p2p.core.storage.saved import SavedGame

_USE_A_NEWER_BACKUP = "Restore the data folder from a newer backup, or start a new game."


class Game:
    def __init__(
        self, saved: SavedGame, key: SigningKey, send: Callable[[LinkMessage | Signed], None]
    ) -> None:
        self.saved = saved
        self.referee = saved.referee
        self.seat = saved.private.seat
        self.their_seat = OTHER[self.seat]
        self.opponent = self.referee.players[self.their_seat]
        self.stage = self._stage()
        self.caught_up = False
        self.word_carried_over = False
        self.accents_added = False
        self.closed_by: Seat | None = None  # Known only to the process that closes it.
        self._key = key
        self._send = send
        self._unsaved: list[bytes] = []
        self._check_key_and_secret()

    @property
    def secret(self) -> Secret | None:
        return self.saved.private.secret

    @property
    def is_closed(self) -> bool:
        return self.saved.closed_as is not None

    @property
    def owed(self) -> object:
        """The kind of entry that this seat should sign now, if any."""
        return self.referee.owed(self.seat) if self.caught_up else None

    def move(self, action: actions.Move) -> None:
        """Make a move that the view allows."""
        terms = self.referee.terms
        match action:
            case actions.Choose(typed):
                word = terms.legal_secret(typed)
                self._keep_secret(word)
                self.accents_added = terms.adds_accents(typed, word)
            case actions.Seal(commitment):
                self.saved.update(seal=Seal(commitment, secrets.token_hex(32)))
            case actions.Guess(typed):
                earlier = [judged.side.guess for judged in self.referee.chains[self.seat]]
                self._sign(Guess, word=terms.new_guess(typed, earlier))
            case actions.Answer():
                self._sign(Answer, **asdict(action))
            case actions.Open():
                self._sign(Reveal, **asdict(action))
            case actions.Resign():
                self._sign(Stop)
        self._advance()

    def carry_over(self, word: str) -> None:
        """Take, under a fresh salt, the word that was chosen for a guest who never played."""
        self._keep_secret(word)
        self.word_carried_over = True

    def note_opponent_left(self) -> None:
        """Save that they left, if their last guess is still to make. Closing depends on it."""
        if self.referee.side(self.their_seat).word_was_found and not self.referee.ending:
            self.saved.update(saw_opponent_leave=True)

    def note_opponent_is_back(self) -> None:
        if self.saved.private.saw_opponent_leave:
            self.saved.update(saw_opponent_leave=False)

    def have(self) -> Have:
        return Have(*(len(self.referee.chains[seat]) for seat in SEATS))

    def catch_up(self, theirs: Have) -> None:
        """Send what the opponent lacks, whoever wrote it."""
        for judged in self.referee.entries.values():
            if judged.side.entries > getattr(theirs, judged.side.seat):
                self._send(judged.signed)
        self._send(Ready())
        if self.stage >= Stage.COMPLETE:
            self._send(Done())

    def receive(self, message: Signed | Ready | Done) -> None:
        match message:
            case Signed() if self.stage < Stage.COMPLETE:  # After our `done`, the log is final.
                self._take(message)
            case Ready():
                self._check_key_and_secret()
                self.caught_up = True
            case Done() if self.stage is Stage.COMPLETE:
                self.stage = Stage.CONFIRMED
                self.saved.delete_private_file()
        self._advance()

    def _take(self, signed: Signed) -> None:
        if signed.hash in self.referee.entries:
            return
        them = self.referee.side(self.their_seat)
        entry = signed.entry
        from_them = isinstance(entry, Move) and entry.seat == self.their_seat
        reveals = isinstance(entry, Reveal) and them.commit and not them.revealed
        if from_them and them.broken and not reveals:
            return  # Or a cheat could bury their fault by making the log too long to audit.
        judged = self.referee.judge(signed)
        if self.referee.is_fork(judged):
            raise Invalid("two versions of one move were signed")
        self._keep(judged, ours=False)

    def _advance(self) -> None:
        """Sign each entry that is owed and that needs no decision from the player."""
        secret = self.secret
        rules = self.referee.rules
        while owed := self.owed:
            if owed is Answer and secret and rules.answers == "auto":
                guess = self.referee.side(self.their_seat).guess
                self._sign(Answer, **score(guess, secret.word, rules.placement)._asdict())
            elif owed is Commit and (seal := self._seal()):
                self._sign(Commit, **self._commitments(seal))
            elif owed is Coin and (seal := self._seal()):
                self._sign(Coin, share=seal.share)
            elif owed is Reveal and secret:
                self._sign(Reveal, word=secret.word, salt=secret.salt)
            elif owed is Stop:
                self._sign(Stop)
            else:
                break

    def _sign(self, kind: type[Move], **fields: Any) -> None:
        prev, seen = (self.referee.chains[s][-1].signed.hash for s in (self.seat, self.their_seat))
        signed = sign(kind(self.seat, prev, seen, **fields), self._key)  # type: ignore[arg-type]
        self._keep(self.referee.judge(signed, trusted=True), ours=True)

    def _keep(self, judged: Judged, *, ours: bool) -> None:
        self._unsaved.append(judged.signed.line)
        if ours:
            self.save()
            self._send(judged.signed)
            self.saved.restore_if_changed()
        self.referee.keep(judged)
        self.stage = self._stage()
        if self.stage is Stage.COMPLETE:
            self.save()
            self._send(Done())

    def save(self) -> None:
        """Sync the entries that have come in. Sending one of our own syncs these along with it."""
        lines = self._unsaved
        self._unsaved = []
        if lines:
            self.saved.append(b"\n".join(lines))

    def _stage(self) -> Stage:
        referee = self.referee
        if not referee.ending:
            return Stage.PLAYING
        if referee.owed(self.seat):
            return Stage.STOPPED
        if not referee.owed(self.their_seat):
            return Stage.COMPLETE
        # A fault of our own decides nothing yet: their word may show that they are at fault too.
        they_cheated = any(fault.by == self.their_seat for fault in verdict_of(referee).faults)
        return Stage.DECIDED if they_cheated else Stage.STOPPED

    def _keep_secret(self, word: str) -> None:
        self.saved.update(secret=Secret(word, secrets.token_hex(32), secrets.token_hex(32)))

    def _seal(self) -> Seal | None:
        if not (secret := self.secret):
            return self.saved.private.seal
        sealed = word_commitment(self.referee.id, self.seat, secret.salt, secret.word)
        return Seal(sealed, secret.share)

    def _commitments(self, seal: Seal) -> dict[str, str]:
        coin = coin_commitment(self.referee.id, self.seat, seal.share)
        return {"word": seal.commitment, "coin": coin}

    def _check_key_and_secret(self) -> None:
        """Refuse to play on with the wrong key or secret, which would look like cheating."""
        commit = self.referee.side(self.seat).commit
        seal = self._seal()
        opens = not commit or (
            seal and self._commitments(seal) == {"word": commit.word, "coin": commit.coin}
        )
        if not opens:
            raise JottoError(
                f"the saved secret doesn't match {self.saved.log}", hint=_USE_A_NEWER_BACKUP
            )
        if self.referee.players[self.seat].key != self._key.public:
            raise JottoError(
                f"the saved key doesn't match {self.saved.log}", hint=_USE_A_NEWER_BACKUP
            )
