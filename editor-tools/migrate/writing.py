"""Writes every planned file or none, after copying the originals.

All is first written into one folder beside the backups, and then moved into place. So a run that is
killed leaves nothing among the project's files, and the next one can finish it.
"""

import contextlib
import itertools
import os
import shutil
import signal
import stat
import threading
from collections.abc import Iterator, Sequence
from pathlib import Path

from sabot_tools.migrate.project import Project
from sabot_tools.migrate.source import Source, file_error, read_bytes

# Outside Assets, so that Unity does not import the copies.
BACKUPS = "SabotBackup"


class _Staging:
    """Files lie in its folders under the paths that they have in the project."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / BACKUPS / ".unfinished"
        self.new, self.old, self.packages = self.folder / "new", self.folder / "old", self.folder / "packages"
        # It gets its number once all else is ready.
        self.backup = self.folder / "backup"

    def moves(self) -> list[tuple[Path, Path]]:
        """From here to the project."""
        files = sorted(path for path in self.new.rglob("*") if path.is_file())
        return [(folder, self.root / "Packages" / folder.name) for folder in self.packages.glob("*")] + [
            (file, self.root / file.relative_to(self.new)) for file in files
        ]

    def original_of(self, target: Path) -> Path:
        return self.old / target.relative_to(self.root)

    def remove(self) -> None:
        # Without these first, what is left of a removal that was cut off could be taken for work to finish.
        for folder in (self.new, self.packages):
            with contextlib.suppress(OSError):
                folder.rename(self.folder / f"dropped-{folder.name}")
        shutil.rmtree(self.folder, ignore_errors=True)
        with contextlib.suppress(OSError):
            self.folder.parent.rmdir()


def finish_interrupted(root: Path) -> None:
    """Completes a run that was killed while it moved files, but for those that were edited since."""
    staging = _Staging(root)
    if not staging.folder.exists():
        return
    _require_closed(root)
    for staged, target in [] if staging.backup.exists() else staging.moves():
        if _content(target) == _content(staging.original_of(target)) and not target.is_dir():
            with _named(target, "run the command again"):
                _move(staged, target)
    staging.remove()


@contextlib.contextmanager
def _termination_as_interrupt() -> Iterator[None]:
    """So that `kill` undoes the work, as Ctrl-C does."""
    with contextlib.ExitStack() as stack:
        if threading.current_thread() is threading.main_thread():
            before = signal.signal(signal.SIGTERM, signal.default_int_handler)
            stack.callback(signal.signal, signal.SIGTERM, before)
        yield


@_termination_as_interrupt()
def write_all(project: Project, sources: Sequence[Source]) -> Path:
    """Returns the folder that holds the originals."""
    root = project.root
    _require_closed(root)
    staging = _Staging(root)
    backup = next(
        path for number in itertools.count(1) if not (path := root / BACKUPS / str(number)).exists()
    )
    moves: list[tuple[Path, Path]] = []
    try:
        # All that needs room on the disk comes first, so that undoing takes only renames.
        with _named(backup):
            staging.backup.mkdir(parents=True)
        for name, folder in project.to_embed.items():
            with _named(root / "Packages" / name):
                _stage_package(staging, name, folder)
        for source in sources:
            with _named(source.path):
                _stage(staging, project, source)
        with _named(backup):
            staging.backup.rename(backup)
        moves = staging.moves()
        for staged, target in moves:
            with _named(target):
                _move(staged, target)
    except BaseException:
        _undo(staging, moves, backup)
        raise
    staging.remove()
    return backup


def _content(file: Path) -> bytes | None:
    return read_bytes(file) if file.is_file() else None


def _require_closed(root: Path) -> None:
    lock = root / "Temp/UnityLockfile"
    if lock.exists():
        raise file_error(
            lock, None, "the project is open in Unity; close it, or delete this file if it is not"
        )


@contextlib.contextmanager
def _named(path: Path, outcome: str = "nothing was changed") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if not error.strerror:
            raise
        raise file_error(path, None, f"cannot be written: {error.strerror}; {outcome}") from error


def _stage_package(staging: _Staging, name: str, folder: Path) -> None:
    if (target := staging.root / "Packages" / name).exists():
        raise file_error(target, None, "this is in the way of the package; nothing was changed")
    # Not copytree, which would keep the read-only marks of Unity's cache.
    for file in (path for path in folder.rglob("*") if path.is_file()):
        copy = staging.packages / name / file.relative_to(folder)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)


def _stage(staging: _Staging, project: Project, source: Source) -> None:
    name = Path(project.name_of(source.path))
    if project.is_being_embedded(source.path):
        _write(staging.packages / name.relative_to("Packages"), source.edited_bytes())
        return
    # A link stays, and the file that it leads to is replaced.
    place = source.path.resolve()
    if not place.is_relative_to(project.root.resolve()):
        raise file_error(source.path, None, "a link leads this out of the project; nothing was changed")
    place = place.relative_to(project.root.resolve())
    if not source.is_new:
        _check(source)
        _write(staging.backup / name, source.original, source.path)
        _write(staging.old / place, source.original, source.path)
    _write(staging.new / place, source.edited_bytes(), source.path)


def _check(source: Source) -> None:
    if read_bytes(source.path) != source.original:
        raise file_error(source.path, None, "the file changed meanwhile; nothing was changed, so run again")
    # Perforce marks the files that are not checked out in this way, and a rename would not notice.
    if not source.path.stat().st_mode & stat.S_IWUSR:
        raise file_error(source.path, None, "the file is read-only; check it out, as nothing was changed")


def _write(path: Path, content: bytes, model: Path | None = None) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    with contextlib.suppress(OSError):
        shutil.copymode(model or path, path)


def _move(staged: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    staged.replace(target)


def _undo(staging: _Staging, moves: list[tuple[Path, Path]], backup: Path) -> None:
    stuck = []
    for staged, target in moves:
        # A file whose replacement is still waiting was never changed.
        if not staged.exists():
            try:
                _take_back(staging, staged, target)
            except OSError:
                stuck.append(target)
    if not stuck:
        shutil.rmtree(backup, ignore_errors=True)
    staging.remove()
    if stuck:
        problem = f"writing failed, and this file cannot be put back; copy {backup} over the project"
        raise file_error(stuck[0], None, problem)


def _take_back(staging: _Staging, staged: Path, target: Path) -> None:
    if (old := staging.original_of(target)).exists():
        old.replace(target)
        return
    target.replace(staged)
    with contextlib.suppress(OSError):
        for folder in itertools.takewhile(lambda each: each.parent != staging.root, target.parents):
            folder.rmdir()
