"""Building what one person in a room sees."""

from msgspec.structs import replace

from jotto_p2p.control.page_views import MemberView, OwedWord, RoomLobby
from jotto_p2p.control.views import GameView, Phase
from jotto_p2p.control.watching import watch_view
from jotto_p2p.game.rules import OTHER, Seat
from jotto_p2p.messages import Message, News, Reason
from jotto_p2p.room.member import Member, Waiting, Watching
from jotto_p2p.room.room import Room
from jotto_p2p.room.solving import Solving
from jotto_p2p.room.table import Table
from jotto_p2p.sentences.room import NAMELESS


def member_view(room: Room, member: Member) -> MemberView:
    place = member.place
    notices = (member.notice,) if member.notice else ()
    lobby = MemberView(
        showing=_lobby(room, member),
        steps=member.steps,
        owed=_owed_words(room, member),
        messages=notices,
    )
    if isinstance(place, Table) and place.views:
        return _at_table(room, place, place.seat_of(member.key), lobby)
    if isinstance(place, Watching):
        return replace(lobby, showing=watch_view(_game_view(room, place.table, "host")))
    if isinstance(place, Solving):
        is_old = place.view.id != room.record.puzzle_id and not place.view.has_ended
        messages = (Message.of(News.WORD_IS_OLD),) if is_old else ()
        return replace(lobby, showing=place.view, messages=messages)
    return lobby


def _lobby(room: Room, member: Member) -> RoomLobby:
    has_played = any(member.key in pair for pair in room.tables.met) or room.tables.of(member)
    return RoomLobby(
        name=member.record.name,
        overview=room.overview,
        waiting=isinstance(member.place, Waiting | Table),
        may_change_name=not (has_played or member.solving or room.record.locked),
    )


def _owed_words(room: Room, member: Member) -> tuple[OwedWord, ...]:
    owed = []
    for table in room.tables.of(member):
        seat = table.seat_of(member.key)
        if table.owes_word(seat) and table.id not in member.record.words_lost:
            owed.append(OwedWord(table.id, seat, table.views[seat].mine.commitment or ""))
    return tuple(owed)


def _at_table(room: Room, table: Table, seat: Seat, lobby: MemberView) -> MemberView:
    game = _game_view(room, table, seat)
    opponent = room.people.by_key.get(table.keys.get(OTHER[seat], ""))
    may_claim = table.clock.may_claim(seat, room.now())
    name = game.opponent.name
    messages = []
    if table.error and not table.is_over:
        messages.append(Message.of(Reason.ROOM_CANT_SAVE))
    why_it_ended = table.why_resigned
    if why_it_ended and opponent and opponent.record.removed:
        why_it_ended = Message.of(News.OPPONENT_REMOVED)
    elif why_it_ended and why_it_ended.kind is News.TIME_RAN_OUT and not game.board.first:
        why_it_ended = Message.of(News.NOT_SEALED_IN_TIME)
    if may_claim:
        messages.append(Message.of(News.MAY_CLAIM, name=name))
    elif opponent and table.is_playing and not room.people.is_present(opponent):
        waits = game.phase is Phase.THEIR_ANSWER
        absence = News.GUESS_WAITS_FOR_PHONE if waits else News.PHONE_AWAY
        messages.append(Message.of(absence, name=name))
    return replace(
        lobby,
        showing=game,
        countdown=table.clock.countdown_for(seat),
        may_claim=may_claim,
        why_it_ended=why_it_ended,
        messages=tuple(messages),
    )


def _game_view(room: Room, table: Table, seat: Seat) -> GameView:
    """The name of anyone who has been removed is taken out."""
    view = table.views[seat]
    if table.is_over and view.board.verdict:  # No more words will be opened.
        board = replace(view.board, verdict=replace(view.board.verdict, owed={}))
        view = replace(view, phase=Phase.OVER, board=board)
    for other, key in table.keys.items():
        if room.people.by_key[key].record.removed:
            columns = view.board.columns | {
                other: replace(view.board.columns[other], name=NAMELESS)
            }
            board = replace(view.board, columns=columns)
            view = replace(view, board=board, opponent=replace(view.opponent, name=NAMELESS))
    return view
