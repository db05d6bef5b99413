"""All that a page is told, as types. `page/told.d.ts` is made from these, and a test checks that.

Each field is picked by name, so nothing private can come along with it.
"""

from typing import Annotated, Literal

from msgspec import Raw, Struct

from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.game.sheet import Mark
from jotto_p2p.display.results import Mood
from jotto_p2p.web.views import Running, Stopped


class _Shape(Struct, rename="camel"):
    pass


class Score(_Shape):
    count: int
    placed: tuple[int, ...] | None
    solved: bool


class Message(_Shape):
    text: str
    buttons: list[str] = []  # The names of the actions that it suggests.


# What never changes while a link lasts.


class Letter(_Shape):
    capital: str
    bare: str  # What is typed for it on a keyboard that lacks it.


class RuleLine(_Shape):
    """A sentence, or the caption of an example."""

    text: str
    guess: str | None = None
    said: Score | None = None


class Terms(_Shape):
    """The terms, with all that the page needs to check a secret."""

    rules: Rules
    words: str  # With spaces between them.
    secrets: list[str]
    refused_secrets: list[str]
    custom: bool
    letters: dict[str, Letter]
    keys: list[str]
    variant: list[str]
    how_to_play: list[RuleLine]
    signs: list[tuple[str, str]]
    assist_signs: list[tuple[str, str]]
    counting_signs: list[tuple[str, str]]
    counting: dict[str, str]  # The templates of what the sheet's counting says.
    text: dict[str, str]


class WordTerms(_Shape):
    """How a room's word differs from the terms of its games."""

    length: int
    custom: bool
    letters: dict[str, Letter]
    keys: list[str]
    variant: list[str]
    how_to_play: list[RuleLine]


# The sheet.


class Turn(_Shape):
    guess: str
    said: Score | None
    right: bool | None
    spoken: str


class Target(_Shape):
    """The word that a column's guesses are trying to find."""

    heading: str
    word: str | None
    link: str | None


class Meter(_Shape):
    """How close a player is to the word."""

    step: int
    spoken: str


class Column(_Shape):
    heading: str
    active: bool
    turns: list[Turn]
    found: bool
    target: Target
    meter: Meter | None = None


class Outcome(_Shape):
    headline: str
    how: str
    findings: list[str]
    mood: Mood


class Board(_Shape):
    columns: list[Column]
    outcome: Outcome | None
    score: str = ""


# The review.


class QuotedRow(_Shape):
    """A guess as a proof uses it. Each letter is in, or out, or not settled by that proof."""

    number: int
    guess: str
    said: Score
    letters: list[bool | None]


class Proof(_Shape):
    rows: list[QuotedRow]
    text: str


class ReviewRow(_Shape):
    guess: str
    said: Score
    left: str
    skill: int
    luck: str
    better: str
    proofs: list[Proof]
    known: dict[str, bool]
    about_known: str  # The same in words, or that there is no proof yet.
    remarks: list[str]


class ReviewedPlayer(_Shape):
    heading: str
    warning: str
    count_heading: str
    rows: list[ReviewRow]
    opens_at: int  # The most instructive row.
    legend: str


class Review(_Shape):
    players: list[ReviewedPlayer]
    labels: dict[str, str]
    note: str


# A room's lists.


class MemberLine(_Shape):
    name: str
    doing: str


class TableLine(_Shape):
    id: str
    names: tuple[str, ...]


class Rank(_Shape):
    rank: int
    name: str
    figures: list[int]


class SolveLine(_Shape):
    rank: int
    name: str
    found: str  # In brief, for the wall.
    effort: str


class Winners(_Shape):
    title: str
    names: list[str]


class Finale(_Shape):
    title: str
    winners: list[Winners]


class Room(_Shape):
    here: str
    members: list[MemberLine]
    tables: list[TableLine]
    columns: list[str]
    standings: list[Rank]
    awaited: str  # Whose phones the games with no result wait for.
    solves_heading: str
    solves: list[SolveLine]
    clock: str
    finale: Finale | None


EncodedRoom = Annotated[Raw, Room]  # Everyone is sent the same, so it is encoded once.


