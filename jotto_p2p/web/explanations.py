"""What only the page spells out for a newcomer, such as what the first answer means."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.parts import Message
from jotto_p2p.core.control.views import GameView, Phase
from jotto_p2p.core.grammar import listed
from jotto_p2p.display import sheet
from jotto_p2p.display.views import SolvingView


def explanations(view: SolvingView) -> list[Message]:
    """What only the page spells out, such as what the first answer means."""
    answers = view.mine.answers
    if isinstance(view, GameView) and view.phase is Phase.THEIR_GUESS and view.mine.has_found_word:
        return [Message("Keep this page awake, so that it can answer that guess.")]
    if actions.Review in view.allowed or not answers or view.mine.has_found_word:
        return []
    word = f"{view.opponent.name}'s word" if isinstance(view, GameView) else "the word"
    found = []
    guess, said = answers[-1]
    anagrams = sum(each.count == len(guess) for _, each in answers)
    shown = view.terms.alphabet.upper(guess)
    if said.count == len(guess) and anagrams == 1:
        placed = None if said.placed is None else [shown[p - 1 : p] for p in said.placed]
        found.append(Message(_first_anagram(word, placed)))
    elif len(answers) == 1:
        found.append(Message(what_a_count_means(shown, said.count, word)))
    if view.contradicted_marks:
        found.append(Message(sheet.contradiction(view)))
    if view.assist:
        suggests = (actions.ShowWordsLeft,) if view.assist.few else ()
        found.append(Message(sheet.words_fit(view.assist.left), suggests))
    return found


def what_a_count_means(guess: str, count: int, word: str = "the word") -> str:
    return f"{guess}: {count or 'None'} of these letters {'are' if count > 1 else 'is'} in {word}."


def _first_anagram(word: str, placed: list[str] | None) -> str:
    said = f"All of these letters are in {word}, in another order."
    if placed is None:
        return said
    if not placed:
        return f"{said} None is in its place."
    if len(placed) == 1:
        return f"{said} The bar shows that {placed[0]} is in its place."
    return f"{said} The bars show that {listed(placed)} are in their places."
