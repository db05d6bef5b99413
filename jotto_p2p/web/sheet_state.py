"""The columns of guesses and the result, as a page is told them."""

from msgspec.structs import replace

from jotto_p2p.coach.closeness import meter_over
from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.outcome import Outcome
from jotto_p2p.core.control.parts import Column, word_heading
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.rules import OTHER, Seat
from jotto_p2p.core.game.scoring import Score
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.core.game.turn import Turn
from jotto_p2p.core.game.words import standard_list
from jotto_p2p.display import results, sheet
from jotto_p2p.web import shapes


def score_state(said: Score) -> shapes.Score:
    return shapes.Score(*said)


def board_state(
    game: str, board: Board, terms: Terms, to_move: Seat | None, closed: bool
) -> shapes.Board:
    outcome = board.outcome(terms.alphabet)
    if closed:
        outcome = Outcome("The game was closed.", "", [], "none")
    columns = []
    for seat, column in board.columns.items():
        owner = board.columns[OTHER[seat]]
        target = target_state(word_heading(owner), owner.word, terms)
        shown = column_state(column, terms.alphabet, seat == to_move, target)
        if not closed and (step := meter_over(column, board, terms)):
            shown = replace(shown, meter=shapes.Meter(step, sheet.how_close(column, step)))
        columns.append(shown)
    seals = [
        shapes.Seal(
            word_heading(each), game, seat, each.commitment, each.word or each.false_word, each.salt
        )
        for seat, each in board.columns.items()
        if each.commitment
    ]
    return shapes.Board(columns, outcome_state(outcome), results.series_score(board), seals)


def outcome_state(outcome: Outcome | None) -> shapes.Outcome | None:
    return shapes.Outcome(*outcome) if outcome else None


def column_state(
    column: Column, alphabet: Alphabet, active: bool, target: shapes.Target
) -> shapes.Column:
    turns = [_turn(turn, alphabet) for turn in column.turns]
    heading = sheet.guesses_heading(column)
    return shapes.Column(heading, active, turns, column.has_found_word, target)


def target_state(heading: str, word: str | None, terms: Terms) -> shapes.Target:
    is_english = word and not terms.words.custom and word in standard_list(terms.rules.length)
    link = f"https://en.wiktionary.org/wiki/{word}#English" if is_english else None
    return shapes.Target(heading, word, link)


def _turn(turn: Turn, alphabet: Alphabet) -> shapes.Turn:
    said = score_state(turn.said) if turn.said else None
    spoken = sheet.answered_and_checked(turn, alphabet)
    return shapes.Turn(turn.guess, said, turn.right, spoken)
