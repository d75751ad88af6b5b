"""Compiles the Unity package against Unity's own assemblies, and a project before and after its migration.

It fails if the package has an error or the project gains one. The project is left as it is.

python scripts/unity/check_compilation.py 6000.0 ~/Unity/Hub/Editor/6000.0.58f1/Editor/Data [PROJECT]
"""

import argparse
import json
import re
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from assemblies import Version, find_assemblies, imported_files, read_json, version_of

import sabot
from sabot_tools.migrate.names import PACKAGE
from sabot_tools.migrate.plan import make_plan
from sabot_tools.migrate.project import Project
from sabot_tools.migrate.writing import write_all

ROOT = Path(__file__).resolve().parents[2]
CSHARP = ROOT / "scripts/csharp"
# Where an editor's Data folder has its own assemblies and the class library.
EDITOR_FOLDERS = ("Managed/UnityEngine", "NetStandard/ref/2.1.0", "NetStandard/compat/2.1.0/shims/*")
CODE = (".cs", ".asmdef", ".asmdef.meta", ".asmref", ".dll", "package.json", "manifest.json")


@dataclass(frozen=True)
class Error:
    file: str
    line: int
    code: str
    message: str
    text: str

    def key(self) -> tuple[str, str, str]:
        """What stays the same when migration moves the line, renames its types or embeds its package."""
        return Path(self.file).name, self.code, re.sub(r"global::|UnityEngine\.|Sabot\.?", "", self.text)


class Compiler:
    def __init__(self, unity: Version, libraries: list[Path], folder: Path) -> None:
        self._unity, self._libraries, self._program = unity, libraries, folder / "Compile.exe"
        sdks = subprocess.check_output([CSHARP, "run", "dotnet", "--list-sdks"], text=True)
        version, place = re.findall(r"(\S+) \[(.*)\]", sdks)[-1]
        roslyn = Path(place, version, "Roslyn/bincore")
        parts = ("Microsoft.CodeAnalysis.dll", "Microsoft.CodeAnalysis.CSharp.dll")
        references = [f"-r:{shutil.copy(roslyn / part, folder)}" for part in parts]
        source = Path(__file__).with_name("Compile.cs")
        subprocess.run([CSHARP, "compile", "dotnet", self._program, *references, source], check=True)

    def errors(self, project: Path, embedded: Sequence[str]) -> list[Error]:
        packages = package_folders(project)
        files = [
            file for folder in (project / "Assets", *packages.values()) for file in imported_files(folder)
        ]
        versions = {"Unity": self._unity} | package_versions(project, packages)
        libraries = [*self._libraries, *filter(is_managed, files)]
        assemblies = find_assemblies(files, project / "Assets", versions)
        # A downloaded package can gain an error only by way of one that is migrated.
        edited = [
            project / "Assets",
            project / "Packages",
            *(packages[name] for name in embedded if name in packages),
        ]
        checked: set[str] = set()
        for each in assemblies:
            is_edited = any(script.is_relative_to(folder) for script in each.scripts[:1] for folder in edited)
            if is_edited or checked.intersection(each.references):
                checked.add(each.name)
        described = [
            {
                "Name": each.name,
                "Scripts": each.scripts,
                "Symbols": sorted(each.symbols),
                "References": each.references,
                "Libraries": libraries,
                "IsChecked": each.name in checked,
            }
            for each in assemblies
        ]
        command = [str(CSHARP), "run", "dotnet", str(self._program)]
        printed = subprocess.check_output(command, input=json.dumps(described, default=str), text=True)
        return [Error(**json.loads(line)) for line in printed.splitlines()]


def is_managed(file: Path) -> bool:
    # The signature of .NET's metadata.
    return file.suffix == ".dll" and b"BSJB" in file.read_bytes()


def package_folders(project: Path) -> dict[str, Path]:
    """An embedded package takes the place of a downloaded one."""
    manifests = [
        *project.glob("Library/PackageCache/*/package.json"),
        *project.glob("Packages/*/package.json"),
    ]
    return {read_json(manifest)["name"]: manifest.parent for manifest in manifests}


