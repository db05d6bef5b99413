"""Getting a solver. It needs NumPy, which is loaded only once a search is wanted."""

from functools import lru_cache
from typing import TYPE_CHECKING

from jotto_p2p.core import limits
from jotto_p2p.core.game.rules import Rules
from jotto_p2p.core.game.words import WordList

if TYPE_CHECKING:
    from jotto_p2p.computer.solver import Solver


@lru_cache(maxsize=limits.LISTS_KEPT)
def solver_for(rules: Rules, words: WordList) -> "Solver":
    from jotto_p2p.computer.solver import Solver

    return Solver(rules, words)
