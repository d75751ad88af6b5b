"""Compares stepping the spheres benchmark from C# and from C++: overhead.py [ROUNDS]

Run tests/bindings/csharp/run first. Every round does the same work, so each step counts with its least time.
"""

import os
import subprocess
import sys
from pathlib import Path

os.chdir(Path(__file__).resolve().parents[2])
BUILD = os.environ.get("SABOT_BUILD_FOLDER", "build/dev")
SCENE = f"{BUILD}/csharp/spheres.json"


def run(*command: str) -> list[str]:
    return subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE).stdout.split()


def csharp_program(runtime: str) -> list[str]:
    folder = f"{BUILD}/csharp/{runtime}"
    program = f"{folder}/Spheres.exe"
    run(
        "scripts/csharp",
        "compile",
        runtime,
        program,
        f"-r:{folder}/Sabot.dll",
        "benchmarks/csharp/Spheres.cs",
    )
    return ["scripts/csharp", "run", runtime, program]


def main() -> None:
    run("cmake", "--build", BUILD, "--target", "step_scene")
    # C# goes first, since it writes the scene.
    programs = {
        "Mono": csharp_program("mono"),
        ".NET": csharp_program("dotnet"),
        "C++": [f"{BUILD}/tests/bindings/csharp/step_scene"],
    }
    times: dict[str, list[list[float]]] = {name: [] for name in programs}
    hashes = set()
    for _ in range(int(sys.argv[1]) if len(sys.argv) > 1 else 3):
        for name, program in programs.items():
            *steps, state_hash = run(*program, SCENE)
            times[name].append([float(step) for step in steps])
            hashes.add(state_hash)
    if len(hashes) != 1:
        sys.exit(f"The state hashes differ: {hashes}")

    means = {
        name: sum(map(min, zip(*rounds, strict=True))) / len(rounds[0]) for name, rounds in times.items()
    }
    for name, mean in means.items():
        print(f"{name:5}{mean:7.2f} ms per step{mean / means['C++'] - 1:+8.1%}")


if __name__ == "__main__":
    main()
