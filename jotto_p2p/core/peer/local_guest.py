"""A guest in the host's own process: the computer, a person at the same keyboard, or a browser.

It is a peer like any other, with a key and a data folder of its own.
"""

from msgspec.structs import replace

from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.storage.home import Home
from jotto_p2p.core.storage.private import Setup
from jotto_p2p.core.storage.saved import reopen, resumable


def local_guest(host: Host, home: Home, name: str, setup: Setup) -> Guest:
    """Make a guest for this host. If its folder has its side of the game, it resumes that."""
    home.prepare()
    game = host.game.referee.id if host.game else None
    saved = reopen(home, game) if game and resumable(home, game) else None
    setup = replace(setup, coached=host.series.setup.coached)
    guest = Guest(home, name, setup, saved, host.timeouts)
    guest.local_peers.append(host)
    host.local_peers.append(guest)
    return guest
