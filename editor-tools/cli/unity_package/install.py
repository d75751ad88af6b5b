"""Puts the package into a project, or brings the project's copy up to date."""

import contextlib
import itertools
import json
import re
import shutil
from dataclasses import dataclass, field
from pathlib import Path

from sabot._writing import replacing, require_replaceable
from sabot_tools.migrate.names import PACKAGE
from sabot_tools.migrate.source import file_error
from sabot_tools.migrate.writing import BACKUPS
from sabot_tools.unity_package import copies
from sabot_tools.unity_package.copies import RECORD, Files, checksum, read_object
from sabot_tools.unity_package.metas import asset_guid
from sabot_tools.unity_package.platforms import PLATFORM_OF_LIBRARY


@dataclass
class Installation:
    """What installing does to one project. Files are named by their path within the package."""

    root: Path
    folder: Path
    version: str
    is_new: bool = False
    # Why the project's own copy is left as it is, if so.
    left_alone: str | None = None
    written: Files = field(default_factory=dict)
    removed: list[str] = field(default_factory=list)
    # Those of the written and removed files that are first copied to `backup`.
    saved: list[str] = field(default_factory=list)
    backup: Path | None = None
    # Files that the user changed and Sabot did not, so that they stay.
    edited: list[str] = field(default_factory=list)
    # Those that have a library afterwards.
    platforms: list[str] = field(default_factory=list)

    def write(self) -> None:
        """The record comes last, so that the next run finishes one that was cut short."""
        try:
            self._save()
            # Those of a run that was killed.
            for draft in self.folder.rglob(".sabot-*.tmp") if self.written else ():
                draft.unlink()
            for name in self.removed:
                self._remove(self.folder / name)
            for name, content in self.written.items():
                (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
                with replacing(self.folder / name) as file:
                    file.write(content)
        except OSError as error:
            if not error.strerror:
                raise
            problem = f"cannot be written: {error.strerror}; `sabot unity install` finishes the work"
            raise file_error(Path(error.filename or self.folder), None, problem) from error

    def _save(self) -> None:
        if not self.saved:
            return
        choices = (self.root / BACKUPS / f"package-{number}" for number in itertools.count(1))
        self.backup = next(path for path in choices if not path.exists())
        for name in self.saved:
            (self.backup / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy2(self.folder / name, self.backup / name)

    def _remove(self, file: Path) -> None:
        file.unlink()
        with contextlib.suppress(OSError):
            for folder in itertools.takewhile(lambda each: each != self.folder, file.parents):
                folder.rmdir()


def plan_install(root: Path) -> Installation:
    """Changes nothing, and raises a FileError for whatever it can see would stop `write`."""
    if not (root / "Assets").is_dir():
        problem = "this is not a Unity project" if root.exists() else "there is no such folder"
        raise file_error(root, None, f"{problem}; name the folder that holds Assets")
    new = copies.bundled_files()
    found = copies.find_copy(root)
    folder = found or root / "Packages" / PACKAGE
    plan = Installation(root, folder, json.loads(new["package.json"])["version"], is_new=found is None)
    plan.left_alone = _reason_to_leave(plan)
    if plan.left_alone is None:
        _merge(plan, copies.files_in(folder), new)
        _check(plan)
    return plan


def _reason_to_leave(plan: Installation) -> str | None:
    if plan.folder.is_symlink():
        return f"{plan.folder} is a link; update the copy that it leads to"
    if plan.is_new:
        dependencies = read_object(plan.root / "Packages/manifest.json").get("dependencies")
        if isinstance(dependencies, dict) and PACKAGE in dependencies:
            return f"Packages/manifest.json takes it from {dependencies[PACKAGE]}; update it in Unity"
        return None
    version = str(read_object(plan.folder / "package.json").get("version"))
    if _numbers(version) > _numbers(plan.version):
        return f"the project has version {version}, which is newer; upgrade Sabot with pip"
    return None


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _merge(plan: Installation, present: Files, new: Files) -> None:
    """A three-way merge, file by file, with the last installation as its base."""
    base = read_object(plan.folder / RECORD)
    record = {name: checksum(content) for name, content in new.items()}
    now = {name: checksum(content) for name, content in present.items()}
    for name, wanted in record.items():
        if name in now and now[name] != wanted and base.get(name) == wanted:
            # Unity itself fills out the .meta files.
            if not name.endswith(".meta"):
                plan.edited.append(name)
        elif now.get(name) != wanted:
            plan.written[name] = new[name]

    # A colleague's libraries for other platforms serve as long as the scripts are those that they came with.
    same_scripts = all(base.get(name) == record[name] for name in record if name.endswith(".cs"))
    for name in present.keys() - new.keys():
        if name.startswith("Plugins/") and same_scripts:
            if name in base:
                record[name] = base[name]
        elif name in base or _has_sabots_guid(name, present):
            plan.removed.append(name)
    # A folder that still holds something keeps its GUID.
    staying = present.keys() - set(plan.removed)
    held = {f"{folder}.meta" for name in staying for folder in map(Path.as_posix, Path(name).parents)}
    plan.removed = sorted(set(plan.removed) - held)

    lost = [name for name in (*plan.written, *plan.removed) if name in now]
    plan.saved = sorted(
        name
        for name in lost
        if now[name] != base.get(name) or (name in PLATFORM_OF_LIBRARY and name not in new)
    )
    plan.platforms = [each.name for name, each in PLATFORM_OF_LIBRARY.items() if name in staying | new.keys()]
    if record != base:
        plan.written[RECORD] = json.dumps(record, indent=0, sort_keys=True).encode() + b"\n"


def _has_sabots_guid(name: str, present: Files) -> bool:
    """This tells Sabot's files from the user's in a copy that was made by hand, and so has no record."""
    asset = name.removesuffix(".meta")
    return asset_guid(asset).encode() in present.get(f"{asset}.meta", b"")


def _check(plan: Installation) -> None:
    replaced = [path for name in (*plan.written, *plan.removed) if (path := plan.folder / name).exists()]
    for path in replaced:
        require_replaceable(path)
    # The editor never unloads a library.
    lock = plan.root / "Temp/UnityLockfile"
    if replaced and lock.exists():
        raise file_error(
            lock, None, "the project is open in Unity; close it, or delete this file if it is not"
        )
