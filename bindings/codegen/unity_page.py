"""The page docs/unity-members.md, from the members that the compiled package has."""

import subprocess
import sys
import tempfile
from pathlib import Path

from paths import ROOT

COMPILED_FOLDERS = (
    "bindings/codegen",
    "bindings/csharp/Sabot",
    "bindings/unity/Runtime",
    "tests/bindings/unity/stand-in",
)

VELOCITIES = "Events do not record them. Read them from the two rigidbodies."
ABSENT = {
    "ArticulationBody.SnapAnchorToClosestContact": "Set the anchor from the parent's `GetClosestPoint`.",
    "Collision.linearVelocity": VELOCITIES,
    "Collision.angularVelocity": VELOCITIES,
    "Collision.thisLinearVelocity": VELOCITIES,
    "Collision.thisAngularVelocity": VELOCITIES,
    "Physics.BakeMesh": "A mesh is prepared when a collider first uses it.",
    "RaycastHit.colliderEntityId": "Its type exists only in the newest versions of Unity. Use `collider`.",
}
WITHOUT_EFFECT = {
    *("ArticulationBody.solverVelocityIterations", "Rigidbody.solverVelocityIterations"),
    "MeshCollider.cookingOptions",
    *("Physics.defaultSolverVelocityIterations", "WheelCollider.ConfigureVehicleSubsteps"),
    *("Joint.enablePreprocessing", "CharacterJoint.enableProjection", "ConfigurableJoint.projectionMode"),
    *("CharacterJoint.projectionAngle", "CharacterJoint.projectionDistance"),
    *("ConfigurableJoint.projectionAngle", "ConfigurableJoint.projectionDistance"),
}

PAGE = """# Unity's members in the package

Written by `bindings/codegen/renew.py` from the compiled package. It goes by name, not by overload.

| Unity | Sabot | Present | Accepted, without effect |
|---|---|---|---|
{present}

These are Unity's own, used as they are with all their members: `ArticulationDofLock`, `ArticulationDrive`,
`ArticulationDriveAxis`, `ArticulationDriveType`, `ArticulationJacobian`, `ArticulationJointType`,
`ArticulationReducedSpace`, `CollisionDetectionMode`, `CollisionFlags`,
`ConfigurableJointMotion`, `ForceMode`, `JointDrive`, `JointLimits`, `JointMotor`, `JointProjectionMode`,
`JointSpring`, `MeshColliderCookingOptions`, `PhysicsMaterial`, `PhysicsMaterialCombine`,
`QueryTriggerInteraction`, `RigidbodyConstraints`, `RigidbodyInterpolation`, `RotationDriveMode`,
`SimulationMode`, `SoftJointLimit`, `SoftJointLimitSpring` and `WheelFrictionCurve`.

`FixedUpdate` is unchanged. The collision, trigger, controller and joint messages
[have new names](unity-package.md#messages).

## Absent

| Unity | Why |
|---|---|
{absent}
| `Collision`'s constructor | Only the package makes one. |
| `PhysicsScene`'s `==` and `!=` | `SabotWorld` is a class, so C#'s own apply. |
| `PhysicsSceneExtensions.GetPhysicsScene` | It returns PhysX's scene. Use `SabotWorld.Of(scene)`. |
| `RaycastCommand`, `SpherecastCommand`, `CapsulecastCommand`, `BoxcastCommand`, `OverlapSphereCommand`, \
`OverlapCapsuleCommand`, `OverlapBoxCommand`, `ClosestPointCommand`, `ColliderHit`, `QueryParameters` \
| They schedule PhysX's jobs. \
Use `CastBatch` and `OverlapBatch` of `SabotWorld.Native`, which run on Sabot's threads. |
| `OnMouseDown`, `OnMouseUp`, `OnMouseUpAsButton`, `OnMouseEnter`, `OnMouseOver`, \
`OnMouseExit`, `OnMouseDrag` \
| Unity sends them only for PhysX colliders. Cast the camera's ray with `SabotPhysics.Raycast`. |
"""


def listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def compiled_members() -> set[str]:
    tool = ROOT / "scripts/csharp"
    options = ["-define:UNITY_2022_3_OR_NEWER,UNITY_6000_0_OR_NEWER", "-warn:0"]
    sources = [f"-recurse:{folder}/*.cs" for folder in COMPILED_FOLDERS]
    with tempfile.TemporaryDirectory() as folder:
        program = f"{folder}/ListMembers.exe"
        if subprocess.run([tool, "compile", "mono", program, *options, *sources], cwd=ROOT).returncode != 0:
            sys.exit("docs/unity-members.md was left as it is, since the package could not be compiled.")
        return set(subprocess.check_output([tool, "run", "mono", program], text=True).split())


def members_page() -> str:
    compiled, rows = compiled_members(), []
    for line in Path(__file__).with_name("unity_members.txt").read_text(encoding="utf-8").splitlines()[1:]:
        unity, *members = line.split()
        ours = "SabotWorld" if unity == "PhysicsScene" else f"Sabot{unity}"
        present = [member for member in members if f"{ours}.{member}" in compiled]
        for member in members:
            if (member in present) == (f"{unity}.{member}" in ABSENT):
                sys.exit(f"{unity}.{member} must be either in the package or in ABSENT.")
        idle = [member for member in present if f"{unity}.{member}" in WITHOUT_EFFECT]
        working = [member for member in present if member not in idle]
        rows.append(f"| `{unity}` | `{ours}` | {listed(working)} | {listed(idle)} |")
    absent = (f"| `{member}` | {reason} |" for member, reason in ABSENT.items())
    return PAGE.format(present="\n".join(rows), absent="\n".join(absent))
