"""Compares meshgen.decompose with CoACD, each at its defaults and on one thread.

Needs trimesh, pybullet (for its models) and, for the comparison, coacd.
"""

import argparse
import os
import time
from collections.abc import Callable
from pathlib import Path

import trimesh

import sabot
from sabot import meshgen

MODELS = ("objects/mug.obj", "bunny.obj", "duck.obj", "quadruped/microtaur/fr12_h101.stl")


def default_models() -> list[Path]:
    import pybullet_data

    return [Path(pybullet_data.getDataPath(), name) for name in MODELS]


def with_coacd(mesh: sabot.Mesh) -> list[sabot.Mesh]:
    os.environ["OMP_NUM_THREADS"] = "1"
    import coacd

    coacd.set_log_level("error")
    return [sabot.Mesh(*part) for part in coacd.run_coacd(coacd.Mesh(mesh.vertices, mesh.triangles))]


def measure(label: str, mesh: sabot.Mesh, decompose: Callable[[sabot.Mesh], list[sabot.Mesh]]) -> int:
    """Prints a row, and returns the number of parts."""
    start = time.process_time()
    parts = decompose(mesh)
    seconds = time.process_time() - start
    added = sum(map(meshgen.volume, parts)) / meshgen.volume(mesh) - 1
    deviation = meshgen.deviation(mesh, parts)
    size = max(mesh.bounds.size)
    print(
        f"| {label} | {len(parts)} | {added:+.1%} | {deviation.protrusion / size:.1%} "
        f"| {deviation.shortfall / size:.1%} | {seconds:.1f} s |",
        flush=True,
    )
    return len(parts)


def compare(path: Path, peer: bool) -> None:
    loaded = trimesh.load_mesh(path)
    merged = trimesh.Trimesh(loaded.vertices, loaded.faces)
    mesh = sabot.Mesh(merged.vertices, merged.faces)
    measure(f"{path.stem} | Sabot", mesh, meshgen.decompose)
    if peer:
        count = measure(" | CoACD", mesh, with_coacd)
        measure(" | Sabot, as many parts", mesh, lambda m: meshgen.decompose(m, count, max_vertices=1024))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="*", type=Path, help="default: four of PyBullet's")
    parser.add_argument("--coacd", action="store_true", help="run it too, which takes minutes")
    options = parser.parse_args()
    print("| Model | Method | Parts | Added volume | Protrusion | Shortfall | Processor time |")
    for path in options.models or default_models():
        compare(path, options.coacd)


if __name__ == "__main__":
    main()
