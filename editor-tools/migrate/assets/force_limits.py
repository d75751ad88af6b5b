"""Before Unity 2022.1 a drive's force limit was an impulse. Only its version tells, which migration drops."""

from functools import cached_property
from pathlib import Path

import numpy as np

from sabot_tools.migrate.assets.documents import PREFAB_INSTANCE, Document, read_reference
from sabot_tools.migrate.assets.prefabs import Prefabs
from sabot_tools.migrate.settings import fixed_step

_NUMBER = r"(?P<limit>\d+\.?\d*(?:[eE][-+]?\d+)?)(?![\w.])"
_OVERRIDE = rf"target: (\{{[^}}]*\}})\s+propertyPath: m_[XYZ]Drive\.forceLimit\s+value: *{_NUMBER}"
_NO_LIMIT = float(np.finfo(np.float32).max)


class ForceLimits:
    def __init__(self, root: Path, prefabs: Prefabs) -> None:
        self._root, self._prefabs = root, prefabs

    @cached_property
    def _step(self) -> float:
        return float(np.float32(fixed_step(self._root)))

    def convert(self, documents: list[Document]) -> None:
        for document in documents:
            if document.has_impulse_limits():
                limits = list(document.find(rf"\bforceLimit: *{_NUMBER}"))
            elif document.class_id == PREFAB_INSTANCE:
                overrides = document.find(_OVERRIDE)
                limits = [
                    each for each in overrides if self._prefabs.has_impulse_limits(read_reference(each[1]))
                ]
            else:
                continue
            for limit in limits:
                impulse = float(np.float32(min(float(limit["limit"]), _NO_LIMIT)))
                force = np.float32(min(impulse / self._step, _NO_LIMIT))
                if force != impulse:
                    document.source.replace(*limit.span("limit"), str(force).removesuffix(".0"))
