"""One game from one seat: signs this player's moves, takes the opponent's, and saves both.

Two rules keep an honest player from ever signing two versions of a move. An entry is on the disk
before it is sent, and nothing is signed until the opponent has once told us what they hold.
"""

import secrets
from collections.abc import Callable
from typing import Any

from jotto_p2p.errors import Invalid, JottoError, Refused
from jotto_p2p.game.deduction import Candidates
from jotto_p2p.game.rules import OTHER, SEATS
from jotto_p2p.game.scoring import Score, score
from jotto_p2p.game.sheet import Sheet
from jotto_p2p.game.words import legal_guess, legal_secret
from jotto_p2p.log.commitments import coin_commitment, word_commitment
from jotto_p2p.log.entries import Answer, Coin, Commit, Guess, Move, Reveal, Signed, Stop, sign
from jotto_p2p.log.keys import SigningKey
from jotto_p2p.log.referee import Judged
from jotto_p2p.log.verdict import Verdict, verdict_of
from jotto_p2p.net.messages import Done, Have, Message, Ready
from jotto_p2p.peer.events import Changed, Event, Logged, Want
from jotto_p2p.storage.private import Secret
from jotto_p2p.storage.saved import SavedGame

Send = Callable[[Message | Signed], None]


class Game:
    def __init__(self, saved: SavedGame, key: SigningKey, emit: Callable[[Event], None]) -> None:
        self.saved = saved
        self.referee = saved.referee
        self.rules = saved.referee.rules
        self.seat = saved.private.seat
        self.their_seat = OTHER[self.seat]
        self.opponent = self.referee.players[self.their_seat]
        self.caught_up = False
        self.settled = False  # Both sides hold the whole game.
        self._key = key
        self._emit = emit
        self._send: Send | None = None  # Set once the opponent has been sent all that they lack.
        self._said_done = False
        self._verdict: tuple[int, Verdict] | None = None
        self._check_ours()

    # What a front end reads.

    @property
    def want(self) -> Want:
        owed = self.referee.owed(self.seat) if self.caught_up else None
        if owed is Commit and not self.secret:
            return Want.SECRET
        if owed is Answer and self.rules.answers == "hand":
            return Want.ANSWER
        return Want.GUESS if owed is Guess else Want.NOTHING

    @property
    def secret(self) -> str | None:
        return self.saved.private.secret.word if self.saved.private.secret else None

    @property
    def sheet(self) -> Sheet:
        return self.saved.private.sheet

    @property
    def their_guess(self) -> str:
        return self.referee.side(self.their_seat).guess

    @property
    def candidates(self) -> Candidates:
        """The words that fit the opponent's answers."""
        return self.referee.deduce(self.their_seat).candidates

    @property
    def guessed(self) -> set[str]:
        return {judged.side.guess for judged in self.referee.chains[self.seat]} - {""}

    @property
    def verdict(self) -> Verdict:
        if not self._verdict or self._verdict[0] != len(self.referee.entries):
            self._verdict = len(self.referee.entries), verdict_of(self.referee)
        return self._verdict[1]

    @property
    def in_play(self) -> bool:
        return self.caught_up and self.referee.first is not None and not self.over

    @property
    def over(self) -> bool:
        """Play has stopped, though a reveal may still be owed."""
        return self.referee.ending is not None

    @property
    def complete(self) -> bool:
        return self.over and not any(map(self.referee.owed, SEATS))

    @property
    def finished(self) -> bool:
        """The result stands. A proven cheat can't keep it open by holding back their word."""
        if self.complete:
            return True
        return self.over and self.verdict.kind == "forfeit" and not self.referee.owed(self.seat)

    # The player's moves.

    def choose(self, typed: str) -> None:
        self._require(Want.SECRET)
        self.reuse(legal_secret(typed, self.rules, self.referee.words))

    def reuse(self, word: str) -> None:
        """Take a word already known to be legal as the secret, under a fresh salt."""
        self.saved.update(secret=Secret(word, secrets.token_hex(32), secrets.token_hex(32)))
        self._advance()

    def guess(self, typed: str) -> None:
        self._require(Want.GUESS)
        word = legal_guess(typed, self.rules, self.referee.words)
        if word in self.guessed:
            raise Refused("You have already guessed that word.")
        self._sign(Guess, word=word)
        self._advance()

    def answer(self, said: Score) -> None:
        self._require(Want.ANSWER)
        self._sign(Answer, **said._asdict())
        self._advance()

    def resign(self) -> None:
        if self.over:
            raise Refused("The game is already over.")
        if not self.caught_up:
            raise Refused("You can't resign until the link is back. /quit leaves the game saved.")
        self._sign(Stop)
        self._advance()

    def write(self, sheet: Sheet) -> None:
        self.saved.update(sheet=sheet)
        self._emit(Changed())

    # The opponent's side.

    def have(self) -> Have:
        return Have(*(len(self.referee.chains[seat]) for seat in SEATS))

    def connect(self, theirs: Have, send: Send) -> None:
        """Send what the opponent lacks, whoever wrote it, and from now on each new entry."""
        if self._send:
            raise Invalid("a second `have` came on one link")
        for judged in self.referee.entries.values():
            if judged.side.entries > getattr(theirs, judged.side.seat):
                send(judged.signed)
        send(Ready())
        self._send, self._said_done = send, False

    def disconnect(self) -> None:
        self._send = None

    def receive(self, message: Signed | Ready | Done) -> None:
        if not self._send:
            raise Invalid("a message came before `have`")
        match message:
            case Signed():
                self._take(message)
            case Ready():
                self._check_ours()
                self.caught_up = True
            case Done() if self.complete:
                self.settled = True
                self.saved.retire()
        self._advance()
        if not isinstance(message, Signed):
            self._emit(Changed())

    def _take(self, signed: Signed) -> None:
        if signed.hash in self.referee.entries:
            return
        them, entry = self.referee.side(self.their_seat), signed.entry
        from_them = isinstance(entry, Move) and entry.seat == self.their_seat
        reveals = isinstance(entry, Reveal) and them.commit and not them.revealed
        if from_them and them.broken and not reveals:
            return  # Or a cheat could bury their fault by making the log too long to audit.
        judged = self.referee.judge(signed)
        if self.referee.is_fork(judged):
            raise Invalid("two versions of one move were signed")
        self._keep(judged)
        self._emit(Logged(judged))

    def _advance(self) -> None:
        """Sign each entry that is owed and takes no decision."""
        while self.caught_up:
            owed, secret = self.referee.owed(self.seat), self.saved.private.secret
            if owed is Stop:
                self._sign(Stop)
            elif not secret:
                break
            elif owed is Answer and self.rules.answers == "auto":
                self._sign(
                    Answer, **score(self.their_guess, secret.word, self.rules.placement)._asdict()
                )
            elif owed is Commit:
                self._sign(Commit, **self._commitments(secret))
            elif owed is Coin:
                self._sign(Coin, share=secret.share)
            elif owed is Reveal:
                self._sign(Reveal, word=secret.word, salt=secret.salt)
            else:
                break
        if self._send and not self._said_done and self.complete:
            self._said_done = True
            self._send(Done())

    def _sign(self, kind: type[Move], **fields: Any) -> None:
        prev, seen = (self.referee.chains[s][-1].signed.hash for s in (self.seat, self.their_seat))
        signed = sign(kind(self.seat, prev, seen, **fields), self._key)  # type: ignore[arg-type]
        judged = self.referee.judge(signed, trusted=True)
        self._keep(judged)
        if self._send:
            self._send(signed)
        self._emit(Logged(judged))

    def _keep(self, judged: Judged) -> None:
        self.saved.append(judged.signed.line)  # First, so that memory is never ahead of the disk.
        self.referee.keep(judged)

    def _commitments(self, secret: Secret) -> dict[str, str]:
        return {
            "word": word_commitment(self.referee.id, self.seat, secret.salt, secret.word),
            "coin": coin_commitment(self.referee.id, self.seat, secret.share),
        }

    def _check_ours(self) -> None:
        """Playing on with the wrong key or secret would look like cheating."""
        commit, secret = self.referee.side(self.seat).commit, self.saved.private.secret
        opens = not commit or (
            secret and self._commitments(secret) == {"word": commit.word, "coin": commit.coin}
        )
        if not opens or self.referee.players[self.seat].key != self._key.public:
            raise JottoError(
                f"the saved {'key' if opens else 'secret'} doesn't match {self.saved.log}",
                "Restore the data folder from a newer backup, or start a new game.",
            )

    def _require(self, want: Want) -> None:
        if self.want is not want:
            raise Refused("It isn't your turn, so nothing was sent.")
