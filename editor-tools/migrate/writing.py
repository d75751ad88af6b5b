"""Writes every planned file or none, after copying the originals."""

import contextlib
import itertools
import os
import shutil
import stat
from collections.abc import Sequence
from pathlib import Path

from sabot_tools.migrate.source import Source, file_error, read_bytes

# Outside Assets, so that Unity does not import the copies.
BACKUPS = "SabotBackup"


def write_all(root: Path, sources: Sequence[Source]) -> Path:
    """Returns the folder that holds the originals."""
    lock = root / "Temp/UnityLockfile"
    if lock.exists():
        raise file_error(
            lock, None, "the project is open in Unity; close it, or delete this file if it is not"
        )
    backup = next(
        path for number in itertools.count(1) if not (path := root / BACKUPS / str(number)).exists()
    )
    touched: list[Source] = []
    current = backup
    try:
        # All that needs room on the disk comes first, so that undoing takes only renames.
        for source in sources:
            current = source.path
            _check(source)
            copy = backup / source.path.relative_to(root)
            copy.parent.mkdir(parents=True, exist_ok=True)
            _write(copy, source.original, source.path)
            _write(_beside(source, "old"), source.original, source.path)
            _write(_beside(source, "new"), source.edited_bytes(), source.path)
        for source in sources:
            current = source.path
            touched.append(source)
            _beside(source, "new").replace(source.path.resolve())
    except BaseException as error:
        _undo(touched, backup)
        if isinstance(error, OSError) and error.strerror:
            problem = f"cannot be written: {error.strerror}; nothing was changed"
            raise file_error(current, None, problem) from error
        raise
    finally:
        for source, kind in itertools.product(sources, ("old", "new")):
            with contextlib.suppress(OSError):
                _beside(source, kind).unlink()
    return backup


def _check(source: Source) -> None:
    if read_bytes(source.path) != source.original:
        raise file_error(source.path, None, "the file changed meanwhile; nothing was changed, so run again")
    # Perforce marks the files that are not checked out in this way, and a rename would not notice.
    if not source.path.stat().st_mode & stat.S_IWUSR:
        raise file_error(source.path, None, "the file is read-only; check it out, as nothing was changed")


def _beside(source: Source, kind: str) -> Path:
    """Unity ignores a name that starts with a dot."""
    file = source.path.resolve()
    return file.with_name(f".{file.name}.sabot-{kind}")


def _write(path: Path, content: bytes, model: Path) -> None:
    with path.open("wb") as stream:
        stream.write(content)
        stream.flush()
        os.fsync(stream.fileno())
    with contextlib.suppress(OSError):
        shutil.copymode(model, path)


def _undo(touched: list[Source], backup: Path) -> None:
    stuck = []
    for source in touched:
        # A file whose replacement is still waiting was never changed.
        if not _beside(source, "new").exists():
            try:
                _beside(source, "old").replace(source.path.resolve())
            except OSError:
                stuck.append(source.path)
    if stuck:
        problem = f"writing failed, and this file cannot be put back; copy {backup} over the project"
        raise file_error(stuck[0], None, problem)
    shutil.rmtree(backup, ignore_errors=True)
    with contextlib.suppress(OSError):
        backup.parent.rmdir()
