"""The games that may yet change a room's table, which /marks and /quit name."""

from jotto_p2p.messages import Message, News
from jotto_p2p.room.room import Room
from jotto_p2p.sentences.room import NAMELESS
from jotto_p2p.storage.room_record import Member


def loose_ends(room: Room) -> list[Message]:
    """Each game between people that is being played, waits for a word, or was decided by one."""
    found = []
    for table in room.tables.live:
        if table.level or not table.views or room.tables.scores.has_result(table.id):
            continue
        names = [_name(member) for member in room.tables.players_at(table)]
        if table.is_playing:
            found.append(Message.of(News.GAME_IS_BEING_PLAYED, names=names))
        elif owing := [member.name for member in room.tables.words_awaited(table)]:
            found.append(Message.of(News.GAME_WAITS_FOR_A_WORD, names=names, owing=owing))
    for result in room.tables.scores.by_unopened_words:
        winner_first = sorted(result.players, key=lambda player: player.key != result.winner)
        names = [_name(room.members.by_key.get(player.key)) for player in winner_first]
        found.append(Message.of(News.UNOPENED_WORD_DECIDED, names=names))
    return found


def _name(member: Member | None) -> str:
    return member.name if member and not member.removed else NAMELESS
