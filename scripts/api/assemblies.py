"""Lists the C# layer and the Unity package, which is compiled as Unity 6's editor would."""

import functools
import subprocess
import tempfile
from collections.abc import Iterator

from listing import ROOT

FOLDERS = ("bindings/csharp/Sabot", "bindings/unity/Runtime", "editor-tools/unity", "tests/bindings/unity/stand-in")
OPTIONS = ("-define:UNITY_2022_3_OR_NEWER,UNITY_6000_0_OR_NEWER,UNITY_EDITOR", "-warn:0")


@functools.cache
def reflected() -> list[str]:
    tool = ROOT / "scripts/csharp"
    sources = [f"-recurse:{folder}/*.cs" for folder in (*FOLDERS, "scripts/api")]
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/ListTypes.exe"
        subprocess.run([tool, "compile", "mono", program, *OPTIONS, *sources], cwd=ROOT, check=True)
        return subprocess.check_output([tool, "run", "mono", program], text=True).splitlines()


def csharp_lines() -> Iterator[str]:
    return (line for line in reflected() if line.startswith("Sabot.Engine."))


def unity_lines() -> Iterator[str]:
    return (line for line in reflected() if not line.startswith("Sabot.Engine."))
