"""Picking a puzzle's word at random. A list gives all of its words before any comes again."""

import secrets
from contextlib import suppress

from jotto_p2p.coach.suspects import Suspects
from jotto_p2p.computer.vocabulary import polite
from jotto_p2p.core.errors import UsageError
from jotto_p2p.core.game.terms import Terms
from jotto_p2p.puzzles.puzzle import Puzzle, yet_to_come
from jotto_p2p.puzzles.store import Puzzles, name_of
from jotto_p2p.wordfiles.loading import Loaded, PickLength, load_words


def random_puzzle(store: Puzzles, loaded: Loaded, last_word: str = "") -> Puzzle:
    """A puzzle on the same terms that is unfinished comes first."""
    terms = loaded.terms
    name = name_of(terms.words)
    choices = Suspects.given((), terms, "medium").fitting.words()
    word = secrets.choice(yet_to_come(choices, _played_from_lists(store) if name else [last_word]))
    new = Puzzle(
        1, None, terms.rules, name, word, id=secrets.token_hex(8), lists=loaded.of_any_length
    )
    return store.unfinished_like(new, terms.words) or new


def length_picker(store: Puzzles) -> PickLength:
    """Gives the length of a list's word that is unfinished, or else of one that is yet to come."""

    def pick_length(words: list[str]) -> int:
        begun = [each.secret for each in store.unfinished() if each.words and each.secret in words]
        due = begun or yet_to_come(polite(words) or words, _played_from_lists(store))
        return len(secrets.choice(due))

    return pick_length


def terms_after(puzzle: Puzzle, terms: Terms, store: Puzzles) -> Loaded:
    """The terms of the next puzzle. If its lists can no longer be read, they stay the same."""
    if puzzle.lists:
        with suppress(UsageError):
            pick_length = length_picker(store)
            return load_words(
                puzzle.lists, puzzle.rules, length_given=False, pick_length=pick_length
            )
    return Loaded(terms, ())


def _played_from_lists(store: Puzzles) -> list[str]:
    """The words of the finished puzzles that had a list of their own, the earliest first."""
    return [puzzle.secret for puzzle in reversed(store.finished().values()) if puzzle.words]
