"""Finds the files of a Unity project."""

import fnmatch
import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from sabot_tools.migrate import names
from sabot_tools.migrate.packages import Packages
from sabot_tools.migrate.source import Leftover, file_error, read_bytes


def guid_of(asset: Path) -> str | None:
    meta = asset.with_name(asset.name + ".meta")
    match = re.search(rb"guid:\s*([0-9a-fA-F]{32})", read_bytes(meta, 512)) if meta.is_file() else None
    return match[1].decode().lower() if match else None


def _is_sabot(folder: Path) -> bool:
    """The package itself names PhysX types on purpose."""
    manifest = folder / "package.json"
    pattern = rb'"name"\s*:\s*"%s"' % re.escape(names.PACKAGE).encode()
    return manifest.is_file() and re.search(pattern, read_bytes(manifest)) is not None


class Project:
    def __init__(self, root: Path, excluded: Sequence[str] = (), embedded: Sequence[str] = ()) -> None:
        if not (root / "Assets").is_dir():
            above = next((folder for folder in root.resolve().parents if (folder / "Assets").is_dir()), None)
            problem = "this is not a Unity project" if root.exists() else "there is no such folder"
            remedy = (
                f"did you mean {above}?" if above and root.exists() else "name the folder that holds Assets"
            )
            raise file_error(root, None, f"{problem}; {remedy}")
        self.root = root
        self.leftovers: list[Leftover] = []
        self.packages = Packages(root)
        # By name, the folders that are to be copied into Packages. Their files count as if they were there.
        self.to_embed = {
            name: self.packages.take(name) for name in embedded if name not in self.packages.embedded
        }
        self._holds_sabot = False
        self._visited: set[Path] = set()
        # Links can give one file several names, and it must be rewritten only once.
        first_names: dict[Path, Path] = {}
        for top in (root / "Assets", root / "Packages", *self.to_embed.values()):
            for file in self._walk(top):
                first_names.setdefault(file.resolve(), file)
        self._files = list(first_names.values())
        self._excluded = {file for pattern in excluded for file in self._matching(pattern)}

    def files(self, *extensions: str) -> list[Path]:
        return [file for file in self._files if file.suffix.lower() in extensions]

    def is_excluded(self, file: Path) -> bool:
        return file in self._excluded

    def is_being_embedded(self, file: Path) -> bool:
        return any(map(file.is_relative_to, self.to_embed.values()))

    def name_of(self, file: Path) -> str:
        for name, folder in self.to_embed.items():
            if file.is_relative_to(folder):
                return f"Packages/{name}/{file.relative_to(folder).as_posix()}"
        return (file.relative_to(self.root) if file.is_relative_to(self.root) else file).as_posix()

    def has_sabot(self) -> bool:
        manifest = self.packages.manifest
        return self._holds_sabot or (manifest.is_file() and names.PACKAGE.encode() in read_bytes(manifest))

    def _matching(self, pattern: str) -> list[Path]:
        glob = pattern.replace("\\", "/").removeprefix("./").rstrip("/")
        files = [
            file
            for file in self._files
            if f"{self.name_of(file)}/".startswith(f"{glob}/") or fnmatch.fnmatch(self.name_of(file), glob)
        ]
        if not files:
            raise file_error(self.root, None, f"nothing matches {pattern}; give a path such as Assets/Old")
        return files

    def _walk(self, path: Path) -> Iterator[Path]:
        if path.is_symlink():
            # What a link leads to inside Assets or Packages is found under its own name.
            target = Path(os.path.realpath(path))
            if not target.is_relative_to(self.root.resolve()):
                reason = "this link leads out of the project, so what it holds was not migrated"
                self.leftovers.append(Leftover(path, reason))
                return
            listed = target.relative_to(self.root.resolve()).parts
            if not listed or target in self._visited:
                return
            if listed[0] in ("Assets", "Packages") and not any(map(_is_hidden, listed)):
                return
            self._visited.add(target)
        if path.is_file():
            yield path
        elif path.is_dir() and _is_sabot(path):
            self._holds_sabot = True
        elif path.is_dir():
            try:
                entries = sorted(path.iterdir())
            except OSError as error:
                raise file_error(path, None, f"cannot be read: {error.strerror}") from error
            for entry in entries:
                if not _is_hidden(entry.name):
                    yield from self._walk(entry)


def _is_hidden(name: str) -> bool:
    """Unity ignores these files and folders."""
    return name.startswith(".") or name.endswith("~")
