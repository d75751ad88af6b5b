import os
import shutil
from pathlib import Path

import pytest

from .unity_text import CLASSES, START, component, document, instance, particles, stripped, thing

# md5("Sabot.SabotRigidbody") and md5("Sabot.SabotBoxCollider"), from md5sum.
BODY = "{fileID: 11500000, guid: fd9fda8f8b15c562812c26e190c6358d, type: 3}"
BOX = "{fileID: 11500000, guid: b38f55baad603ac34db9897e88606071, type: 3}"


def test_a_component_becomes_a_script_under_the_same_id(project):
    body = component("Rigidbody", -7, "serializedVersion: 2", "m_Mass: 3", "m_Drag: 0.5")
    layers = ("m_ExcludeLayers:", "  serializedVersion: 2", "  m_Bits: 8")
    box = component("BoxCollider", 8, *layers, "m_Enabled: 0", "serializedVersion: 3", "m_IsTrigger: 1")
    project.add("A.prefab", thing(body, box))
    assert project.migrate()["components"] == {"BoxCollider": 1, "Rigidbody": 1}

    def script(file_id, enabled, reference, *fields):
        own = (f"m_Enabled: {enabled}", "m_EditorHideFlags: 0", f"m_Script: {reference}", "m_Name: ")
        rest = ("m_EditorClassIdentifier: ", "m_SabotVersion: 1", *fields)
        return document(114, "MonoBehaviour", file_id, "m_GameObject: {fileID: 1}", *own, *rest)

    assert project.read("A.prefab") == thing(
        script(-7, 1, BODY, "m_Mass: 3", "m_LinearDamping: 0.5"), script(8, 0, BOX, *layers, "m_IsTrigger: 1")
    )


@pytest.mark.parametrize("name", CLASSES)
def test_the_importer_reads_each_migrated_class(project, name):
    path = project.add("A.prefab", thing(component(name, 5, "m_Enabled: 1")))
    before = project.report("inspect", path)
    project.migrate()
    after = project.report("inspect", path)
    assert "MonoBehaviour" in project.read("A.prefab")
    assert after["components"] == {name: 1}
    assert after["objects"] == before["objects"]


def test_the_importer_refuses_a_newer_layout(project):
    path = project.add("A.prefab", thing(component("Rigidbody", 5, "m_Mass: 2")))
    project.migrate()
    path.write_text(path.read_text().replace("m_SabotVersion: 1", "m_SabotVersion: 2"))
    code, _, error = project.command("inspect", path)
    assert code == 1
    assert "newer version of Sabot" in error


def test_unity_5_lists_components_by_class(project):
    listing = ("m_Component:", "- 4: {fileID: 2}", "- 54: {fileID: 5}", "- 33: {fileID: 6}")
    project.add("A.unity", START + document(1, "GameObject", 1, *listing) + component("Rigidbody", 5))
    project.migrate()
    assert "  - 4: {fileID: 2}\n  - 114: {fileID: 5}\n  - 33: {fileID: 6}\n" in project.read("A.unity")


def test_overrides_and_stripped_components_are_followed_through_nested_prefabs(project):
    inner, outer = project.guid("Inner.prefab"), project.guid("Outer.prefab")
    script = document(114, "MonoBehaviour", 6, "m_GameObject: {fileID: 1}", "m_Drag: 9")
    project.add("Inner.prefab", thing(component("Rigidbody", 5, "m_Drag: 0", "m_AngularDrag: 0"), script))
    project.add("Outer.prefab", START + instance(64, inner, (5, "m_AngularDrag", 2)))
    overrides = ((64 ^ 5, "m_Drag", 3), (64 ^ 6, "m_Drag", 4))
    scene = project.add(
        "A.unity", START + instance(900, outer, *overrides) + stripped("Rigidbody", 901, 64 ^ 5, outer, 900)
    )
    assert project.migrate()["components"] == {"Rigidbody": 1}

    text = project.read("A.unity")
    assert "propertyPath: m_LinearDamping\n      value: 3" in text
    assert "propertyPath: m_Drag\n      value: 4" in text
    assert "--- !u!114 &901 stripped\nMonoBehaviour:\n" in text
    assert text.endswith(f"  m_PrefabAsset: {{fileID: 0}}\n  m_Script: {BODY}\n")
    assert script in project.read("Inner.prefab")
    [body] = project.report("inspect", scene)["objects"][0]["components"]
    assert (body["linear_damping"], body["angular_damping"]) == (3, 2)


