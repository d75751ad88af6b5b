"""The signatures of Unity's physics API and of the package, and whether one can take the other's place.

To renew unity_members.txt, give this script the UnityEngine.PhysicsModule.dll of each supported editor.
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from paths import ROOT

from sabot_tools.migrate.names import TYPES

UNITY_MEMBERS = Path(__file__).with_name("unity_members.txt")
HEADING = (
    "# The public members of the types that migration replaces, in Unity 2022.3 and 6000.0. ? is optional."
)
PACKAGE_FOLDERS = ("bindings/csharp/Sabot", "bindings/unity/Runtime", "tests/bindings/unity/stand-in")
CSHARP = ROOT / "scripts/csharp"


@dataclass(frozen=True)
class Member:
    owner: str
    name: str
    # Whether it is static, and its type.
    head: str
    # None for a property, a field or an event.
    parameters: tuple[str, ...] | None
    can_be_set: bool

    def serves_as(self, theirs: "Member") -> bool:
        """Whether every use of theirs compiles with this one, also if it names its arguments."""
        if (self.owner, self.name, self.head) != (theirs.owner, theirs.name, theirs.head):
            return False
        if self.parameters is None or theirs.parameters is None:
            return self.parameters == theirs.parameters and self.can_be_set >= theirs.can_be_set
        count = len(theirs.parameters)
        return (
            len(self.parameters) >= count
            and all(a in (b, f"{b}?") for a, b in zip(self.parameters, theirs.parameters, strict=False))
            and all(extra.endswith("?") for extra in self.parameters[count:])
        )


def read_member(line: str) -> Member:
    parts = re.fullmatch(r"(\w+): (.*?)(\w+)(?:\((.*)\))?( set)?", line)
    assert parts, line
    owner, head, name, listed, setter = parts.groups()
    parameters = None if listed is None else tuple(filter(None, listed.split(", ")))
    return Member(owner, name, head, parameters, setter is not None)


def _compile(output: str, *arguments: str) -> None:
    if subprocess.run([CSHARP, "compile", "mono", output, "-warn:0", *arguments], cwd=ROOT).returncode != 0:
        sys.exit("The members could not be listed, since the package does not compile.")


def _listed(program: str, assembly: str, prefix: str) -> str:
    types = [prefix + name for name in TYPES]
    return subprocess.check_output([CSHARP, "run", "mono", program, assembly, *types], text=True)


def package_members() -> list[Member]:
    """Under Unity's names."""
    sources = [f"-recurse:{folder}/*.cs" for folder in ("bindings/codegen", *PACKAGE_FOLDERS)]
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/ListMembers.exe"
        _compile(program, "-define:UNITY_2022_3_OR_NEWER,UNITY_6000_0_OR_NEWER", *sources)
        listed = _listed(program, program, "Sabot.Sabot")
    return [read_member(line) for line in listed.replace("Sabot", "").splitlines()]


def unity_members() -> list[Member]:
    return [read_member(line) for line in UNITY_MEMBERS.read_text(encoding="utf-8").splitlines()[1:]]


def renew_unity_members(assemblies: Sequence[str]) -> None:
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/ListMembers.exe"
        _compile(program, "bindings/codegen/ListMembers.cs")
        listed = "".join(_listed(program, assembly, "UnityEngine.") for assembly in assemblies)
    lines = sorted(set(listed.replace("PhysicMaterial", "PhysicsMaterial").splitlines()))
    UNITY_MEMBERS.write_text("\n".join([HEADING, *lines, ""]), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    renew_unity_members(sys.argv[1:] or sys.exit(__doc__))
