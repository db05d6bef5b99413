"""The lines to paste to a friend that say what was played, and codes for sending a word."""

from jotto_p2p.control.views import PuzzleView
from jotto_p2p.game.rules import Rules
from jotto_p2p.sentences import lobby, results

ASK_WORD = "Which word is your friend to find? It stays hidden."
ASK_CODE = "What is the code?"
SEND_TITLE = "Send this to a friend"


def of_game(rules: Rules, headline: str, hints: int) -> list[str]:
    return [f"Jotto, {rules.length} letters{results.help_used(hints, rules.assist)}: {headline}"]


def of_puzzle(view: PuzzleView) -> list[str]:
    assert view.result
    lines = [f"Jotto {lobby.puzzle_name(view)}: {results.puzzle_to_share(view, view.result)}"]
    if view.result.code:
        lines.append(f"Try it: {command(view.result.code)}")
    return lines


def command(code: str) -> str:
    return f"jotto puzzle {code}"


def how_to_use(code: str) -> str:
    return f"Your friend types: {command(code)}"


def invitation(code: str, length: int) -> list[str]:
    return [
        f"Can you find my word of {length} letters?",
        command(code),
        "",
        'The code can also be typed under "Enter a code", on the start screen.',
    ]
