"""What the sheet's counting says. The page fills in the same templates."""

from jotto_p2p.display.count import Clash, Count
from jotto_p2p.display.counting import clashes_with_marks
from jotto_p2p.display.views import SolvingView

CLASHES = {
    "exactly": "{guess} would get {would}, not {said}.",
    "at-least": "{guess} would get at least {would}, not {said}.",
    "at-most": "{guess} would get at most {would}, not {said}.",
    "places": "{guess} would have other letters in place.",
    "itself": "{guess} isn't the word.",
    "circled": "{guess} got {said}, but you circled {would}.",
    "crossed": "{guess} got {said}; your crosses leave {would}.",
}
WORDS = {
    "agrees": "Agrees with all your answers.",
    "needs-accents": "May agree, once accents are added.",
}
SEVERAL = "{rows} rows disagree."
NOTHING_DISAGREES = "None of your answers rules out those letters."
SIGNS = [
    ("lit", "You are typing this letter."),
    ("surely-out", "A guess with this letter got 0, so it isn't in the word."),
    ("disagrees", "If the word had what you are typing, this guess would get another answer."),
    ("flag", "Your circles and crosses don't fit this guess's answer."),
]
EXPLANATION = (
    "The sheet counts for you. Type any letters, and they light up in your earlier guesses. "
    "If they don't fit an answer, the sheet says so. You may still guess that word."
)


def title(letters: str, view: SolvingView) -> str:
    whose = "your" if view.mine.is_you else f"{view.mine.name}'s"
    return f"{view.terms.alphabet.upper(letters)}, against {whose} answers"


def clash_of(number: int, clash: Clash, view: SolvingView, by_number: bool = False) -> str:
    """`number` is that of the player's guess. A narrow screen names it by that."""
    guess, said = view.mine.answers[number - 1]
    name = f"Row {number}" if by_number else view.terms.alphabet.upper(guess)
    return CLASHES[clash.kind].format(guess=name, would=clash.would, said=said.count)


def in_full(count: Count, view: SolvingView) -> list[str]:
    lines = [clash_of(number, clash, view) for number, clash in count.clashes.items()]
    return lines or [WORDS.get(count.word, NOTHING_DISAGREES)]


def about_marks(view: SolvingView) -> list[str]:
    return [clash_of(number, clash, view) for number, clash in clashes_with_marks(view).items()]


def in_brief(clash: Clash) -> str:
    """What a row would get, to stand beside its answer."""
    match clash.kind:
        case "exactly":
            return str(clash.would)
        case "at-least":
            return f"{clash.would}+"
        case "at-most" if clash.would:
            return f"0-{clash.would}"
        case "at-most":
            return "0"
    return ""
