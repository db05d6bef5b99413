"""The seats, and the variants that two players can agree on."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError

Seat = Literal["host", "guest"]
SEATS: tuple[Seat, Seat] = ("host", "guest")
OTHER: dict[Seat, Seat] = {"host": "guest", "guest": "host"}


class Rules(Struct, frozen=True, forbid_unknown_fields=True):
    """The variant being played. No field has a default, since an offer must spell out each."""

    length: Annotated[int, Meta(ge=limits.LENGTHS[0], le=limits.LENGTHS[-1])]
    distinct: bool
    placement: bool
    answers: Literal["auto", "hand"]
    assist: bool


CLASSIC = Rules(length=5, distinct=False, placement=True, answers="auto", assist=False)


def parse_length(text: str) -> int:
    if text not in map(str, limits.LENGTHS):
        raise UsageError(
            f"words can't have {text} letters",
            hint=f"Choose a length from {limits.LENGTHS[0]} to {limits.LENGTHS[-1]}.",
        )
    return int(text)


# The computer's levels. These names are stored, in saved games and as the names of folders.
Level = Literal["easy", "2", "3", "4", "medium", "6", "7", "8", "hard"]


def variants(rules: Rules) -> list[str]:
    """What sets these rules apart from the usual ones."""
    unusual = {
        "no repeats in secrets": rules.distinct,
        "no placement": not rules.placement,
        "answers by hand": rules.answers == "hand",
        "assist": rules.assist,
    }
    return [name for name, applies in unusual.items() if applies]
