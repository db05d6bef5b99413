"""What happened in a game, on the link or in the data folder."""

from jotto_p2p.control.parts import ClosedResult
from jotto_p2p.log.entries import VERSION
from jotto_p2p.messages import News
from jotto_p2p.sentences import closing, levels, sheet
from jotto_p2p.sentences.grammar import Template, against, listed, phones_wake
from jotto_p2p.sentences.standings import which_room


def _wait_or_close(result: ClosedResult) -> str:
    return f"You can wait. If you close the game, it will count {closing.counts(result)}."


def _the_word(name: str) -> str:
    return f"{name}'s word" if name else "the word"


def _first_answer(guess: str, name: str, count: int) -> str:
    if count == 0:
        return f"{guess}: None of these letters is in {_the_word(name)}."
    return (
        f"{guess}: {count} of these letters {'is' if count == 1 else 'are'} in {_the_word(name)}."
    )


def _first_anagram(name: str, placed: list[str] | None) -> str:
    said = f"All of these letters are in {_the_word(name)}, in another order."
    if placed is None:
        return said
    if not placed:
        return f"{said} None is in its place."
    if len(placed) == 1:
        return f"{said} The bar shows that {placed[0]} is in its place."
    return f"{said} The bars show that {listed(placed)} are in their places."


def _room_reopened(room: str, names: list[str]) -> str:
    return f"Reopened {which_room(room, names)}."


