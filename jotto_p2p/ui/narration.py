"""What to tell a player, given their view. Every front end says the same things."""

from jotto_p2p.game.rules import Seat
from jotto_p2p.peer.view import Board, LinkState, Person, Phase, Stage, View
from jotto_p2p.text import counted, listed
from jotto_p2p.ui.wording import COUNTS

_STATUS = {
    Phase.LOBBY: "Waiting for an opponent",
    Phase.KNOCKING: "Seat {knocking}? (yes/no)",
    Phase.CALLING: "Connecting",
    Phase.ASKING: "Waiting for the host to seat you",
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
    Phase.HANDOVER: "{them}'s turn",
    Phase.MY_REVEAL: "Opening your word",
    Phase.THEIR_REVEAL: "Waiting for {them} to open their word",
    Phase.OVERTIME: "Keep solving",
    Phase.OVER: "Game over",
    Phase.REMATCH: "Waiting for {them} to agree",
    Phase.CLOSED: "Game closed",
}
_STOOD = {
    Phase.THEIR_WORD: "before choosing a word",
    Phase.THEIR_GUESS: "with a guess to make",
    Phase.THEIR_ANSWER: "with an answer to give",
    Phase.THEIR_REVEAL: "without opening their word",
}


def status(view: View) -> str:
    """A few words on what the game waits for."""
    if view.autoplay and view.phase in (Phase.MY_WORD, Phase.MY_GUESS, Phase.LAST_GUESS):
        return "The computer is thinking"
    theirs = view.theirs
    said = _STATUS[view.phase].format(
        them=theirs.name,
        knocking=view.knocking.name if view.knocking else "",
        guess=view.alphabet.upper(theirs.turns[-1].guess) if theirs.turns else "",
    )
    named = view.company == "keyboard" and view.asked and view.phase is not Phase.HANDOVER
    return f"{view.me.name}: {said}" if named else said


def instruction(view: View) -> str:
    """How to give what is wanted."""
    match view.asked and view.phase:
        case Phase.KNOCKING if view.knocking:
            return introduction(view.knocking)
        case Phase.MY_WORD:
            letters = f"{view.rules.length} {'different ' * view.rules.distinct}letters"
            aside = f" {view.theirs.name} should look away." * (view.company == "keyboard")
            return f"Type a word of {letters}. It stays hidden.{aside}"
        case Phase.MY_ANSWER:
            peek = " /secret peeks." * (view.company != "keyboard")
            return f"Type how many letters match, or yes if it is your word.{peek}"
        case Phase.HANDOVER:
            return f"{view.me.name} may mark their sheet first. Enter shows {view.theirs.name}'s."
        case Phase.OVERTIME:
            return "Keep guessing to find their word, or press Enter to see it."
    return ""


def introduction(person: Person) -> str:
    note = {
        "new": "You haven't played this key before.",
        "known": "You have played this key before.",
        "yourself": "That is your own key.",
        "changed": f"WARNING: you know {person.name} by another key. They may be on a new machine, "
        "or this may be someone else. Ask them to read you the key on their screen.",
    }[person.acquaintance]
    return f"{person.name} has key {person.fingerprint}. {note}"


def news(view: View) -> list[str]:
    """What is worth saying about the game as it stands. Each is there while it matters."""
    board, said = view.board, []
    if board and board.stage is Stage.PLAYING:
        said += _news_of_play(view, board)
    elif board and board.coin_seen:
        said.append(
            f"{view.theirs.name} called the game off when their program could have seen how the "
            "coin fell. If that happens again, they may be fishing for the first guess."
        )
    if len(view.rematch) == 1 and view.company == "network":
        theirs = f"{view.theirs.name} offers a rematch. /rematch accepts."
        said.append("You offered a rematch." if view.seat in view.rematch else theirs)
    return said


