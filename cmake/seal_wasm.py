"""Makes every symbol of a WebAssembly object local, but for the C interface. LLVM's tools cannot.

python seal_wasm.py INPUT OUTPUT

The format: https://github.com/WebAssembly/tool-conventions/blob/main/Linking.md
"""

import io
import sys
from collections.abc import Iterator
from pathlib import Path

HEADER_SIZE = 8
CUSTOM_SECTION = 0
COMDATS, SYMBOL_TABLE = 7, 8
DATA_SYMBOL, SECTION_SYMBOL = 1, 3
WEAK, LOCAL, HIDDEN, UNDEFINED, EXPORTED, EXPLICIT_NAME = 0x1, 0x2, 0x4, 0x10, 0x20, 0x40
# Parts of features that the object also names. The optimisers of older Emscriptens stop at these names.
NEW_FEATURES = (b"bulk-memory-opt", b"call-indirect-overlong")


class Reader(io.BytesIO):
    def number(self) -> int:
        value = shift = 0
        while True:
            (byte,) = self.read(1)
            value |= (byte & 0x7F) << shift
            shift += 7
            if byte < 0x80:
                return value

    def sized(self) -> bytes:
        return self.read(self.number())

    def records(self) -> Iterator[tuple[int, bytes]]:
        """Sections, subsections and features are each a byte and a sized payload."""
        while kind := self.read(1):
            yield kind[0], self.sized()


def number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + number(value >> 7)


def sized(payload: bytes) -> bytes:
    return number(len(payload)) + payload


def record(kind: int, payload: bytes) -> bytes:
    return bytes([kind]) + sized(payload)


def sealed_symbols(table: bytes) -> bytes:
    reader, result = Reader(table), bytearray(table)
    for _ in range(reader.number()):
        kind = reader.number()
        flags_at = reader.tell()
        flags = reader.number()
        defined = not flags & UNDEFINED
        if kind == DATA_SYMBOL:
            name = reader.sized()
            for _ in range(3 if defined else 0):  # Segment, offset and size
                reader.number()
        else:
            reader.number()  # Index
            name = reader.sized() if kind != SECTION_SYMBOL and (defined or flags & EXPLICIT_NAME) else b""
        if defined and (flags & HIDDEN or not name.startswith(b"sabot_")):
            result[flags_at] = result[flags_at] & ~(WEAK | EXPORTED) | LOCAL
    return bytes(result)


def sealed_linking(reader: Reader) -> bytes:
    """Without its COMDATs, by which the linker would drop our inline functions in favour of the host's."""
    version = reader.number()
    return number(version) + b"".join(
        record(kind, sealed_symbols(payload) if kind == SYMBOL_TABLE else payload)
        for kind, payload in reader.records()
        if kind != COMDATS
    )


def known_features(reader: Reader) -> bytes:
    reader.number()
    features = [record(prefix, name) for prefix, name in reader.records() if name not in NEW_FEATURES]
    return number(len(features)) + b"".join(features)


def sealed_section(kind: int, payload: bytes) -> bytes:
    if kind == CUSTOM_SECTION:
        reader = Reader(payload)
        name = reader.sized()
        # A third of the file, and only the symbols' names again. Relocations refer to no later section.
        if name == b"name":
            return b""
        if rewrite := {b"linking": sealed_linking, b"target_features": known_features}.get(name):
            payload = sized(name) + rewrite(reader)
    return record(kind, payload)


def main() -> None:
    source, target = map(Path, sys.argv[1:])
    reader = Reader(source.read_bytes())
    target.write_bytes(
        reader.read(HEADER_SIZE) + b"".join(sealed_section(*each) for each in reader.records())
    )


if __name__ == "__main__":
    main()
