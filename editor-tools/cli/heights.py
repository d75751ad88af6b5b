"""Reads a grid of heights from a NumPy file, or from rows of numbers as text."""

import csv
import math
import re
import tokenize
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import webencodings
from numpy.typing import NDArray

import sabot

Heights = NDArray[np.float64]

# As numpy.savetxt writes them. A spreadsheet's #N/A is none.
COMMENT = re.compile(r"#(?<!\S#)(\s.*|$)")
# A comma in a number that cannot be grouping its thousands.
DECIMAL_COMMA = re.compile(r"\b(0|\d{4,}),\d|\d,(?!\d{3}\b)\d")
AMBIGUOUS_COMMA = re.compile(r"([-+]?[1-9]\d{0,2}),(\d{3})")


def read_heights(path: Path) -> NDArray[np.float32]:
    try:
        if path.suffix.lower() == ".npy":
            return _checked(_array(path))
        text, _ = webencodings.decode(path.read_bytes(), "utf-8")
        return _checked(_grid(text))
    except (OSError, ValueError, csv.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise sabot.FileError(f"{path}: cannot be read as heights: {cause}") from None


def _array(path: Path) -> NDArray[Any]:
    with path.open("rb") as file:
        if file.read(len(np.lib.format.MAGIC_PREFIX)) != np.lib.format.MAGIC_PREFIX:
            raise ValueError("it is not in the .npy format; write it with numpy.save, or name text .csv")
    try:
        # Mapped, so that a size that the header only claims takes no memory.
        return np.asarray(np.load(path, mmap_mode="r"))
    except (ValueError, OverflowError, SyntaxError, TypeError, tokenize.TokenError):
        raise ValueError("it is truncated or damaged, or holds Python objects") from None


def _checked(grid: NDArray[Any]) -> NDArray[np.float32]:
    if grid.dtype.kind not in "biuf":
        raise ValueError(f"it holds values of type {grid.dtype}, not real numbers")
    if grid.ndim != 2:
        raise ValueError(f"it holds an array of shape {grid.shape}, not rows and columns")
    with np.errstate(over="ignore"):
        heights = grid.astype(np.float32)
    is_finite = np.isfinite(heights)
    if not is_finite.all():
        row, column = np.unravel_index(is_finite.argmin(), grid.shape)
        value = grid[row, column]
        raise ValueError(
            f"row {row + 1}, column {column + 1} holds {value}, which is not a finite 32-bit number"
        )
    return sabot.HeightField(heights).heights


def _grid(text: str) -> Heights:
    rows = {number: _numbers(number, cells) for number, cells in _rows(text)}
    filled = [number for number, row in rows.items() if len(row)]
    if not filled:
        raise ValueError("it holds no numbers")
    # A spreadsheet may leave empty rows above and below its table.
    rows = {number: row for number, row in rows.items() if filled[0] <= number <= filled[-1]}
    width = max(map(len, rows.values()))
    for number, row in rows.items():
        if len(row) < width:
            raise ValueError(
                f"row {number}, column {len(row) + 1} is empty, and other rows have {width} columns"
            )
    return np.stack(list(rows.values()))


def _rows(text: str) -> Iterator[tuple[int, list[str]]]:
    """The number and the cells of each line that is not blank, without the empty cells at its end."""
    text = "\n".join(COMMENT.sub("", line).strip(" ") for line in text.splitlines())
    separator = next((each for each in (";", ",\t", "\t", ",") if each in text), " ")[0]
    if separator != "," and "." not in text and DECIMAL_COMMA.search(text):
        text = text.replace(",", ".")
    table = csv.reader(text.split("\n"), delimiter=separator, skipinitialspace=True)
    for cells in filter(None, table):
        while cells and not cells[-1].strip():
            cells.pop()
        yield table.line_num, cells


def _numbers(row: int, cells: list[str]) -> Heights:
    numbers = np.fromiter(map(_number_or_nan, cells), np.float64, len(cells))
    for column in np.flatnonzero(~np.isfinite(numbers)):
        raise ValueError(f"row {row}, column {column + 1} {_problem(cells[column].strip())}")
    return numbers


def _problem(cell: str) -> str:
    if match := AMBIGUOUS_COMMA.fullmatch(cell):
        whole, rest = match.groups()
        return f"holds {cell!r}, whose comma is ambiguous; write {whole}.{rest} or {whole}{rest}"
    return f"holds {cell[:40]!r}, not a plain number such as 1234.5" if cell else "is empty"


def _number_or_nan(cell: str) -> float:
    try:
        # Python would skip an underscore between digits.
        return math.nan if "_" in cell else float(cell)
    except ValueError:
        return math.nan
