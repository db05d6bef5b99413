"""How a game or a puzzle came out."""

from jotto_p2p.computer.levels import LEVELS, number_of
from jotto_p2p.core.control.board import Board
from jotto_p2p.core.control.outcome import Outcome
from jotto_p2p.core.control.parts import Stage, who
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.game.series_score import SeriesScore
from jotto_p2p.core.grammar import counted, listed
from jotto_p2p.display import closing, seals
from jotto_p2p.display.views import SolvingView
from jotto_p2p.history.on_the_ladder import AfterComputer
from jotto_p2p.puzzles.view import PuzzleResult, PuzzleView

SAVED = "Saved, for you to resume."
MORE_FINDINGS = "There is more, which `jotto audit` lists."


def outcome(view: SolvingView) -> Outcome | None:
    """The outcome of a game or a puzzle, or None until play has stopped."""
    if isinstance(view, PuzzleView):
        return _of_puzzle(view, view.result) if view.result else None
    told = view.board.outcome(view.terms.alphabet)
    if not told or not view.board.verdict:
        return None
    findings = list(told.findings)
    if view.mine.has_found_word and view.mine.turns[-1] not in view.board.verdict.turns:
        guesses = counted(len(view.mine.turns), "guess")
        findings.append(f"You went on, and found the word in {guesses}. The result stands.")
    if view.hints and not view.board.coached_name:
        findings.append(f"You had {counted(len(view.hints), 'hint')}.")
    return told._replace(findings=findings)


def _of_puzzle(view: PuzzleView, result: PuzzleResult) -> Outcome:
    if view.lesson:
        return Outcome("You found it!", "", [], "won")
    findings = []
    if helps := _helps(len(view.hints), view.terms.rules.assist):
        findings.append(f"You had {listed(helps)}.")
    if result.streak is not None:
        findings.append(f"Daily streak: {counted(result.streak, 'day')}.")
    par = f"A careful player needs about {counted(result.par, 'guess')} (par)."
    if not view.mine.has_found_word:
        return Outcome(f"{guesses_taken(view)}.", par, findings, "lost")
    over = len(view.mine.turns) - result.par
    against = "You took just that many."
    if over:
        against = f"You took {abs(over)} {'more' if over > 0 else 'fewer'}."
    return Outcome(f"{guesses_taken(view)}!", f"{par} {against}", findings, "won")


def puzzle_to_share(view: PuzzleView, result: PuzzleResult) -> str:
    return f"{guesses_taken(view)}{_hints(view)}; par {result.par}."


def guesses_taken(view: PuzzleView) -> str:
    guesses = counted(len(view.mine.turns), "guess")
    return f"Solved in {guesses}" if view.mine.has_found_word else f"Gave up after {guesses}"


def _hints(view: PuzzleView) -> str:
    return help_used(len(view.hints), view.terms.rules.assist)


def help_used(hints: int, assist: bool, coached: str = "") -> str:
    """`coached` names whoever had the coach. Only they had hints, so those go without saying."""
    used = [*_helps(0, assist), coach_for(coached)] if coached else _helps(hints, assist)
    return f", with {listed(used)}" if used else ""


def coach_for(name: str) -> str:
    return f"the coach for {name}"


def _helps(hints: int, assist: bool) -> list[str]:
    used = [counted(hints, "hint")] if hints else []
    if assist:
        used.append("assist")
    return used


def occasion(view: SolvingView) -> list[str]:
    """The lines that celebrate a first win against a level with no help, if this is one."""
    if not isinstance(view, AfterComputer) or not view.is_a_first_win:
        return []
    beaten = view.levels[view.their_seat]
    said = f"You beat level {number_of(beaten)} unaided, for the first time!"
    if beaten != LEVELS[-1]:
        return [f"★ {said} ★"]
    return [" ".join("★" * len(LEVELS)), said, "That is the computer at its very best."]


def series_score(board: Board) -> str:
    """The score of a game and its rematches, which is empty until the first rematch."""
    return _score(board.score, board) if board.score.rematches else ""


def all_time_score(view: GameView) -> str:
    """The score over all games. It is empty unless the two had played before this series."""
    score = view.board.score
    all_games = view.all_time_score
    if not all_games or (all_games.wins, all_games.ties) == (score.wins, score.ties):
        return ""
    return f"Over all your games: {_score(all_games, view.board)}."


def _score(score: SeriesScore, board: Board) -> str:
    (left_seat, left), (right_seat, right) = board.columns.items()
    said = f"{who(left)} {score.wins[left_seat]} - {score.wins[right_seat]} {who(right)}"
    return f"{said}, {score.ties} tied" if score.ties else said


def summary(view: SolvingView) -> list[str]:
    """How things stand, for the lines that stay in the terminal."""
    if isinstance(view, GameView):
        return [*_game_summary(view), f"Log: {view.log}"]
    if not view.result:
        return ["The puzzle is unfinished, and saved. To go on: jotto resume"]
    told = _of_puzzle(view, view.result)
    word = view.terms.alphabet.upper(view.result.word)
    return [told.summary, f"The word was {word}.", *told.findings]


def _game_summary(view: GameView) -> list[str]:
    lines = []
    if view.phase is Phase.CLOSED:
        lines.append(closing.as_it_ended(view))
    told = outcome(view)
    if told and view.phase is not Phase.CLOSED:
        lines.append(told.summary)
        lines += occasion(view)
        for column in (view.mine, view.theirs):
            if column.seal:
                lines.append(seals.at_the_end(column, view.terms.alphabet))
        lines += told.findings
        if score := series_score(view.board):
            lines.append(f"Score: {score}.")
        if all_games := all_time_score(view):
            lines.append(all_games)
    if view.stage < Stage.DECIDED and view.phase is not Phase.CLOSED:
        lines.append("The game is unfinished, and saved. To go on: jotto resume")
    return lines
