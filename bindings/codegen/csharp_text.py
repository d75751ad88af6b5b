"""Names and layout for generated C#."""

BANNER = "// Written by bindings/codegen/renew.py. Do not edit."


def pascal(name: str) -> str:
    return "".join(word.upper() if word == "yz" else word.capitalize() for word in name.split("_"))


def camel(name: str) -> str:
    return name[0] + pascal(name)[1:]


def block(head: str, body: list[str]) -> list[str]:
    lines = "\n".join(body).strip("\n").split("\n")
    return [head, "{", *(line and "    " + line for line in lines), "}", ""]


def source_file(body: list[str]) -> str:
    text = "\n".join(block("namespace Sabot", body))
    usings = ["using UnityEngine;"]
    if "FormerlySerializedAs" in text:
        usings.append("using UnityEngine.Serialization;")
    if "PhysicsMaterial " in text:
        usings += [
            "#if !UNITY_6000_0_OR_NEWER",
            "using PhysicsMaterial = UnityEngine.PhysicMaterial;",
            "#endif",
        ]
    return "\n".join([BANNER, "", *usings, "", text])
