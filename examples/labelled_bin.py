"""Drops models into a bin, and takes pictures in which every pixel says which model it shows.

Name a folder to save them there: colour as .png, which needs Pillow, depth and labels as .npz, and each
model's kind, box and pose as .json.
"""

import json
import sys
from pathlib import Path
from typing import Any

import numpy as np

import sabot
from sabot import meshgen

COUNT, PICTURES, WIDTH = 30, 3, 0.5
random = np.random.default_rng(0)

stool = meshgen.load_model(Path(__file__).with_name("stool.obj"), scale=0.09)
# The convex parts of each kind of model.
KINDS = {
    "stool": [group.mesh for group in stool.groups],
    "carton": [meshgen.box((0.11, 0.04, 0.07))],
    "can": [meshgen.cylinder(0.03, 0.1)],
    "funnel": [meshgen.cone(0.045, 0.09)],
    "pill": [meshgen.capsule(0.025, 0.11)],
}


def fill_bin() -> tuple[sabot.World, dict[sabot.GameObject, str]]:
    world = sabot.World(fixed_delta_time=0.01)
    world.create_object("Table", position=(0, -0.5, 0)).add_component(sabot.BoxCollider, size=(9, 1, 9))
    for side in range(4):
        wall = world.create_object("Wall", rotation=sabot.Quaternion.euler(0, 90 * side, 0))
        wall.add_component(sabot.BoxCollider, center=(0, 0.1, WIDTH / 2), size=(WIDTH + 0.02, 0.2, 0.02))
    kinds = {}
    for index in range(COUNT):
        kind = str(random.choice(list(KINDS)))
        place = (0.18 * (index % 2 - 0.5), 0.12 + 0.16 * (index // 4), 0.18 * (index // 2 % 2 - 0.5))
        model = world.create_object(f"{kind} {index}", position=place, rotation=random.normal(size=4))
        for part in KINDS[kind]:
            model.add_component(sabot.MeshCollider, mesh=part, convex=True)
        look = meshgen.combine(KINDS[kind])
        colors = np.tile(random.uniform(0.15, 0.95, 3), (len(look.vertices), 1))
        model.add_component(
            sabot.MeshFilter, mesh=sabot.Mesh(look.vertices, look.triangles, look.normals, colors=colors)
        )
        model.add_component(sabot.Rigidbody, mass=0.2)
        kinds[model] = kind
    world.step(150)
    return world, kinds


def label(image: sabot.Image, kinds: dict[sabot.GameObject, str]) -> list[dict[str, Any]]:
    labels = []
    for model, kind in kinds.items():
        rows, columns = np.nonzero(image.ids == model.id)
        if len(rows):
            box = [int(edge) for edge in (columns.min(), rows.min(), columns.max() + 1, rows.max() + 1)]
            pose = {"position": model.transform.position, "rotation": model.transform.rotation}
            labels.append({"id": model.id, "kind": kind, "pixels": len(rows), "box": box, **pose})
    return labels


for number in range(PICTURES):
    world, kinds = fill_bin()
    camera = sabot.Camera(
        position=random.normal((0, 0.85, -0.25), 0.05), look_at=(0, 0.05, 0), field_of_view=45
    )
    image = world.render(camera)
    labels = label(image, kinds)
    print(f"Picture {number} shows {len(labels)} of {COUNT} models.")
    for folder in map(Path, sys.argv[1:]):
        from PIL import Image

        folder.mkdir(parents=True, exist_ok=True)
        Image.fromarray(image.color).save(folder / f"{number}.png")
        np.savez_compressed(folder / f"{number}.npz", depth=image.depth, ids=image.ids)
        (folder / f"{number}.json").write_text(json.dumps(labels, indent=1), encoding="utf-8")
