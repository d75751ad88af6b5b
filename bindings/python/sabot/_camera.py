"""What World.render takes and gives."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sabot._errors import attribute_error
from sabot._layers import LayerMask
from sabot._math import Quaternion, Vector3, VectorLike


@dataclass(slots=True)
class Camera:
    """A point of view. World.render checks its fields."""

    position: VectorLike = (0, 2, -5)
    look_at: VectorLike = (0, 0, 0)
    up: VectorLike = (0, 1, 0)
    """Which way is up in the picture. A camera that looks straight down has Z up unless told otherwise."""
    width: int = 640
    height: int = 480
    field_of_view: float = 60
    """From the bottom of the picture to the top, in degrees."""
    orthographic_size: float | None = None
    """Half the height of the view in metres, for a picture without perspective."""
    near_clip_plane: float = 0.01
    far_clip_plane: float = 1000
    culling_mask: LayerMask | int = -1
    """The layers that it sees."""
    background: VectorLike = (0.8, 0.87, 0.95)
    """Red, green and blue, from 0 to 1."""
    light_direction: VectorLike = (0.35, -1, 0.5)
    """The way that the sun's light travels."""
    colliders_only: bool = False
    """Shows what physics sees, and no MeshFilter."""

    def points(self, depth: NDArray[np.float32]) -> NDArray[np.float64]:
        """Where in the world each pixel of a depth image is, as (height, width, 3). NaN where it is empty."""
        rows, columns = depth.shape
        half_height = self.orthographic_size or math.tan(math.radians(self.field_of_view) / 2)
        y, x = np.ogrid[:rows, :columns]
        along = np.where(np.isfinite(depth), depth, np.nan)
        spread = half_height * 2 / rows * (np.ones_like(along) if self.orthographic_size else along)
        seen = np.stack([(x - (columns - 1) / 2) * spread, ((rows - 1) / 2 - y) * spread, along], axis=2)
        turn = Quaternion.look_rotation(Vector3(*self.look_at) - Vector3(*self.position), self.up)
        axes = np.array([turn * Vector3(*axis) for axis in np.eye(3)])
        return np.asarray(seen @ axes + np.asarray(self.position))

    def __setattr__(self, name: str, value: object) -> None:
        if name not in self.__dataclass_fields__:
            raise attribute_error(type(self), name)
        object.__setattr__(self, name, value)


@dataclass(frozen=True, eq=False)
class Image:
    """Row 0 is the top of the picture."""

    color: NDArray[np.uint8]
    """Red, green and blue, (height, width, 3)."""
    depth: NDArray[np.float32]
    """In metres along the line of sight, (height, width). Infinite where nothing is seen."""
    ids: NDArray[np.uint64]
    """The id of the GameObject of the body or link that is seen, or else of the static object, or 0."""
