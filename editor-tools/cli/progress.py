"""A progress bar that stays out of the way."""

from typing import NoReturn

from tqdm import tqdm

QUIET_SECONDS = 0.5


def progress_bar(total: int, unit: str) -> "tqdm[NoReturn]":
    """Draws only on a terminal, only once a run has proved long, and erases itself afterwards."""
    return tqdm(total=total, unit=unit, disable=None, delay=QUIET_SECONDS, leave=False, dynamic_ncols=True)
