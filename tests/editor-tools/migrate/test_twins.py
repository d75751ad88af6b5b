import re
import shutil

import pytest

from .unity_text import START, document, instance, mask, particles, script, thing

SETTINGS = "Sabot/Resources/SabotSettings.asset"
ALL = list(range(32))
COLLIDING = ("CollisionModule", "enabled: 1", "type: 1", *mask("collidesWith", 0b1001))
RAYCASTER = (*mask("m_EventMask", 32), "m_MaxRayIntersections: 0")


def layers_of(project, name=SETTINGS):
    [bits] = re.findall(r"\n  m_TwinLayers:\s+serializedVersion: 2\s+m_Bits: (\d+)", project.read(name))
    return [layer for layer in ALL if int(bits) & 2**layer]


def check(project, layers):
    report = project.migrate()
    assert (report["twin_layers"], report["leftovers"]) == (layers, [])
    assert bool(report["twin_users"]) == (project.root / "Assets" / SETTINGS).exists() == bool(layers)
    assert not layers or layers_of(project) == layers


@pytest.mark.parametrize(
    ("text", "layers"),
    [
        (particles(*COLLIDING), [0, 3]),
        (particles(*COLLIDING).replace("enabled: 1", "enabled: 0"), []),
        (particles(*COLLIDING).replace("type: 1", "type: 0"), []),
        (particles(*COLLIDING, "collisionMode: 1"), []),
        (script("m_IsGlobal: 0", "blendDistance: 1"), [8]),
        (script("m_IsGlobal: 1", "blendDistance: 1"), []),
        (script(*mask("m_LayerMask", 6), "m_UseGeometry: 1"), [1, 2]),
        (script(*mask("m_LayerMask", 6), "m_UseGeometry: 0"), []),
        (script(*RAYCASTER), [5]),
        (script(*RAYCASTER, guid="56666c5a40171f54783dd416a44f42bf"), []),
        (script("m_BlockingObjects: 2", *mask("m_BlockingMask", 2)), [1]),
        (script("m_BlockingObjects: 0", *mask("m_BlockingMask", 2)), []),
        (script(*mask("m_CollideAgainst", 2**31), *mask("m_TransparentLayers", 1)), [31]),
        (script(*mask("m_RayLayerMask", 16)), [4]),
        (instance(9, "a" * 32, (1, "CollisionModule.enabled", 1)), ALL),
    ],
)
def test_a_system_of_unitys_gets_twins_on_the_layers_that_it_looks_at(project, text, layers):
    project.add("A.unity", thing(text).replace("m_Name: Thing", "m_Layer: 8"))
    check(project, layers)


def test_an_instance_may_look_at_more_layers_than_its_prefab(project):
    project.add("Sparks.prefab", thing(particles(*COLLIDING)))
    overrides = ((9, "CollisionModule.collidesWith.m_Bits", 64), (7, "m_CullingMask.m_Bits", 128))
    project.add("A.unity", START + instance(8, project.guid("Sparks.prefab"), *overrides))
    check(project, [0, 3, 6])


@pytest.mark.parametrize(
    ("code", "layers"),
    [
        ("void OnMouseDown() { }", [layer for layer in ALL if layer != 2]),
        ("Action OnMouseDown;", []),
        ("object geometry = NavMeshCollectGeometry.PhysicsColliders;", ALL),
        ("void F() { collision.collidesWith = 3; }", ALL),
    ],
)
def test_a_script_may_need_twins(project, code, layers):
    project.add("A.cs", f"class A {{ {code} }}")
    check(project, layers)


@pytest.mark.parametrize(("present", "layers"), [((), [0, 3]), (mask("m_TwinLayers", 2), [0, 1, 3])])
def test_settings_that_exist_keep_what_they_have(project, present, layers):
    name = "Mine/Resources/SabotSettings.asset"
    project.add(name, START + document(114, "MonoBehaviour", 11400000, "m_Substeps: 4", *present))
    project.add("A.unity", thing(particles(*COLLIDING)))
    assert project.migrate()["files"] == [f"Assets/{name}"]
    assert layers_of(project, name) == layers
    assert "\n  m_Substeps: 4\n" in project.read(name)


def test_new_settings_fit_the_packages_script(project):
    shutil.rmtree(project.package)
    project.add("A.unity", thing(particles(*COLLIDING)))
    project.migrate()
    source = project.package / "Runtime/World/SabotSettings.cs"
    assert re.findall(r"guid: \w+", source.with_suffix(".cs.meta").read_text())[0] in project.read(SETTINGS)
    assert "LayerMask m_TwinLayers" in source.read_text()
