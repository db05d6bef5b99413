"""How a game or a puzzle came out, in words."""

from jotto_p2p.game.rules import SEATS
from jotto_p2p.peer.view import Phase, Solo, Stage, View
from jotto_p2p.text import counted
from jotto_p2p.ui import narration
from jotto_p2p.ui.wording import Outcome, Telling, closed


def outcome(view: View, *, neutral: bool = False) -> Outcome | None:
    """`neutral` tells it to someone who didn't play."""
    board = view.board
    if board and board.solo and board.stage >= Stage.STOPPED:
        return _of_puzzle(view, board.solo, neutral)
    if not board or not board.verdict:
        return None
    me = None if neutral or view.company == "keyboard" else view.seat
    names = {seat: board.columns[seat].name for seat in SEATS}
    return Telling(board.verdict, names, view.alphabet, me).outcome()


def _of_puzzle(view: View, solo: Solo, neutral: bool) -> Outcome:
    guesses, solved = len(view.mine.turns), narration.has_found(view, view.seat)
    headline = f"{'Solved in' if solved else 'Gave up after'} {counted(guesses, 'guess')}"
    hints = f", with {counted(solo.hints, 'hint')}" if solo.hints else ""
    if neutral:
        return Outcome(f"{headline}{hints}; par {solo.par}.", "", [])
    over = guesses - (solo.par or 0)
    against = "level" if not over else f"{abs(over)} {'over' if over > 0 else 'under'}"
    how = f"Par is {solo.par}{f', so you are {against}' * solved}{hints}."
    streak = [] if solo.streak is None else [f"Daily streak: {counted(solo.streak, 'day')}."]
    return Outcome(f"{headline}{'!' if solved else '.'}", how, streak)


def score(view: View) -> str:
    """The score of a run, from its first rematch on."""
    if not view.tally.rematches:
        return ""
    left, right = narration.seats(view)
    points = {"host": view.tally.host, "guest": view.tally.guest}
    names = narration.who(view, left), narration.who(view, right)
    ties = f", {view.tally.ties} tied" if view.tally.ties else ""
    return f"{names[0]} {points[left]} - {points[right]} {names[1]}{ties}"


def summary(view: View) -> list[str]:
    """How the game stands, for the lines that stay in the terminal."""
    if not (board := view.board):
        return []
    lines, told = [], outcome(view)
    if told:
        lines.append(told.summary)
        for seat in (view.seat, view.their_seat):
            if word := board.columns[seat].word:
                whose = "The" if board.solo else narration.whose(view, seat)
                lines.append(f"{whose} word was {view.alphabet.upper(word)}.")
        lines += [*told.findings, *[f"Score: {score(view)}."] * bool(score(view))]
    if view.phase is Phase.CLOSED:
        lines.append(closed(view.theirs.name, board.if_closed))
    elif board.stage < Stage.DECIDED:
        lines.append("The game is unfinished, and saved. To go on: jotto resume")
    return [*lines, f"Log: {board.log}"] if board.log else lines
