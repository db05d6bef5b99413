"""Playing a puzzle at the terminal: the day's, a random one, a friend's, or the lesson."""

from contextlib import suppress
from datetime import date

from msgspec.structs import replace

from jotto_p2p.cli.run import run
from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Unfinished
from jotto_p2p.core.game.rules import CLASSIC
from jotto_p2p.puzzles.codes import code_of, word_of
from jotto_p2p.puzzles.controller import PuzzleController
from jotto_p2p.puzzles.daily import daily_puzzle
from jotto_p2p.puzzles.lesson import Lesson
from jotto_p2p.puzzles.puzzle import Puzzle
from jotto_p2p.puzzles.random_puzzle import random_puzzle
from jotto_p2p.puzzles.store import Puzzles
from jotto_p2p.terminal.context import Context, Result
from jotto_p2p.wordfiles.loading import Loaded


async def daily(context: Context, day: date, assist: bool = False) -> Result:
    return await play(context, daily_puzzle(day), assist=assist)


async def from_code(context: Context, code: str, assist: bool = False) -> Result:
    word = word_of(code)
    rules = replace(CLASSIC, length=len(word))
    puzzle = Puzzle(1, None, rules, "", word, id=code_of(word) or "", chosen=True)
    return await play(context, puzzle, assist=assist)


async def at_random(context: Context, loaded: Loaded) -> Result:
    store = Puzzles(context.home)
    with store.locked():  # Two terminals that start together get the same puzzle.
        puzzle = random_puzzle(store, loaded)
        store.save(puzzle, loaded.terms.words)
    return await play(context, puzzle, loaded)


async def play(
    context: Context, puzzle: Puzzle, loaded: Loaded | None = None, assist: bool = False
) -> Result:
    """Play this puzzle, or go on with it."""
    store = Puzzles(context.home)
    terms, notices, *_ = loaded or Loaded(store.terms_of(puzzle), ())
    puzzle = store.begin(puzzle, terms.words)
    controller = PuzzleController(store, puzzle, terms, context.name, notices)
    if assist and actions.TurnOnAssist in controller.view.allowed:
        controller.act(actions.TurnOnAssist())
    return await run(context, controller, controller.save)


async def teach(context: Context) -> None:
    with suppress(Unfinished):  # A script's input has ended, and nothing is lost.
        await context.terminal.play(Lesson(context.name, context.terminal.sees_each_key))