NEWS: dict[News, Template] = {
    # In a game.
    News.WORD_CARRIED_OVER: "The word that you chose for the last guest has carried over.",
    News.ACCENTS_ADDED: "Accents were added to your word, because the list spells it with them.",
    News.MY_WORD_SEALED: "Your word is sealed.",
    News.THEIR_WORD_SEALED: "{name} has sealed a word.",
    News.I_GO_FIRST: "The coin is flipped: you go first.",
    News.PLAYER_GOES_FIRST: "The coin is flipped: {name} goes first.",
    News.I_FOUND_THE_WORD: "You found the word! {name} has one last guess to tie.",
    News.THEY_FOUND_THE_WORD: "{name} found your word. You have one last guess to tie.",
    News.PLAYER_FOUND_THE_WORD: "{name} found the word! {other} has one last guess to tie.",
    News.KEEP_PAGE_AWAKE: "Keep this page awake, so that it can answer that guess.",
    News.I_OWE_THE_LAST_ANSWER: "{name} has made the last guess.",
    News.PLAYER_OWES_THE_LAST_ANSWER: "The last guess waits for {name}'s answer.",
    News.COIN_WAS_SEEN: (
        "{name} called the game off when their program could have seen how the coin fell. "
        "If that happens again, they may be trying to get the first guess."
    ),
    News.I_OFFERED_REMATCH: "You offered a rematch.",
    News.THEY_OFFERED_REMATCH: "{name} offers a rematch.",
    News.FIRST_ANSWER: _first_answer,
    News.FIRST_ANAGRAM: _first_anagram,
    News.WORDS_FIT: sheet.words_fit,
    News.MANY_WORDS_FIT: sheet.words_fit,
    News.MARKS_CONTRADICTED: sheet.marks_contradicted,
    News.I_HAVE_THE_COACH: "You have the coach. It marks letters for you, and gives you hints.",
    News.PLAYER_HAS_THE_COACH: "{name} has the coach. It marks their letters, and gives hints.",
    News.YOUR_LEVEL: levels.your_level,
    News.LEVEL_MOVED: levels.how_it_moved,
    # In a puzzle.
    News.ANOTHER_PUZZLE: "One more?",
    News.WORD_IS_DAILY: "The word is a common one, and is no plural or past tense.",
    News.WORD_IS_COMPUTERS: "The word is an everyday one. It may be a plural or a past tense.",
    News.WORD_WAS_CHOSEN: "Find the hidden word. It has {length} letters.",
    # In the lesson.
    News.LESSON_FIRST_GUESS: (
        "A word is hidden. Guess at it: type STICK and Enter. /quit skips this."
    ),
    News.LESSON_CROSS_OUT: (
        "0 means that none of them is in the word. Cross them out: type -stick"
    ),
    News.LESSON_SECOND_GUESS: "Now guess MONKS. Its K and S are out, but it tests M, O and N.",
    News.LESSON_CIRCLE: (
        "3 are in the word, anywhere. So they are M, O and N. Circle them: type +mon"
    ),
    News.LESSON_TYPE_TO_COUNT: "Could it be MONTH? Type that without Enter, and the sheet counts.",
    News.LESSON_CHECK_TO_COUNT: "Could it be MONTH? Have the sheet count: type /check month",
    News.LESSON_THIRD_GUESS: "STICK has a T, so it isn't MONTH. Drop that, and guess MELON.",
    News.LESSON_ANAGRAM: (
        "All 5 are in, and _E_ON shows which are in place. Swap the other two, and guess."
    ),
    News.LESSON_DONE: "That is Jotto. In a game, you race to do it first. Press Enter.",
    # On the link.
    News.OPPONENT_LEFT: "{name} has left.",
    News.OPPONENT_LEFT_BEFORE_MOVING: "{name} has left, and it is their move.",
    News.LINK_LOST: "The link to {name} is lost.",
    News.NOT_YET_CONNECTED: "Waiting for {name} to resume.",
    News.CAN_WAIT_OR_CLOSE: _wait_or_close,
    News.SEAT_FREE_AGAIN: "{name} left before choosing a word, so the seat is free again.",
    News.SEAT_FREE_UNTIL_BACK: (
        "{name} isn't connected yet, and hadn't chosen a word. Until then the seat is free."
    ),
    News.BAD_MESSAGE: "The link was dropped for a bad message: {cause}.",
    News.GUEST_IS_NEWER: (
        f"Someone tried to join with protocol version {{version}}, and this jotto speaks version "
        f"{VERSION}. You need to upgrade jotto."
    ),
    News.GUEST_MAY_BE_OLDER: (
        "{name} left on getting the rules. A game with these letters or secrets needs jotto 2 or "
        "later, so they may have to upgrade."
    ),
    News.HOST_NOT_REACHED: (
        "The host can't be reached yet: {cause}. They may be late, or have closed the game."
    ),
    News.WRONG_HOST: (
        "Someone else answers at the host's address (key {fingerprint}). The address may have "
        "changed hands, or this is an impostor. No move was sent. If the host has moved, leave "
        "and run `jotto resume --address ADDRESS`."
    ),
    News.HOST_HAS_ANOTHER_GAME: (
        "{name} is hosting another game. They can `jotto resume` this one, unless they have closed "
        "it. If so, close it too, and join the new one."
    ),
    News.PORT_CHANGED: "Port {port} is busy, so this game is on another.",
    News.CANT_ANNOUNCE: (
        "This game can't be announced on this network. Joining by address still works."
    ),
    # With browsers.
    News.CANT_INVITE: "Browsers can't be invited: {cause}.",
    News.PAGE_HAD_ERROR: "Serving the page met a problem: {cause}.",
    News.PAGE_PORT_CHANGED: (
        "Port {port} is busy, so the page is on another. A firewall may block that one; "
        "--browser-port chooses it."
    ),
    News.PAGE_PORT_NEEDED: (
        "The page can't be served: {cause}. A phone can reach its word only on that port. Close "
        "the program that has it, and then type /invite."
    ),
    News.PHONE_AWAY: "{name}'s phone is asleep, or out of reach.",
    News.GUESS_WAITS_FOR_PHONE: (
        "{name}'s phone is asleep, or out of reach. Your guess will be answered when it is back."
    ),
    News.DECLINED: "{name} didn't let you in. You can ask again.",
    News.SEAT_WENT_TO_ANOTHER: "{name} began a game with someone else instead.",
    # In a room.
    News.NEW_WORD: "There is a new word to solve.",
    News.STILL_WAITING: "You are still waiting for someone to play.",
    News.MAY_START_CLOCK: "{name} is taking a long time. You can give them one more minute.",
    News.LAST_GAME: "The room is ending, so this is your last game.",
    News.GAME_DROPPED: "That game couldn't go on.",
    News.GAME_STOPPED: "The room ended before that game did, so it has no result.",
    News.REMOVED: "You were removed from the room.",
    News.NAME_WITHHELD: "You weren't let in as {name}. You can choose another name.",
    News.IN_ANOTHER_BROWSER: "{name} is now playing on another phone or browser.",
    # At a room's terminal.
    News.ROOM_REOPENED: _room_reopened,
    News.ROOM_PASSED_OVER: "another room was passed over: {cause}",
    News.ROOM_HAD_ERROR: (
        "The room had an unexpected {error}, and goes on. The details are in {path}"
    ),
    News.KEY_REPLACED: (
        "{name}'s key was missing or damaged in {folder}. They have a new one, and keep their "
        "points."
    ),
    News.LOG_RESTORED: "{log} was missing or damaged, so it was copied from the other seat's.",
    News.GAME_LOST: "The game of {log} can't go on, since files of it are missing or damaged.",
    News.GAME_GIVEN_UP: "A game was given up: {cause}",
    News.OPENING_WALL: "Opening the wall in your browser. If nothing opens, go to {link}",
    News.WORD_DRAWN: "A random word is added, ahead of the words that were there.",
    News.WORD_ADDED: "The word is added, ahead of the words that were there.",
    News.WORD_WAS_THERE: "The room has that word already. It is moved ahead of the others.",
    News.SOMEONE_REMOVED: "They are removed from the room.",
    News.WORDS_TO_SOLVE: lambda words: f"The list to solve: {', '.join(words)}.",
    News.WORKBOOK_SAVED: "The marks are saved as {path}",
    News.WORKBOOK_NOT_SAVED: "The marks weren't saved: {cause}",
    News.GAME_IS_BEING_PLAYED: lambda names: f"{against(names)} has no result: it is unfinished.",
    News.GAME_WAITS_FOR_A_WORD: lambda names, owing: (
        f"{against(names)} has no result until {phones_wake(owing)}."
    ),
    News.UNOPENED_WORD_DECIDED: lambda names: (
        f"{names[0]} has the points against {names[1]}, whose word wasn't opened."
    ),
    News.NAME_TAKEN_AGAIN: "{name} is back, at the new address.",
    News.ROOM_IS_HELD_UP: (
        "Play is held up: {cause}. No move that was sent is lost, and the room keeps trying."
    ),
    News.ROOM_HAS_MOVED: (
        "The room's address has changed from {before}, and phones can reach their words only "
        "there. Unless it gets that address back, the games under way have no result."
    ),
    News.ROOM_PORT_CHANGED: (
        "Port {port} is busy, so the room is on another. A firewall may block that one; --port "
        "chooses it."
    ),
    # In working out standings.
    News.INVALID_LOG_LEFT_OUT: "{path} is left out, since it is invalid at line {line}: {cause}",
    News.NO_RESULT_LEFT_OUT: "{path} is left out, since its game has no result",
    News.OWN_GAME_LEFT_OUT: "{path} is left out, since one key played both seats",
    News.NO_LOG_FOUND: (
        "no log was found in {paths}. Folders within a folder aren't read: name a room's own "
        "folder, or one that holds .jsonl files."
    ),
    News.ONLY_THE_LOGS: "{cause}. This table comes from its logs alone.",
    # In the data folder.
    News.FILE_DAMAGED: "{path} is left alone, since it can't be used: {cause}",
    News.FILE_RESTORED: "{file} was changed, so it was written again. The changed one is {aside}",
}

# What the computer says in chat.
NO_REMATCH = "No rematch: you called the game off when you could have seen the coin."
