"""The cards shown before the first guess: waiting for an opponent, and choosing a word."""

from jotto_p2p.log.keys import fingerprint
from jotto_p2p.net.addresses import Address
from jotto_p2p.peer.game import Game
from jotto_p2p.ui import narration, wording
from jotto_p2p.ui.screen.canvas import Row, centred_card, tiles, wrapped
from jotto_p2p.ui.screen.view import View


def draw_lobby(view: View, width: int, height: int) -> list[Row]:
    peer, (addresses, notices) = view.peer, view.welcome
    lines: list[tuple[str, str]] = []
    if peer.knocking:
        changed = peer.home.recognise(peer.knocking) == "changed"
        lines += [(f"{peer.knocking.name} wants to play.", "heading"), ("", "")]
        lines += [(narration.instruction(peer), "warning" if changed else "")]
    elif addresses:
        lines += [("Your opponent types:", ""), ("", "")]
        lines += [(f"  jotto join {addresses[0].to_type}  ", "chosen"), ("", "")]
        if peer.setup.announce:
            lines.append(("or runs jotto, and picks you from the games nearby.", ""))
        if others := [address.to_type for address in addresses[1:]]:
            lines.append((f"Other addresses of this machine: {', '.join(others)}", "quiet"))
        lines += [(notice, "warning") for notice in notices]
    elif not peer.setup.opponent_level:
        lines.append((f"Joining the game at {Address(peer.setup.address, peer.setup.port)}", ""))
    return _poster(view, lines, width, height)


def draw_choosing(view: View, game: Game, width: int, height: int) -> list[Row]:
    peer = view.peer
    lines = [(f"You against {game.opponent.name}", "heading")]
    if peer.setup.opponent_level:  # There was no wait in the lobby in which to read these.
        lines += [(notice, "warning") for notice in view.welcome.notices]
    else:
        style = "warning" if peer.acquaintance == "changed" else "quiet"
        lines.append((narration.introduction(game.opponent, peer.acquaintance), style))
    lines += [
        ("", ""),
        ("Hide a word, then race to find theirs. Each guess is told", ""),
        ("how many letters it shares with the word, in any order.", ""),
        ("", ""),
        *((line, "accent") for line in wording.rules_in_full(game.rules, game.referee.words)),
        *((f"{name}: {said}", "") for name, said in list(view.chat)[-2:]),
    ]
    return _poster(view, lines, width, height)


def _poster(view: View, lines: list[tuple[str, str]], width: int, height: int) -> list[Row]:
    inner, me = width - 4, view.peer.me
    rows = [row for line, style in lines for row in wrapped(line, inner, style)]
    if len(rows) + 6 <= height:
        rows[:0] = [tiles("jotto", "logo"), [], []]
    elif len(rows) + 2 > height:
        rows = [row for row in rows if row[0][1]]
    footnote = (
        ""
        if view.peer.setup.opponent_level
        else f"You are {me.name}, key {fingerprint(me.key.public)}"
    )
    return centred_card(rows, width, height, footnote)
