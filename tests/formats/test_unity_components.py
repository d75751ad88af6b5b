"""Version 1 of Sabot's scripts in a Unity project. No Unity editor saved these samples.

`sabot migrate` wrote Migrated.prefab. The others have each saved field of their scripts.
"""

import hashlib
import re
from collections import defaultdict
from pathlib import Path

import pytest
import yaml

import sabot

ASSETS = Path(__file__).with_name("fixtures") / "unity_1/Assets"
# Unity gives these to every script.
COMMON_FIELDS = {
    *(
        "m_ObjectHideFlags",
        "m_CorrespondingSourceObject",
        "m_PrefabInstance",
        "m_PrefabAsset",
        "m_GameObject",
    ),
    *("m_Enabled", "m_EditorHideFlags", "m_Script", "m_Name", "m_EditorClassIdentifier"),
}
SAVED_FIELD = re.compile(r"(?:\[SerializeField\b.*\]\s+(?:[a-z]+ )*|public )\S+ (\w+)(?:;| = )")
EXPECTED = {
    sabot.Rigidbody: {"mass": 3, "linear_damping": 0.5, "constraints": 16 | 64, "exclude_layers": 1 << 8},
    sabot.ConstantForce: {"force": (0, 4, 0)},
    sabot.BoxCollider: {"size": (1, 2, 3), "is_trigger": True},
    sabot.SphereCollider: {"radius": 2},
    sabot.CapsuleCollider: {"height": 4},
    sabot.CylinderCollider: {"center": (0, 1, 0), "radius": 0.25, "height": 3, "direction": 2},
    sabot.ConeCollider: {"center": (0, 0, 1), "radius": 0.75, "height": 5, "direction": 0},
    sabot.MeshCollider: {"convex": True},
    sabot.TerrainCollider: {"layer_override_priority": 7},
    sabot.WheelCollider: {"suspension_spring": sabot.JointSpring(20000, 3000, 0.25)},
    sabot.CharacterController: {"slope_limit": 30},
    sabot.FixedJoint: {"break_force": 50},
    sabot.HingeJoint: {"use_motor": True, "motor": sabot.JointMotor(90, 40, True)},
    sabot.SpringJoint: {"max_distance": 2},
    sabot.CharacterJoint: {"swing_axis": (0, 0, 1)},
    sabot.ConfigurableJoint: {"y_motion": sabot.ConfigurableJointMotion.LIMITED},
    sabot.BallJoint: {"anchor": (0, 0.5, 0)},
    sabot.SliderJoint: {"axis": (0, 0, 1), "limits": sabot.JointLimits(min=-1, max=2)},
}


@pytest.fixture(scope="module")
def package_world():
    with pytest.warns(sabot.LoadWarning, match=r"Land: TerrainCollider: .*none is set"):
        return sabot.load(ASSETS / "Package.unity")


@pytest.mark.parametrize("component_type", EXPECTED, ids=lambda each: each.__name__)
def test_the_importer_reads_the_packages_component(package_world, component_type):
    component = package_world.find_components(component_type)[0]
    assert {name: getattr(component, name) for name in EXPECTED[component_type]} == EXPECTED[component_type]


def test_the_importer_reads_references_and_the_packages_settings(package_world):
    assert package_world.find_components(sabot.BallJoint)[0].connected_body.game_object.name == "Body"
    assert package_world.substeps == 3


def test_the_importer_reads_a_link():
    (link,) = sabot.load(ASSETS / "Link.prefab").find_components(sabot.ArticulationBody)
    assert (link.immovable, link.mass, link.x_drive.stiffness, link.x_drive.target) == (True, 4, 300, 15)


def test_the_importer_reads_a_migrated_prefab():
    (box,) = sabot.load(ASSETS / "Migrated.prefab").find_components(sabot.BoxCollider)
    assert (box.size, box.attached_rigidbody.angular_damping) == ((1, 1, 1), 0.05)


@pytest.fixture(scope="module")
def package_scripts(project_root):
    """The base of each of the package's classes, and the fields that Unity saves for it."""
    bases, fields = {}, defaultdict(set)
    for file in (project_root / "bindings/unity/Runtime").rglob("*.cs"):
        code = re.sub(r'//.*|"(?:\\.|[^"\\\n])*"', "", file.read_text(encoding="utf-8"))
        for declaration in re.split(r"\bclass (?=\w)", code)[1:]:
            name, base = re.match(r"(\w+)(?: : (\w+))?", declaration).groups()
            fields[name].update(SAVED_FIELD.findall(declaration))
            if base:
                bases[name] = base
    return bases, fields


@pytest.mark.parametrize(
    "sample",
    ["Package.unity", "Link.prefab", "Rope.prefab", "Migrated.prefab", "Sabot/Resources/SabotSettings.asset"],
)
def test_the_package_still_has_each_script_and_saves_each_field(package_scripts, sample):
    bases, own_fields = package_scripts
    by_guid = {hashlib.md5(f"Sabot.{name}".encode()).hexdigest(): name for name in bases}

    def saved_fields(name):
        return own_fields[name] | saved_fields(bases[name]) if name in bases else COMMON_FIELDS

    scripts = re.findall(r"^MonoBehaviour:\n((?: .*\n)+)", (ASSETS / sample).read_text(), re.MULTILINE)
    assert scripts
    for fields in map(yaml.safe_load, scripts):
        assert set(fields) <= saved_fields(by_guid[fields["m_Script"]["guid"]])


def test_the_importer_reads_a_soft_body():
    (rope,) = sabot.load(ASSETS / "Rope.prefab").find_components(sabot.SoftBody)
    assert (rope.mass, rope.wind) == (2, (3, 0, 0))
