"""One guess and its answer."""

from msgspec import Struct

from jotto_p2p.core.game.scoring import Score


class Turn(Struct, frozen=True, gc=False):
    number: int  # Counts this player's guesses, from 1.
    guess: str
    said: Score | None  # None until it is answered.
    truth: Score | None  # What the answer should have been. None until a sealed word is opened.

    @property
    def right(self) -> bool | None:
        if self.said is None or self.truth is None:
            return None
        return self.said == self.truth

    @property
    def solved(self) -> bool:
        return self.said is not None and self.said.solved
