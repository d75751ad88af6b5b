"""Writes the generated parts of the Unity package: properties, query overloads and .meta files.

python bindings/codegen/renew.py [--check]
"""

import argparse
import sys
from pathlib import Path

from tables import PACKAGE
from unity_components import component_files
from unity_metas import meta_files
from unity_queries import physics_file


def main() -> None:
    parser = argparse.ArgumentParser(description="Write the generated parts of the Unity package.")
    parser.add_argument(
        "--check", action="store_true", help="fail if a file is out of date, and write nothing"
    )
    check = parser.parse_args().check

    def write(path: Path, text: str) -> None:
        if not check:
            path.write_text(text, encoding="utf-8", newline="\n")
        elif not path.exists() or path.read_text(encoding="utf-8") != text:
            sys.exit(f"{path.name} is out of date. Run: python {Path(__file__)}")

    for name, text in [*component_files(), ("Queries.g.cs", physics_file())]:
        write(PACKAGE / "Runtime/Generated" / name, text)
    for path, text in meta_files(PACKAGE):
        write(path, text)


if __name__ == "__main__":
    main()
