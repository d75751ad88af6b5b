"""Where the generators read and write."""

import os
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / os.environ.get("SABOT_BUILD_FOLDER", "build/dev")
CSHARP = ROOT / "bindings/csharp/Sabot"
PACKAGE = ROOT / "bindings/unity"
