"""Changing a player's marks and notes, in a game or in a puzzle."""

from msgspec.structs import replace

from jotto_p2p.core import limits
from jotto_p2p.core.control.actions import MarkLetters, Note, SheetChange, Unnote
from jotto_p2p.core.errors import Refused
from jotto_p2p.core.game.letters import Alphabet
from jotto_p2p.core.game.sheet import Sheet
from jotto_p2p.core.text import sanitized


def changed_sheet(sheet: Sheet, change: SheetChange, alphabet: Alphabet) -> Sheet:
    if 0 < change.serial <= sheet.changes:  # It was sent again.
        return sheet
    changed = _changed(sheet, change, alphabet)
    return replace(changed, changes=max(changed.changes, change.serial))


def _changed(sheet: Sheet, change: SheetChange, alphabet: Alphabet) -> Sheet:
    match change:
        case MarkLetters(changes):
            if not changes.keys() <= set(alphabet.letters):
                raise Refused("Only the letters of this game's alphabet can be marked.")
            return sheet.marked(changes)
        case Note(text):
            if not sanitized(text):
                raise Refused("That note is empty.")
            if len(sanitized(text)) > limits.NOTE_CHARACTERS:
                raise Refused(f"A note has at most {limits.NOTE_CHARACTERS} characters.")
            if len(sheet.notes) >= limits.NOTES:
                raise Refused(f"The sheet holds {limits.NOTES} notes, and it is full.", Unnote)
            return sheet.with_note(sanitized(text))
        case Unnote(number):
            return sheet.without_note(number)
