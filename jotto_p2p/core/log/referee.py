"""The referee: takes entries, judges each against its ancestors, and says what is owed.

It is blind to which seat it serves. Live play, resuming and the audit all feed this one class.
"""

from datetime import datetime
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.errors import Invalid
from jotto_p2p.core.game.deduction import Candidates
from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import WordList, standard_list
from jotto_p2p.core.log import position
from jotto_p2p.core.log.commitments import coin_commitment, word_commitment
from jotto_p2p.core.log.entries import (
    Accept,
    Answer,
    Coin,
    Commit,
    Custom,
    Guess,
    Move,
    Offer,
    Reveal,
    Signed,
    Standard,
    Stop,
    check_letters,
)
from jotto_p2p.core.log.position import Ending, Side
from jotto_p2p.core.text import sanitized_name

FaultKind = Literal[
    "wrong-answer", "impossible-answers", "bad-reveal", "illegal-secret", "illegal-move", "fork"
]
Owed = type[Move | Accept] | None


class Player(NamedTuple):
    name: str  # Safe to show.
    key: str


class Judged(Struct, frozen=True, gc=False):
    """An entry, with where it leaves its seat and any fault that it shows by itself."""

    signed: Signed
    side: Side
    fault: FaultKind | None = None
    asked: str = ""  # For an answer, the guess that it answers.


class Deduction(Struct):
    """What one seat's answers leave of its word, and the answer that left nothing, if one did."""

    candidates: Candidates
    entries: int = 1
    impossible: Judged | None = None


class MissingPredecessor(Invalid):
    def __init__(self, missing: str) -> None:
        super().__init__("an entry that this one follows is missing or was altered")
        self.missing = missing


