"""From each view that an invited browser can have to the state that its page is told."""

from msgspec.structs import replace

from jotto_p2p.core.control import actions
from jotto_p2p.core.control.views import GameView
from jotto_p2p.display.review import Review
from jotto_p2p.web import shapes
from jotto_p2p.web.entrance import EntranceView, entrance_state
from jotto_p2p.web.game_state import game_state, with_chat
from jotto_p2p.web.moments import moments


def state_of(view: EntranceView | GameView, review: Review | None) -> shapes.Screen:
    if isinstance(view, EntranceView):
        return replace(entrance_state(view), allowed=moments(view))
    owed = []
    if actions.Open in view.allowed and view.mine.commitment:
        owed.append(shapes.Sealed(view.id, view.seat, view.mine.commitment))
    state = with_chat(game_state(view, review, view.allowed), view)
    return replace(state, owed=owed, allowed=moments(view))
