"""The page's files, as HTTP responses."""

import gzip
from functools import lru_cache
from pathlib import Path

from websockets import Headers, Request, Response

_FOLDER = Path(__file__).with_name("page")
_TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".svg": "image/svg+xml",
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; "
    "img-src 'self'; connect-src 'self'; base-uri 'self'; form-action 'none'; "
    "frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cache-Control": "no-store",
    "Connection": "close",
}
_packed = lru_cache(maxsize=32)(gzip.compress)


def page_files(page: str, token: str) -> dict[str, bytes]:
    """By name, with the page itself under "". It is told its token, to ask for the rest with."""
    files = {path.name: path.read_bytes() for path in _FOLDER.iterdir() if path.suffix in _TYPES}
    return files | {"": files[page].replace(b"TOKEN", token.encode())}


def response(request: Request, name: str, body: bytes) -> Response:
    headers = Headers(_HEADERS | {"Content-Type": _TYPES[Path(name).suffix or ".html"]})
    if "gzip" in "".join(request.headers.get_all("Accept-Encoding")):
        body = _packed(body, 6)
        headers["Content-Encoding"] = "gzip"
    headers["Content-Length"] = str(len(body))
    return Response(200, "OK", headers, body)


def not_found() -> Response:
    return Response(404, "Not Found", Headers({"Content-Length": "0", "Connection": "close"}))
