"""The errors that Sabot raises and the warning that it issues."""

import difflib
from collections.abc import Iterable
from pathlib import Path

from sabot._other_names import letters, ours_for


class SabotError(Exception):
    """Base of every error that Sabot raises. A call that raises leaves its world as it was."""


class InvalidValueError(SabotError, ValueError):
    """A value is NaN, infinite, out of range or otherwise unusable. The message names it."""


class InvalidTypeError(SabotError, TypeError):
    """An argument is of the wrong type, missing or unknown."""


class InvalidAttributeError(SabotError, AttributeError):
    """There is no such attribute, or it cannot be set."""


class InvalidOperationError(SabotError, RuntimeError):
    """The call makes no sense in the current state, such as adding a second Rigidbody to an object."""


class DeadHandleError(SabotError, ReferenceError):
    """An object or a component was used after it was destroyed."""


class FileError(SabotError, OSError):
    """A file is missing or cannot be understood. The message reads "file:line: problem"."""

    file: Path
    line: int | None = None


class LoadWarning(UserWarning):
    """Something in a scene file could not be honoured. The rest of the scene loaded."""

    object: str | None
    """The object's place in the hierarchy, such as "Level/Door"."""
    reason: str
    file: Path
    line: int | None


def describe(value: object) -> str:
    """A short name for a value that was refused."""
    if isinstance(value, type):
        return f"the class {value.__name__}"
    text = repr(value)
    return text if len(text) <= 70 and "\n" not in text else f"this {type(value).__name__}"


def attribute_error(owner: type, name: str) -> InvalidAttributeError:
    member = getattr(owner, name, None)
    if member is None or name.startswith("_"):
        problem = f"{owner.__name__} has no attribute {name!r}{suggestion(name, dir(owner))}"
    elif getattr(member, "fset", None):
        problem = f"{owner.__name__}.{name} cannot be deleted"
    else:
        problem = f"{owner.__name__}.{name} is read-only"
    # With the name filled in, Python adds no second suggestion to the traceback.
    return InvalidAttributeError(problem, name=name)


def suggestion(wrong: str, names: Iterable[str]) -> str:
    """The end of a message that proposes the nearest name, if any is near. Other engines' names find ours."""
    by_letters = {letters(name): name for name in names if not name.startswith("_")}
    known = [] if letters(wrong) in by_letters else ours_for(wrong)
    proposals = [member for ours in known if (member := ours.rpartition(".")[2]) in by_letters.values()]
    proposals += [ours for ours in known if "." in ours]
    proposals += map(
        by_letters.__getitem__, difflib.get_close_matches(letters(wrong), by_letters, n=1, cutoff=0.7)
    )
    return f"; did you mean '{proposals[0]}'?" if proposals else ""


# Tracebacks then show the names that users can catch.
for _error in (SabotError, *SabotError.__subclasses__(), LoadWarning):
    _error.__module__ = "sabot"
