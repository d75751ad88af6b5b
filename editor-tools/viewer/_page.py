"""Builds the page that shows live worlds and replays, and that of the lab, and packs data for them."""

import base64
import html
import json
import re
import struct
import zlib
from importlib.resources import files
from typing import Any

IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";$', re.MULTILINE)
EXPORT = re.compile(r"^export ", re.MULTILINE)


def pack(message: object) -> bytes:
    """The length of some JSON, that JSON, and then the arrays that it points to. packet.js reads it."""
    arrays = bytearray()
    # The array is kept too, so that no other takes its id.
    known: dict[int, tuple[object, object]] = {}

    def refer(array: Any) -> object:
        if id(array) in known:
            return known[id(array)][0]
        kind = "f4" if array.dtype.kind == "f" else "u4"
        reference = {"$array": [kind, len(arrays), array.size]}
        arrays.extend(array.astype(f"<{kind}").tobytes())
        known[id(array)] = reference, array
        return reference

    text = json.dumps(message, default=refer, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    return struct.pack("<I", len(text)) + text + arrays


def page(title: str, replay: object = None) -> str:
    """Without a replay, the page asks the server that it came from."""
    # Names reach the page only as base64, and then only as text nodes.
    data = "" if replay is None else base64.b64encode(zlib.compress(pack(replay), 3)).decode()
    return assemble(title, "world.html", "app.js", replay=data)


def assemble(title: str, body: str, script: str, **fields: str) -> str:
    """One page with everything in it, from files in the folder `web`."""
    title = html.escape(title.encode(errors="replace").decode())
    return _read("page.html").format(
        title=title,
        style=_read("style.css"),
        body=_read(body).format(title=title, **fields),
        script=_joined(script, set()),
    )


def _read(name: str) -> str:
    return (files("sabot.viewer") / "web" / name).read_text("utf-8")


def _joined(module: str, done: set[str]) -> str:
    """A module after all that it imports, as one script. So no two may declare the same name."""
    if module in done:
        return ""
    done.add(module)
    return IMPORT.sub(lambda line: _joined(line[1], done), EXPORT.sub("", _read(module)))


def inline_frame(attribute: str, value: str) -> str:
    """For notebooks."""
    return f'<iframe {attribute}="{html.escape(value)}" style="width:100%;height:520px;border:0"></iframe>'
