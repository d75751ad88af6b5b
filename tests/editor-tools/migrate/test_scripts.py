"""In an example, «old→new» marks what the migration changes."""

import json
import re
import shutil

import pytest


def before(example):
    return re.sub(r"«(.*?)→.*?»", r"\1", example, flags=re.DOTALL)


def after(example):
    return re.sub(r"«.*?→(.*?)»", r"\1", example, flags=re.DOTALL)


def check(project, *options, **examples):
    for name, example in examples.items():
        project.add(f"{name}.cs", before(example))
    project.migrate(*options)
    for name, example in examples.items():
        assert project.read(f"{name}.cs") == after(example)


def using(*types, gap="\n"):
    return (
        "using UnityEngine;«→" + "".join(f"{gap}using {name} = Sabot.Sabot{name};" for name in types) + "»\n"
    )


ENTER = "«OnTriggerEnter→OnSabotTriggerEnter»"
TYPES = {
    "aliases": using("Collider", "Rigidbody")
    + "class A { Rigidbody Rigidbody; Collider[] all; ForceMode m; }",
    "not types": using()
    + 'class Rigidbody2DUser { /* Rigidbody */ string s = "Collider"; int x = a.Joint; }',
    "generic of the same name": using() + "class A { Joint<int> j; }",
    "part of a longer name": using() + "class A { ÉCollider c; }",
    "no UnityEngine": "class A { Rigidbody r; }",
    "after text outside ASCII": "// Тело 😀\n"
    + using("Joint")
    + "class Ж { «UnityEngine.Joint→Sabot.SabotJoint» a; Joint b; }",
    "qualified": "class A { object g = «global::UnityEngine . Physics→global::Sabot.SabotPhysics».gravity; }",
    "another namespace": using() + "class A { Unity.Physics.Collider a; My.UnityEngine.Joint b; }",
    "static": "using static «UnityEngine.Physics→Sabot.SabotPhysics»;\nclass A { }",
    "static by a simple name": using("Physics") + "namespace N { using static Physics; }",
    "own alias": using() + "using Joint = «UnityEngine.Joint→Sabot.SabotJoint»;\nclass A { Joint j; }",
    "alias to another type": using() + "using Collider = Unity.Physics.Collider;\nclass A { Collider c; }",
    "alias of the namespace": "using U = UnityEngine;\n"
    "class A { «U.Joint→Sabot.SabotJoint» a; «U::Joint→Sabot.SabotJoint» b; }",
    "using in a namespace": "namespace N {\n\t" + using("Joint", gap="\n\t") + "\tclass A { Joint j; }\n}",
    "on one line": "using UnityEngine;«→ using Joint = Sabot.SabotJoint;» class A { Joint j; }",
    "comment": "using UnityEngine; // why«→\nusing Joint = Sabot.SabotJoint;»\nclass A : Joint {}",
    "inside UnityEngine": "namespace UnityEngine.XR {«→\n    using Joint = Sabot.SabotJoint;»\n"
    "class A : Joint {} }",
    "interpolation": using("Physics") + 'class A { string s = $"{Physics.gravity} Joint"; }',
    "Sabot is a member": "class A { int Sabot = 1; «UnityEngine.Joint→global::Sabot.SabotJoint» j; }",
    "by string": 'class A { object a = GetComponent("«Joint→SabotJoint»"), b = Find("Joint"); }',
    "using under #if": "#if UNITY\n" + using("Joint") + "#endif\nclass A {\n#if UNITY\nJoint j;\n#endif\n}",
    "every branch": using("Collider", "Collision", "Joint", "Physics")
    + """class A { void F() {
#if A && !(B || C) // first
    if (x is Collider) {
#elif B != C
  #if !A
    Joint j;
  #endif
    if (x is Collision) {
#else
    while (Physics.Raycast(r)) {
#endif
    }
#if false
    It's not C#: Rigidbody
#endif
} }""",
    "directive in a string": using("Joint") + 'class A { string s = @"\n#if false\n"; Joint j; }',
    "commands": using("ColliderHit", "PhysicsScene", "RaycastCommand")
    + "class A { NativeArray<RaycastCommand> a; ColliderHit b; PhysicsScene c; QueryParameters d; }",
    "primitives": "class A { object a = «UnityEngine.GameObject→Sabot.SabotPhysics».CreatePrimitive(t); "
    "object b = Mine.CreatePrimitive(t); }",
    "a scene's physics": "using UnityEngine;«→\nusing static Sabot.SabotPhysicsSceneExtensions;»\n"
    "class A { object a = scene.«GetPhysicsScene→GetSabotPhysicsScene»(), b = s.GetPhysicsScene2D(); }",
    "root motion, without a using": "#define A\n«→using static Sabot.SabotAnimatorExtensions;\n»"
    "class A { void F() => animator?.«ApplyBuiltinRootMotion→ApplySabotRootMotion»(); }",
    "what a particle hit": "using UnityEngine;«→\nusing static Sabot.SabotTwinExtensions;»\n"
    "class A { void F(ParticleCollisionEvent e) { this.colliderComponent = e.colliderComponent«→.ToSabot()»; "
    "other.colliderComponent = this.colliderComponent; } }",
    "a field of the same name": "class A { object a = other.colliderComponent; }",
}
HANDLERS = {
    "uses": f"""class A {{
        protected virtual void {ENTER}() {{ Debug.Log("OnTriggerEnter"); }}
        void F(A a) {{ {ENTER}(); this.{ENTER}(); a?.{ENTER}(); a.b[0].{ENTER}(); e += {ENTER}; }}
        void G() {{ SendMessage("{ENTER}", c); Invoke(@"{ENTER}", 1); Invoke(nameof({ENTER}), 1); }} }}
        class B : A {{ }}
        class C : B {{ protected override void {ENTER}() => base.{ENTER}(); }}""",
    "interface": f"interface I {{ void {ENTER}(); }} class A : I {{ void I.{ENTER}() {{ }} }}",
    "values": f"""enum When {{ OnTriggerEnter }}
        class Relay {{ public Action OnTriggerEnter; void F() {{ OnTriggerEnter(); }} }}
        class A {{ Relay relay; void {ENTER}() {{
            relay.OnTriggerEnter(); relay?.OnTriggerEnter(); GetComponent<Relay>().OnTriggerEnter();
            var a = GetComponent<A>(); a.{ENTER}(); ((A)x).{ENTER}(); var w = When.OnTriggerEnter;
            x.OnTriggerEnter += {ENTER}; x.OnTriggerEnter.Invoke(); x.OnTriggerEnter?.Invoke();
            F(OnTriggerEnter: new Relay {{ OnTriggerEnter = {ENTER} }});
            foreach (Relay each in all) each.OnTriggerEnter(); }}
            void G(Action OnTriggerEnter) {{ OnTriggerEnter(); }} }}""",
    "another library's member": f"class A {{ void {ENTER}(Theirs t) {{ t.OnTriggerEnter(); }} }}",
    "a class of that name": "class OnTriggerEnter { OnTriggerEnter() { } OnTriggerEnter next; }",
    "2D": "class A { void OnTriggerEnter2D(Collider2D c) { } }",
}


