"""Lists the classes, properties, enums and structs that the C interface knows by name."""

import os
import runpy
from collections.abc import Iterator

from listing import ROOT


def catalog_lines() -> Iterator[str]:
    library = ROOT / os.environ.get("SABOT_BUILD_FOLDER", "build/dev") / "bindings/c"
    read_catalog = runpy.run_path(str(ROOT / "bindings/csharp/generate.py"))["read_catalog"]
    catalog = read_catalog(next(library.glob("*sabot_native.[sd]*")))
    for enum in catalog["enums"]:
        yield from (f'"{enum["name"]}.{name}": {value}' for name, value in enum["enumerators"].items())
    for struct in catalog["structs"]:
        fields = " ".join(f"{field['type']} {field['name']};" for field in struct["fields"])
        yield f'"{struct["name"]}": struct {{ {fields} }}'
    for owner in catalog["classes"]:
        yield f'"{owner["name"]}": class' + (f" based on {owner['base']}" if owner["base"] else "")
        for entry in owner["properties"]:
            for access in ("get", "set") if entry["settable"] else ("get",):
                yield f'"{owner["name"]}.{entry["name"]}": {access} {entry["type"]}'
