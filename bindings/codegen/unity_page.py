"""The page docs/unity-members.md, from the members that the compiled package has."""

import sys
from collections import defaultdict

from unity_signatures import Member, package_members, unity_members

from sabot_tools.migrate.names import ABSENT_MEMBERS

# Beside those that migration lists, which any type may have.
ABSENT = {
    "Collider.new": "It is abstract. Use `AddComponent` with a shape.",
    "Joint.new": "It is abstract. Use `AddComponent` with a kind of joint.",
    "Physics.new": "It is static.",
}
WITHOUT_EFFECT = {
    *("ArticulationBody.solverVelocityIterations", "Rigidbody.solverVelocityIterations"),
    *("Rigidbody.solverVelocityIterationCount", "Physics.solverVelocityIterationCount"),
    *("MeshCollider.cookingOptions", "MeshCollider.inflateMesh", "MeshCollider.skinWidth"),
    *(
        "Physics.BakeMesh",
        "Physics.RebuildBroadphaseRegions",
        "PhysicsScene.ReleaseLastSimulationStepBuffers",
    ),
    *("Physics.defaultSolverVelocityIterations", "WheelCollider.ConfigureVehicleSubsteps"),
    *("Joint.enablePreprocessing", "CharacterJoint.enableProjection", "ConfigurableJoint.projectionMode"),
    *("CharacterJoint.projectionAngle", "CharacterJoint.projectionDistance"),
    *("ConfigurableJoint.projectionAngle", "ConfigurableJoint.projectionDistance"),
    "RaycastCommand.maxHits",
}
SPELLINGS = {"op_Equality": "==", "op_Inequality": "!=", "GetPhysicsScene": "GetSabotPhysicsScene"}

PAGE = """# Unity's members in the package

Written by `bindings/codegen/renew.py`, which compares the compiled package with every public member
that these types have in Unity 2022.3 and 6000.0. A member is present if all its overloads are, with the same
types and parameter names.

| Unity | Sabot | Present | Accepted, without effect |
|---|---|---|---|
{present}

These are Unity's own, used as they are with all their members: `ArticulationDofLock`, `ArticulationDrive`,
`ArticulationDriveAxis`, `ArticulationDriveType`, `ArticulationJacobian`, `ArticulationJointType`,
`ArticulationReducedSpace`, `CollisionDetectionMode`, `CollisionFlags`,
`ConfigurableJointMotion`, `ForceMode`, `JointDrive`, `JointLimits`, `JointMotor`, `JointProjectionMode`,
`JointSpring`, `MeshColliderCookingOptions`, `PhysicsMaterial`, `PhysicsMaterialCombine`, `QueryParameters`,
`QueryTriggerInteraction`, `RigidbodyConstraints`, `RigidbodyInterpolation`, `RotationDriveMode`,
`SimulationMode`, `SoftJointLimit`, `SoftJointLimitSpring` and `WheelFrictionCurve`.

`FixedUpdate` is unchanged. The collision, trigger, controller and joint messages
[have new names](unity-package.md#messages).

## Batched queries

`ScheduleBatch` waits for `dependsOn`, runs the commands on their world's threads and returns a handle that is
complete. Call it on the main thread. Jobs may write the commands and read the results. The hits of a cast
come nearest first. `minCommandsPerJob` is ignored.

## Absent

| Unity | Why |
|---|---|
{absent}
| `linearVelocity` and `angularVelocity` of a `Collision`, in newer versions of Unity \
| Events do not record them. Read them from the two rigidbodies. |
"""


def listed(names: list[str]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def members_page() -> str:
    ours: dict[tuple[str, str], list[Member]] = defaultdict(list)
    for member in package_members():
        ours[member.owner, member.name].append(member)
    # By type and by name, whether every overload is there.
    complete: dict[str, dict[str, bool]] = defaultdict(dict)
    for theirs in sorted(unity_members(), key=lambda each: (each.owner, each.name)):
        is_served = any(each.serves_as(theirs) for each in ours[theirs.owner, theirs.name])
        complete[theirs.owner][theirs.name] = complete[theirs.owner].get(theirs.name, True) and is_served

    rows, absent = [], []
    for owner, members in complete.items():
        for name, is_present in members.items():
            reason = ABSENT.get(f"{owner}.{name}") or ABSENT_MEMBERS.get(name)
            if is_present == bool(reason):
                sys.exit(
                    f"{owner}.{name} must be either in the package, with all its overloads, or in ABSENT."
                )
            if reason:
                absent.append(f"| `{f'new {owner}()' if name == 'new' else f'{owner}.{name}'}` | {reason} |")
        present = [name for name, is_present in members.items() if is_present and name != "new"]
        idle = [name for name in present if f"{owner}.{name}" in WITHOUT_EFFECT]
        working = [SPELLINGS.get(name, name) for name in present if name not in idle]
        rows.append(f"| `{owner}` | `Sabot{owner}` | {listed(working)} | {listed(idle)} |")
    return PAGE.format(present="\n".join(rows), absent="\n".join(absent))