class Referee:
    def __init__(self, offer: Signed) -> None:
        if not isinstance(offer.entry, Offer):
            raise Invalid("a game must open with an offer")
        offer.verify(offer.entry.key)
        self.offer = offer.entry
        self.rules = offer.entry.rules
        self.words = _word_list(offer.entry.rules, offer.entry.list, offer.entry.secrets or ())
        self.terms = Terms(self.rules, self.words)
        self.date = _date(offer.entry)
        self.id = ""
        self.players: dict[Seat, Player] = {"host": _player(offer.entry)}
        root = Judged(offer, Side("host"))
        self.entries = {offer.hash: root}  # In an order that has each after its ancestors.
        self.chains: dict[Seat, list[Judged]] = {"host": [root], "guest": []}
        self.forked = False
        self.first: Seat | None = None
        self.ending: Ending | None = None
        self._owed: dict[Seat, Owed] | None = None
        self._deductions: dict[Seat, Deduction] = {}

    def judge(self, signed: Signed, *, trusted: bool = False) -> Judged:
        """Judge an entry without keeping it. `trusted` skips the check of a move's signature."""
        entry = signed.entry
        if isinstance(entry, Offer):
            raise Invalid("this line opens a different game")
        if isinstance(entry, Accept):
            return self._judge_accept(signed, entry)
        if not signed.line.isascii():
            check_letters(entry, self.words.alphabet.letters)
        prev = self.entries.get(entry.prev)
        seen = self.entries.get(entry.seen)
        if prev is None or seen is None:
            raise MissingPredecessor(entry.seen if prev else entry.prev)
        if prev.side.seat != entry.seat or seen.side.seat == entry.seat:
            raise Invalid("the entry is linked to the wrong seat's chain")
        if not trusted:
            signed.verify(self.players[entry.seat].key)
        return self._judge_move(signed, entry, prev.side, seen.side)

    def is_fork(self, judged: Judged) -> bool:
        chain = self.chains[judged.side.seat]
        entry = judged.signed.entry
        return isinstance(entry, Move) and entry.prev != chain[-1].signed.hash

    def keep(self, judged: Judged) -> None:
        """Keep a judged entry. Only the audit keeps a fork, and then calls `choose_branches`."""
        if self.is_fork(judged):
            self.forked = True
        else:
            self.chains[judged.side.seat].append(judged)
        self.entries[judged.signed.hash] = judged
        if isinstance(judged.signed.entry, Accept):
            self.id = judged.signed.hash
            self.players["guest"] = _player(judged.signed.entry)
        self._update_position()

    def choose_branches(self) -> None:
        """Where a seat forked, follow the branch that its opponent saw, whatever came first."""
        moves = {
            h: j.signed.entry for h, j in self.entries.items() if isinstance(j.signed.entry, Move)
        }
        seen = {move.seen for move in moves.values()}
        for seat, chain in self.chains.items():
            witnessed: dict[str, int] = {}  # For each entry, the depth of its last seen ancestor.
            for digest, judged in self.entries.items():
                if judged.side.seat == seat:
                    above = witnessed[moves[digest].prev] if digest in moves else 0
                    witnessed[digest] = judged.side.entries if digest in seen else above
            head = max(witnessed, key=lambda h: (witnessed[h], self.entries[h].side.entries, h))
            chain[:] = [self.entries[head]]
            while head in moves:
                head = moves[head].prev
                chain.append(self.entries[head])
            chain.reverse()
        self._update_position()

    def _update_position(self) -> None:
        host = self.side("host")
        guest = self.side("guest")
        self.first = position.first_player(host, guest)
        self.ending = position.ending(host, guest)
        self._owed = None

    def side(self, seat: Seat) -> Side:
        chain = self.chains[seat]
        return chain[-1].side if chain else Side(seat, entries=0)

    def sealing(self, seat: Seat) -> Signed | None:
        """The entry that seals the seat's word and its share of the coin."""
        return next((each.signed for each in self.chains[seat] if each.side.commit), None)

    def opening(self, seat: Seat) -> Signed | None:
        """The entry that opens the seat's word, whether or not that fits its seal."""
        if not self.side(seat).revealed:
            return None
        return next(each.signed for each in self.chains[seat] if each.side.revealed)

    def opened(self, seat: Seat) -> Reveal | None:
        """The word and the salt in that entry."""
        signed = self.opening(seat)
        return signed.entry if signed and isinstance(signed.entry, Reveal) else None

    def owed(self, seat: Seat) -> Owed:
        """The entry that the game now waits for from this seat."""
        if self._owed is None:
            self._owed = self._owed_by_each()
        return self._owed[seat]

    def _owed_by_each(self) -> dict[Seat, Owed]:
        if not self.id:
            return {"host": None, "guest": Accept}
        if self.ending == "called-off":
            return {"host": None, "guest": None}
        if not self.ending and (self.deduce("host").impossible or self.deduce("guest").impossible):
            return {"host": Stop, "guest": Stop}
        host = self.side("host")
        guest = self.side("guest")
        return {"host": position.due(host, guest), "guest": position.due(guest, host)}

    def deduce(self, seat: Seat) -> Deduction:
        """What this seat's answers say of its word. Each answer is worked in only once."""
        if not (known := self._deductions.get(seat)):
            known = self._deductions[seat] = Deduction(Candidates.at_start(self.rules, self.words))
        for judged in self.chains[seat][known.entries :]:
            known.entries += 1
            if judged.asked and isinstance(judged.signed.entry, Answer) and known.candidates:
                known.candidates = known.candidates.after(judged.asked, judged.signed.entry.score)
                known.impossible = None if known.candidates else judged
        return known

    def _judge_accept(self, signed: Signed, accept: Accept) -> Judged:
        if self.id:
            raise Invalid("this is a second accept, and a log holds one game")
        if accept.offer not in self.entries:
            raise MissingPredecessor(accept.offer)
        signed.verify(accept.key)
        return Judged(signed, Side("guest", seen=1))

    def _judge_move(self, signed: Signed, move: Move, mine: Side, theirs: Side) -> Judged:
        side = replace(mine, entries=mine.entries + 1, seen=max(mine.seen, theirs.entries))
        fault: FaultKind | None = None
        if not position.in_order(move, mine, theirs):
            fault = "illegal-move"
        match move:
            # Even too early, it opens the word.
            case Reveal() if mine.commit and not mine.revealed:
                opens = (
                    word_commitment(self.id, move.seat, move.salt, move.word) == mine.commit.word
                )
                side = replace(side, revealed=True, secret=move.word if opens else None)
                if not opens:
                    fault = fault or "bad-reveal"
                elif not self.words.allows_secret(move.word, self.rules):
                    fault = fault or "illegal-secret"
            case _ if fault:
                pass
            case Answer():
                side = replace(side, answers=mine.answers + 1, word_was_found=move.solved)
                return Judged(signed, side, asked=theirs.guess)
            case Guess() if move.word in self.words:
                side = replace(side, guesses=mine.guesses + 1, guess=move.word)
            case Guess():
                fault = "illegal-move"
            case Commit():
                side = replace(side, commit=move)
            case Coin() if mine.commit:
                if coin_commitment(self.id, move.seat, move.share) == mine.commit.coin:
                    side = replace(side, coin=int(move.share, 16) % 2)
                else:
                    fault = "bad-reveal"
            case Stop() if position.ending(mine, theirs):
                side = replace(side, stop="too-late")
            case Stop():
                started = mine.commit and theirs.commit
                side = replace(side, stop="resigned" if started else "called-off")
        return Judged(signed, replace(side, broken=True) if fault else side, fault)


def _player(entry: Offer | Accept) -> Player:
    return Player(sanitized_name(entry.name), entry.key)


def _date(offer: Offer) -> datetime:
    try:
        return datetime.fromisoformat(offer.date)
    except ValueError:
        raise Invalid("the offer's date is not in the calendar") from None


@lru_cache(maxsize=2)  # A room's games then share one list, and one index of it.
def _word_list(rules: Rules, named: Standard | Custom, secrets: tuple[str, ...]) -> WordList:
    if isinstance(named, Custom):
        words = WordList(sanitized_name(named.name), _checked(named.words, rules.length))
    else:
        words = standard_list(rules.length)
        if (named.name, named.sha256) != (words.name, words.sha256):
            raise Invalid(
                "the game uses a word list that this jotto lacks; a newer one may have it"
            )
    if secrets:
        words = words.with_secrets(_checked(secrets, rules.length))
    if len(words.alphabet.letters) > limits.LETTERS:
        raise Invalid(f"the offer's words have more than {limits.LETTERS} different letters")
    if not words.has_a_secret(rules):
        raise Invalid("the offer's word list has no legal secret")
    return words


def _checked(words: tuple[str, ...], length: int) -> tuple[str, ...]:
    if not all(a < b for a, b in pairwise(words)) or set(map(len, words)) != {length}:
        raise Invalid("the offer's words are not a sorted list of the game's length")
    return words
