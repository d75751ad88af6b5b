"""Small pieces of Unity's text format."""

START = "%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n"
CLASSES = {
    "Rigidbody": 54,
    "ArticulationBody": 171741748,
    "BoxCollider": 65,
    "SphereCollider": 135,
    "CapsuleCollider": 136,
    "MeshCollider": 64,
    "TerrainCollider": 154,
    "WheelCollider": 146,
    "CharacterController": 143,
    "ConstantForce": 75,
    "FixedJoint": 138,
    "HingeJoint": 59,
    "SpringJoint": 145,
    "CharacterJoint": 144,
    "ConfigurableJoint": 153,
}


def document(class_id, name, file_id, *fields):
    return f"--- !u!{class_id} &{file_id}\n{name}:\n" + "".join(f"  {field}\n" for field in fields)


def component(name, file_id, *fields):
    return document(CLASSES[name], name, file_id, "m_GameObject: {fileID: 1}", *fields)


def thing(*components):
    return (
        START
        + document(1, "GameObject", 1, "m_Name: Thing")
        + document(4, "Transform", 2, "m_GameObject: {fileID: 1}", "m_Father: {fileID: 0}")
        + "".join(components)
    )


def instance(file_id, guid, *overrides):
    lines = ["m_Modification:", "  m_TransformParent: {fileID: 0}", "  m_Modifications:"]
    for target, path, value in overrides:
        lines += [f"  - target: {{fileID: {target}, guid: {guid},", "      type: 3}"]
        lines += [f"    propertyPath: {path}", f"    value: {value}", "    objectReference: {fileID: 0}"]
    source = f"m_SourcePrefab: {{fileID: 100100000, guid: {guid}, type: 3}}"
    return document(1001, "PrefabInstance", file_id, *lines, source)


def stripped(name, file_id, original, guid, instance_id):
    source = f"m_CorrespondingSourceObject: {{fileID: {original}, guid: {guid}, type: 3}}"
    owner = f"m_PrefabInstance: {{fileID: {instance_id}}}"
    return document(CLASSES[name], name, f"{file_id} stripped", source, owner, "m_PrefabAsset: {fileID: 0}")


def particles(module, *settings):
    return document(198, "ParticleSystem", 9, f"{module}:", *(f"  {setting}" for setting in settings))


def script(*fields, guid="b" * 32):
    reference = f"m_Script: {{fileID: 11500000, guid: {guid}, type: 3}}"
    return document(114, "MonoBehaviour", 9, "m_GameObject: {fileID: 1}", reference, *fields)


def mask(name, bits):
    return f"{name}:", "  serializedVersion: 2", f"  m_Bits: {bits}"
