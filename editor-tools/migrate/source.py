"""A text file and the edits planned for it. Every byte outside an edit is kept."""

import bisect
import json
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

import webencodings

import sabot

LINE_END = re.compile(r"\r\n|\r|\n")
# Bytes of a legacy code page pass through as lone surrogates.
_KEEP_BYTES = "surrogateescape"


def file_error(path: Path, line: int | None, problem: str) -> sabot.FileError:
    error = sabot.FileError(f"{path}:{line}: {problem}" if line else f"{path}: {problem}")
    error.file, error.line = path, line
    return error


def read_bytes(path: Path, limit: int = -1) -> bytes:
    try:
        with path.open("rb") as stream:
            return stream.read(limit)
    except OSError as error:
        raise file_error(path, None, f"cannot be read: {error.strerror}") from error


@dataclass(frozen=True, order=True)
class Edit:
    start: int
    end: int
    text: str


@dataclass(frozen=True, order=True)
class Leftover:
    """Something that still depends on PhysX, or that a person must look at."""

    path: Path
    reason: str
    line: int | None = None
    line_once_written: int | None = None


def apply(text: str, edits: list[Edit], offset: int = 0) -> str:
    """`text` starts at `offset` in the file, and `edits` are in order."""
    parts = []
    done = 0
    for edit in edits:
        parts += [text[done : edit.start - offset], edit.text]
        done = edit.end - offset
    return "".join([*parts, text[done:]])


class Source:
    def __init__(self, path: Path, is_new: bool = False) -> None:
        self.path, self.is_new = path, is_new
        self.original = b"" if is_new else read_bytes(path)
        try:
            self.text, self.encoding = webencodings.decode(self.original, "utf-8", _KEEP_BYTES)
            self.byte_order_mark = self.original.removesuffix(self._encoded(self.text))
        except UnicodeError as error:
            raise file_error(path, None, "the file holds half a UTF-16 character; save it again") from error
        self._edits: set[Edit] = set()
        self._notes: set[tuple[int, str]] = set()

    def refuse_unless_text(self) -> None:
        if self.text.startswith("version https://git-lfs."):
            raise file_error(self.path, None, "this is a Git LFS pointer, not the file; run `git lfs pull`")
        if (zero := self.text.find("\0")) >= 0:
            raise self.error(zero, "the file holds zero bytes; restore it, or save it as UTF-8")
        if "<<<<<<<" in self.text and (marker := re.search(r"(?<![^\r\n])<{7}(?!<)", self.text)):
            raise self.error(marker.start(), "the file holds a merge-conflict marker; finish the merge first")

    def error(self, offset: int, problem: str) -> sabot.FileError:
        return file_error(self.path, self.line_at(offset), problem)

    def replace(self, start: int, end: int, text: str) -> None:
        """Each "\\n" in `text` becomes the line end that the file uses at that place."""
        if "\n" in text:
            nearest = LINE_END.search(self.text, start) or LINE_END.search(self.text)
            text = text.replace("\n", nearest[0] if nearest else "\n")
        if text != self.text[start:end]:
            self._edits.add(Edit(start, end, text))

    def insert(self, offset: int, text: str) -> None:
        self.replace(offset, offset, text)

    def note(self, offset: int, reason: str) -> None:
        self._notes.add((offset, reason))

    def is_marked(self) -> bool:
        return bool(self._edits or self._notes)

    def edits(self) -> list[Edit]:
        return sorted(self._edits)

    def edited_text(self) -> str:
        return apply(self.text, self.edits())

    def edited_bytes(self) -> bytes:
        return self.byte_order_mark + self._encoded(self.edited_text())

    def _encoded(self, text: str) -> bytes:
        return webencodings.encode(text, self.encoding, _KEEP_BYTES)

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in LINE_END.finditer(self.text))]

    def line_at(self, offset: int) -> int:
        return bisect.bisect_right(self._line_starts, offset)

    def indent_at(self, offset: int) -> str:
        line = self.text[self._line_starts[self.line_at(offset) - 1] : offset]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def leftovers(self) -> set[Leftover]:
        found = set()
        edits = self.edits()[::-1]
        added_lines = 0
        for offset, reason in sorted(self._notes):
            while edits and edits[-1].end <= offset:
                edit = edits.pop()
                added_lines += len(LINE_END.findall(edit.text))
                added_lines -= len(LINE_END.findall(self.text, edit.start, edit.end))
            line = self.line_at(offset)
            found.add(Leftover(self.path, reason, line, line + added_lines))
        return found


def read_object(source: Source) -> dict[str, Any]:
    source.refuse_unless_text()
    try:
        content = json.loads(source.text)
    except json.JSONDecodeError as error:
        raise file_error(source.path, error.lineno, f"this is not valid JSON: {error.msg}") from error
    if not isinstance(content, dict):
        raise file_error(source.path, None, "expected a JSON object")
    return content
