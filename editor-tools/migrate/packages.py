"""The packages that a project takes from elsewhere, and where their files are."""

from collections.abc import Iterator
from pathlib import Path

from sabot_tools.migrate import names
from sabot_tools.migrate.source import Source, file_error, read_object

# These are parts of the editor, without scripts.
_MODULE = "com.unity.modules."


def _dependencies(path: Path) -> dict[str, object]:
    listed = read_object(Source(path)).get("dependencies") if path.is_file() else None
    return listed if isinstance(listed, dict) else {}


def _embedded_names(root: Path) -> Iterator[str]:
    """Unity knows a package by its package.json, whatever its folder is called."""
    return (str(read_object(Source(path)).get("name")) for path in root.glob("Packages/*/package.json"))


class Packages:
    def __init__(self, root: Path) -> None:
        self.manifest = root / "Packages/manifest.json"
        self.embedded = set(_embedded_names(root))
        locked = _dependencies(root / "Packages/packages-lock.json")
        versions = {name: each.get("version") for name, each in locked.items() if isinstance(each, dict)}
        versions = _dependencies(self.manifest) | versions

        # The cache may still hold an earlier version.
        cached = sorted(root.glob("Library/PackageCache/*/"), key=lambda folder: folder.stat().st_mtime)
        folders = {folder.name.partition("@")[0]: folder for folder in cached}
        for name, version in versions.items():
            if str(version).startswith("file:"):
                folder = root / "Packages" / str(version).removeprefix("file:")
            else:
                folder = root / f"Library/PackageCache/{name}@{version}"
            if folder.is_dir():
                folders[name] = folder

        ours = self.embedded | {names.PACKAGE}
        # By name, those on the disk that are not the project's own to edit.
        self.folders = {
            name: folder
            for name, folder in sorted(folders.items())
            if name not in ours and not name.startswith(_MODULE)
        }
        self.missing = sorted(
            name for name in versions.keys() - self.folders.keys() - ours if not name.startswith(_MODULE)
        )

    def take(self, name: str) -> Path:
        """The folder of a package that is to be embedded, and so is no longer foreign."""
        if name in self.missing:
            remedy = "open the project in Unity once, so that it downloads the package"
            raise file_error(self.manifest, None, f"{name} is not in Library/PackageCache; {remedy}")
        if name not in self.folders:
            raise file_error(self.manifest, None, f"the project has no package {name}")
        self.embedded.add(name)
        return self.folders.pop(name)

    def with_dependencies(self, name: str) -> list[str]:
        found = [name]
        for each in found:
            listed = _dependencies(self.folders[each] / "package.json")
            found += [other for other in listed if other in self.folders and other not in found]
        return found
