"""What each meaning looks like, in 256 colours and in 16.

Text keeps the terminal's own colours, and accents are mid-tones that show on dark and light alike.
"""

import os
from typing import NamedTuple

from prompt_toolkit.output import ColorDepth, Output
from prompt_toolkit.styles import Attrs, Style, StyleTransformation

_QR_BLACK = "000001"  # Nothing else has these two exact colours.
_QR_WHITE = "fffffe"
_SIXTEEN_COLOURS = "linux", "ansi", "cygwin", "-color", "16color"  # How such a TERM ends.


class WithoutColour(StyleTransformation):
    """Under NO_COLOR only a QR code keeps its colours, since it may not scan if inverted."""

    def transform_attrs(self, attrs: Attrs) -> Attrs:
        if attrs.color in (_QR_BLACK, _QR_WHITE):
            return attrs
        return attrs._replace(color="", bgcolor="")


class _Solid(NamedTuple):
    colour: str
    face: str


def _reversed(colour: str) -> _Solid:
    """Reversed rather than given a background, so that it stays solid under NO_COLOR."""
    return _Solid(colour, f"fg:{colour} bg:#ffffff reverse bold")


def _on(colour: str, text: str = "ansiwhite") -> _Solid:
    """A console shows bold and underlined text in other colours, so this is neither."""
    return _Solid(colour, f"fg:{text} bg:{colour}")


class _Palette(NamedTuple):
    quiet: str
    grey: str
    blue: str
    leaf: str
    amber: str
    green: _Solid
    navy: _Solid
    red: _Solid
    slate: _Solid
    gold: _Solid
    brown: _Solid
    small: dict[str, str]  # What sets apart the tiles that have no room for an outline.


_IN_256 = _Palette(
    quiet="#808080",
    grey="#808080",
    blue="#0087d7",
    leaf="#00af5f",
    amber="#d75f00",
    green=_reversed("#00875f"),
    navy=_reversed("#005faf"),
    red=_reversed("#d70000"),
    slate=_reversed("#5f5f87"),
    gold=_reversed("#af8700"),
    brown=_reversed("#af5f00"),
    small={
        "small-plain": "fg:#ffffff bg:#585858",
        "small-typed": "fg:#ffffff bg:#005faf",
        "small-empty": "underline",
        "small-circled": "fg:#5fd787 bg:#000000 underline",
        "small-contradicted": "underline",
        "touching-plain": "fg:default bg:default bold underline",
        "touching-theirs": "fg:#8767d7 bg:default noreverse underline",
    },
)
_IN_16 = _Palette(
    quiet="",  # Not "default", which Windows' classic console draws in black.
    grey="ansibrightblack",
    blue="ansibrightblue",
    leaf="ansigreen",
    amber="ansibrightred",
    green=_on("ansigreen", "ansiblack"),
    navy=_on("ansiblue"),
    red=_on("ansired"),
    slate=_on("ansimagenta"),
    gold=_on("ansiyellow", "ansiblack"),
    brown=_on("ansimagenta"),
    small={"small-typed": "fg:ansiwhite bg:ansiblue", "small-empty": "bg:ansigray"},
)


def _style(colours: _Palette) -> Style:
    grey = colours.grey
    tiles = {  # For each style of a letter: its face, and the edge that a large tile has.
        "plain": ("bold", grey),
        "used": ("bold", grey),
        "unused": ("", grey),
        "typed": (f"{colours.blue} bold", f"{colours.blue} bold"),
        "empty": (colours.blue, grey),
        "circled": (colours.green.face, colours.green.colour),
        "crossed": (f"{grey} strike", ""),
        "surely-in": (f"{colours.leaf} bold", colours.leaf),
        "surely-out": (grey, grey),
        "contradicted": (colours.red.face, colours.red.colour),
        "theirs": (colours.slate.face, colours.slate.colour),
        "found": (colours.gold.face, colours.gold.colour),
        "blue": (colours.navy.face, colours.navy.colour),
    }
    lit = f"fg:#ffffff bg:{colours.navy.colour}"
    return Style.from_dict(
        {
            "quiet": colours.quiet,
            "heading": "bold",
            "accent": f"{colours.blue} bold",
            "good": f"{colours.leaf} bold",
            "warning": f"{colours.amber} bold",
            "chosen": colours.navy.face,
            "urgent": colours.brown.face,
            "triumph": colours.green.face,
            "wrong": colours.red.face,
            "qr-on-white": f"fg:#{_QR_BLACK} bg:#{_QR_WHITE}",
            "qr-on-black": f"fg:#{_QR_WHITE} bg:#{_QR_BLACK}",
            "frame.border": grey,
            "completion-menu": "fg:#ffffff bg:#444444",
            "completion-menu.completion.current": f"noreverse {colours.navy.face}",
            **{f"face-{name}": face for name, (face, _) in tiles.items()},
            **{f"edge-{name}": edge for name, (_, edge) in tiles.items()},
            **colours.small,
            **{f"lit-{name}": lit for name in ("plain", "crossed", "surely-out")},
        }
    )


STYLE = _style(_IN_256)


def colours_for(output: Output) -> tuple[Style, ColorDepth]:
    """The style for this terminal, and how many colours to draw it in."""
    depth = output.get_default_color_depth()
    if os.environ.get("NO_COLOR"):
        return STYLE, ColorDepth.DEPTH_8_BIT
    if depth is ColorDepth.DEPTH_4_BIT or os.environ.get("TERM", "").endswith(_SIXTEEN_COLOURS):
        return _style(_IN_16), ColorDepth.DEPTH_4_BIT
    return STYLE, depth
