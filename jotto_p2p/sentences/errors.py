"""Why a command can't go on: the `error:` line, and then the `hint:` line."""

from jotto_p2p import limits
from jotto_p2p.log.entries import VERSION
from jotto_p2p.messages import Problem
from jotto_p2p.net.addresses import DEFAULT_PORT
from jotto_p2p.sentences.grammar import Template

_ADDRESS_EXAMPLE = (
    f"Type it as the host's screen shows it, such as 192.168.1.20 or 192.168.1.20:{DEFAULT_PORT}."
)
_SAME_NETWORK = (
    "Check that both machines are on, and on the same network. On a Mac, also allow your terminal "
    "in System Settings > Privacy & Security > Local Network."
)
_SEE_HELP = "`{command} --help` shows the usage."
_SEE_HISTORY = "`jotto history` lists your games, and `jotto` starts a new one."
_SAFE = (
    "What was saved is safe. `jotto resume` goes on with a game, and `jotto room --resume` with a "
    "room."
)
_NEWER_BACKUP = "Restore the data folder from a newer backup, or start a new game."
_INVALID = "{file} is invalid at line {line}: {cause}"
_INPUT_ENDED = "input ended while the game waited for you"

ERRORS: dict[Problem, tuple[Template, Template]] = {
    # The command line.
    Problem.WRONG_USAGE: ("{cause}", _SEE_HELP),
    Problem.UNKNOWN_ARGUMENTS: ("unknown arguments: {arguments}", _SEE_HELP),
    Problem.BAD_NAME: (f"a name has 1 to {limits.NAME_CHARACTERS} characters", "Choose another."),
    Problem.SAME_NAME: ("both players are called {name}", "Give one of them another name."),
    Problem.BAD_LENGTH: (
        "words can't have {text} letters",
        f"Choose a length from {limits.LENGTHS[0]} to {limits.LENGTHS[-1]}.",
    ),
    Problem.BAD_CODE: ("that isn't the code of a word", "Check each of its 8 letters and digits."),
    Problem.RULES_WITH_CODE: ("a code sets the puzzle's rules", "Leave out all but --assist."),
    Problem.BAD_CHALLENGE: ("that word can't be sent", "{cause}"),
    Problem.BAD_DATE: ("'{text}' isn't a date", "Write it like {today}."),
    Problem.FUTURE_DATE: ("the puzzle of {day} isn't out yet", "`jotto daily` has today's."),
    Problem.BAD_SECRET: ("{word} can't be a secret", "{cause}"),
    Problem.BAD_ADDRESS: ("'{text}' isn't an address", _ADDRESS_EXAMPLE),
    Problem.PARTIAL_ADDRESS: ("'{text}' isn't a whole IP address", _ADDRESS_EXAMPLE),
    Problem.BAD_PORT: ("'{text}' isn't a port", "A port is a number from 1 to 65535."),
    # Hosting.
    Problem.PORT_IN_USE: (
        "port {port} is in use",
        "Close the program that has it, perhaps another jotto, or choose another port.",
    ),
    Problem.PORT_RESERVED: ("port {port} is reserved", "Choose one above 1023."),
    Problem.CANT_LISTEN: (
        "can't listen on {address}: {cause}",
        "Give an address that this machine has, or none to listen on all of them.",
    ),
    Problem.CANT_LISTEN_AGAIN: (
        "{cause}",
        "Free it, or move the game with --address 0.0.0.0:PORT and tell your opponent.",
    ),
    Problem.CANT_WRITE_CERTIFICATE: (
        "can't write a certificate to the temporary folder: {cause}",
        "Free some space, or set TMPDIR to a folder that you can write.",
    ),
    # A room.
    Problem.BAD_CLOCK: (
        "'{text}' isn't a time for a move",
        f"Give whole seconds, from {limits.CLOCK_SECONDS[0]} to {limits.CLOCK_SECONDS[-1]:,}.",
    ),
    Problem.BAD_LEVEL: (
        "there is no such level",
        "Give a number from 1 to 9, or easy, medium or hard.",
    ),
    Problem.COACH_NEEDS_ONE_MACHINE: (
        "--coach is for two people who play through this machine",
        "Use it with `jotto play --with NAME`, or with `jotto host --browser`.",
    ),
    Problem.RULES_ON_RESUME: (
        "a room keeps its rules and its clock",
        "Leave them out to resume it, or leave out --resume for a new room.",
    ),
    Problem.NO_ROOM: ("no room has been opened here", "`jotto room` opens one."),
    Problem.NO_SUCH_ROOM: (
        "there is no room called {given}",
        "Give a folder in the data folder's rooms/, or at least four digits of the id that ends "
        "its name.",
    ),
    Problem.WHICH_ROOM: (
        "more than one room's id starts with {given}",
        lambda names: f"Give one of these: {', '.join(names)}",
    ),
    Problem.ROOM_OPEN_ELSEWHERE: (
        "that room is open in another jotto",
        "Go on there, or /quit it first.",
    ),
    Problem.DAMAGED_ROOM: (
        "{path} is missing or damaged: {cause}",
        "Restore that file if you can. The room's logs are still in {logs}",
    ),
    Problem.CANT_SERVE_ROOM_AGAIN: (
        "{cause}",
        "Phones can reach their words only at the old address, so free it if you can. Otherwise "
        "move the room with --bind 0.0.0.0 or --port.",
    ),
    # Joining.
    Problem.UNKNOWN_HOST_NAME: (
        "the name {name} doesn't resolve",
        "Check its spelling, or use the IP address that the host's screen shows.",
    ),
    Problem.CONNECTION_REFUSED: (
        "{address} refused the connection",
        "Nobody is hosting there. Have them run `jotto host`, and check the address.",
    ),
    Problem.CONNECTION_TIMED_OUT: (
        "the connection to {address} timed out",
        "A firewall on the host may block TCP port {port}, or the Wi-Fi may keep its devices "
        "apart (client isolation, common on guest networks).",
    ),
    Problem.NO_ROUTE: ("there is no route to {address}", _SAME_NETWORK),
    Problem.NO_CONNECTION: ("there is no connection to {address}", _SAME_NETWORK),
    Problem.NOT_A_JOTTO_HOST: (
        "something is at {address}, but it doesn't answer as a Jotto host",
        "Check the address and port against the host's screen.",
    ),
    Problem.LINK_NOT_PRIVATE: (
        "the host at {address} couldn't prove that the link is private",
        "A proxy that inspects TLS does this, and so does someone listening in. Nothing of the "
        "game was sent. Try another network.",
    ),
    Problem.HOST_IS_NEWER: (
        f"the host speaks protocol version {{version}}, and this jotto speaks version {VERSION}",
        "You need to upgrade jotto.",
    ),
    Problem.UNUSABLE_OFFER: (
        "the host's offer can't be used: {cause}",
        "Check that you both have the latest jotto.",
    ),
    Problem.HOST_LEFT: ("the host left before seating you", "Ask them to host again."),
    Problem.DECLINED: ("{host} declined to seat you", "Ask them, and join again."),
    Problem.SEAT_TAKEN: (
        "the seat in {host}'s game is taken",
        "If it is yours, `jotto resume` gets it back. If not, ask for a new game.",
    ),
    Problem.CANT_SEARCH: (
        "can't search this network for games: {cause}",
        "Join by the address on the host's screen: jotto join ADDRESS",
    ),
    Problem.NO_GAME_NEARBY: (
        "no game was found nearby",
        "Some networks hide games. Use the host's address: jotto join ADDRESS",
    ),
    # Files.
    Problem.CANT_OPEN: (
        "can't open {path}: {cause}",
        "Check that the path names a file you can read.",
    ),
    Problem.CANT_SAVE: (
        "can't save to {path}: {cause}",
        f"Free some disk space or fix the permissions; JOTTO_HOME names another folder. {_SAFE}",
    ),
    Problem.CANT_WRITE_OUTPUT: ("can't write the output: {cause}", "Free some space."),
    Problem.CANT_WRITE_FILE: ("can't write {path}: {cause}", "Give another path."),
    Problem.FILE_EXISTS: (
        "{path} exists already, and is left as it is",
        "Give another name, or delete that file first.",
    ),
    Problem.NO_GAMES: ("there is no game in {folder}", "Name a log, or play a game first."),
    Problem.ONLY_A_ROOM_TO_RESUME: (
        "there is no unfinished game outside a room",
        "`jotto room --resume` reopens the latest room, with its games.",
    ),
    Problem.NO_UNFINISHED_GAME: ("there is no unfinished game", _SEE_HISTORY),
    Problem.NO_SUCH_UNFINISHED_GAME: ("there is no unfinished game called {game}", _SEE_HISTORY),
    Problem.OPEN_ELSEWHERE: (
        "that game is open in another jotto",
        "Go on there, or /quit it first.",
    ),
    Problem.NO_LONGER_SAVING: (
        "can't save to {path}: an earlier write failed, or the game was left",
        _SAFE,
    ),
    Problem.DAMAGED_GAME: ("the saved game is damaged: {path}", "Restore that file, if you can."),
    Problem.DAMAGED_PUZZLE: (
        "{path} is damaged: {cause}",
        "Restore that file, or remove it to start the puzzle again.",
    ),
    Problem.WRONG_KEY: ("the saved key doesn't match {log}", _NEWER_BACKUP),
    Problem.WRONG_SECRET: ("the saved secret doesn't match {log}", _NEWER_BACKUP),
    Problem.OTHER_SEAT_GONE: (
        "{name}'s side of that game is gone",
        "It can't go on. `jotto close` ends it.",
    ),
    Problem.INVALID_LOG: (
        _INVALID,
        "It may be no Jotto log, or damaged, or altered. Anyone could have done that, so nobody "
        "is blamed. Audit the other player's copy.",
    ),
    Problem.INVALID_COPY: (_INVALID, "By itself, {other} says: {verdict}. {headline}"),
    Problem.STILL_PLAYING: (
        "that game is still being played, and a review would help you with it",
        "The review comes once it is over. `jotto resume` goes on with it.",
    ),
    # A script.
    Problem.INPUT_ENDED: (_INPUT_ENDED, "`jotto resume` goes on with it."),
    Problem.INPUT_ENDED_IN_PUZZLE: (_INPUT_ENDED, "The same command goes on with it."),
    Problem.INPUT_ENDED_IN_LOBBY: (_INPUT_ENDED, "Pipe in `yes`, or use --open."),
    Problem.INPUT_ENDED_BEFORE_SECRET: (_INPUT_ENDED, "Pipe in your secret first."),
    Problem.OPPONENT_SILENT: (
        "nothing came from the opponent for {seconds:.0f} seconds",
        "The game is saved. When they are back, `jotto resume` goes on with it. If they won't "
        "be, `jotto close` ends it.",
    ),
    Problem.UNEXPECTED: (
        "unexpected {error}: {cause}",
        "A game under way is saved, for `jotto resume`. JOTTO_DEBUG=1 shows more.",
    ),
}
