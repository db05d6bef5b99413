"""A careless player's puzzles and games, with all that the coach says of them checked."""

import asyncio
from collections import Counter
from datetime import date
from itertools import groupby
from random import Random
from unittest import mock

from jotto_p2p.coach.giving import WithHints
from jotto_p2p.computer.strategy import Strategy
from jotto_p2p.core.control import actions
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.core.net.timeouts import USUAL
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.local_guest import local_guest
from jotto_p2p.core.peer.memory_link import MemoryLink
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.display.review import review_view
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.solving import DictionaryWord, after
from jotto_p2p.puzzles.view import puzzle_view
from tests.support.reviews import LEGAL, LIKELY, Truth, check_hint, check_review, claims_in

TERMS = Terms(CLASSIC, standard_list(5))


class Careless:
    """Half of these players mark what they are told, and any may mark a letter wrongly."""

    def __init__(self, random, secret, source):
        self.random, self.truth = random, Truth(secret, source)
        self.patience = random.randint(4, 30)
        self.takes_notes = random.random() < 0.5
        self.counts = Counter()

    def take_a_turn(self, act, look):
        random, truth = self.random, self.truth
        if truth.guesses and random.random() < 0.1:
            letter = random.choice(truth.guesses[-1])
            act(actions.MarkLetters({letter: random.choice(["circled", "crossed"])}))
        if actions.Hint in look().allowed and random.random() < 0.4:
            self.take_hints(act, look)
        if len(truth.guesses) >= self.patience:
            return act(actions.Resign())
        roll = random.random()
        choices = truth.fitting(-1) if roll < 0.5 else sorted(LIKELY["medium"])
        if roll > 0.85:
            choices = truth.legal[-1]
        truth.guess(random.choice([word for word in choices if word not in truth.guesses]))
        return act(actions.Guess(truth.guesses[-1]))

    def take_hints(self, act, look):
        for step in range(3):
            act(actions.Hint())
            text = look().hints[-1].text
            kind = check_hint(text, self.truth, look().sheet.marks)
            self.counts[kind] += 1
            if step == 1 and self.truth.guesses:
                self.counts["second hints after a guess"] += 1
            if self.takes_notes and (claims := claims_in(text)):
                marks = {c: "circled" if is_in else "crossed" for c, is_in in claims.items()}
                act(actions.MarkLetters(marks))


def secret_of(random, source):
    """A person sometimes picks a rare word."""
    is_rare = source == "person" and random.random() < 0.3
    return random.choice(LEGAL if is_rare else sorted(LIKELY[source]))


def check_the_review(view, players):
    lines = asyncio.run(review_view(view)).in_sentences()
    *each_players, _ = (list(group) for filled, group in groupby(lines, bool) if filled)
    counts = Counter()
    for told, player in zip(each_players, players, strict=True):
        counts += check_review(told, player.truth) + player.counts
    return counts


def check_a_puzzle(seed):
    random = Random(seed)
    source = random.choice(["daily", "medium", "person"])
    day = date(2026, 1, 1) if source == "daily" else None
    puzzle = Puzzle(1, day, CLASSIC, "", secret_of(random, source), chosen=source == "person")
    player = Careless(random, puzzle.secret, source)

    def look():
        return puzzle_view(puzzle, TERMS, "ana", None)

    def act(action):
        nonlocal puzzle
        puzzle = after(action, puzzle, DictionaryWord(TERMS))

    while not puzzle.ended:
        player.take_a_turn(act, look)
    return check_the_review(look(), [player])


@mock.patch("os.fsync", lambda _: None)
def check_a_game(folder, seed, opponent):
    """`opponent` is a level, or "person"."""
    random = Random(seed)
    level = None if opponent == "person" else opponent
    home = Home(folder, print)
    home.prepare()
    host = Host(home, "ana", Setup(open=True, opponent_level=level), TERMS, None, USUAL)
    guest = local_guest(host, home.of_local_player("people", "bea"), "bea", Setup())
    link = MemoryLink(host, guest)
    link.deliver()
    strategy = Strategy(level or "medium", CLASSIC, TERMS.words, random)
    secrets = (
        secret_of(random, "person"),
        strategy.secret() if level else secret_of(random, "person"),
    )
    seats = {WithHints(host): Careless(random, secrets[1], opponent)}
    if not level:
        seats[guest] = Careless(random, secrets[0], "person")
    for peer, word in zip((host, guest), secrets, strict=True):
        peer.act(actions.Choose(word))
        link.deliver()
    while not host.view.has_ended:
        for seat, player in seats.items():
            if seat.view.is_guessing:
                player.take_a_turn(seat.act, lambda seat=seat: seat.view)
        if level and guest.view.is_guessing:
            view = guest.view
            guest.act(actions.Guess(strategy.guess(view.mine.answers, view.theirs.answers)))
        link.deliver()
    view = host.view
    for peer in (host, guest):
        peer.series.save_and_release()
    return check_the_review(view, [each for each in seats.values() if each.truth.guesses])
