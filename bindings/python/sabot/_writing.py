"""Saves files as World.save does."""

import contextlib
import os
import shutil
import stat
import uuid
from collections.abc import Iterator
from pathlib import Path
from typing import BinaryIO

from sabot._errors import FileError


def require_replaceable(path: Path) -> None:
    """Raises the FileError that `replacing` would, for those who must know before they start."""
    with _as_file_error(path):
        target = Path(os.path.realpath(path))
        try:
            mode = target.stat().st_mode
        except FileNotFoundError:
            if not target.parent.is_dir():
                raise OSError(0, "its folder does not exist") from None
        else:
            if not stat.S_ISREG(mode):
                raise OSError(0, "it is not a regular file")
            if not mode & stat.S_IWUSR:
                raise OSError(0, "it is read-only")


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete. Follows a link and keeps the permissions."""
    require_replaceable(path)
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".sabot-{uuid.uuid4().hex}.tmp")
    try:
        with _as_file_error(path):
            with draft.open("xb") as file:
                # There may be no old file, or no permissions on this file system.
                with contextlib.suppress(OSError):
                    shutil.copymode(target, draft)
                yield file
                file.flush()
                os.fsync(file.fileno())
            draft.replace(target)
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()


@contextlib.contextmanager
def _as_file_error(path: Path) -> Iterator[None]:
    try:
        yield
    except FileError:
        raise
    except OSError as cause:
        error = FileError(f"{path}: cannot be written ({cause.strerror})")
        error.file = path
        raise error from None
