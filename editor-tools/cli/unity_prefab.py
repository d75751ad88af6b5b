"""Saves a model and its colliders as a Unity prefab, with an asset beside it that holds their meshes."""

import contextlib
import re
import uuid
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

import sabot
from sabot import meshgen
from sabot._writing import replacing
from sabot_tools.unity_mesh import Triangles, mesh_document
from sabot_tools.unity_text import HEADER, document, number, sequence, string, vector

Fit = meshgen.FittedBox | meshgen.FittedSphere | meshgen.FittedCapsule
# A fitted shape, convex parts, or None for the model's own triangles.
Colliders = Fit | list[meshgen.Group] | None

FIRST_MESH_ID = 4300000
# Objects are numbered in steps of this, and their components follow them. The numbers do not change when the
# prefab is saved again, so scenes keep their overrides.
IDS_OF_EACH_OBJECT = 10_000
# Above 100100000, which stands for the prefab itself.
FIRST_OBJECT_ID = 10**12
DEFAULT_MATERIAL = "{fileID: 10303, guid: 0000000000000000f000000000000000, type: 0}"
COLLIDER_FIELDS = "  m_Material: {fileID: 0}\n  m_IsTrigger: 0\n  m_Enabled: 1\n"
META_FIELDS = "  userData: \n  assetBundleName: \n  assetBundleVariant: \n"


@dataclass(frozen=True)
class _Component:
    class_id: int
    class_name: str
    fields: str


@dataclass
class _Object:
    name: str
    components: list[_Component] = field(default_factory=list)
    position: tuple[float, ...] = (0, 0, 0)
    rotation: tuple[float, ...] = (0, 0, 0, 1)


class _MeshAsset:
    def __init__(self, path: Path) -> None:
        self.path = path
        self.guid = _guid_of(path)
        self.documents: list[str] = []

    def add(self, group: meshgen.Group) -> str:
        """Returns a reference to the mesh."""
        file_id = FIRST_MESH_ID + 2 * len(self.documents)
        # Unity warns if a file's main object has another name.
        name = group.name if self.documents else self.path.stem
        self.documents.append(mesh_document(file_id, name, group.mesh, _submeshes(group)))
        return f"{{fileID: {file_id}, guid: {self.guid}, type: 2}}"


def save_prefab(model: meshgen.Model, colliders: Colliders, path: Path) -> None:
    """Changes no file unless all can be written. A .meta file that is there stays, and with it the GUID."""
    asset = _MeshAsset(path.with_name(f"{path.stem}_mesh.asset"))
    objects = _objects(path.stem, model, colliders, asset)
    prefab = "".join(_object_documents(objects, index) for index in range(len(objects)))
    texts = {asset.path: HEADER + "".join(asset.documents), path: HEADER + prefab}
    for file, guid, importer, main_object in (
        (asset.path, asset.guid, "NativeFormatImporter", f"  mainObjectFileID: {FIRST_MESH_ID}\n"),
        (path, _guid_of(path), "PrefabImporter", ""),
    ):
        if not _meta_of(file).exists():
            settings = f"{importer}:\n  externalObjects: {{}}\n{main_object}{META_FIELDS}"
            texts[_meta_of(file)] = f"fileFormatVersion: 2\nguid: {guid}\n{settings}"
    with contextlib.ExitStack() as drafts:
        for file, text in texts.items():
            draft = drafts.enter_context(replacing(file))
            draft.write(text.encode())
            draft.flush()


def _meta_of(path: Path) -> Path:
    return path.with_name(path.name + ".meta")


def _guid_of(path: Path) -> str:
    """The one that it has, or a new one."""
    meta = _meta_of(path)
    try:
        found = re.search(rb"^guid: *([0-9a-fA-F]{32})\b", meta.read_bytes(), re.MULTILINE)
    except FileNotFoundError:
        return uuid.uuid4().hex
    except OSError as error:
        raise sabot.FileError(f"{meta}: cannot be read ({error.strerror})") from None
    if not found:
        raise sabot.FileError(f"{meta}: it holds no GUID; delete it to get a new one")
    return found[1].decode()


def _objects(name: str, model: meshgen.Model, colliders: Colliders, asset: _MeshAsset) -> list[_Object]:
    """The root, and then its children."""
    groups = [group for group in model.groups if len(group.mesh.triangles)]
    if not groups:
        raise sabot.InvalidValueError("the model has no triangles")
    objects = [_Object(name)]
    for group in groups:
        if len(groups) > 1:
            objects.append(_Object(group.name))
        mesh = asset.add(_with_normals(group))
        objects[-1].components += [
            _Component(33, "MeshFilter", f"  m_Mesh: {mesh}\n"),
            _renderer(len(_submeshes(group))),
        ]
        if colliders is None:
            objects[-1].components.append(_mesh_collider(mesh, convex=False))
    if isinstance(colliders, list):
        objects[0].components += [_mesh_collider(asset.add(part), convex=True) for part in colliders]
    elif colliders is not None:
        objects.append(_fitted_collider(colliders))
    return objects


