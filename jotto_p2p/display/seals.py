"""The seals, as a player sees them: when a word is sealed, during play, and once it is opened."""

from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.parts import Column, word_heading
from jotto_p2p.core.game.letters import Alphabet


def when_sealed(column: Column) -> str:
    said = "Your word is sealed." if column.is_you else f"{column.name} has sealed a word."
    return f"{said} Its seal is {column.seal}."


def in_brief(board: Board) -> str:
    """Both seals on one line. It is empty until a word is sealed."""
    seals = [
        f"{'yours' if column.is_you else column.name} {column.seal}"
        for column in board.columns.values()
        if column.seal
    ]
    return f"Seals: {', '.join(seals)}." if seals else ""


def at_the_end(column: Column, alphabet: Alphabet) -> str:
    """A sealed word, and whether it fits."""
    heading = word_heading(column)
    if column.word:
        return f"{heading} was {alphabet.upper(column.word)}. It fits its seal, {column.seal}."
    if column.false_word:
        word = alphabet.upper(column.false_word)
        return f"{heading} was opened as {word}, which doesn't fit its seal, {column.seal}."
    return f"{heading} is still sealed. Its seal is {column.seal}."
