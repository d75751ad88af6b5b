"""What Unity's names become in Sabot's Unity package."""

import hashlib

PACKAGE = "com.sabot.physics"
COMPONENT_ASSEMBLY = "Sabot.Unity"
ASSEMBLIES = ("Sabot", COMPONENT_ASSEMBLY)
SERIALIZED_VERSION = 1
OLDEST_UNITY = (2022, 3)

# By the class number in "--- !u!54".
COMPONENTS = {
    54: "Rigidbody",
    59: "HingeJoint",
    64: "MeshCollider",
    65: "BoxCollider",
    75: "ConstantForce",
    135: "SphereCollider",
    136: "CapsuleCollider",
    138: "FixedJoint",
    143: "CharacterController",
    144: "CharacterJoint",
    145: "SpringJoint",
    146: "WheelCollider",
    153: "ConfigurableJoint",
    154: "TerrainCollider",
    171741748: "ArticulationBody",
}

# Unity's enums, plain structs and physics materials are used as they are.
TYPES = frozenset(COMPONENTS.values()) | {
    *("Collider", "Joint", "Physics", "PhysicsScene", "PhysicsSceneExtensions"),
    *("Collision", "ContactPoint", "ControllerColliderHit", "RaycastHit", "WheelHit", "ColliderHit"),
    *("ContactPair", "ContactPairHeader", "ContactPairPoint", "ModifiableContactPair"),
    *("RaycastCommand", "SpherecastCommand", "CapsulecastCommand", "BoxcastCommand", "ClosestPointCommand"),
    *("OverlapSphereCommand", "OverlapCapsuleCommand", "OverlapBoxCommand"),
}

# The members of those types that Sabot's lack, with what to do instead.
ABSENT_MEMBERS = {
    "GeometryHolder": "It is PhysX's own form of the shape. Read the collider's properties.",
    "GetGeometry": "It gives PhysX's own form of the shape. Read the collider's properties.",
    "GetCurrentIntegrationInfo": "It describes Unity's physics engine. Use `SabotWorld.Native`.",
    "RunSimulationStages": "A step cannot be taken in parts. Call `Simulate`.",
}

HANDLERS = {
    f"On{message}": f"OnSabot{message}"
    for message in (
        "CollisionEnter",
        "CollisionStay",
        "CollisionExit",
        "TriggerEnter",
        "TriggerStay",
        "TriggerExit",
        "ControllerColliderHit",
        "JointBreak",
    )
}

# The serialized fields that Unity has renamed.
_NEWEST_FIELDS = {
    "Rigidbody": {"m_Drag": "m_LinearDamping", "m_AngularDrag": "m_AngularDamping"},
    "ArticulationBody": {"m_ComputeParentAnchor": "m_MatchAnchors"},
    "HingeJoint": {"maxBounce": "bounciness"},
    "WheelCollider": {
        "extremumSlip": "m_ExtremumSlip",
        "extremumValue": "m_ExtremumValue",
        "asymptoteSlip": "m_AsymptoteSlip",
        "asymptoteValue": "m_AsymptoteValue",
        "stiffnessFactor": "m_Stiffness",
    },
}
OLD_FIELDS = frozenset(old for fields in _NEWEST_FIELDS.values() for old in fields)


def newest_path(component: str, path: str) -> str:
    """`path` is a field's name, or several joined by dots."""
    renamed = _NEWEST_FIELDS.get(component, {})
    return ".".join(renamed.get(field, field) for field in path.split("."))


def _guid(seed: str) -> str:
    return hashlib.md5(seed.encode(), usedforsecurity=False).hexdigest()


def script_guid(component: str) -> str:
    return _guid(f"Sabot.Sabot{component}")


def script_reference(component: str) -> str:
    return f"{{fileID: 11500000, guid: {script_guid(component)}, type: 3}}"


def assembly_guid(assembly: str) -> str:
    return _guid(f"{assembly}.asmdef")


COMPONENT_OF_SCRIPT = {script_guid(component): component for component in COMPONENTS.values()}
