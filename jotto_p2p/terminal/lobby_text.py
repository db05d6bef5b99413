"""Finding each other and starting a game: addresses, links, keys and introductions."""

from jotto_p2p.core.control.parts import HostInfo, Person
from jotto_p2p.core.control.views import GameView, LobbyView

OPPONENT_TYPES = "Your opponent types:"
NO_NETWORK = "This machine has no network."
GET_A_NETWORK = "Join a Wi-Fi network or plug in a cable, and the address will show here."
ENLARGE_FOR_CODE = "Enlarge the window to see the QR code."

_KEY_STATUS = {
    "browser": "{name} is in a browser.",
    "new": "You haven't played {name} before.",
    "known": "You have met {name} before.",
    "yourself": "{name} has your own key.",
    "changed": (
        "WARNING: you know {name} by another key than {key}. They may be on a new machine, or "
        "this may be someone else. Ask them to read you the key that their /help shows."
    ),
}


def join_command(address: str) -> str:
    return f"jotto join {address}"


def hosting_on(port: int) -> str:
    return f"Hosting on port {port}. {OPPONENT_TYPES}"


def other_addresses(info: HostInfo) -> str:
    return f"Other addresses of this machine: {', '.join(info.addresses[1:])}"


def whereabouts(info: HostInfo) -> str:
    """Where the host is, for a guest who has to be told."""
    return f"You are at {info.addresses[0]}." if info.addresses else NO_NETWORK


def links(view: LobbyView | GameView) -> list[tuple[str, str]]:
    """The links that are of use now, each after what it is for. The first gets the QR code."""
    info = view.host_info
    if not info or not info.play_link:
        return []
    to_play = "To play in a browser", info.play_link
    to_watch = "To watch", info.watch_link
    if isinstance(view, LobbyView) or view.seat_is_free:
        return [to_play]
    if info.browser_seated and view.opponent_is_away:
        return [to_play, to_watch]
    return [to_watch]


def acquaintance(person: Person) -> str:
    """A key is shown only where there is cause to compare it."""
    if person.key_status == "known" and person.known_as != person.name:
        return f"{person.name} has played you before, as {person.known_as}."
    return _KEY_STATUS[person.key_status].format(name=person.name, key=person.fingerprint)


def keys(view: LobbyView | GameView) -> list[str]:
    """The fingerprints, for two players who want to be sure of each other."""
    other = view.opponent if isinstance(view, GameView) else view.request
    lines = [f"Your key, which signs your moves, is {view.me.fingerprint}."]
    if other and other.key_status != "browser":
        lines.append(f"{other.name}'s key is {other.fingerprint}.")
    return lines
