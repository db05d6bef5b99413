"""A room's terminal: the code, the standings, the tables and the people."""

from collections.abc import Sequence

from jotto_p2p.core.game.terms import terms_in_brief
from jotto_p2p.room import wording as sentences
from jotto_p2p.room.overview import Overview, RoomView
from jotto_p2p.room.scoring import tables as standings
from jotto_p2p.room.scoring.word_ranks import WordStanding
from jotto_p2p.terminal import lobby_text as lobby_sentences
from jotto_p2p.terminal.screen.canvas import (
    BLANK,
    Row,
    beside,
    cut_to,
    indented,
    padded,
    spread,
    text,
    width_of,
    wrapped,
)
from jotto_p2p.terminal.screen.page import header
from jotto_p2p.terminal.screen.qr_code import qr_code

_NARROWEST_COLUMN = 30


def draw(
    view: RoomView,
    news: Sequence[str],
    objection: str,
    instruction: str,
    width: int,
    height: int,
) -> list[Row]:
    """The objection, or failing that the instruction, comes last, above the line."""
    top = [_header(view, width)] if height > 5 else []
    most = min(6, height // 3)
    latest = _message(objection, "warning", width) or _message(instruction, "quiet", width)
    latest = cut_to(latest, most, width)
    warnings = [*view.problems, *news]
    standing = [row for each in warnings for row in _message(each, "warning", width)]
    shown = standing[: most - len(latest)]
    if shown and len(shown) < len(standing):
        shown[-1] = spread(shown[-1], text(" /sheet has the rest", "accent"), width)
    bottom = shown + latest or [BLANK]
    room = height - len(top) - len(bottom)
    return top + padded(_body(view, width, room), room) + bottom


def _message(said: str, style: str, width: int) -> list[Row]:
    return indented(wrapped(said, width - 2, style)) if said else []


def _header(view: RoomView, width: int) -> Row:
    overview = view.overview
    length, *rest = terms_in_brief(view.terms, name_standard_list=False)
    about = [sentences.words_to_solve(overview), f"games of {length}", *rest]
    if overview.clock:
        about.append(sentences.clock(overview.clock))
    right = text(f" {sentences.people_heading(overview)} ", "good")
    if overview.paused or overview.locked:  # The prompt says so too, unless it has a question.
        right = text(f" {sentences.status(view)} ", "urgent")
    return header(about, right, width)


def _body(view: RoomView, width: int, height: int) -> list[Row]:
    links = [row for line in sentences.links(view) for row in wrapped(line, width - 1, "accent")]
    room_left = height - len(links)
    code = qr_code(view.play_link)
    code_width = width_of(code[0]) + 3
    if len(code) > room_left or width < code_width + _NARROWEST_COLUMN:
        note = [text(lobby_sentences.ENLARGE_FOR_CODE, "quiet")] if room_left > 4 else []
        lists = _lists(view.overview, width - 1, room_left - len(note))
        return indented([*links, *note, *lists])
    lists = _lists(view.overview, width - code_width, room_left)
    both = beside([indented(code), lists], [code_width, width - code_width])
    return [*padded(both, room_left), *indented(links)]


def _lists(overview: Overview, width: int, height: int) -> list[Row]:
    """Whatever must be said about the end, and then the lists in as many columns as fit."""
    said = [row for line in sentences.finale(overview) for row in wrapped(line, width - 1, "good")]
    top = cut_to(said, height * 2 // 3, width - 1)
    count = max(1, min(3, width // _NARROWEST_COLUMN))
    each = width // count
    ranks, tables, solves, people = _sections(overview, each - 3)
    columns = [
        [[ranks, tables, solves, people]],
        [[ranks, solves], [tables, people]],
        [[ranks], [tables, solves], [people]],
    ][count - 1]
    stacks = [_stacked(column, each - 2, height - len(top)) for column in columns]
    return top + beside(stacks, [each] * count)


def _sections(overview: Overview, width: int) -> list[list[Row]]:
    ranks = [
        spread(text(f"{row.rank:>2} {row.name}"), text(f" {row.points}", "accent"), width)
        for row in overview.rankings.players
    ]
    tables = [text(sentences.pairing(table)) for table in overview.tables]
    solves = [_solve(each, overview, width) for each in overview.rankings.finders]
    names = ", ".join(person.name for person in overview.members)
    if len(overview.members) <= 12:
        names = ", ".join(map(sentences.person, overview.members))
    return [
        _section(standings.TITLE, ranks or wrapped(standings.NONE_YET, width, "quiet")),
        _section(sentences.TABLES, tables) if tables else [],
        _section(sentences.solves_heading(overview), solves) if solves else [],
        _section(
            sentences.people_heading(overview), wrapped(names or "Nobody has come in yet.", width)
        ),
    ]


def _solve(solve: WordStanding, overview: Overview, width: int) -> Row:
    """The details give way to the name."""
    name = text(f"{solve.rank:>2} {solve.name}")
    figures = text(f" {sentences.effort(solve, overview)}")
    if width_of(name + figures) > width:
        figures = text(f" {sentences.found(solve, overview)}")
    return spread(name, figures, width)


def _section(title: str, rows: list[Row]) -> list[Row]:
    return [text(title, "heading"), *rows]


def _stacked(sections: list[list[Row]], width: int, height: int) -> list[Row]:
    """If they don't all fit, the longest give way."""
    sections = [section for section in sections if section]
    gap = [BLANK] if height > 12 else []
    most = height
    while most > 1 and sum(min(len(s), most) + len(gap) for s in sections) - len(gap) > height:
        most -= 1
    return [row for section in sections for row in cut_to(section, most, width) + gap][:height]
