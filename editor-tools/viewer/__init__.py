"""Shows a world in the browser or a notebook, live or as a recording, and exports its motion."""

from sabot.viewer._recording import Recording
from sabot.viewer._server import Viewer, show

__all__ = ["Recording", "Viewer", "show"]
