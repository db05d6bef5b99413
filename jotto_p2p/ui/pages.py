"""The texts that /help, /words and /sheet show."""

from jotto_p2p.log.verdict import guesses_of
from jotto_p2p.peer.game import Game
from jotto_p2p.ui import narration, wording

HELP = """\
You each hide a word, then take turns guessing the other's. Each guess is
told how many of its letters are in the word, wherever they stand.
Letters pair off one to one: against ADDED, DREAD scores 4 and DUSTY 1.
All the letters but the wrong word? You are told which are in place.
Find the word first to win. Whoever went second gets a last guess to tie.
Both words are opened at the end, and a wrong answer forfeits the game.

  -abc  +abc  ?abc  cross out, circle, unmark letters
  IE=1  /note TEXT  add a note; /unnote N removes one
  3  yes  t....     answer by hand: a count, "that's it", letters in place
  /say TEXT         chat             /secret   peek at your word
  /sheet            the whole sheet  /words    list a custom list's words
  /resign           give up          /quit     leave, with the game saved
  /rematch          play again       /review   how good each guess was""".splitlines()


def words(game: Game) -> list[str]:
    word_list = game.referee.words
    if word_list.custom:
        per_line = 72 // (game.rules.length + 1)
        starts = range(0, len(word_list), per_line)
        return [" ".join(word_list.words[start : start + per_line]) for start in starts]
    return [
        f"The standard list has {len(word_list):,} words of {game.rules.length} letters.",
        "Plurals and British spellings count. Names and abbreviations don't.",
    ]


def spelled(word: str) -> str:
    """With its letters apart as well, since a screen reader says PAIR and PEAR alike."""
    return f"{word.upper()} ({' '.join(word.upper())})"


def sheet(game: Game) -> list[str]:
    lines = []
    for seat in (game.seat, game.their_seat):
        turns = guesses_of(game.referee, seat)
        lines.append(f"{narration.whose(game, seat)} guesses:{'' if turns else ' none yet'}")
        for turn in turns:
            said = wording.answer(turn.guess, turn.said)
            lines.append(f"  {turn.number}. {spelled(turn.guess)}: {said}")
    used = " ".join(sorted(set("".join(game.guessed).upper())))
    lines += [f"Letters used: {used or 'none'}", marks(game), *notes(game)]
    return [*lines, narration.deductions(game)] if game.rules.assist else lines


def marks(game: Game) -> str:
    def having(mark: str) -> str:
        return " ".join(sorted(c.upper() for c, its in game.sheet.marks.items() if its == mark))

    return f"Circled: {having('circled') or 'none'}. Crossed out: {having('crossed') or 'none'}."


def notes(game: Game) -> list[str]:
    return [f"Note {number}: {note}" for number, note in enumerate(game.sheet.notes, 1)]
