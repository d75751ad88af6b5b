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
from sabot_tools.migrate.assets.force_limits import ForceLimits
from sabot_tools.migrate.assets.leftovers import note_leftovers
from sabot_tools.migrate.assets.meshes import ColliderMeshes
from sabot_tools.migrate.assets.prefabs import Prefabs
from sabot_tools.migrate.assets.systems import find_systems
from sabot_tools.migrate.csharp import syntax
from sabot_tools.migrate.csharp.assemblies import Assemblies
from sabot_tools.migrate.csharp.declarations import Declarations
from sabot_tools.migrate.csharp.scripts import rewrite_script
from sabot_tools.migrate.foreign_code import judge_plug_ins
from sabot_tools.migrate.package_scripts import PackageScripts
from sabot_tools.migrate.project import Project
from sabot_tools.migrate.settings import version_warnings
from sabot_tools.migrate.source import Leftover, Source, read_bytes
from sabot_tools.migrate.twins import Twins

_SCENES = (".unity", ".prefab")
# These may hold animation clips, UnityEvents or visual scripts.
_OTHER_ASSETS = (".anim", ".asset", ".controller", ".playable", ".preset")


@dataclass
class Plan:
    changed: list[Source] = field(default_factory=list)
    components: Counter[str] = field(default_factory=Counter)
    twins: Twins = field(default_factory=Twins)
    leftovers: set[Leftover] = field(default_factory=set)
    # One for each file that cannot be migrated. A plan that has any must not be written.
    errors: dict[Path, sabot.FileError] = field(default_factory=dict)


def make_plan(project: Project) -> Plan:
    return _Planner(project).run()


class _Planner:
    def __init__(self, project: Project) -> None:
        self._project = project
        self._plan = Plan()
        # Those with edits or notes.
        self._sources: dict[Path, Source] = {}
        self._assemblies = Assemblies(project)
        self._declarations = Declarations()
        self._prefabs = Prefabs(project)
        self._meshes = ColliderMeshes(project, self._prefabs)
        self._force_limits = ForceLimits(project.root, self._prefabs)
        self._package_scripts = PackageScripts(project.packages, self._plan.twins)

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
        for path in self._meshes.assets():
            self._attempt(self._make_readable, path)
        for definition in self._assemblies.add_references():
            self._keep(definition)
        self._package_scripts.judge_base_classes(self._declarations.foreign_bases())
        plan.leftovers.update(judge_plug_ins(project, plan.twins), self._package_scripts.leftovers())
        plan.twins.turn_on(project, self._source_of)

        plan.leftovers.update(project.leftovers, version_warnings(project.root))
        plan.leftovers.update(*(source.leftovers() for source in self._sources.values()))
        changed = (source for source in self._sources.values() if source.edits())
        plan.changed = sorted(changed, key=lambda source: source.path)
        return plan

    def _attempt(self, step: Callable[[Path], None], path: Path) -> None:
        try:
            step(path)
        except sabot.FileError as error:
            if not self._project.is_excluded(path):
                self._plan.errors.setdefault(error.file, error)

    def _keep(self, source: Source) -> None:
        if source.is_marked():
            self._sources[source.path] = source

    def _source_of(self, path: Path) -> Source:
        """With the edits that it has so far. The file need not exist yet."""
        if path not in self._sources:
            self._sources[path] = Source(path, is_new=not path.exists())
        return self._sources[path]

    def _declare(self, path: Path) -> None:
        source = Source(path)
        source.refuse_unless_text()
        for root in syntax.parse(source.text):
            self._declarations.add(root, self._assemblies.of(path), not self._project.is_excluded(path))

    def _convert_script(self, path: Path) -> None:
        source = Source(path)
        assembly = self._assemblies.of(path)
        rewrite_script(source, assembly, self._declarations, self._plan.twins)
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
        self._force_limits.convert(documents)
        self._meshes.collect(documents)
        rebind(source, self._declarations.handlers)
        note_leftovers(documents)
        find_systems(documents, self._plan.twins)
        self._package_scripts.judge_objects(documents)
        self._keep(source)

    def _make_readable(self, path: Path) -> None:
        if reason := self._meshes.make_readable(path, self._source_of):
            self._plan.leftovers.add(Leftover(path, reason))