# The screens.


class Sealed(_Shape):
    """Enough to find a word in the browser's store."""

    id: str
    seat: Seat
    commitment: str


class _Screen(_Shape, kw_only=True, tag_field="screen"):
    allowed: dict[str, str] = {}  # The actions that may be sent now, each with its moment.
    owed: list[Sealed] = []  # The words that the page must open.
    messages: list[Message] = []
    names: list[str] = []  # Those in its sentences, which a browser must not translate.
    keeps_awake: bool = False
    paused: str = ""  # What to say, if the room is.


class Entrance(_Screen, kw_only=True, tag="entrance"):
    heading: str
    about: str
    lines: list[str]
    problem: str
    code: str
    default_name: str  # Empty where a name is needed.
    way_back: str
    watch_link: str


class Problem(_Screen, kw_only=True, tag="problem"):
    lines: list[str]  # The first is the heading.


class Watched(_Screen, kw_only=True, tag="watch"):
    status: str
    board: Board


class Countdown(_Shape):
    label: str
    mine: bool
    time: Running | Stopped
    notice: str  # That the opponent started it, if they did.


class Opponent(_Shape):
    commitment: str | None
    word: str | None
    salt: str | None


class Prompts(_Shape):
    choose: str
    then_guess: str
    lost_word: str


class Match(_Shape):
    """What a game has, and a puzzle hasn't."""

    seat: Seat
    commitment: str | None
    opponent: Opponent
    prompts: Prompts
    choosing: bool
    log: Literal["growing", "final"]
    rematch_offered: bool


class Spelling(_Shape):
    """What a spelling word has, and a puzzle hasn't."""

    shown: str  # The word, with an underscore for each letter that hasn't been shown.
    spoken: str
    longest: int  # The most letters that a guess may have.
    too_many: list[list[int]]  # For each guess, the places of the letters to take out, from 0.
    counted: list[list[bool]]  # At the end: which letters of each guess were in the word.


class ChatLine(_Shape):
    number: int
    mine: bool
    text: str


class Game(_Screen, kw_only=True, tag="game"):
    """A game or a puzzle."""

    id: str
    phase: str
    status: str
    wanted: str
    ended: bool
    board: Board
    questions: dict[str, str]  # What to ask before each action that can't be undone.
    marks: dict[str, Mark]
    styles: dict[str, str]
    notes: tuple[str, ...]
    serial: int  # The highest of any mark, note or line of chat that has been taken.
    shows_hint: bool  # The message is a hint, or matters as much.
    counts: bool = False  # Whether the sheet does the counting.
    has_assist: bool = False
    few: tuple[str, ...] = ()
    share: list[str] = []
    review: Review | None = None
    match: Match | None = None
    word_terms: WordTerms | None = None
    spelling: Spelling | None = None
    chat: list[ChatLine] | None = None  # None where there is no chat.
    countdown: Countdown | None = None
    is_timed: bool = False  # A clock is running, or the opponent could start one.
    may_call_off: bool = False


class Lobby(_Screen, kw_only=True, tag="lobby"):
    name: str
    greeting: str
    waiting: str
    levels: list[tuple[str, str]]  # Each of the computer's, and its label.
    solve: str  # The button's label.
    solving_is_first: bool
    about: str
    progress: str
    places: list[str]  # Once the room has ended.
    room: EncodedRoom


class Code(_Shape):
    """A QR code's size, and its dark modules as an SVG path."""

    size: int
    path: str


class Wall(_Screen, kw_only=True, tag="wall"):
    link: str
    code: Code
    meters: dict[str, list[int]]
    locked: str
    room: EncodedRoom


State = Entrance | Problem | Watched | Game | Lobby | Wall


class Reply(_Shape, omit_defaults=True):
    """To a request. It is empty if the page already has the state."""

    name: str | None = None
    made: float | None = None  # Two replies can overtake each other.
    state: Annotated[Raw, State] | None = None
    farewell: list[str] | None = None  # The host is leaving. The first is the heading.
    stale: bool | None = None  # The action's moment had passed.
    refused: Message | None = None
