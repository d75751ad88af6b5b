"""Serves one page, and answers the requests with which that page asks for frames."""

import contextlib
import json
import secrets
import socket
import sys
import threading
import traceback
import webbrowser
from abc import ABC, abstractmethod
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from socketserver import TCPServer
from typing import Any, Self

from sabot._errors import InvalidOperationError, InvalidValueError
from sabot.viewer import _page

LONGEST_REQUEST = 4096


class Host(ABC):
    """Something on show at `url`, until `close` or the end of a `with` block."""

    def __init__(self, host: str, port: int) -> None:
        if not 0 <= port <= 65535:
            raise InvalidValueError(f"the viewer's port must be from 0 to 65535, not {port}")
        self.lock = threading.RLock()
        """Hold this while using what is on show from another thread."""
        self._failure: BaseException | None = None
        self._is_awaited = False
        self._finished = threading.Event()
        # Only who has been told the address can use it: neither other users nor other web sites.
        path = f"/{secrets.token_urlsafe(16)}/"
        try:
            self._server = _Server(host, port, path, self)
        except OSError as error:
            message = f"the viewer cannot listen on {host}, port {port}: {error.strerror}"
            raise InvalidOperationError(message) from None
        shown_host = socket.gethostname() if host in ("", "0.0.0.0", "::") else host
        shown_host = f"[{shown_host}]" if ":" in shown_host else shown_host
        self.url = f"http://{shown_host}:{self._server.server_address[1]}{path}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def wait(self) -> None:
        """Returns once the viewer is closed. An error in a handler meanwhile stops it, and is raised here."""
        self._is_awaited = True
        # A wait without a limit cannot be interrupted on Windows.
        while not self._finished.wait(0.2):
            pass
        if self._failure:
            raise self._failure

    def close(self) -> None:
        """Stops serving."""
        self._server.shutdown()
        self._server.server_close()
        with self.lock:
            self._finished.set()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def __repr__(self) -> str:
        return f"<{type(self).__name__} {self.url}>"

    def _repr_html_(self) -> str:
        return _page.inline_frame("src", self.url)

    @abstractmethod
    def _html(self) -> str: ...

    @abstractmethod
    def _parse(self, given: Any) -> Any:
        """From JSON to what `_advance` takes. It may raise the usual errors of a conversion."""

    @abstractmethod
    def _advance(self, request: Any) -> dict[str, Any]: ...

    def _answer(self, request: Any) -> dict[str, Any]:
        with self.lock:
            if not self._finished.is_set():
                try:
                    return self._advance(request)
                except Exception as error:
                    return {"error": self._report(error)}
            return {"error": "The viewer was closed."}

    def _report(self, error: BaseException) -> str:
        """Raises it in `wait`, or else prints it. Returns what the page should say."""
        # The first line would only show where it was caught.
        where = error.__traceback__ and error.__traceback__.tb_next
        text = "".join(traceback.format_exception(type(error), error, where))
        if self._is_awaited:
            self._failure = error
            self._finished.set()
        else:
            print(text, end="", file=sys.stderr, flush=True)
        return text


def present(shown: Host, subject: str, block: bool | None, open_browser: bool) -> None:
    """Blocks until Ctrl-C, except in a notebook."""
    in_notebook = "ipykernel" in sys.modules
    blocks = not in_notebook if block is None else block
    # A page may come before `wait` is called.
    shown._is_awaited = blocks
    ending = " (Ctrl-C ends it)" if blocks else ""
    print(f"Showing {subject} at {shown.url}{ending}", file=sys.stderr, flush=True)
    if open_browser and not in_notebook:
        threading.Thread(target=webbrowser.open, args=(shown.url,), daemon=True).start()
    if blocks:
        with shown, contextlib.suppress(KeyboardInterrupt):
            shown.wait()


class _Server(ThreadingHTTPServer):
    def __init__(self, host: str, port: int, path: str, shown: Host) -> None:
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        self.path = path
        self.shown = shown
        super().__init__((host, port), _Handler)

    def server_bind(self) -> None:
        """Without HTTPServer's look-up of the host's name, which stalls on a machine that is offline."""
        TCPServer.server_bind(self)

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: _Server
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        if self._is_for(""):
            self._send(self.server.shown._html().encode(), "text/html; charset=utf-8")

    def do_POST(self) -> None:
        if not self._is_for("advance"):
            return
        try:
            length = int(self.headers["Content-Length"])
            body = self.rfile.read(length) if 0 < length <= LONGEST_REQUEST else b""
            request = self.server.shown._parse(json.loads(body))
        except (ValueError, TypeError, KeyError, OverflowError, RecursionError):
            self.send_error(HTTPStatus.BAD_REQUEST)
        else:
            self._send(_page.pack(self.server.shown._answer(request)), "application/octet-stream")

    def log_message(self, *_: Any, **__: Any) -> None:
        """Requests come many times a second."""

    def _is_for(self, name: str) -> bool:
        # An editor's browser adds a query of its own.
        path = self.path.partition("?")[0]
        matches = secrets.compare_digest(path.encode(), (self.server.path + name).encode())
        if not matches:
            self.send_error(HTTPStatus.NOT_FOUND)
        return matches

    def _send(self, body: bytes, content_type: str) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", content_type)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "no-store")
        self.end_headers()
        self.wfile.write(body)