def package_versions(project: Path, packages: dict[str, Path]) -> dict[str, Version]:
    manifest = project / "Packages/manifest.json"
    listed = read_json(manifest)["dependencies"] if manifest.is_file() else {}
    modules = {name: (1, 0, 0) for name in listed if name.startswith("com.unity.modules.")}
    described = {name: read_json(folder / "package.json") for name, folder in packages.items()}
    needed = (name for each in described.values() for name in each.get("dependencies", {}))
    modules |= {name: (1, 0, 0) for name in needed if name.startswith("com.unity.modules.")}
    return modules | {name: version_of(each.get("version", "")) for name, each in described.items()}


def copy_code(project: Path, copy: Path) -> None:
    (copy / "Assets").mkdir(parents=True)
    for top in ("Assets", "Packages", "Library/PackageCache"):
        for file in imported_files(project / top):
            name = file.relative_to(project)
            if file.name.endswith(CODE) and not any(part.startswith(PACKAGE) for part in name.parts):
                (copy / name).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(file, copy / name)


def add_package(project: Path) -> None:
    """Its tests are left out, since they need Unity's Test Framework."""
    package = project / "Packages" / PACKAGE
    shutil.copytree(ROOT / "bindings/unity", package, ignore=shutil.ignore_patterns("Tests"))
    shutil.copytree(ROOT / "bindings/csharp/Sabot", package / "Engine", dirs_exist_ok=True)
    shutil.copytree(ROOT / "editor-tools/unity", package / "Editor")


def migrate(root: Path, excluded: Sequence[str], embedded: Sequence[str]) -> None:
    project = Project(root, excluded, embedded)
    plan = make_plan(project)
    for error in plan.errors.values():
        raise error
    write_all(project, plan.changed)


def gained(before: list[Error], after: list[Error]) -> list[Error]:
    old = Counter(error.key() for error in before)
    new = []
    for error in after:
        old[error.key()] -= 1
        if old[error.key()] < 0:
            new.append(error)
    return new


def main() -> None:
    parser = argparse.ArgumentParser(description=(__doc__ or "").partition("\n")[0])
    parser.add_argument("version", help="the editor's, such as 2022.3 or 6000.0")
    parser.add_argument("unity", type=Path, help="an editor's Data folder, or a folder of assemblies")
    parser.add_argument("project", type=Path, nargs="?", help="without one, only the package is compiled")
    for option, value in (("--exclude", "PATH"), ("--embed", "PACKAGE")):
        parser.add_argument(option, metavar=value, action="append", default=[], help="as for sabot migrate")
    parser.add_argument("--all", action="store_true", help="also print the errors that were there before")
    options = parser.parse_args()
    installed = [file for folder in EDITOR_FOLDERS for file in options.unity.glob(f"{folder}/*.dll")]
    libraries = [file.resolve() for file in installed or options.unity.glob("*.dll")]
    if not any(file.name.startswith("UnityEngine") for file in libraries):
        parser.error(f"{options.unity} holds none of Unity's assemblies")
    if len(version_of(options.version)) < 2:
        parser.error(f"{options.version} is not a version such as 6000.0")
    if options.project and not (options.project / "Assets").is_dir():
        parser.error(f"{options.project} is not a Unity project")

    with tempfile.TemporaryDirectory() as folder:
        compiler = Compiler(version_of(options.version), libraries, Path(folder))
        copy = Path(folder, "project")
        before = []
        if options.project:
            copy_code(options.project, copy)
            before = compiler.errors(copy, options.embed)
            try:
                migrate(copy, options.exclude, options.embed)
            except sabot.SabotError as error:
                sys.exit(str(error).replace(str(copy), str(options.project)))
        add_package(copy)
        after = compiler.errors(copy, options.embed)
    new = gained(before, after)
    for each in after if options.all else new:
        print(
            f"{each.file.removeprefix(f'{copy}/')}:{each.line}: {each.code}: {each.message}\n    {each.text}"
        )
    print(f"Errors: {len(before)} before, {len(new)} new")
    sys.exit(bool(new))


if __name__ == "__main__":
    main()
