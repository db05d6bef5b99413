"""What a browser sees before there is a game to show."""

from msgspec import Struct

from jotto_p2p.core.control.actions import ActionKind
from jotto_p2p.web import shapes
from jotto_p2p.web.actions import GiveName, Leave

DEFAULT_NAME = "Guest"
ABOUT_JOTTO = (
    "Jotto is a word game: you each hide a word, and race to find the other's by guessing."
)


class EntranceView(Struct, frozen=True, kw_only=True):
    host: str
    seat_is_free: bool
    watching: bool = False  # The page is a watcher's.
    asking_as: str = ""  # The name under which this browser has asked to be let in.
    attempts: int = 0  # How often it has asked, or stopped asking.
    problem: str | None = None
    browser_seated: bool = False  # Whoever has the seat is in a browser too.
    watch_token: str = ""  # For someone who came too late to play.

    @property
    def allowed(self) -> set[ActionKind]:
        if self.asking_as:
            return {Leave}
        return {GiveName} if self.seat_is_free and not self.watching else set()


def entrance_state(view: EntranceView) -> shapes.Entrance:
    heading, about, lines = _what_it_says(view)
    return shapes.Entrance(
        heading=heading,
        about=about,
        lines=lines,
        problem=view.problem or "",
        code="",
        default_name=DEFAULT_NAME,
        way_back="Change my name",
        watch_link=f"/{view.watch_token}" if view.watch_token else "",
        names=[name for name in (view.host, view.asking_as) if name],
        keeps_awake=bool(view.asking_as) or view.watching,
    )


def _what_it_says(view: EntranceView) -> tuple[str, str, list[str]]:
    """A heading, what stands under it, and some small print."""
    host = view.host
    if view.watching:
        return f"Waiting for {host}'s game to begin", "", []
    if view.asking_as:
        return f"Waiting for {host} to let you in", "", [f"You asked as {view.asking_as}."]
    if view.seat_is_free:
        trust = (
            f"Your word stays on your phone until the game ends. But this page comes from {host}'s "
            f"computer, and isn't private on the way. So play only if you trust {host} and this "
            "Wi-Fi."
        )
        return f"{host} invites you to play Jotto", ABOUT_JOTTO, [trust]
    lines = ["You can watch. If the seat comes free, this page will offer it to you."]
    if view.browser_seated:
        lines.append("If the seat is yours, go back to the browser in which you began.")
    return f"{host} is playing someone", "", lines
