"""The sheet's counting, for a player's view. It is on wherever the view allows `Check`."""

from jotto_p2p.core.control import actions
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.terms import NOT_ONLY_LETTERS, OUTSIDE_ALPHABET, wrong_length
from jotto_p2p.display.count import Clash, Count, clash_with_marks, count
from jotto_p2p.display.views import SolvingView


def count_typed(typed: str, view: SolvingView) -> Count | None:
    """The count of the typed letters. None if the sheet doesn't count, or no word is typed so."""
    if actions.Check not in view.allowed:
        return None
    terms = view.terms
    meant = terms.words.meant_by(typed) if len(typed) >= terms.rules.length else []
    letters = meant[0] if len(meant) == 1 else terms.alphabet.spell(typed)
    return count(letters, view.mine.answers, terms.rules, terms.alphabet, len(meant) == 1)


def checked_letters(typed: str, view: SolvingView) -> str:
    """What follows /check, without spaces or commas. Raises `Refused` if it can't be counted."""
    letters = view.terms.alphabet.spell("".join(typed.replace(",", " ").split()))
    if not letters:
        raise Refused("Type /check and then some letters, such as /check porch")
    if not letters.isalpha():
        raise Refused(NOT_ONLY_LETTERS)
    if not view.terms.alphabet.can_type(letters):
        raise Refused(OUTSIDE_ALPHABET)
    if not count_typed(letters, view):
        raise wrong_length(letters, view.terms.rules)
    return letters


def clashes_with_marks(view: SolvingView) -> dict[int, Clash]:
    """The rows whose answers the player's marks don't fit, by number."""
    if actions.Check not in view.allowed or not view.sheet.marks:
        return {}
    clashes = (clash_with_marks(*answer, view.sheet.marks) for answer in view.mine.answers)
    return {number: clash for number, clash in enumerate(clashes, 1) if clash}
