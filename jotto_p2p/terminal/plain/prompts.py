"""The lines that tell a player in plain mode what is wanted next."""

from jotto_p2p.core.control.views import AFTER_THE_END, GameView, LobbyView, Phase
from jotto_p2p.display import results, sheet, status
from jotto_p2p.display.news import on_offer
from jotto_p2p.display.questions import with_choices
from jotto_p2p.display.views import PlayerView
from jotto_p2p.puzzles.view import PuzzleView
from jotto_p2p.terminal import commands, lobby_text
from jotto_p2p.terminal.line import Question
from jotto_p2p.terminal.plain.transcript import deductions

# In mid-game, a wait for the opponent goes without saying.
_UNSAID = {Phase.STARTING, Phase.COIN, Phase.THEIR_GUESS, Phase.THEIR_ANSWER, Phase.CLOSED}
_TYPE_A_GUESS = "Type a guess."


def what_is_wanted(view: PlayerView) -> object:
    """The prompt is printed again whenever this changes."""
    match view:
        case LobbyView():
            return view.phase
        case PuzzleView():
            return view.has_ended, len(view.mine.turns)
        case GameView():
            return view.phase, view.seat, len(view.mine.turns) if view.is_guessing else None


def prompt(view: PlayerView, question: Question | None) -> list[str]:
    if question:
        asked = with_choices(question.text)
        if isinstance(view, LobbyView) and view.request:
            return [lobby_text.acquaintance(view.request), asked]
        return [asked]
    waiting_for = status.status(view)
    if isinstance(view, GameView) and view.wants_input:
        return _for_a_move(view)
    if view.wants_input:
        return [f"{waiting_for}. {_TYPE_A_GUESS}"]
    if isinstance(view, PuzzleView) or (isinstance(view, GameView) and view.phase is Phase.OVER):
        kinds = on_offer(AFTER_THE_END, view.allowed)
        next_steps = commands.suggestion(kinds, commands.in_play(view))
        return [f"{waiting_for}. {next_steps}"]
    if isinstance(view, GameView) and (view.phase in _UNSAID or view.autoplay or not view.link):
        return []
    return [f"{waiting_for}."]


def _for_a_move(view: GameView) -> list[str]:
    lines = []
    wanted = status.status(view)
    if view.phase is Phase.MY_ANSWER:
        wanted += f" ({' '.join(status.latest_guess(view))})"
    elif view.phase is Phase.KEEP_SOLVING and (told := results.outcome(view)):
        lines.append(told.summary)
    elif view.shared_keyboard and view.mine.turns and view.assist:
        lines.append(sheet.for_player(view.mine, deductions(view)))
    return [*lines, f"{wanted}. {status.instruction(view) or _TYPE_A_GUESS}"]
