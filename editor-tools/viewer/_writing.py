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


@contextlib.contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` once it is complete. Follows a link and keeps the permissions."""
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".sabot-{uuid.uuid4().hex}.tmp")
    try:
        with contextlib.suppress(FileNotFoundError):
            mode = target.stat().st_mode
            if not stat.S_ISREG(mode):
                raise OSError(0, "it is not a regular file")
            if not mode & stat.S_IWUSR:
                raise OSError(0, "it is read-only")
        with draft.open("xb") as file:
            # There may be no old file, or no permissions on this file system.
            with contextlib.suppress(OSError):
                shutil.copymode(target, draft)
            yield file
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as cause:
        error = FileError(f"{path}: cannot be written ({cause.strerror})")
        error.file = path
        raise error from None
    finally:
        with contextlib.suppress(OSError):
            draft.unlink()
