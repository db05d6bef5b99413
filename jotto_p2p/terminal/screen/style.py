"""What each meaning looks like.

Text keeps the terminal's own colours, and accents are mid-tones that show on dark and light alike.
Solid tiles are reversed rather than given a background, so they stay solid under NO_COLOR.
"""

from prompt_toolkit.styles import Attrs, Style, StyleTransformation

_BLUE = "#0087d7"
_GREEN = "#00875f"
_AMBER = "#d75f00"
_RED = "#d70000"
_GREY = "#808080"
_NAVY = "#005faf"
_SLATE = "#5f5f87"
_VIOLET = "#8767d7"
_LEAF = "#00af5f"


_QR_BLACK = "000001"  # Nothing else has these two exact colours.
_QR_WHITE = "fffffe"


class WithoutColour(StyleTransformation):
    """Under NO_COLOR only a QR code keeps its colours, since it may not scan if inverted."""

    def transform_attrs(self, attrs: Attrs) -> Attrs:
        if attrs.color in (_QR_BLACK, _QR_WHITE):
            return attrs
        return attrs._replace(color="", bgcolor="")


def _solid(colour: str) -> str:
    return f"fg:{colour} bg:#ffffff reverse bold"


# For each style of a letter: its face, and the edge that a large tile has.
_TILES = {
    "plain": ("bold", _GREY),
    "used": ("bold", _GREY),
    "unused": ("", _GREY),
    "typed": (f"{_BLUE} bold", f"{_BLUE} bold"),
    "empty": (_BLUE, _GREY),
    "circled": (_solid(_GREEN), _GREEN),
    "crossed": (f"{_GREY} strike", ""),
    "surely-in": (f"{_LEAF} bold", _LEAF),
    "surely-out": (_GREY, _GREY),
    "contradicted": (_solid(_RED), _RED),
    "theirs": (_solid(_SLATE), _SLATE),
    "found": (_solid("#af8700"), "#af8700"),
    "blue": (_solid(_NAVY), _NAVY),
}

STYLE = Style.from_dict(
    {
        "quiet": _GREY,
        "heading": "bold",
        "accent": f"{_BLUE} bold",
        "good": f"{_LEAF} bold",
        "warning": f"{_AMBER} bold",
        "chosen": _solid(_NAVY),
        "urgent": _solid("#af5f00"),
        "triumph": _solid(_GREEN),
        "wrong": _solid(_RED),
        "qr-on-white": f"fg:#{_QR_BLACK} bg:#{_QR_WHITE}",
        "qr-on-black": f"fg:#{_QR_WHITE} bg:#{_QR_BLACK}",
        "frame.border": _GREY,
        "completion-menu": "fg:#ffffff bg:#444444",
        "completion-menu.completion.current": _solid(_NAVY),
        "small-plain": "fg:#ffffff bg:#585858",
        "small-typed": f"fg:#ffffff bg:{_NAVY}",
        "small-empty": "underline",
        "small-circled": "fg:#5fd787 bg:#000000 underline",
        "small-contradicted": "underline",
        **{f"face-{name}": face for name, (face, _) in _TILES.items()},
        **{f"edge-{name}": edge for name, (_, edge) in _TILES.items()},
        "touching-plain": "fg:default bg:default bold underline",
        "touching-theirs": f"fg:{_VIOLET} bg:default noreverse underline",
        **{f"lit-{name}": f"fg:#ffffff bg:{_NAVY}" for name in ("plain", "crossed", "surely-out")},
    }
)
