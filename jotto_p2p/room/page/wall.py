"""The projector's page."""

from jotto_p2p.coach.closeness import closeness
from jotto_p2p.core.jobs import Signal
from jotto_p2p.display.review import Review
from jotto_p2p.room.page.lobby_state import wall_state
from jotto_p2p.room.page.views import WallView
from jotto_p2p.room.room import Room
from jotto_p2p.web import shapes


class Wall:
    """What every projector's page shows."""

    def __init__(self, room: Room) -> None:
        self.changed = Signal()
        self._room = room
        self.view = self._build_view()

    def state(self, review: Review | None) -> shapes.Screen:
        return wall_state(self.view)

    def follow_tick(self) -> None:
        if (view := self._build_view()) != self.view:
            self.view = view
            self.changed.notify()

    def _build_view(self) -> WallView:
        room = self._room
        meters = {
            table.id: [closeness(room.terms, view.mine.answers) for view in table.views.values()]
            for table in room.tables_in_play()
        }
        link = room.link_to(room.record.to_play)
        return WallView(link=link, overview=room.overview, meters=meters)
