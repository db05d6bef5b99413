"""What the game is waiting for, and how to give it."""

from jotto_p2p.core.control.views import GameView, LobbyPhase, LobbyView, Phase
from jotto_p2p.display.views import PlayerView
from jotto_p2p.puzzles.view import PuzzleView

_IN_THE_LOBBY = {
    LobbyPhase.HOSTING: "Waiting for an opponent",
    LobbyPhase.DIALLING: "Connecting",
    LobbyPhase.ASKING: "Waiting for the host to seat you",
    LobbyPhase.STARTING: "Starting",
}
_IN_A_GAME = {
    Phase.STARTING: "Starting",
    Phase.RESUMING: "Waiting for {them}",
    Phase.MY_WORD: "Your secret word",
    Phase.THEIR_WORD: "{them} is choosing a word",
    Phase.COIN: "Flipping the coin",
    Phase.MY_GUESS: "Your turn",
    Phase.LAST_GUESS: "Last guess to tie",
    Phase.MY_ANSWER: "Your answer to {guess}",
    Phase.THEIR_GUESS: "{them}'s turn",
    Phase.THEIR_ANSWER: "{them} is answering",
    Phase.HANDOVER: "{me}'s sheet, {them}'s turn",
    Phase.MY_REVEAL: "Opening your word",
    Phase.THEIR_REVEAL: "Waiting for {them} to open their word",
    Phase.KEEP_SOLVING: "Keep solving",
    Phase.OVER: "Game over",
    Phase.REMATCH: "Waiting for {them} to agree",
    Phase.CLOSED: "Game closed",
}


def status(view: PlayerView) -> str:
    """A few words, for a prompt."""
    match view:
        case LobbyView():
            return _IN_THE_LOBBY[view.phase]
        case PuzzleView():
            return "Puzzle over" if view.has_ended else "Your turn"
        case GameView():
            return _of_game(view)


def _of_game(view: GameView) -> str:
    if view.autoplay and (view.phase is Phase.MY_WORD or view.is_guessing):
        return "The computer is thinking"
    guess = latest_guess(view) if view.phase is Phase.MY_ANSWER else ""
    said = _IN_A_GAME[view.phase].format(me=view.me.name, them=view.opponent.name, guess=guess)
    if view.shared_keyboard and view.wants_input and view.phase is not Phase.HANDOVER:
        return f"{view.me.name}: {said}"
    return said


def latest_guess(view: GameView) -> str:
    return view.terms.alphabet.upper(view.theirs.turns[-1].guess)


def instruction(view: PlayerView) -> str:
    """How to type what is wanted, where that isn't just a guess."""
    if not isinstance(view, GameView) or not view.wants_input:
        return ""
    rules = view.terms.rules
    match view.phase:
        case Phase.MY_WORD:
            letters = "different letters" if rules.distinct else "letters"
            said = f"Type a word of {rules.length} {letters}. It stays hidden."
            return (
                f"{said} {view.opponent.name} should look away." if view.shared_keyboard else said
            )
        case Phase.MY_ANSWER:
            return "Type how many letters match, or yes if it is your word. /secret peeks."
        case Phase.HANDOVER:
            return f"{view.me.name} may mark their sheet first. Enter shows {view.opponent.name}'s."
        case Phase.KEEP_SOLVING:
            return "Keep guessing to find their word, or press Enter to see it."
    return ""


def puzzle_name(view: PuzzleView) -> str:
    if view.lesson:
        return "lesson"
    return f"daily {view.day}" if view.day else "puzzle"
