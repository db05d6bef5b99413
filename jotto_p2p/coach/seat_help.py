"""What help a seat has. This is the one place that decides it, for every way to play a game."""

from typing import NamedTuple

from jotto_p2p.computer.levels import traits
from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.storage.private import Setup


class SeatHelp(NamedTuple):
    hints: bool
    assist: bool


def help_for(seat: Seat, setup: Setup, rules: Rules) -> SeatHelp:
    if seat == setup.coached:
        return SeatHelp(hints=True, assist=True)
    if setup.opponent_level and not setup.in_a_room:
        return SeatHelp(hints=traits(setup.opponent_level).allows_hints, assist=rules.assist)
    return SeatHelp(hints=False, assist=rules.assist)
