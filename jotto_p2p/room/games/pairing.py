"""Who plays whom. Pure."""

from collections import Counter
from collections.abc import Collection, Mapping

from jotto_p2p.computer.levels import LEVELS, traits
from jotto_p2p.room.limits import PAIRING_SECONDS

Meetings = Counter[frozenset[str]]  # How often each two members have been paired, by their keys.
ROOM_LEVELS = [level for level in LEVELS if traits(level).is_in_rooms]


def pairs(
    waited: Mapping[str, float], points: Mapping[str, int], met: Meetings, present: Collection[str]
) -> list[tuple[str, str]]:
    """Whoever has waited longest gets first pick: someone met least, then the nearest in points.

    `waited` has the seconds of each member who wants a game. Two who have met wait a few seconds,
    if someone is here whom one of them has met less often.
    """

    def times(one: str, other: str) -> int:
        return met[frozenset((one, other))]

    def could_do_better(one: str, than: int) -> bool:
        return any(times(one, other) < than for other in present if other != one)

    free = sorted(waited, key=lambda key: -waited[key])
    found = []
    while len(free) > 1:
        first = free.pop(0)
        second = min(free, key=lambda key: (times(first, key), abs(points[first] - points[key])))
        meetings = times(first, second)
        hopeful = could_do_better(first, meetings) or could_do_better(second, meetings)
        if not hopeful or waited[first] >= PAIRING_SECONDS:
            free.remove(second)
            found.append((first, second))
    return found
