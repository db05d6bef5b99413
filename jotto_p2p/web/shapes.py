"""All that a page is told, as types. `page/told.d.ts` is made from these, and a test checks that.

Each field is picked by name, so nothing private can come along with it.
"""

from typing import Annotated, Literal

from msgspec import Raw, Struct

from jotto_p2p.core.control.outcome import Mood
from jotto_p2p.core.game.rules import Rules, Seat
from jotto_p2p.core.game.sheet import Mark


class Shape(Struct, rename="camel"):
    pass


class Score(Shape):
    count: int
    placed: tuple[int, ...] | None
    solved: bool


class Message(Shape):
    text: str
    buttons: list[str] = []  # The names of the actions that it suggests.


# What never changes while a link lasts.


class Letter(Shape):
    capital: str
    bare: str  # What is typed for it on a keyboard that lacks it.


class RuleLine(Shape):
    """A sentence, or the caption of an example."""

    text: str
    guess: str | None = None
    said: Score | None = None


class Terms(Shape):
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


class WordTerms(Shape):
    """How a room's word differs from the terms of its games."""

    length: int
    custom: bool
    letters: dict[str, Letter]
    keys: list[str]
    variant: list[str]
    how_to_play: list[RuleLine]


# The sheet.


class Turn(Shape):
    guess: str
    said: Score | None
    right: bool | None
    spoken: str


class Target(Shape):
    """The word that a column's guesses are trying to find."""

    heading: str
    word: str | None
    link: str | None


class Meter(Shape):
    """How close a player is to the word."""

    step: int
    spoken: str


class Column(Shape):
    heading: str
    active: bool
    turns: list[Turn]
    found: bool
    target: Target
    meter: Meter | None = None


class Outcome(Shape):
    headline: str
    how: str
    findings: list[str]
    mood: Mood


class Seal(Shape):
    """A sealed word, with all that the page needs to check it by itself."""

    heading: str
    game: str
    seat: Seat
    commitment: str
    word: str | None  # Once it is opened, whether or not it fits.
    salt: str | None


class Board(Shape):
    columns: list[Column]
    outcome: Outcome | None
    score: str = ""
    seals: list[Seal] = []


# The review.


class QuotedRow(Shape):
    """A guess as a proof uses it. Each letter is in, or out, or not settled by that proof."""

    number: int
    guess: str
    said: Score
    letters: list[bool | None]


class Proof(Shape):
    rows: list[QuotedRow]
    text: str


class ReviewRow(Shape):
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


class ReviewedPlayer(Shape):
    heading: str
    warning: str
    count_heading: str
    rows: list[ReviewRow]
    opens_at: int  # The most instructive row.
    legend: str


class Review(Shape):
    players: list[ReviewedPlayer]
    labels: dict[str, str]
    note: str


# A room's lists.


# The screens.


class Sealed(Shape):
    """Enough to find a word in the browser's store."""

    id: str
    seat: Seat
    commitment: str


class Screen(Shape, kw_only=True, tag_field="screen"):
    allowed: dict[str, str] = {}  # The actions that may be sent now, each with its moment.
    owed: list[Sealed] = []  # The words that the page must open.
    messages: list[Message] = []
    names: list[str] = []  # Those in its sentences, which a browser must not translate.
    keeps_awake: bool = False
    paused: str = ""  # What to say, if the room is.


class Entrance(Screen, kw_only=True, tag="entrance"):
    heading: str
    about: str
    lines: list[str]
    problem: str
    code: str
    default_name: str  # Empty where a name is needed.
    way_back: str
    watch_link: str


class Watched(Screen, kw_only=True, tag="watch"):
    status: str
    board: Board


class Running(Struct, frozen=True, tag="running", rename="camel"):
    ends_at: float  # Seconds since 1970, by the host's clock.


class Stopped(Struct, frozen=True, tag="stopped", rename="camel"):
    seconds_left: float


class Countdown(Shape):
    label: str
    mine: bool
    time: Running | Stopped
    notice: str  # That the opponent started it, if they did.


class Prompts(Shape):
    choose: str
    then_guess: str
    lost_word: str


class Match(Shape):
    """What a game has, and a puzzle hasn't."""

    seat: Seat
    commitment: str | None
    prompts: Prompts
    choosing: bool
    log: Literal["growing", "final"]
    rematch_offered: bool


class Spelling(Shape):
    """What a spelling word has, and a puzzle hasn't."""

    shown: str  # The word, with an underscore for each letter that hasn't been shown.
    spoken: str
    longest: int  # The most letters that a guess may have.
    too_many: list[list[int]]  # For each guess, the places of the letters to take out, from 0.
    counted: list[list[bool]]  # At the end: which letters of each guess were in the word.


class ChatLine(Shape):
    number: int
    mine: bool
    text: str


class Game(Screen, kw_only=True, tag="game"):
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
    if_away: str = ""  # What to say of the clock, should the page lose its connection.
    may_call_off: bool = False


class Reply(Shape, omit_defaults=True):
    """To a request. It is empty if the page already has the state."""

    name: str | None = None
    made: float | None = None  # Two replies can overtake each other.
    state: Annotated[Raw, Screen] | None = None
    farewell: list[str] | None = None  # The host is leaving. The first is the heading.
    stale: bool | None = None  # The action's moment had passed.
    refused: Message | None = None
