"""Running a room at whichever kind of terminal there is."""

from jotto_p2p.room.orders import RoomController
from jotto_p2p.room.terminal.plain import PlainRoom
from jotto_p2p.room.terminal.screen import RoomPage
from jotto_p2p.terminal.interface import Terminal
from jotto_p2p.terminal.plain.terminal import PlainTerminal
from jotto_p2p.terminal.screen.terminal import FullScreen


async def run_at(terminal: Terminal, controller: RoomController) -> None:
    """Return when whoever runs the room leaves."""
    if isinstance(terminal, PlainTerminal):
        await PlainRoom(controller, terminal.keyboard).run()
    elif isinstance(terminal, FullScreen):
        page = RoomPage(controller, terminal.screen)
        await terminal.stay_on(page, page.follow_views())