@pytest.mark.parametrize("name", [*TYPES, *HANDLERS])
def test_rewriting(project, name):
    check(project, A=(TYPES | HANDLERS)[name])
    assert project.leftovers == []


def test_the_users_own_types_keep_their_names(project):
    check(
        project,
        Own="class Collision { } namespace Game { class Joint { } namespace Physics { } }",
        Inside=using("Collider")
        + "namespace Game.Rig { class A { Joint j; Collision c; Physics.X x; Collider d; } }",
        Outside=using("Joint") + "class B { Joint j; «UnityEngine.Collision→Sabot.SabotCollision» c; }",
        Importing=using() + "namespace Other { using Game; class C { Joint j; } }",
    )


def test_a_type_in_an_assembly_out_of_sight_hides_nothing(project):
    project.add("Lib/Lib.asmdef", '{"name": "Lib"}')
    user = "class A { Joint j; }"
    check(project, Own="class Joint { }", Main=using() + user, **{"Lib/A": using("Joint") + user})


@pytest.mark.parametrize(
    ("code", "reason"),
    [
        ("void OnParticleTrigger() { }", "OnParticleTrigger is sent"),
        ("object o = ObjectFactory.CreatePrimitive(t);", "CreatePrimitive adds"),
        ("object o = CreatePrimitive(t);", "CreatePrimitive was not migrated"),
        ("object o = c.GetGeometry<BoxGeometry>();", "Sabot has no GetGeometry"),
        ("object o = a.GetPhysicsScene(); int GetPhysicsScene() => 0;", "GetPhysicsScene was kept"),
        ("object o = new Joint();", "SabotJoint is abstract"),
        ("UnityEngine.Cloth cape;", "Cloth belongs"),
        ("object all = GetComponents<MonoBehaviour>();", "GetComponents now returns"),
        ('Type t = Type.GetType("UnityEngine.Rigidbody, UnityEngine");', "this string names"),
        ("protected override void OnTriggerEnter() { }", "OnTriggerEnter was not renamed"),
        ("void OnJointBreak() { } void OnSabotJointBreak() { }", "OnJointBreak was not renamed"),
        ('const string m = "OnJointBreak"; void «OnJointBreak→OnSabotJointBreak»() { }', "if this string"),
        ("int x = = 3;", "this could not be parsed"),
    ],
)
def test_what_needs_a_person_is_listed(project, code, reason):
    example = using("Joint") + f"class A : Theirs {{ Joint j; enum Armour {{ Cloth }}\n{code}\n}}"
    project.add("A.cs", before(example))
    assert [each["line"] for each in project.report("migrate", project.root)["leftovers"]] == [3]
    check(project, A=example)
    [leftover] = project.leftovers
    assert leftover.startswith(f"Assets/A.cs:4: {reason}")


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1251", "shift_jis"])
def test_encodings_and_line_ends_are_kept(project, encoding, line_end):
    example = using("Collider") + f"// Дверь\n#if A\nclass A {{ void {ENTER}(Collider c) {{ }} }}\n#endif"
    path = project.add("A.cs", before(example).replace("\n", line_end).encode(encoding))
    project.migrate()
    assert path.read_bytes() == after(example).replace("\n", line_end).encode(encoding)


