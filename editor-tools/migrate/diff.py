"""A unified diff, made from the edits themselves: comparing two large scenes would take minutes."""

import bisect
import codecs
import re
from collections.abc import Iterator
from dataclasses import dataclass

from sabot_tools.migrate.source import Edit, Source, apply

CONTEXT = 3


@dataclass
class _Change:
    """Lines `first` up to `last`, counted from zero, and the edits within them."""

    first: int
    last: int
    edits: list[Edit]


def _lines(text: str) -> list[str]:
    """As patch and Git see them."""
    return re.findall(r"[^\n]*\n|[^\n]+", text)


def _marked(sign: str, lines: list[str]) -> list[str]:
    return [
        sign + line + ("" if line.endswith("\n") else "\n\\ No newline at end of file\n") for line in lines
    ]


def _hunks(edits: list[Edit], starts: list[int]) -> list[list[_Change]]:
    hunks: list[list[_Change]] = []
    line_count = len(starts) - 1
    for edit in edits:
        first = min(bisect.bisect_right(starts, edit.start), line_count) - 1
        last = min(bisect.bisect_right(starts, edit.end), line_count)
        if hunks and first < hunks[-1][-1].last:
            hunks[-1][-1].last = last
            hunks[-1][-1].edits.append(edit)
            continue
        if not hunks or first - hunks[-1][-1].last > 2 * CONTEXT:
            hunks.append([])
        hunks[-1].append(_Change(first, last, [edit]))
    return hunks


def unified_diff(source: Source, name: str) -> Iterator[str]:
    # The tab tells patch where a name with spaces ends.
    name += "\t" if " " in name else ""
    if source.is_new:
        added = _marked("+", _lines(source.edited_text()))
        yield from (f"--- /dev/null\n+++ b/{name}\n@@ -0,0 +1,{len(added)} @@\n", *added)
        return
    mark = "\ufeff" if source.byte_order_mark == codecs.BOM_UTF8 else ""
    lines = _lines(mark + source.text)
    starts = [-len(mark)]
    for line in lines:
        starts.append(starts[-1] + len(line))
    yield f"--- a/{name}\n+++ b/{name}\n"
    growth = 0
    for hunk in _hunks(source.edits(), starts):
        top = done = max(hunk[0].first - CONTEXT, 0)
        body = []
        for change in hunk:
            old = lines[change.first : change.last]
            new = _lines(apply("".join(old), change.edits, starts[change.first]))
            head = int(old[:1] == new[:1])
            tail = int(min(len(old), len(new)) > head and old[-1] == new[-1])
            body += _marked(" ", lines[done : change.first + head])
            body += _marked("-", old[head : len(old) - tail]) + _marked("+", new[head : len(new) - tail])
            done = change.last - tail
        body += _marked(" ", lines[done : done + CONTEXT])
        before = sum(line[0] != "+" for line in body)
        after = sum(line[0] != "-" for line in body)
        yield f"@@ -{top + 1},{before} +{top + 1 + growth},{after} @@\n"
        yield from body
        growth += after - before
