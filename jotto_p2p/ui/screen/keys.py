"""Binding keys to actions, the same way on every screen."""

from collections.abc import Callable
from functools import partial

from prompt_toolkit import Application
from prompt_toolkit.filters import FilterOrBool
from prompt_toolkit.key_binding import KeyBindings
from prompt_toolkit.layout import Layout

from jotto_p2p.ui.screen.style import STYLE

Actions = dict[str, Callable[[], object]]

PAGE_ROWS = 8
_ESCAPE_SECONDS = 0.05


def application(layout: Layout, actions: Actions, mouse: FilterOrBool) -> Application[None]:
    """A full-screen application in which each key, by prompt_toolkit's name, runs its action."""

    def run(action: Callable[[], object], _: object) -> None:
        action()

    bindings = KeyBindings()
    for key, action in actions.items():
        bindings.add(key, eager=True)(partial(run, action))
    app: Application[None] = Application(
        layout, STYLE, False, key_bindings=bindings, full_screen=True, mouse_support=mouse
    )
    app.ttimeoutlen = _ESCAPE_SECONDS
    return app


def scrolling(scroll: Callable[[int], None]) -> Actions:
    return {"pageup": partial(scroll, -PAGE_ROWS), "pagedown": partial(scroll, PAGE_ROWS)}
