"""Shows a script as the compiler sees it under several sets of symbols, which together reach every branch.

A parser cannot take all branches at once: two may open the same block, or declare the same alias.
"""

import itertools
import re
from collections.abc import Iterator
from dataclasses import dataclass

# Comments and strings are matched only so that a # inside them is passed over.
_TOKEN = re.compile(
    r"""^[ \t]*\#[ \t]*(?P<directive>\w*)(?P<rest>[^\n]*)
      | //[^\n]* | /\*.*?\*/ | (?:@\$?|\$@)"(?:[^"]|"")*" | "(?:\\.|[^"\\\n])*" | '(?:\\.|[^'\\\n])+'""",
    re.MULTILINE | re.DOTALL | re.VERBOSE,
)
_SYMBOL = re.compile(r"\b(?!true\b|false\b)\w+")
# A branch that depends on more symbols than these is tried with the first 4,096 of their combinations.
_MOST_TRIALS = 4096

Symbols = dict[str, bool]


@dataclass(frozen=True)
class _Branch:
    start: int
    end: int
    # Each condition around the branch, and the value that it must have.
    needs: tuple[tuple[str, bool], ...]

    def is_active(self, symbols: Symbols) -> bool:
        return all(_evaluate(condition, symbols) == value for condition, value in self.needs)


def _evaluate(condition: str, symbols: Symbols) -> bool:
    tokens = re.findall(r"\w+|[=!]=|&&|\|\||[!()]", condition)[::-1]
    levels = (("||",), ("&&",), ("==", "!="))

    def operand() -> bool:
        token = tokens.pop() if tokens else ""
        if token == "!":
            return not operand()
        if token != "(":
            return symbols.get(token, token == "true")
        value = expression(0)
        del tokens[-1:]
        return value

    def expression(level: int) -> bool:
        if level == len(levels):
            return operand()
        left = expression(level + 1)
        while tokens and tokens[-1] in levels[level]:
            operator, right = tokens.pop(), expression(level + 1)
            left = {"||": left or right, "&&": left and right, "==": left == right, "!=": left != right}[
                operator
            ]
        return left

    return expression(0)


def _branches(directives: list[re.Match[str]], end: int) -> list[_Branch]:
    branches = []
    # For each open #if, the conditions of its branches so far.
    groups: list[list[str]] = []
    for directive, following in itertools.zip_longest(directives, directives[1:]):
        kind, condition = directive["directive"], directive["rest"].partition("//")[0]
        if kind == "if":
            groups.append([condition])
        elif kind in ("elif", "else") and groups:
            groups[-1].append(condition if kind == "elif" else "true")
        elif kind == "endif" and groups:
            groups.pop()
        needs = tuple((test, index == len(group) - 1) for group in groups for index, test in enumerate(group))
        if needs:
            branches.append(_Branch(directive.end(), following.start() if following else end, needs))
    return branches


def _activate(branch: _Branch, symbols: Symbols) -> Symbols | None:
    """`symbols` with what else the branch needs, if it can be had."""
    free = sorted(
        {name for condition, _ in branch.needs for name in _SYMBOL.findall(condition)} - set(symbols)
    )
    for values in itertools.islice(itertools.product((False, True), repeat=len(free)), _MOST_TRIALS):
        trial = symbols | dict(zip(free, values, strict=True))
        if branch.is_active(trial):
            return trial
    return None


def _blank(text: str, spans: list[tuple[int, int]]) -> str:
    parts = []
    done = 0
    for start, end in sorted(spans):
        parts += [text[done:start], " " * (end - start)]
        done = end
    return "".join([*parts, text[done:]])


def views(text: str) -> Iterator[str]:
    """Each is as long as `text`, with spaces for the directives and the inactive branches."""
    directives = (
        [token for token in _TOKEN.finditer(text) if token["rest"] is not None] if "#" in text else []
    )
    branches = _branches(directives, len(text))
    waiting = [branch for branch in branches if _activate(branch, {}) is not None]
    while True:
        symbols: Symbols = {}
        for branch in waiting:
            symbols = _activate(branch, symbols) or symbols
        inactive = [(branch.start, branch.end) for branch in branches if not branch.is_active(symbols)]
        yield _blank(text, [directive.span() for directive in directives] + inactive)
        waiting = [branch for branch in waiting if not branch.is_active(symbols)]
        if not waiting:
            return
