import json

import pytest

from .unity_text import START, component, instance, mask, script, thing

NAME = "com.example.senses"
HELPERS = """
static class Rays {
    public static bool Blocked(this Transform t) => Physics.Linecast(t.position, default);
    public static bool Free(Transform t) => !t.Blocked();
    public static int Count() => 3; // Physics
}
class Probe : IProbe { public void Update() => Rays.Free(null); }
abstract class Pushed : MonoBehaviour { Rigidbody body; public void Push() => body.AddForce(0, 1, 0); }
"""


def manifest(project, dependencies):
    project.add("../Packages/manifest.json", json.dumps({"dependencies": dependencies}))


def package(project, code, folder=f"Library/PackageCache/{NAME}@1.0.0", version="1.0.0"):
    """Returns the GUID of its script Nose."""
    manifest(project, {NAME: version, "com.unity.modules.physics": "1.0.0"})
    project.add(f"../{folder}/package.json", json.dumps({"name": NAME}))
    project.add(f"../{folder}/Senses.asmdef", '{"name": "Senses"}')
    project.add(f"../{folder}/Helpers.cs", f"using UnityEngine;\n{HELPERS}").chmod(0o444)
    project.add(f"../{folder}/Nose.cs", f"using UnityEngine;\nclass Nose : {code}")
    return project.guid(f"../{folder}/Nose.cs")


@pytest.mark.parametrize(
    ("code", "needs"),
    [
        ("MonoBehaviour { bool F() => Physics.CheckSphere(default, 1); }", "twins"),
        ("MonoBehaviour { bool F() => Rays.Free(transform); }", "twins"),
        ("MonoBehaviour { bool F() => transform.Blocked(); }", "twins"),
        ("MonoBehaviour { IProbe probe = new Probe(); }", "twins"),
        ('MonoBehaviour { int F() => Rays.Count(); string s = "Physics"; Pushed other; }', None),
        ("Pushed { }", "embedding"),
        ("MonoBehaviour { void OnTriggerEnter() { } }", "embedding"),
    ],
)
def test_a_packages_script_is_followed_through_its_helpers(project, code, needs):
    project.add("A.unity", thing(script(*mask("m_Smelled", 12), guid=package(project, code))))
    report = project.migrate()
    assert report["twin_layers"] == ([2, 3] if needs == "twins" else [])
    assert [each["name"] for each in report["twin_users"]] == [f"Nose of {NAME}"] * (needs == "twins")
    asked = [f"Nose of {NAME}" in each and f"--embed {NAME}" in each for each in project.leftovers]
    assert asked == [True] * (needs == "embedding")


@pytest.mark.parametrize("use", ["reference", "base class", "prefab"])
def test_other_uses_of_a_package_ask_for_embedding(project, use):
    guid = package(project, "Pushed { }" if use == "base class" else "MonoBehaviour { Collider region; }")
    prefab = f"../Library/PackageCache/{NAME}@1.0.0/Ball.prefab"
    project.add(prefab, thing(component("Rigidbody", 5)))
    if use == "reference":
        project.add("A.unity", thing(component("BoxCollider", 5), script("region: {fileID: 5}", guid=guid)))
    elif use == "base class":
        project.add("A.cs", "class A : Nose { }")
    else:
        project.add("A.unity", START + instance(8, project.guid(prefab)))
    project.migrate()
    [leftover] = project.leftovers
    assert f"--embed {NAME}" in leftover


def test_each_package_that_is_not_on_the_disk_is_named(project):
    toolkit = "com.unity.xr.interaction.toolkit"
    manifest(project, {toolkit: "3.1.2", "com.unity.modules.ui": "1.0.0", "com.example.mine": "1.0.0"})
    lock = {"dependencies": {"com.example.indirect": {"version": "2.0.0"}}}
    project.add("../Packages/packages-lock.json", json.dumps(lock))
    project.add("../Packages/Mine/package.json", '{"name": "com.example.mine"}')
    assert project.migrate()["unchecked_packages"] == ["com.example.indirect", toolkit]
    needs, unchecked = project.leftovers
    assert f"--embed {toolkit}" in needs
    assert f"not checked: com.example.indirect, {toolkit};" in unchecked


@pytest.mark.parametrize(
    ("folder", "version"),
    [(f"Library/PackageCache/{NAME}@5f3a9c", "1.0.0"), ("../Elsewhere", "file:../../Elsewhere")],
)
def test_an_embedded_package_is_a_migrated_copy(project, folder, version):
    project.add("A.unity", thing(script(guid=package(project, "Pushed { }", folder, version))))
    project.add("Game/Game.asmdef", '{"name": "Game", "references": ["Senses"]}')
    original, copy = project.root / folder, project.root / "Packages" / NAME
    before = {path.name: path.read_bytes() for path in original.iterdir()}
    assert project.report("migrate", project.root, "--embed", NAME)["embedded"] == [NAME]
    assert not copy.exists()

    report = project.migrate("--embed", NAME)
    names = ["Assets/Game/Game.asmdef", f"Packages/{NAME}/Helpers.cs", f"Packages/{NAME}/Senses.asmdef"]
    assert (sorted(report["files"]), report["leftovers"]) == (names, [])
    assert {path.name: path.read_bytes() for path in original.iterdir()} == before
    assert {path.name for path in copy.iterdir()} == before.keys()
    assert "using Rigidbody = Sabot.SabotRigidbody;" in (copy / "Helpers.cs").read_text()
    assert (copy / "Helpers.cs").stat().st_mode & 0o200
    assert project.migrate()["leftovers"] == []


@pytest.mark.parametrize(
    ("name", "message"), [(NAME, "open the project in Unity"), ("../x", "no package ../x")]
)
def test_only_a_package_on_the_disk_can_be_embedded(project, name, message):
    manifest(project, {NAME: "1.0.0"})
    code, _, error = project.command("migrate", project.root, "--write", "--embed", name)
    assert (code, message in error) == (1, True)
