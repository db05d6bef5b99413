"""The word of the day. Players compare results, so no date's word may ever change."""

from datetime import date

from jotto_p2p.computer.vocabulary import daily_words
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.puzzles.puzzle import Puzzle


def daily_word(day: date) -> str:
    """The words come round in one fixed order, so none repeats until all are used."""
    words = daily_words()
    return words[day.toordinal() % len(words)]


def daily_puzzle(day: date) -> Puzzle:
    return Puzzle(1, day, CLASSIC, "", daily_word(day), begun=date.today())
