"""The platforms that the package can have a library for."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Platform:
    # That of its CMake preset, and of its folder in Plugins.
    name: str
    file: str
    # As a .meta file spells them: the build target, the processor and the system of the editor, if any.
    player: str
    processor: str
    editor: str | None = None

    @property
    def library(self) -> str:
        return f"Plugins/{self.name}/{self.file}"


PLATFORMS = (
    Platform("linux-x64", "libsabot_native.so", "Standalone: Linux64", "x86_64", editor="Linux"),
    Platform("linux-arm64", "libsabot_native.so", "EmbeddedLinux: EmbeddedLinux", "ARM64"),
    Platform("windows-x64", "sabot_native.dll", "Standalone: Win64", "x86_64", editor="Windows"),
    Platform("macos", "libsabot_native.dylib", "Standalone: OSXUniversal", "AnyCPU", editor="OSX"),
    Platform("webgl", "libsabot_native.a", "WebGL: WebGL", "AnyCPU"),
    Platform("android", "libsabot_native.so", "Android: Android", "ARM64"),
    Platform("ios", "libsabot_native.a", "iPhone: iOS", "ARM64"),
)
PLATFORM_OF_LIBRARY = {platform.library: platform for platform in PLATFORMS}
