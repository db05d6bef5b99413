"""Who plays whom. Pure."""

from collections import Counter
from collections.abc import Collection, Sequence
from typing import NamedTuple

from jotto_p2p import limits

Meetings = Counter[frozenset[str]]  # How often each two keys have played.


class Waiter(NamedTuple):
    key: str
    points: int
    waited: float  # Seconds.


def pairs(
    waiting: Sequence[Waiter], met: Meetings, present: Collection[str]
) -> list[tuple[str, str]]:
    """Whoever has waited longest gets first pick: someone met least, then the nearest in points.

    Two who have met wait a few seconds, if someone is here whom one of them has met less often.
    """

    def times(one: str, other: str) -> int:
        return met[frozenset((one, other))]

    def could_do_better(one: str, than: int) -> bool:
        return any(times(one, other) < than for other in present if other != one)

    free = sorted(waiting, key=lambda waiter: -waiter.waited)
    found = []
    while len(free) > 1:
        first = free.pop(0)
        second = min(free, key=lambda w: (times(first.key, w.key), abs(first.points - w.points)))
        meetings = times(first.key, second.key)
        hopeful = could_do_better(first.key, meetings) or could_do_better(second.key, meetings)
        if not hopeful or first.waited >= limits.PAIRING_SECONDS:
            free.remove(second)
            found.append((first.key, second.key))
    return found
