"""The page's files, and the HTTP responses that carry anything to it."""

import base64
import gzip
import hashlib
import html
from pathlib import Path

from aiohttp import web
from msgspec import json

from jotto_p2p.web import shapes

_FOLDER = Path(__file__).with_name("page")
# They go as one file, in this order, which saves a phone requests.
_STYLE_SHEETS = "frame", "tiles", "sheet", "playing", "panels", "review", "room", "wall"
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
}
_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
    "base-uri 'self'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Server": "jotto",
}


class Files:
    """The files are read and compressed once."""

    def __init__(self, terms: shapes.Terms) -> None:
        assets = (path for path in _FOLDER.iterdir() if path.suffix in (".js", ".svg"))
        self._plain = {path.name: path.read_bytes() for path in assets}
        self._plain["styles.css"] = _styles(*_STYLE_SHEETS)
        self._plain["terms.json"] = json.encode(terms)
        self._packed = {name: gzip.compress(data, 6) for name, data in self._plain.items()}
        self._page = (_FOLDER / "page.html").read_text("utf-8")
        # A wrong link leads to no style sheet, so its page carries its own.
        style = _styles("frame", "tiles")
        digest = base64.b64encode(hashlib.sha256(style).digest()).decode()
        self._missing_policy = f"default-src 'none'; style-src 'sha256-{digest}'"
        heading, advice = map(
            html.escape,
            (
                "This link doesn't lead to a game",
                "It may be mistyped, or from an earlier game. Ask whoever is hosting for the new "
                "link.",
            ),
        )
        missing = (_FOLDER / "missing.html").read_text("utf-8")
        filled = missing.format(heading=heading, advice=advice).encode()
        self._missing = filled.replace(b"<style></style>", b"<style>%s</style>" % style)

    def page(self, token: str, script: str) -> web.Response:
        too_old = html.escape(
            "This browser can't play Jotto. It needs JavaScript, in Safari 15.4, Chrome 100 or "
            "anything as new."
        )
        return reply(
            self._page.format(token=token, script=script, too_old=too_old).encode(), ".html"
        )

    def file(self, name: str, request: web.BaseRequest) -> web.Response:
        if name not in self._plain:
            return self.not_found()
        if "gzip" not in request.headers.get("Accept-Encoding", ""):
            return reply(self._plain[name], Path(name).suffix)
        response = reply(self._packed[name], Path(name).suffix)
        response.headers["Content-Encoding"] = "gzip"
        return response

    def not_found(self) -> web.Response:
        """The same for every wrong address, so that it gives nothing away."""
        return reply(self._missing, ".html", 404, self._missing_policy)


def _styles(*names: str) -> bytes:
    return b"".join((_FOLDER / f"{name}.css").read_bytes() for name in names)


def reply(
    body: bytes, suffix: str = ".json", status: int = 200, policy: str = _POLICY
) -> web.Response:
    headers = _HEADERS | {"Content-Type": _TYPES[suffix], "Content-Security-Policy": policy}
    return web.Response(body=body, status=status, headers=headers)
