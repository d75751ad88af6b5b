"""Finds the manual's examples. The blocks of one language on one page form one program.

    python tests/docs/manual.py NAMESPACE FOLDER

writes the C# examples that use a namespace into a folder, and prints their paths.
"""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PAGES = [*sorted(ROOT.glob("*.md")), *sorted(ROOT.glob("docs/*.md"))]


def examples(language):
    """By page, with all else blanked out so that an error has the page's own line number."""
    found = {}
    for page in PAGES:
        lines, inside = [], False
        for line in page.read_text(encoding="utf-8").splitlines():
            if line.startswith("```"):
                inside = line == f"```{language}"
            lines.append(line if inside and not line.startswith("```") else "")
        if any(lines):
            found[page.relative_to(ROOT).as_posix()] = "\n".join(lines) + "\n"
    return found


def as_program(language):
    """All the C or C++ examples in one file, each page in a block of its own."""
    includes, blocks = [], []
    for page, text in examples(language).items():
        includes += re.findall(r"^#include.*", text, re.MULTILINE)
        blocks += ["{", f'#line 1 "{page}"', re.sub(r"^#include.*", "", text, flags=re.MULTILINE), "}"]
    return "\n".join([*includes, "int main(void) {", *blocks, "}", ""])


if __name__ == "__main__":
    namespace, folder = sys.argv[1:]
    for page, text in examples("csharp").items():
        if ("UnityEngine" if "MonoBehaviour" in text else "Sabot.Engine") == namespace:
            path = Path(folder, Path(page).stem + ".cs")
            path.write_text(text, encoding="utf-8")
            print(path)
