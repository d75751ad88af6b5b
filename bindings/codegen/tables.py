"""Reads the property tables, which are the X macros of the C++ headers."""

import re
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PACKAGE = ROOT / "bindings/unity"

_ROW = re.compile(
    r"X\((?P<type>[\w:<>]+), (?P<name>\w+), (?P<default>.*?), "
    r'(?P<range>any|(?:within|between|at_least|or_infinite)\([^"]*\)), '
    r'"(?P<serialized>[^"]*)", "(?P<description>[^"]*)"\)|(?P<table>SABOT_\w+)\(X\)'
)


@dataclass(frozen=True)
class Row:
    type: str
    name: str
    default: str
    range: str
    serialized: tuple[str, ...]  # Unity's names for the field, newest first.
    description: str


class Tables:
    def __init__(self) -> None:
        headers = sorted((ROOT / "components/include/sabot").glob("*.h"))
        text = re.sub(r"\s*\\\n\s*", " ", "\n".join(path.read_text(encoding="utf-8") for path in headers))
        self._bodies = dict(re.findall(r"#define (SABOT_\w+)\(X\)(.*)", text))

    def rows(self, table: str) -> list[Row]:
        rows = []
        for row in _ROW.finditer(self._bodies[table]):
            if row["table"]:
                rows += self.rows(row["table"])
                continue
            serialized = tuple(filter(None, row["serialized"].split("|")))
            rows.append(
                Row(row["type"], row["name"], row["default"], row["range"], serialized, row["description"])
            )
        return rows