def _news_of_play(view: View, board: Board) -> list[str]:
    mine, theirs, shared = view.mine, view.theirs, view.company == "keyboard"
    if not board.first:
        carried = "The word that you chose for the last guest is your word in this game too."
        said = [
            (carried, board.carried_over),
            ("Your word is sealed.", mine.commitment and not shared),
            (f"{theirs.name} has sealed a word.", theirs.commitment),
        ]
        return [sentence for sentence, holds in said if holds]
    if not mine.turns and not (shared and theirs.turns):
        goes = "you go" if board.first == view.seat and not shared else None
        coin = f"The coin is flipped: {goes or board.columns[board.first].name + ' goes'} first."
        return [coin, *["Your word carried over from the last guest."] * board.carried_over]
    if has_found(view, view.their_seat):
        you = f"{mine.name}'s word. {mine.name} has" if shared else "your word. You have"
        return [f"{theirs.name} found {you} one last guess to tie."]
    if has_found(view, view.seat):
        return [f"{who(view, view.seat)} found the word! {theirs.name} has one last guess to tie."]
    return []


def has_found(view: View, seat: Seat) -> bool:
    turns = (view.mine if seat == view.seat else view.theirs).turns
    return bool(turns and turns[-1].said and turns[-1].said.solved)


def warnings(view: View) -> list[str]:
    """What is wrong with the link, and what the player can do about it."""
    said = [view.trouble] if view.trouble else []
    if not view.board or view.company != "network" or view.link.up:
        return said
    name, left = view.theirs.name, view.link is LinkState.LEFT
    if view.seat_is_free:
        return [*said, f"{name} left before choosing a word, so the seat is free again."]
    if view.stage >= Stage.DECIDED:
        return [*said, f"{name} has left." if left else f"The link to {name} is down."]
    stood = "with a last guess to make" if has_found(view, view.seat) else _STOOD.get(view.phase)
    gone = (
        f"{name} has left for now{', ' + stood if stood else ''}. Wait,"
        if left
        else f"The link to {name} is {'lost' if view.link is LinkState.LOST else 'down'}. Wait,"
    )
    closing = f"/close it, to count {COUNTS[view.board.if_closed]}"
    return [*said, f"{gone} /quit with the game saved, or {closing}."]


def whereabouts(view: View) -> str:
    """Where a host can be reached, for a guest who has to be told."""
    addresses = view.venue.addresses
    if not view.venue.port or view.link.up or view.stage >= Stage.DECIDED:
        return ""
    return f"You are at {addresses[0]}." if addresses else "This machine has no network."


def links(view: View) -> list[tuple[str, str]]:
    """The links that are of use now, each with what it is for. The first gets the QR code."""
    venue = view.venue
    play, watch = ("To play in a browser", venue.play_link), ("To watch", venue.watch_link)
    if not venue.play_link:
        return []
    if view.seat_is_free:
        return [play]
    return [play, watch] if venue.browser_seated and not view.link.up else [watch]


def deductions(view: View) -> str:
    """What assist knows, in a sentence or three."""
    if not view.board or not (assist := view.board.assist):
        return ""
    upper, fit = view.alphabet.upper, "fits" if assist.left == 1 else "fit"
    parts = [f"{counted(assist.left, 'word')} still {fit}{' (/left)' * bool(assist.few)}."]
    for label, present in (("in", True), ("out", False)):
        if letters := [upper(c) for c in assist.certain if assist.certain[c] is present]:
            parts.append(f"Certainly {label}: {' '.join(letters)}.")
    return " ".join([*parts, contradiction(view)]).strip()


def contradiction(view: View) -> str:
    board = view.board
    if board and board.assist and (letters := board.sheet.contradicted(board.assist.certain)):
        return f"The answers contradict your mark on {listed(map(view.alphabet.upper, letters))}."
    return ""


def who(view: View, seat: Seat) -> str:
    """Two people at one keyboard are both called by name."""
    if seat != view.seat:
        return view.theirs.name
    return view.me.name if view.company == "keyboard" else "You"


def whose(view: View, seat: Seat) -> str:
    mine = seat == view.seat and view.company != "keyboard"
    return "Your" if mine else f"{who(view, seat)}'s"


def seats(view: View) -> tuple[Seat, ...]:
    """The columns from left to right. At a shared keyboard they stay put as the turn passes."""
    if view.company == "nobody":
        return (view.seat,)
    return ("host", "guest") if view.company == "keyboard" else (view.seat, view.their_seat)
