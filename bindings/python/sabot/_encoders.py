"""Turns frames into files, through the packages of the extra `video`."""

import importlib
from types import ModuleType
from typing import Any, BinaryIO

import numpy as np
from numpy.typing import NDArray

from sabot._errors import InvalidOperationError

Frame = NDArray[np.uint8]


class Encoder:
    FASTEST = 240
    IS_STILL = False

    def __init__(self, file: BinaryIO, frames_per_second: int) -> None:
        self._file, self._rate = file, frames_per_second

    def add(self, frame: Frame) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        raise NotImplementedError

    def release(self) -> None:
        """Comes last, whether or not the file was finished."""


class Png(Encoder):
    IS_STILL = True

    def add(self, frame: Frame) -> None:
        self._last = _optional("PIL.Image", "Pillow").fromarray(frame)

    def finish(self) -> None:
        self._last.save(self._file, "PNG")


class Gif(Encoder):
    # Browsers slow a faster one down.
    FASTEST = 50

    def __init__(self, file: BinaryIO, frames_per_second: int) -> None:
        super().__init__(file, frames_per_second)
        self._images: list[Any] = []

    def add(self, frame: Frame) -> None:
        pillow = _optional("PIL.Image", "Pillow")
        self._images.append(pillow.fromarray(frame).quantize(method=pillow.Quantize.MEDIANCUT))

    def finish(self) -> None:
        # The format counts in hundredths of a second, so the frames take turns at the remainder.
        milliseconds = 10 * np.diff(np.arange(len(self._images) + 1) * 100 // self._rate)
        first, *rest = self._images
        duration = milliseconds.tolist() if rest else int(milliseconds[0])
        first.save(self._file, "GIF", save_all=True, append_images=rest, duration=duration, loop=0)


class Mp4(Encoder):
    def __init__(self, file: BinaryIO, frames_per_second: int) -> None:
        super().__init__(file, frames_per_second)
        self._av = _optional("av", "PyAV")
        self._container = self._av.open(file, "w", format="mp4")
        self._stream = self._container.add_stream(
            "h264", rate=frames_per_second, options={"preset": "veryfast"}
        )
        self._stream.pix_fmt = "yuv420p"
        self._is_sized = False

    def add(self, frame: Frame) -> None:
        # H.264 needs even sizes.
        even = np.pad(frame, [(0, frame.shape[0] % 2), (0, frame.shape[1] % 2), (0, 0)], "edge")
        if not self._is_sized:
            self._stream.height, self._stream.width = even.shape[:2]
            self._is_sized = True
        self._container.mux(self._stream.encode(self._av.VideoFrame.from_ndarray(even, format="rgb24")))

    def finish(self) -> None:
        self._container.mux(self._stream.encode())

    def release(self) -> None:
        self._container.close()


ENCODERS: dict[str, type[Encoder]] = {".png": Png, ".gif": Gif, ".mp4": Mp4}


def _optional(module: str, package: str) -> ModuleType:
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise InvalidOperationError(
            f"This needs {package} ({error}). Install it, or the extra that has it: sabot-physics[video]"
        ) from None
