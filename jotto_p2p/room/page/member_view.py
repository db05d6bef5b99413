"""Building what one browser in a room sees."""

from msgspec.structs import asdict, replace

from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.display.news import phone_is_away
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.room.door import name_is_present
from jotto_p2p.room.games.ruling import RuledBoard
from jotto_p2p.room.games.table import Table
from jotto_p2p.room.manners import without_vulgar_words
from jotto_p2p.room.page.actions import StartClock
from jotto_p2p.room.page.views import MemberView, OwedWord, RoomEntrance, RoomLobby
from jotto_p2p.room.room import Room
from jotto_p2p.room.storage.record import (
    Arrival,
    AtTable,
    ChoosingName,
    Member,
    Notice,
    Solving,
    Watching,
)
from jotto_p2p.room.wording import NAMELESS
from jotto_p2p.web.watching import watch_view

_NOTICES: dict[Notice, Message] = {
    "game-dropped": Message("That game couldn't go on."),
    "game-stopped": Message("The room ended before that game did, so it has no result."),
    "new-word": Message("There is a new word to solve."),
}


def view_of(room: Room, browser: str) -> RoomEntrance | MemberView:
    member = room.members.at(browser)
    if member and not isinstance(member.place, ChoosingName):
        return _member_view(room, member)
    arrival = room.record.arrivals.get(browser, Arrival("withdrawn"))
    is_asking = arrival.outcome == "asking"
    was_removed = not member and room.door.was_removed(browser)
    removal = "You were removed from the room." if was_removed and not is_asking else None
    return RoomEntrance(
        host=room.record.host,
        seat_is_free=True,
        has_a_list=room.record.has_a_list,
        is_paused=room.record.paused,
        is_locked=room.record.locked,
        asking_as=arrival.name if is_asking else "",
        code=arrival.code,
        own_name=member.name if member else "",
        attempts=arrival.attempts + (member.steps if member else 0),
        problem=_why_turned_away(arrival) or removal,
    )


def _why_turned_away(arrival: Arrival) -> str | None:
    match arrival.outcome:
        case "withheld":
            return f"You weren't let in as {arrival.name}. You can choose another name."
        case "owner-is-here":
            return name_is_present(arrival.name)
        case "moved-on":
            return f"{arrival.name} is now playing on another phone or browser."
        case "asking" | "withdrawn":
            return None


def _member_view(room: Room, member: Member) -> MemberView:
    notices = [_NOTICES[notice] for notice in member.notices]
    table = room.tables.find(member.game_in_sight)
    if table and table.error:
        notices.append(Message(table.why_held_up))
    words_done = room.solves.words_done(member)
    lobby = MemberView(
        showing=_lobby(room, member),
        steps=member.steps,
        is_waiting=member.waiting_since is not None and not room.record.ended,
        is_paused=room.record.paused,
        may_begin=room.may_begin,
        words_done=words_done,
        words_left=len(room.record.words) - words_done,
        held_guess_at=room.solves.word_of_held_guess(member),
        owed=_owed_words(room, member),
        messages=tuple(notices),
    )
    if room.is_shutting or (room.record.ended and not isinstance(member.place, AtTable)):
        about_games = (_NOTICES[notice] for notice in member.notices if notice != "new-word")
        return replace(lobby, messages=tuple(about_games))
    if lobby.is_waiting:
        notices.append(Message("You are still waiting for someone to play."))
    match member.place:
        case AtTable() if table and table.views:
            return _at_table(room, table, table.seat_of(member.key), lobby)
        case Watching() if table and table.views:
            watched = watch_view(_game_view(room, table, "host"))
            return replace(lobby, showing=watched, messages=tuple(notices))
        case Solving() as place:
            word = room.solves.view_of(member, place)
            if not word.has_ended:  # They might think that the word before them had changed.
                notices = [notice for notice in notices if notice != _NOTICES["new-word"]]
            showing = without_vulgar_words(word) if isinstance(word, PuzzleView) else word
            return replace(lobby, showing=showing, messages=tuple(notices))
    return lobby


def _lobby(room: Room, member: Member) -> RoomLobby:
    is_waiting = member.waiting_since is not None
    has_begun = room.tables.has_played(member) or room.solves.has_begun(member)
    return RoomLobby(
        name=member.name,
        overview=room.overview,
        waiting=is_waiting,
        may_change_name=not (has_begun or is_waiting or room.record.locked or room.is_shutting),
    )


def _owed_words(room: Room, member: Member) -> tuple[OwedWord, ...]:
    owed = []
    for table in room.tables.of(member):
        seat = table.seat_of(member.key)
        if room.tables.awaits_word(table, seat):
            owed.append(OwedWord(table.id, seat, table.views[seat].mine.commitment or ""))
    return tuple(sorted(owed, key=lambda word: word.id))


def _at_table(room: Room, table: Table, seat: Seat, lobby: MemberView) -> MemberView:
    game = _game_view(room, table, seat)
    name = game.opponent.name
    now = room.now()
    messages = list(lobby.messages)
    opponent = room.tables.member_at(table, OTHER[seat]) if not table.level else None
    is_awaited = table.is_playing or game.phase is Phase.THEIR_REVEAL
    if opponent and is_awaited and not room.members.is_present(opponent):
        messages.append(phone_is_away(game))
    if room.record.ended and table.is_playing:
        messages.append(Message("The room is ending, so this is your last game."))
    may_start_clock = table.clock.may_start(seat, now)
    if may_start_clock:
        slow = f"{name} is taking a long time. You can give them one more minute."
        messages.append(Message(slow, (StartClock,)))
    countdown = table.clock.countdown_for(seat, now)
    return replace(
        lobby,
        showing=without_vulgar_words(game),
        countdown=countdown,
        has_a_clock=bool(room.record.clock),
        clock_was_started=bool(countdown and countdown.seat == seat and not room.record.clock),
        may_start_clock=may_start_clock,
        messages=tuple(messages),
    )


def _game_view(room: Room, table: Table, seat: Seat) -> GameView:
    """A seat's view with the room's ruling, and with each player's name as it is now."""
    view = table.views[seat]
    if ruling := room.tables.ruling_on(table):
        phase = Phase.OVER if ruling.is_final else view.phase
        if phase is Phase.MY_REVEAL and not room.tables.awaits_word(table, seat):
            phase = Phase.THEIR_REVEAL
        view = replace(view, phase=phase, board=RuledBoard(**asdict(view.board), ruling=ruling))
    columns = dict(view.board.columns)
    for each in table.keys:
        member = room.tables.member_at(table, each)
        columns[each] = replace(columns[each], name=NAMELESS if member.removed else member.name)
    return replace(
        view,
        board=replace(view.board, columns=columns),
        me=replace(view.me, name=columns[seat].name),
        opponent=replace(view.opponent, name=columns[OTHER[seat]].name),
    )