@pytest.mark.parametrize(
    "example",
    [
        '{\n  "name": "A",\n  "references": [\n    "B"«→,\n    "Sabot",\n    "Sabot.Unity"»\n  ]\n}',
        '{"name": "A", "references": «[]→["Sabot", "Sabot.Unity"]»}',
        '{"name": "A", "references": ["Sabot"«→, "Sabot.Unity"»]}',
        '{\n\t"name": "A"«→,\n\t"references": ["Sabot", "Sabot.Unity"]»\n}\n',
        '{"references": ["GUID:1"«→, '
        '"GUID:a8eef8d873586868644da4d3d198c5e1", "GUID:358395086534b9f5367dc2c12b843df2"»]}',
    ],
)
def test_an_assembly_gets_references_in_its_own_style(project, example):
    project.add("A/A.asmdef", before(example))
    project.add("A/A.cs", "class A { UnityEngine.Joint j; }")
    project.migrate()
    assert project.read("A/A.asmdef") == after(example)


def test_only_assemblies_that_can_meet_sabots_types_get_references(project):
    for name, references in {
        "Core": [],
        "User": [f"GUID:{project.guid('Core/Core.asmdef')}"],
        "Text": [],
    }.items():
        project.add(f"{name}/{name}.asmdef", json.dumps({"name": name, "references": references}))
    project.add("More/More.asmref", '{"reference": "Core"}')
    project.add("More/A.cs", "class A { UnityEngine.Joint j; }")
    assert project.migrate()["files"] == [
        "Assets/Core/Core.asmdef",
        "Assets/More/A.cs",
        "Assets/User/User.asmdef",
    ]


def test_the_gameplay_scripts_migrate_with_nothing_left(project, project_root):
    shutil.copytree(project_root / "tests/bindings/unity/gameplay", project.root / "Assets/Scripts")
    assert len(project.migrate()["files"]) == 14
    assert project.leftovers == []
    text = "".join(content.decode() for content in project.contents().values())
    assert not re.search(r"void On(Collision|Trigger|Controller|Joint)", text)
    assert not re.search(r"UnityEngine\.(Physics|Rigidbody|Collider|RaycastHit|Joint)\b", text)
    assert text.count("events.OnTriggerEnter") == 2
    assert "using Joint" not in text
