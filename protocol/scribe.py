"""Writes logs to order, honest or not, from a seed. It signs whatever it is told to."""

from random import Random

from msgspec import UNSET
from msgspec.structs import replace

from jotto_p2p.core.game.rules import CLASSIC, OTHER, SEATS
from jotto_p2p.core.game.scoring import score
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.log.commitments import coin_commitment, word_commitment
from jotto_p2p.core.log.entries import (
    Accept,
    Answer,
    Coin,
    Commit,
    Custom,
    Guess,
    Offer,
    Reveal,
    Standard,
    Stop,
    sign,
)
from jotto_p2p.core.log.keys import SigningKey


class Scribe:
    """Each method appends an entry and returns the number of its line.

    Keywords replace an entry's fields. By default it follows the latest entry of each seat.
    """

    def __init__(
        self,
        seed=0,
        rules=CLASSIC,
        words=None,
        host="spell",
        guest="pears",
        first="host",
        secret_list=UNSET,
    ):
        self._random = Random(seed)
        self.rules, self.words, self.secret_list = rules, words, secret_list
        self.secrets = {"host": host, "guest": guest}
        self.seeds = {seat: self._random.randbytes(32) for seat in SEATS}
        self.keys = {seat: SigningKey(self.seeds[seat]) for seat in SEATS}
        self.salts = {seat: self.nonce() for seat in SEATS}
        self.shares = {
            "host": self.nonce()[:-1] + "a",
            "guest": self.nonce()[:-1] + ("4" if first == "host" else "7"),
        }
        self.id = ""
        self.signed = []
        self.heads = {}
        self.guessed = {}

    def nonce(self):
        return self._random.randbytes(32).hex()

    @property
    def lines(self):
        return [signed.line for signed in self.signed]

    @property
    def data(self):
        return b"".join(line + b"\n" for line in self.lines)

    def hash_at(self, line):
        return self.signed[line - 1].hash

    def add(self, seat, entry, signer=None):
        self.signed.append(sign(entry, self.keys[signer or seat]))
        self.heads[seat] = self.signed[-1].hash
        return len(self.signed)

    def move(self, kind, seat, signer=None, **fields):
        links = {"prev": self.heads[seat], "seen": self.heads[OTHER[seat]]}
        return self.add(seat, kind(seat=seat, **links | fields), signer)

    def offer(self, **fields):
        standard = standard_list(self.rules.length)
        usual = {
            "version": 1,
            "nonce": self.nonce(),
            "date": "2026-12-30T12:00:00Z",
            "rules": self.rules,
            "list": Custom("few", tuple(self.words))
            if self.words
            else Standard(standard.name, standard.sha256),
            "name": "host",
            "key": self.keys["host"].public,
            "secrets": self.secret_list,
        }
        offer = Offer(**usual | fields)
        return self.add("host", replace(offer, version=fields.get("version", offer.format)))

    def accept(self, **fields):
        usual = {"nonce": self.nonce(), "name": "guest", "key": self.keys["guest"].public}
        line = self.add("guest", Accept(offer=self.hash_at(1), **usual | fields))
        self.id = self.heads["guest"]
        return line

    def commit(self, seat, **fields):
        usual = {
            "word": word_commitment(self.id, seat, self.salts[seat], self.secrets[seat]),
            "coin": coin_commitment(self.id, seat, self.shares[seat]),
        }
        return self.move(Commit, seat, **usual | fields)

    def coin(self, seat, **fields):
        return self.move(Coin, seat, **{"share": self.shares[seat]} | fields)

    def guess(self, seat, word, **fields):
        self.guessed[seat] = word
        return self.move(Guess, seat, word=word, **fields)

    def answer(self, seat, **fields):
        truth = score(self.guessed[OTHER[seat]], self.secrets[seat], self.rules.placement)
        return self.move(Answer, seat, **truth._asdict() | fields)

    def stop(self, seat, **fields):
        return self.move(Stop, seat, **fields)

    def reveal(self, seat, **fields):
        usual = {"word": self.secrets[seat], "salt": self.salts[seat]}
        return self.move(Reveal, seat, **usual | fields)

    # Several entries at once.

    def seated(self):
        self.offer()
        self.accept()
        return self

    def committed(self):
        self.seated()
        self.commit("host")
        self.commit("guest")
        return self

    def started(self):
        self.committed()
        self.coin("host")
        self.coin("guest")
        return self

    def turn(self, seat, word, **answer):
        """A guess and its answer. Returns the answer's line."""
        self.guess(seat, word)
        return self.answer(OTHER[seat], **answer)

    def turns(self, *words, first="host"):
        for number, word in enumerate(words):
            self.turn(OTHER[first] if number % 2 else first, word)
        return self

    def revealed(self):
        self.reveal("host")
        self.reveal("guest")
        return self
