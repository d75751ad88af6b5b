"""Times the loading of large scenes, and the refusal of models past a limit. Linux only.

Each load runs in a process of its own, so that its peak memory is its own.
"""

import json
import math
import subprocess
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

LOAD = """
import resource, sys, time
import sabot

def peak_mb():
    with open("/proc/self/status") as status:
        return next(int(line.split()[1]) for line in status if line.startswith("VmHWM")) / 1024

resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))
before, start = peak_mb(), time.perf_counter()
try:
    path = sys.argv[1]
    result = sabot.meshgen.load_obj(path) if path.endswith(".obj") else sabot.load(path, threads=1)
    outcome = "loaded"
except sabot.SabotError as error:
    outcome = str(error).split(": ", 1)[1]
print(f"{time.perf_counter() - start:6.2f} s {peak_mb() - before:5.0f} MB  {outcome}")
"""


def position(number: int) -> tuple[int, int, int]:
    return 2 * (number % 300), 0, 2 * (number // 300)


def unity_crate(number: int) -> str:
    x, y, z = position(number)
    owner = f"  m_GameObject: {{fileID: {number}1}}\n"
    parts = "".join(f"  - component: {{fileID: {number}{part}}}\n" for part in (2, 3, 4))
    return (
        f"--- !u!1 &{number}1\nGameObject:\n  m_Component:\n{parts}  m_Name: Crate {number}\n"
        f"--- !u!4 &{number}2\nTransform:\n{owner}  m_LocalRotation: {{x: 0, y: 0, z: 0, w: 1}}\n"
        f"  m_LocalPosition: {{x: {x}, y: {y}, z: {z}}}\n  m_Father: {{fileID: 0}}\n"
        f"--- !u!54 &{number}3\nRigidbody:\n{owner}  m_Mass: 2\n"
        f"--- !u!65 &{number}4\nBoxCollider:\n{owner}  m_Size: {{x: 1, y: 2, z: 1}}\n"
    )


def unity_instance(number: int) -> str:
    changes = "".join(
        f"    - target: {{fileID: 12, guid: 1}}\n      propertyPath: m_LocalPosition.{axis}\n"
        f"      value: {value}\n      objectReference: {{fileID: 0}}\n"
        for axis, value in zip("xyz", position(number), strict=True)
    )
    return (
        f"--- !u!1001 &{number}\nPrefabInstance:\n  m_Modification:\n    m_Modifications:\n{changes}"
        "  m_SourcePrefab: {fileID: 100100000, guid: 1}\n"
    )


def unity_file(document: Callable[[int], str], count: int) -> str:
    return "%YAML 1.1\n" + "".join(document(number + 1) for number in range(count))


def json_scene(count: int) -> str:
    components = [{"type": "Rigidbody", "mass": 2}, {"type": "BoxCollider", "size": [1, 2, 1]}]
    objects = [
        {"name": f"Crate {i}", "position": position(i), "components": components} for i in range(count)
    ]
    return json.dumps({"format": "sabot-scene", "version": 1, "objects": objects})


def tangled_face(corners: int) -> str:
    points = "".join(f"v {math.sin(i * i)} {math.sin(i * i * i)} 0\n" for i in range(corners))
    return points + "f " + " ".join(str(i + 1) for i in range(corners)) + "\n"


def measure(path: Path, text: str) -> None:
    path.write_text(text)
    done = subprocess.run([sys.executable, "-c", LOAD, path], capture_output=True, text=True, check=True)
    print(f"{path.name:24} {len(text) / 1e6:6.1f} MB on disk: {done.stdout}", end="", flush=True)


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        (folder / "Crate.prefab").write_text(unity_file(unity_crate, 1))
        (folder / "Crate.prefab.meta").write_text("guid: 1\n")
        for count in (10_000, 100_000):
            measure(folder / f"objects-{count}.unity", unity_file(unity_crate, count))
            measure(folder / f"instances-{count}.unity", unity_file(unity_instance, count))
            measure(folder / f"objects-{count}.json", json_scene(count))
        measure(folder / "vertices.obj", "v 0 0 0\n" * 40_000_001)
        measure(folder / "triangles.obj", "v 0 0 0\n" + ("f" + " 1" * 1002 + "\n") * 40_001)
        measure(folder / "tangled.obj", tangled_face(100_000))


if __name__ == "__main__":
    main()
