"""Puts the Unity package together: components, engine-free layer, editor tools and native libraries.

scripts/build-native && python scripts/unity/assemble.py
"""

import argparse
import shutil
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "bindings/codegen"))

from paths import PACKAGE, ROOT
from unity_metas import meta_files, meta_text

# The library's file, then Unity's names for the player, the editor's system and the processor.
PLATFORMS = {
    "linux-x64": ("libsabot_native.so", "Linux64", "Linux", "x86_64"),
    "linux-arm64": ("libsabot_native.so", "EmbeddedLinux", None, "ARM64"),
    "windows-x64": ("sabot_native.dll", "Win64", "Windows", "x86_64"),
}


def plugin_importer(player: str, editor_system: str | None, processor: str) -> str:
    def entry(target: str, enabled: bool, settings: dict[str, str | None]) -> str:
        listed = "".join(f"\n        {name}: {value}" for name, value in settings.items()) or " {}"
        return (
            f"  - first:\n      {target}\n    second:\n      enabled: {enabled:d}\n      settings:{listed}\n"
        )

    editor = {"CPU": processor, "DefaultValueInitialized": "true", "OS": editor_system or "AnyOS"}
    return (
        "PluginImporter:\n  serializedVersion: 2\n  platformData:\n"
        + entry("Any:", False, {})
        + entry("Editor: Editor", editor_system is not None, dict(editor))
        + entry(f"{'Standalone' if editor_system else player}: {player}", True, {"CPU": processor})
    )


def main() -> None:
    parser = argparse.ArgumentParser(description="Put the Unity package together.")
    parser.add_argument(
        "--native", type=Path, default=ROOT / "build/native", help="a folder for each platform"
    )
    parser.add_argument("--output", type=Path, default=ROOT / "build", help="where com.sabot.physics goes")
    arguments = parser.parse_args()
    built = [name for name, (file, *_) in PLATFORMS.items() if (arguments.native / name / file).exists()]
    if not built:
        sys.exit(f"There is no library in {arguments.native}. Run scripts/build-native first.")

    package = arguments.output / "com.sabot.physics"
    shutil.rmtree(package, ignore_errors=True)
    shutil.copytree(PACKAGE, package)
    shutil.copytree(ROOT / "bindings/csharp/Sabot", package / "Engine", dirs_exist_ok=True)
    shutil.copytree(ROOT / "editor-tools/unity", package / "Editor")
    shutil.copy(ROOT / "LICENSE", package / "LICENSE.md")
    shutil.copy(ROOT / "THIRD_PARTY_NOTICES.md", package / "Third Party Notices.md")

    libraries = {}
    for name in built:
        file, player, editor_system, processor = PLATFORMS[name]
        library = package / "Plugins" / name / file
        library.parent.mkdir(parents=True)
        shutil.copy(arguments.native / name / file, library)
        importer = plugin_importer(player, editor_system, processor)
        libraries[library.with_name(f"{file}.meta")] = meta_text(library, package, importer)
    for path, text in (dict(meta_files(package)) | libraries).items():
        path.write_text(text, encoding="utf-8", newline="\n")
    print(f"{package} has libraries for {', '.join(built)}")


if __name__ == "__main__":
    main()
