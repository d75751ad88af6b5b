"""The package's types, and how their values pass to and from those of Sabot.Engine."""

from dataclasses import dataclass

from catalog import Catalog, Class
from csharp_text import camel, constant, pascal

# The engine's enums that have a twin in Unity. For any other, the package uses the engine's.
UNITY_ENUMS = {
    *("ArticulationDofLock", "ArticulationDriveAxis", "ArticulationDriveType", "ArticulationJointType"),
    *("CollisionDetectionMode", "CollisionFlags", "ConfigurableJointMotion", "ForceMode"),
    *("JointProjectionMode", "QueryTriggerInteraction", "RigidbodyConstraints", "RigidbodyInterpolation"),
    "RotationDriveMode",
}
# Unity's own serve for these, or nothing does.
WITHOUT_SCRIPT = ("GameObject", "Component", "Transform", "CollisionObject", "MeshFilter")
SHARED = {
    "bool": "bool",
    "int": "int",
    "int64": "long",
    "uint64": "ulong",
    "float": "float",
    "double": "double",
    "string": "string",
}
ASSETS = ("Mesh", "PhysicsMaterial")


class NoUnityTypeError(Exception):
    pass


@dataclass
class UnityTypes:
    catalog: Catalog

    @property
    def scripts(self) -> list[Class]:
        """The classes that are MonoBehaviours."""
        return [owner for owner in self.catalog.classes.values() if self.is_script(owner.name)]

    def is_script(self, kind: str) -> bool:
        return self.catalog.is_entity(kind) and kind not in WITHOUT_SCRIPT

    def name(self, kind: str) -> str:
        if kind in self.catalog.enums:
            return kind if kind in UNITY_ENUMS else f"Engine.{kind}"
        if self.is_script(kind) or kind in ("RaycastHit", "WheelHit"):
            return f"Sabot{kind}"
        return SHARED.get(kind, kind)

    def constant(self, kind: str, number: float) -> str:
        return constant(self.catalog, kind, number, self.name(kind))

    def to_engine(self, kind: str, value: str) -> str:
        if kind in SHARED:
            return value
        if kind in ("Vector3", "Quaternion", *self.catalog.structs):
            return f"{value}.ToEngine()"
        if kind in self.catalog.enums:
            return f"(Engine.{kind}){value}"
        if kind in ASSETS:
            return f"Assets.Copy({value})"
        if kind == "LayerMask":
            return f"{value}.value"
        if self.is_script(kind):
            return f"Connect<Engine.{kind}>({value})"
        raise NoUnityTypeError(kind)

    def to_unity(self, kind: str, value: str) -> str:
        if kind in SHARED:
            return value
        if kind in ("Vector3", "Quaternion", "Bounds"):
            return f"{value}.ToUnity()"
        if kind in self.catalog.structs:
            return f"new Serialized{kind}({value}).ToUnity()"
        if kind in self.catalog.enums or kind == "LayerMask":
            return f"({self.name(kind)}){value}"
        if self.is_script(kind):
            return f"World.Find<Sabot{kind}>({value}?.Id ?? 0)"
        if kind in ("RaycastHit", "WheelHit"):
            return f"new Sabot{kind}(World, {value})"
        raise NoUnityTypeError(kind)

    def spell(self, name: str) -> str:
        """Unity starts only a method with a capital."""
        methods = (method for owner in self.scripts for method in owner.methods if not method.reading)
        return pascal(name) if any(method.name == name for method in methods) else camel(name)
