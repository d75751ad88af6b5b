"""Which assembly a script belongs to, what that assembly can see, and its references to Sabot's."""

import json
import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sabot_tools.migrate import names
from sabot_tools.migrate.project import Project, guid_of
from sabot_tools.migrate.source import Source, file_error, read_object

_FIRST_PASS = ("Plugins", "Standard Assets", "Pro Standard Assets")


@dataclass(eq=False)
class Assembly:
    # None for the assemblies that Unity makes of all other scripts. They refer to Sabot's by themselves.
    definition: Source | None = None
    references: list["Assembly"] = field(default_factory=list)
    uses_sabot: bool = False

    def sees(self, other: "Assembly") -> bool:
        return other is self or other in self.references


def _read_json(source: Source) -> dict[str, Any]:
    content = read_object(source)
    references = content.get("references") or []
    if not isinstance(references, list) or not all(isinstance(name, str) for name in references):
        raise file_error(source.path, None, "expected an object whose references are a list of names")
    return {**content, "references": references}


class Assemblies:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._defined = [Assembly(Source(path)) for path in project.files(".asmdef")]
        self._of_folder: dict[Path, Assembly] = {}
        contents = {each: _read_json(each.definition) for each in self._defined if each.definition}
        named = {}
        for path, assembly in zip(project.files(".asmdef"), self._defined, strict=True):
            named[str(contents[assembly].get("name"))] = named[f"GUID:{guid_of(path)}"] = assembly
            self._of_folder[path.parent] = assembly
        for assembly, content in contents.items():
            assembly.references = [named[name] for name in content["references"] if name in named]
        for path in project.files(".asmref"):
            self._of_folder[path.parent] = named.get(
                str(_read_json(Source(path)).get("reference")), Assembly()
            )

        automatic = [each for each, content in contents.items() if content.get("autoReferenced", True)]
        first = Assembly(None, automatic)
        first_editor = Assembly(None, [*automatic, first])
        main = Assembly(None, [*automatic, first])
        editor = Assembly(None, [*automatic, first, first_editor, main])
        # By whether a script is in a first-pass folder, and in an Editor folder.
        self._predefined = [[main, editor], [first, first_editor]]

    def of(self, script: Path) -> Assembly:
        for folder in script.parents:
            if folder in self._of_folder:
                return self._of_folder[folder]
        folders = self._project.name_of(script).split("/")
        return self._predefined[folders[1] in _FIRST_PASS]["Editor" in folders]

    def add_references(self) -> list[Source]:
        """Returns the definitions. Code can use a type without naming it, so users of users count too."""
        needy = {assembly for assembly in self._defined if assembly.uses_sabot}
        while more := {each for each in self._defined if each not in needy and needy & set(each.references)}:
            needy |= more
        sources = [each.definition for each in self._defined if each in needy and each.definition]
        sources = [source for source in sources if not self._project.is_excluded(source.path)]
        for source in sources:
            _add_references(source)
        return sources


def _add_references(source: Source) -> None:
    present = _read_json(source)["references"]
    # Unity wants all of a list in one form.
    by_guid = any(name.startswith("GUID:") for name in present)
    forms = [(name, f"GUID:{names.assembly_guid(name)}") for name in names.ASSEMBLIES]
    absent = [json.dumps(form[by_guid]) for form in forms if not set(form) & set(present)]
    if not absent:
        return
    listed = re.search(
        r'"references"\s*:\s*(null|\[(?P<items>(?:[\s,]*"(?:\\.|[^"\\])*")*)\s*\])', source.text
    )
    if listed and present:
        on_lines = "\n" in listed["items"]
        gap = "\n" + source.indent_at(listed.end("items")) if on_lines else " "
        source.insert(listed.end("items"), "".join(f",{gap}{name}" for name in absent))
    elif listed:
        source.replace(*listed.span(1), f"[{', '.join(absent)}]")
    else:
        end = len(source.text.rstrip().removesuffix("}").rstrip())
        comma = "" if source.text[end - 1] == "{" else ","
        source.insert(end, f'{comma}\n{source.indent_at(end)}"references": [{", ".join(absent)}]')
