"""What migration needs to know of a project's settings."""

import re
from pathlib import Path

from sabot_tools.migrate import names
from sabot_tools.migrate.source import Leftover, Source

_DEFAULT_STEP = 0.02


def version_warnings(root: Path) -> set[Leftover]:
    path = root / "ProjectSettings/ProjectVersion.txt"
    if not path.is_file():
        return set()
    source = Source(path)
    version = re.search(r"m_EditorVersion: *((\d+)\.(\d+)\S*)", source.text)
    if version and (int(version[2]), int(version[3])) < names.OLDEST_UNITY:
        oldest = ".".join(map(str, names.OLDEST_UNITY))
        reason = f"the project is of Unity {version[1]}, and Sabot's package needs {oldest} or newer"
        source.note(version.start(), f"{reason}; open it only in such an editor")
    return source.leftovers()


def fixed_step(root: Path) -> float:
    path = root / "ProjectSettings/TimeManager.asset"
    if not path.is_file():
        return _DEFAULT_STEP
    source = Source(path)
    source.refuse_unless_text()
    setting = re.search(r"Fixed Timestep: *(\S*)", source.text)
    if not setting:
        return _DEFAULT_STEP
    # Unity 6 counts ticks of a rate.
    ticks = dict(re.findall(r"m_(Count|Denominator|Numerator): *(\d+)", source.text))
    try:
        step = float(setting[1] or int(ticks["Count"]) * int(ticks["Denominator"]) / int(ticks["Numerator"]))
    except (ValueError, KeyError, ZeroDivisionError):
        step = 0
    if not step > 0:
        raise source.error(setting.start(), "the fixed timestep is not a positive number")
    return step
