"""What each meaning looks like.

Text keeps the terminal's own colours, and accents are mid-tones that show on dark and light alike.
Filled tiles are reversed rather than given a background, so they stay filled under NO_COLOR.
"""

from prompt_toolkit.styles import Style

_BLUE, _GREEN, _AMBER, _RED, _GREY = "#0087d7", "#00875f", "#d75f00", "#d70000", "#808080"


def _filled(colour: str) -> str:
    return f"fg:{colour} bg:#ffffff reverse bold"


STYLE = Style.from_dict(
    {
        "logo": _filled("#005faf"),
        "frame": _GREY,
        "quiet": _GREY,
        "heading": "bold",
        "accent": f"{_BLUE} bold",
        "good": "#00af5f bold",
        "warning": f"{_AMBER} bold",
        "letter": "bold",
        "circled": _filled(_GREEN),
        "crossed": f"{_GREY} strike",
        "surely-in": "#00af5f bold underline",
        "surely-out": _GREY,
        "contradicted": _filled(_RED),
        "found": _filled(_GREEN),
        "wrong": _filled(_RED),
        "tile": _filled("#005faf"),
        "your-move": _filled("#005faf"),
        "last-chance": _filled("#af5f00"),
        "chosen": _filled("#005faf"),
    }
)
