"""A room: its terminal, its lobby and its wall."""

from collections.abc import Iterator

from jotto_p2p.core.grammar import against, counted, listed, ordinal
from jotto_p2p.room.overview import (
    Activity,
    Finale,
    LiveTable,
    MemberHere,
    Overview,
    RoomView,
)
from jotto_p2p.room.scoring import tables
from jotto_p2p.room.scoring.word_ranks import WordStanding

NAMELESS = "Someone"  # In place of the name of a person who was removed.
SAVED = "The room is saved. To go on: jotto room --resume"
LOCKED = "The room is locked"
TABLES = "Playing now"
PAUSED = "Paused. Look up and listen!"
NO_TABLES = "No game is on."

ACTIVITIES = {
    Activity.IN_LOBBY: "",
    Activity.WAITING: "wants a game",
    Activity.PLAYING: "playing",
    Activity.SOLVING: "solving",
    Activity.AWAY: "away",
}


def status(view: RoomView) -> str:
    overview = view.overview
    if not overview.paused and not overview.finale:
        return LOCKED if overview.locked else "The room is open"
    said = "Paused until /start" if overview.paused else "Ended, unless you /start"
    return f"{said}; locked" if overview.locked else said


def links(view: RoomView) -> list[str]:
    return [f"To play: {view.play_link}", f"For a projector: {view.wall_link}"]


def where_logs_are(logs: str) -> str:
    return f"Logs, which are safe to share: {logs}"


def clock(seconds: int) -> str:
    return f"{counted(seconds, 'second')} a move"


def words_to_solve(overview: Overview) -> str:
    return f"{counted(overview.words, 'word')} to solve"


def about_words(overview: Overview) -> str:
    return f"The room has {words_to_solve(overview)}."


def people_heading(overview: Overview) -> str:
    present = sum(person.activity is not Activity.AWAY for person in overview.members)
    away = len(overview.members) - present
    return f"{present} here, {away} away" if away else f"{present} here"


def person(who: MemberHere) -> str:
    doing = ACTIVITIES[who.activity]
    return f"{who.name} ({doing})" if doing else who.name


def pairing(table: LiveTable) -> str:
    return against(table.names)


def effort(row: WordStanding, overview: Overview) -> str:
    tally = row.tally
    parts = [counted(tally.found, "word")] if overview.words > 1 else []
    parts.append(counted(tally.guesses, "guess"))
    if tally.hints:
        parts.append(counted(tally.hints, "hint"))
    return ", ".join(parts)


def found(row: WordStanding, overview: Overview) -> str:
    """The one figure that a wall has room for."""
    return str(row.tally.found) if overview.words > 1 else counted(row.tally.guesses, "guess")


def waiting_for_opponent(overview: Overview) -> str:
    others = sum(person.activity is not Activity.AWAY for person in overview.members) - 1
    if others > 0:
        return "Waiting for an opponent. The game starts as soon as someone is free."
    return "Waiting for an opponent. Nobody else is here yet."


def solves_heading(overview: Overview) -> str:
    return "Words found" if overview.words > 1 else "Found the word"


def solve_button(done: int, left: int) -> str:
    if done:
        return "Solve the next word" if left else "See the last word again"
    return "Solve the first word" if left > 1 else "Solve the word"


def about_solving(overview: Overview) -> str:
    if overview.has_a_list:
        return "Guess any letters, and you are told how many of them are in the hidden word."
    return "Guess a word, and you are told how many of its letters are in the hidden word."


def progress(done: int, left: int) -> str:
    """How many words a member has done. It is empty if the room has only one."""
    if done + left == 1:
        return ""
    return f"You have done {done} of {done + left} words." if left else "You have done every word."


def which_word(done: int, left: int, has_ended: bool) -> str:
    if done + left == 1:
        return ""
    return f"{done if has_ended else done + 1} of {done + left}"


def finale_title(ending: Finale) -> str:
    return "Final results" if ending.is_final else "Results so far"


def winners(overview: Overview) -> dict[str, list[str]]:
    """The leaders in the games and in the words, if anyone has a point or has found a word."""
    rankings = overview.rankings
    leaders = {
        "the games": [row.name for row in rankings.games if row.rank == 1 and row.points],
        "the words": [row.name for row in rankings.words if row.rank == 1],
    }
    verb = "Winner" if overview.finale and overview.finale.is_final else "Leader"
    return {
        f"{verb}{'s' if len(names) > 1 else ''} of {what}": names
        for what, names in leaders.items()
        if names
    }


def finale(overview: Overview) -> list[str]:
    """The terminal's lines about the end, the most urgent first.

    Until the room has ended, they only name the phones that a result waits for.
    """
    if not (ending := overview.finale):
        return [tables.awaited(overview.rankings)] if overview.rankings.awaited else []
    lines = [f"{finale_title(ending)}."]
    if ending.to_wake:
        lines.append(f"Must wake their phone, to open a word: {listed(ending.to_wake)}.")
    if not ending.is_final:
        lines.append("To stop waiting, type /end again.")
    if ending.playing:
        lines.append(f"Still playing: {listed(ending.playing)}.")
    return lines + [f"{title}: {listed(names)}." for title, names in winners(overview).items()]


def places(name: str, overview: Overview) -> list[str]:
    """One member's own places, in the games and in the words."""
    lines = []
    players = overview.rankings.players
    for row in players:
        if row.name == name and row.rank:
            points = counted(row.points, "point")
            lines.append(f"Games: you are {ordinal(row.rank)} of {len(players)}, with {points}.")
    among = len(overview.members)
    for solve in overview.rankings.words:
        if solve.name == name and solve.rank:
            words = counted(solve.tally.found, "word")
            lines.append(f"Words: you are {ordinal(solve.rank)} of {among}, with {words}.")
    if lines or overview.rankings.awaited:  # The result that is missing may be theirs.
        return lines
    return ["You have no result this time. Thanks for playing!"]


def everything(view: RoomView) -> list[str]:
    overview = view.overview
    return [
        *tables.as_text(overview.rankings),
        *["", f"{TABLES}:", *(list(map(pairing, overview.tables)) or [NO_TABLES])],
        *["", f"{people_heading(overview)}:", *map(person, overview.members)],
        *["", *links(view), where_logs_are(view.logs)],
    ]


def changes(before: Overview, now: Overview) -> Iterator[str]:
    """A line for each change, since plain mode can't redraw."""
    names_before = [who.name for who in before.members]
    names_now = [who.name for who in now.members]
    yield from (f"{name} has come in." for name in names_now if name not in names_before)
    yield from (f"A new game: {pairing(t)}." for t in now.tables if t not in before.tables)
    scores = {(row.key, row.points, row.played) for row in before.rankings.games}
    for row in now.rankings.games:
        if row.played and (row.key, row.points, row.played) not in scores:
            yield (
                f"{row.name} has {counted(row.points, 'point')} from {counted(row.played, 'game')}."
            )
    had = {solve.name: solve.tally.found for solve in before.rankings.finders}
    for solve in now.rankings.finders:
        if solve.tally.found != had.get(solve.name):
            which = "a word" if now.words > 1 else "the word"
            yield f"{solve.name} found {which}: {effort(solve, now)}."

    if finale(now) != finale(before):
        yield from finale(now)


def on_leaving(overview: Overview, loose_ends: list[str], logs: str) -> list[str]:
    return [
        *tables.as_text(overview.rankings),
        *loose_ends,
        where_logs_are(logs),
        SAVED,
    ]