def test_a_reference_to_a_collider_that_a_model_generates_is_listed(project):
    project.add("A.unity", START + stripped("MeshCollider", 9, 6400000, "a" * 32, 8))
    assert project.migrate()["files"] == []
    [leftover] = project.leftovers
    assert leftover.startswith("Assets/A.unity:3: this MeshCollider stays on PhysX")


def test_an_asset_without_objects_is_passed_over(project):
    project.add("Baked.asset", START.replace("\n", "\r\n"))
    project.add("A.prefab", thing(component("Rigidbody", 5)))
    assert project.migrate()["files"] == ["Assets/A.prefab"]


@pytest.mark.parametrize(
    ("version", "step", "factor"),
    [
        (3, None, 50),
        (4, "0.01", 100),
        (4, "\n    m_Count: 1411200\n    m_Rate:\n      m_Denominator: 1\n      m_Numerator: 141120000", 100),
        (5, "0.01", 1),
    ],
)
def test_force_limits_that_were_impulses_are_divided_by_the_step(project, version, step, factor):
    if step:
        project.add("../ProjectSettings/TimeManager.asset", f"TimeManager:\n  Fixed Timestep: {step}\n")
    drives = ("m_XDrive:", "  forceLimit: 2", "m_YDrive:", "  forceLimit: 3.4028235e+38")
    project.add(
        "Arm.prefab", thing(component("ArticulationBody", 5, f"serializedVersion: {version}", *drives))
    )
    project.add("A.unity", START + instance(8, project.guid("Arm.prefab"), (5, "m_ZDrive.forceLimit", 0.5)))
    project.migrate()
    assert f"forceLimit: {2 * factor}\n  m_YDrive:\n    forceLimit: 3.4028235e+38\n" in project.read(
        "Arm.prefab"
    )
    assert f"value: {0.5 * factor:g}\n" in project.read("A.unity")


@pytest.mark.parametrize(
    ("version", "is_old"), [("5.6.7f1", 1), ("2022.2.21f1", 1), ("2022.3.0f1", 0), ("6000.0.1f1", 0)]
)
def test_a_project_that_is_too_old_for_the_package_gets_a_warning(project, version, is_old):
    project.add("../ProjectSettings/ProjectVersion.txt", f"m_EditorVersion: {version}\r\n")
    project.migrate()
    assert [version in each and "needs 2022.3" in each for each in project.leftovers] == [True] * is_old


