"""Everything in the last release's C interface is still there, unchanged.

At a release, record what it adds: python tests/bindings/c/test_abi.py > tests/bindings/c/released_abi.txt
"""

import ctypes
import json
import os
import re
import subprocess
from pathlib import Path

ROOT = Path(__file__).resolve().parents[3]
BUILD = ROOT / os.environ.get("SABOT_BUILD_FOLDER", "build/dev")


def declarations():
    """A struct is one line, because even a field at its end changes its size."""
    command = [os.environ.get("CC", "cc"), "-E", "-P", "-w", ROOT / "bindings/c/include/sabot.h"]
    header = " ".join(subprocess.check_output(command, text=True).split())
    for statement in re.findall(r" ?([^;{]*(?:\{.*?\})?[^;]*);", header):
        if constants := re.fullmatch(r"enum \{ (SABOT_.*?),? \}", statement):
            value = -1
            for name, _, given in (each.partition(" = ") for each in constants[1].split(", ")):
                value = int(given, 0) if given else value + 1
                yield f"{name} = {value}"
        elif "sabot_" in statement:
            # A parameter's name is no part of the interface.
            yield re.sub(r" \w+(?=[,)])", "", statement) if "(" in statement else statement


def names_known_at_run_time():
    describe = ctypes.CDLL(str(next(BUILD.glob("bindings/c/*sabot_native.[sd]*")))).sabot_describe
    length = ctypes.c_int32()
    describe(None, 0, ctypes.byref(length))
    text = ctypes.create_string_buffer(length.value)
    describe(text, length, ctypes.byref(length))
    catalog = json.loads(text.raw)
    for enum in catalog["enums"]:
        yield from (f"{enum['name']}.{name} = {value}" for name, value in enum["enumerators"].items())
    for struct in catalog["structs"]:
        yield f"{struct['name']}: " + ", ".join(f"{each['type']} {each['name']}" for each in struct["fields"])
    for owner in catalog["classes"]:
        yield f"{owner['name']}: {owner['base'] or 'class'}"
        for each in owner["properties"]:
            yield f"{owner['name']}.{each['name']}: {each['type']}{'' if each['settable'] else ', read-only'}"


def test_nothing_released_has_gone_or_changed():
    today = {*declarations(), *names_known_at_run_time()}
    released = Path(__file__).with_name("released_abi.txt").read_text().splitlines()
    assert [line for line in released if not {line, line.removesuffix(", read-only")} & today] == []


if __name__ == "__main__":
    print(*declarations(), *names_known_at_run_time(), sep="\n")
