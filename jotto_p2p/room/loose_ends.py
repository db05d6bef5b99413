"""The games that may yet change a room's table, which /marks and /quit name."""

from jotto_p2p.core.grammar import against
from jotto_p2p.room.overview import Report
from jotto_p2p.room.room import Room
from jotto_p2p.room.scoring.rankings import phones_wake
from jotto_p2p.room.storage.record import Member
from jotto_p2p.room.wording import NAMELESS


def loose_ends(room: Room) -> list[Report]:
    """Each game between people that is being played, waits for a word, or was decided by one."""
    found = []
    for table in room.tables.live:
        if table.level or not table.views or room.tables.scores.has_result(table.id):
            continue
        names = tuple(_name(member) for member in room.tables.players_at(table))
        if table.is_playing:
            found.append(Report(f"{against(names)} has no result: it is unfinished.", names))
        elif owing := [member.name for member in room.tables.words_awaited(table)]:
            said = f"{against(names)} has no result until {phones_wake(owing)}."
            found.append(Report(said, names))
    for result in room.tables.scores.by_unopened_words:
        winner_first = sorted(result.players, key=lambda player: player.key != result.winner)
        winner, loser = (_name(room.members.by_key.get(player.key)) for player in winner_first)
        said = f"{winner} has the points against {loser}, whose word wasn't opened."
        found.append(Report(said, (winner, loser)))
    return found


def _name(member: Member | None) -> str:
    return member.name if member and not member.removed else NAMELESS
