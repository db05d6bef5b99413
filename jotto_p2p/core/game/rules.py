"""The seats, and the variants that two players can agree on."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from jotto_p2p.core import limits
from jotto_p2p.core.errors import UsageError

Seat = Literal["host", "guest"]
SEATS: tuple[Seat, Seat] = ("host", "guest")
OTHER: dict[Seat, Seat] = {"host": "guest", "guest": "host"}

Cause = Literal["time", "removed", "word-lost", "room-ended"]  # Why a room resigned for a player.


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


def parse_clock(text: str) -> int:
    """The seconds for a move."""
    if text.strip() not in map(str, limits.CLOCK_SECONDS):
        raise UsageError(
            f"'{text}' isn't a time for a move",
            hint=f"Give whole seconds, from {limits.CLOCK_SECONDS[0]} to "
            f"{limits.CLOCK_SECONDS[-1]:,}.",
        )
    return int(text)
