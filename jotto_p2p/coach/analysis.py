"""All that the coach makes of one player's guesses."""

from typing import NamedTuple

from jotto_p2p.coach.review import PlayerGuesses, Reviewed
from jotto_p2p.coach.takeaways import Costliest, FewLeft
from jotto_p2p.game.scoring import Score


class Analysis(NamedTuple):
    player: PlayerGuesses
    steps: list[Reviewed]  # At least one.
    own_way: list[tuple[str, Score]]  # Empty unless the word is known, and it was quicker.
    few_left: list[FewLeft]
    costliest: Costliest | None
    long_shots: list[str]  # Guesses that fitted, and lost skill for not being likely.
    gamble: Reviewed | None

    @property
    def words_at_start(self) -> int:
        return len(self.steps[0].before.fitting)