def _with_normals(group: meshgen.Group) -> meshgen.Group:
    """Unity computes none for a mesh asset, and would draw it unlit."""
    if len(group.mesh.normals):
        return group
    return meshgen.Group(group.name, meshgen.recompute_normals(group.mesh), group.runs)


def _submeshes(group: meshgen.Group) -> list[Triangles]:
    """The triangles of each material, in the order in which they first appear."""
    runs = np.split(group.mesh.triangles, [first for first, _ in group.runs])
    by_material: dict[int, list[Triangles]] = {}
    for material, run in zip([-1, *(material for _, material in group.runs)], runs, strict=True):
        if len(run):
            by_material.setdefault(material, []).append(run)
    return [np.concatenate(each) for each in by_material.values()]


def _renderer(material_count: int) -> _Component:
    fields = f"""\
  m_Enabled: 1
  m_CastShadows: 1
  m_ReceiveShadows: 1
  m_DynamicOccludee: 1
  m_MotionVectors: 1
  m_LightProbeUsage: 1
  m_ReflectionProbeUsage: 1
  m_RenderingLayerMask: 1
  m_Materials:{sequence([DEFAULT_MATERIAL] * material_count)}
"""
    return _Component(23, "MeshRenderer", fields)


def _mesh_collider(mesh: str, convex: bool) -> _Component:
    fields = f"  serializedVersion: 4\n  m_Convex: {convex:d}\n  m_CookingOptions: 30\n  m_Mesh: {mesh}\n"
    return _Component(64, "MeshCollider", COLLIDER_FIELDS + fields)


def _fitted_collider(fit: Fit) -> _Object:
    """On an object of its own, since a collider cannot be turned."""
    if isinstance(fit, meshgen.FittedBox):
        class_id, name, fields = 65, "BoxCollider", f"  serializedVersion: 2\n  m_Size: {vector(fit.size)}\n"
    elif isinstance(fit, meshgen.FittedSphere):
        class_id, name, fields = (
            135,
            "SphereCollider",
            f"  serializedVersion: 2\n  m_Radius: {number(fit.radius)}\n",
        )
    else:
        class_id, name = 136, "CapsuleCollider"
        fields = f"  m_Radius: {number(fit.radius)}\n  m_Height: {number(fit.height)}\n  m_Direction: 1\n"
    collider = _Component(class_id, name, f"{COLLIDER_FIELDS}{fields}  m_Center: {vector((0, 0, 0))}\n")
    return _Object("Collider", [collider], fit.center, getattr(fit, "rotation", (0, 0, 0, 1)))


def _object_id(index: int) -> int:
    return FIRST_OBJECT_ID + index * IDS_OF_EACH_OBJECT


def _transform_reference(index: int) -> str:
    return f"{{fileID: {_object_id(index) + 1}}}"


def _object_documents(objects: list[_Object], index: int) -> str:
    own, own_id, is_root = objects[index], _object_id(index), index == 0
    transform = f"""\
  m_LocalRotation: {vector(own.rotation)}
  m_LocalPosition: {vector(own.position)}
  m_LocalScale: {vector((1, 1, 1))}
  m_Children:{sequence(map(_transform_reference, range(1, len(objects))) if is_root else [])}
  m_Father: {"{fileID: 0}" if is_root else _transform_reference(0)}
  m_RootOrder: {max(index - 1, 0)}
"""
    components = dict(enumerate([_Component(4, "Transform", transform), *own.components], own_id + 1))
    fields = f"""\
  serializedVersion: 6
  m_Component:{sequence(f"component: {{fileID: {file_id}}}" for file_id in components)}
  m_Layer: 0
  m_Name: {string(own.name)}
  m_TagString: Untagged
  m_Icon: {{fileID: 0}}
  m_NavMeshLayer: 0
  m_StaticEditorFlags: 0
  m_IsActive: 1
"""
    return document(1, own_id, "GameObject", fields) + "".join(
        document(
            each.class_id, file_id, each.class_name, f"  m_GameObject: {{fileID: {own_id}}}\n{each.fields}"
        )
        for file_id, each in components.items()
    )