def test_animations_and_events_follow_what_they_name(project):
    def curve(attribute, class_id, script):
        return (
            f"  attribute: {attribute}",
            "  path: Arm/Left Hand",
            f"  classID: {class_id}",
            f"  script: {script}",
        )

    def clip(*lines):
        return START + document(74, "AnimationClip", 7400000, "m_FloatCurves:", *lines)

    def button(target, method):
        fields = (f"m_TargetAssemblyTypeName: {target}", f"m_MethodName: {method}")
        return START + document(114, "MonoBehaviour", 3, *fields)

    none = "{fileID: 0}"
    light = curve("m_Enabled", 108, none)
    project.add("A.anim", clip(*curve("m_Drag", 54, none), *light, *curve("m_Enabled", 65, none)))
    project.add("A.prefab", button("UnityEngine.Rigidbody,\n    UnityEngine", "set_isKinematic"))
    project.add("B.prefab", button("Trap, Assembly-CSharp", "OnTriggerEnter"))
    project.add("Trap.cs", "class Trap { public void OnTriggerEnter() {} }")
    project.migrate()
    expected = clip(*curve("m_LinearDamping", 114, BODY), *light, *curve("m_Enabled", 114, BOX))
    assert project.read("A.anim") == expected
    assert project.read("A.prefab") == button("Sabot.SabotRigidbody, Sabot.Unity", "set_isKinematic")
    assert project.read("B.prefab") == button("Trap, Assembly-CSharp", "OnSabotTriggerEnter")
    assert project.leftovers == []


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (particles("CollisionModule", "enabled: 1", "type: 1", "colliderForce: 0.5"), "particles push"),
        (particles("CollisionModule", "enabled: 1", "type: 1", "colliderForce: 0"), None),
        (particles("CollisionModule", "enabled: 0", "type: 1", "colliderForce: 0.5"), None),
        (particles("TriggerModule", "enabled: 1"), "particle triggers"),
        (document(183, "Cloth", 9, "m_Enabled: 1"), "Cloth stays"),
        (document(171741748, "ArticulationBody", 9, "m_GameObject: {fileID: 3}"), None),
        (document(181963792, "Preset", 9, "m_TargetType:", "  m_NativeTypeID: 54"), "this preset"),
    ],
)
def test_what_needs_physx_is_listed_at_its_line_in_the_written_file(project, text, reason):
    project.add("A.unity", thing(component("Rigidbody", 5, "serializedVersion: 2"), text))
    project.migrate()
    line = project.read("A.unity").partition(text)[0].count("\n") + 1
    assert len(project.leftovers) == (1 if reason else 0)
    assert all(each.startswith(f"Assets/A.unity:{line}: {reason}") for each in project.leftovers)


def test_plug_ins_that_use_physx_are_listed(project):
    project.add("Plugins/Ropes.dll", b"MZ\0UnityEngine.PhysicsModule\0")
    project.add("Plugins/Flat.dll", b"MZ\0UnityEngine.Physics2DModule\0UnityEngine\0Rigidbody2D\0")
    assert [each["file"] for each in project.migrate()["leftovers"]] == ["Assets/Plugins/Ropes.dll"]
    assert "m_Bits: 4294967295" in project.read("Sabot/Resources/SabotSettings.asset")


def projects():
    yield pytest.param(
        Path(__file__).parents[3] / "examples/unity", "Assets/Scenes/Tower.unity", id="example"
    )
    if data := os.environ.get("SABOT_TEST_DATA"):
        for entry in sorted(Path(data).glob("unity/*/ENTRY.txt")):
            yield pytest.param(entry.parent, entry.read_text().strip(), id=entry.parent.name)


@pytest.mark.parametrize(("folder", "entry"), list(projects()))
def test_a_migrated_project_simulates_as_before(project, folder, entry):
    shutil.copytree(folder, project.root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    for path in (project.root, *project.root.rglob("*")):
        path.chmod(0o755)

    def outcome():
        run = project.report("run", project.root / entry, "--seconds", 1, "--threads", 1)
        inspection = project.report("inspect", project.root / entry)
        reasons = [warning["reason"] for warning in run["warnings"]]
        return run["state_hash"], reasons, inspection["components"], inspection["objects"]

    before = outcome()
    assert project.migrate()["components"]
    assert not any(b"\nRigidbody:\n" in text and b"m_Mass:" in text for text in project.contents().values())
    assert outcome() == before


@pytest.mark.parametrize("version", ["m_ObjectHideFlags: 0", "serializedVersion: 4", "serializedVersion: 5"])
def test_the_importer_finds_the_same_force_limit_after_migration(project, version):
    path = project.add(
        "A.prefab", thing(component("ArticulationBody", 5, version, "m_XDrive:", "  forceLimit: 0.7"))
    )
    before = project.report("inspect", path)["objects"]
    project.migrate()
    assert project.report("inspect", path)["objects"] == before
    assert ("forceLimit: 0.7" in project.read("A.prefab")) == version.endswith("5")
