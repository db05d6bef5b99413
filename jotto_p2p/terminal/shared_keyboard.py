"""Two people at one keyboard."""

from msgspec.structs import replace

from jotto_p2p.coach.giving import WithHints
from jotto_p2p.core.control import actions
from jotto_p2p.core.control.controller import SeatController
from jotto_p2p.core.control.parts import Column
from jotto_p2p.core.control.views import GameView, Phase, SeatView, game_in
from jotto_p2p.core.peer.guest import Guest
from jotto_p2p.core.peer.host import Host
from jotto_p2p.core.peer.memory_link import MemoryLink


class SharedKeyboard(SeatController):
    """Shows the sheet of whichever seat the game is waiting for.

    With `hands_over`, a player who has just been answered keeps their sheet up until the other
    guesses or the keyboard is passed on, since that is when people make their marks.
    """

    def __init__(self, host: Host, guest: Guest, link: MemoryLink, hands_over: bool) -> None:
        self._host = WithHints(host)
        self._guest = WithHints(guest)
        super().__init__(self._host, self._guest)
        self._link = link
        self._hands_over = hands_over
        self._passed_after: Column | None = None  # The guesses of whoever last passed it on.

    def _build_view(self) -> SeatView:
        if not game_in(self._host.view):
            return self._host.view
        host = _game_of(self._host)
        shown = self._sheet_owner()
        view = _game_of(shown)
        if shown is not self._to_move():  # Both are looking, and only the next player may ask.
            gives_hints = _game_of(self._to_move()).gives_hints
            view = replace(view, phase=Phase.HANDOVER, hints=(), gives_hints=gives_hints)
        return replace(
            view,
            board=view.board.by_name(),
            if_closed=host.if_closed | _game_of(self._guest).if_closed,
            log=host.log,
            notices=host.notices,
            link_problem=host.link_problem,
            host_info=host.host_info,
        )

    def _perform(self, action: actions.Action) -> None:
        match action:
            case actions.Rematch():
                self._host.act(action)
                self._guest.act(action)
            case actions.Invite():
                self._host.act(action)
            case actions.Pass():
                self._pass_on()
            case actions.Hint():
                self._pass_on()
                self._to_move().act(action)
            case actions.Guess() | actions.Resign():
                self._to_move().act(action)
            case _:
                self._sheet_owner().act(action)
        self._link.deliver()

    def _pass_on(self) -> None:
        self._passed_after = _game_of(self._to_move()).theirs

    def _to_move(self) -> SeatController:
        """The host chooses a word first."""
        host_has_word = _game_of(self._host).mine.commitment
        return self._guest if host_has_word and self._guest.view.wants_input else self._host

    def _sheet_owner(self) -> SeatController:
        mover = self._to_move()
        view = _game_of(mover)
        just_answered = view.is_guessing and view.theirs.turns and view.theirs != self._passed_after
        if not (self._hands_over and just_answered):
            return mover
        return self._host if mover is self._guest else self._guest


def _game_of(seat: SeatController) -> GameView:
    view = seat.view
    assert isinstance(view, GameView)
    return view
