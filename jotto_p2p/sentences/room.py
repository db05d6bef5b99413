"""A room: its terminal, its lobby and its wall."""

from collections.abc import Iterator

from jotto_p2p.control.room import Activity, LiveTable, MemberHere, Overview, RoomView, Solve
from jotto_p2p.sentences import standings
from jotto_p2p.sentences.grammar import counted

NAMELESS = "Someone"  # In place of the name of a person who was removed.
SAVED = "The room is saved, for you to resume."
FAREWELL = ["The room has shut", "Everything is saved. If it opens again, this page goes on."]
LOCKED = "The room is locked"
TITLE = "The room"
TABLES = "Playing now"
SOLVES = "Found the word"
NO_TABLES = "No game is on."
NO_SOLVES = "Nobody yet."
NOBODY_HERE = "Nobody has come in yet."
TYPE_THE_WORD = (
    "Type a word for everyone to solve. It stays hidden. A blank line picks one at random."
)
NEW_WORD = "The new word"
ABOUT = [
    "Everyone opens the link on a phone or a laptop, gives a name, and plays.",
    "To play yourself, open it too. A win is 2 points, and a tie 1.",
]

ACTIVITIES = {
    Activity.IN_LOBBY: "",
    Activity.WAITING: "wants a game",
    Activity.PLAYING: "playing",
    Activity.SOLVING: "solving",
    Activity.AWAY: "away",
}


def status(view: RoomView) -> str:
    return LOCKED if view.overview.locked else "The room is open"


def links(view: RoomView) -> list[str]:
    return [f"To play: {view.play_link}", f"For a projector: {view.wall_link}"]


def where_logs_are(logs: str) -> str:
    return f"Logs, which are safe to share: {logs}"


def clock(seconds: int) -> str:
    return f"{counted(seconds, 'second')} a move"


def words_to_solve(overview: Overview) -> str:
    return f"{counted(overview.words, 'word')} to solve"


def people_heading(overview: Overview) -> str:
    present = sum(person.activity is not Activity.AWAY for person in overview.members)
    away = len(overview.members) - present
    return f"{present} here, {away} away" if away else f"{present} here"


def person(who: MemberHere) -> str:
    doing = ACTIVITIES[who.activity]
    return f"{who.name} ({doing})" if doing else who.name


def pairing(table: LiveTable) -> str:
    return " against ".join(table.names)


def effort(solve: Solve, overview: Overview) -> str:
    parts = [counted(solve.found, "word")] if overview.words > 1 else []
    parts.append(counted(solve.guesses, "guess"))
    if solve.hints:
        parts.append(counted(solve.hints, "hint"))
    return ", ".join(parts)


def greeting(name: str) -> str:
    return f"You are {name}"


def waiting_for_opponent(overview: Overview) -> str:
    others = sum(person.activity is not Activity.AWAY for person in overview.members) - 1
    if others > 0:
        return "Waiting for an opponent. The game starts as soon as someone is free."
    return "Waiting for an opponent. Nobody else is here yet."


def everything(view: RoomView) -> list[str]:
    overview = view.overview
    solves = [f"{each.rank}. {each.name}: {effort(each, overview)}" for each in overview.solves]
    return [
        *standings.table(overview.standings),
        *["", f"{TABLES}:", *(list(map(pairing, overview.tables)) or [NO_TABLES])],
        *["", f"{SOLVES}:", *(solves or [NO_SOLVES])],
        *["", f"{people_heading(overview)}:", *map(person, overview.members)],
        *["", *links(view), where_logs_are(view.logs)],
    ]


def changes(before: Overview, now: Overview) -> Iterator[str]:
    """For plain mode, which can't redraw."""
    names_before = [who.name for who in before.members]
    names_now = [who.name for who in now.members]
    yield from (f"{name} has come in." for name in names_now if name not in names_before)
    yield from (f"{name} is out of the room." for name in names_before if name not in names_now)
    yield from (f"A new game: {pairing(t)}." for t in now.tables if t not in before.tables)
    scores = {(row.key, row.points, row.played) for row in before.standings}
    for row in now.standings:
        if row.played and (row.key, row.points, row.played) not in scores:
            yield standings.in_words(row)
    if now.words != before.words:
        yield "There is a new word to solve."
    found = {solve.name: solve.found for solve in before.solves}
    for solve in now.solves:
        if solve.found != found.get(solve.name):
            which = "a word" if now.words > 1 else "the word"
            yield f"{solve.name} found {which}: {effort(solve, now)}."


def on_leaving(overview: Overview, logs: str) -> list[str]:
    table = standings.table(overview.standings)
    return [*table, where_logs_are(logs), "The room is saved. To go on: jotto room --resume"]
