"""Works out every change to a project, without making any."""

import re
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import sabot
from sabot_tools.migrate.assets.bindings import rebind
from sabot_tools.migrate.assets.components import convert_components
from sabot_tools.migrate.assets.documents import read_documents
from sabot_tools.migrate.assets.leftovers import note_leftovers
from sabot_tools.migrate.assets.prefabs import Prefabs
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.assemblies import Assemblies
from sabot_tools.migrate.csharp.declarations import Declarations
from sabot_tools.migrate.csharp.scripts import rewrite_script
from sabot_tools.migrate.foreign_code import PackageScripts, plug_ins_and_models
from sabot_tools.migrate.project import Project
from sabot_tools.migrate.source import Leftover, Source, read_bytes

_SCENES = (".unity", ".prefab")
# These may hold animation clips, UnityEvents or visual scripts.
_OTHER_ASSETS = (".anim", ".asset", ".controller", ".playable", ".preset")


@dataclass
class Plan:
    changed: list[Source] = field(default_factory=list)
    components: Counter[str] = field(default_factory=Counter)
    leftovers: set[Leftover] = field(default_factory=set)
    # One for each file that cannot be migrated. A plan that has any must not be written.
    errors: dict[Path, sabot.FileError] = field(default_factory=dict)


def make_plan(project: Project) -> Plan:
    return _Planner(project).run()


class _Planner:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._plan = Plan()
        self._assemblies = Assemblies(project)
        self._declarations = Declarations()
        self._prefabs = Prefabs(project)
        self._package_scripts = PackageScripts(project)

    def run(self) -> Plan:
        project, plan = self._project, self._plan
        for path in project.files(".cs"):
            self._attempt(self._declare, path)
        for convert, extensions in (
            (self._convert_script, (".cs",)),
            (self._convert_asset, _SCENES + _OTHER_ASSETS),
        ):
            for path in project.files(*extensions):
                if not project.is_excluded(path) and path not in plan.errors:
                    self._attempt(convert, path)
        for definition in self._assemblies.add_references():
            self._keep(definition)
        plan.leftovers.update(project.leftovers, plug_ins_and_models(project))
        plan.changed.sort(key=lambda source: source.path)
        return plan

    def _attempt(self, step: Callable[[Path], None], path: Path) -> None:
        try:
            step(path)
        except sabot.FileError as error:
            if not self._project.is_excluded(path):
                self._plan.errors.setdefault(error.file, error)

    def _keep(self, source: Source) -> None:
        self._plan.leftovers |= source.leftovers()
        if source.edits():
            self._plan.changed.append(source)

    def _declare(self, path: Path) -> None:
        source = Source(path)
        source.refuse_unless_text()
        for root in syntax.parse(source.text):
            self._declarations.add(root, self._assemblies.of(path), not self._project.is_excluded(path))

    def _convert_script(self, path: Path) -> None:
        source = Source(path)
        assembly = self._assemblies.of(path)
        rewrite_script(source, assembly, self._declarations)
        # The text decides, not the edits, so that a second run finishes a first one that was cut off.
        if re.search(r"\bSabot\.Sabot[A-Z]", source.edited_text()):
            assembly.uses_sabot = True
            if self._declarations.has_type("Sabot") and self._declarations.declares("", "Sabot", assembly):
                source.note(0, "the project's type Sabot hides the namespace Sabot; rename it")
        self._keep(source)

    def _convert_asset(self, path: Path) -> None:
        # Unity keeps terrains, lighting and NavMeshes binary whatever the project's setting.
        if path.suffix.lower() not in _SCENES and b"%YAML" not in read_bytes(path, 16):
            return
        source = Source(path)
        documents = read_documents(source)
        self._plan.components.update(convert_components(documents, self._prefabs))
        rebind(source, self._declarations.handlers)
        note_leftovers(documents)
        self._package_scripts.note_users(documents)
        self._keep(source)
