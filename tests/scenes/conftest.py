import pytest
from unity_writer import Project

import sabot


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path / "Game")


@pytest.fixture
def load(project):
    """Loads a scene of these lists of documents."""
    return lambda *parts: sabot.load_scene(
        project.add("Level.unity", [each for part in parts for each in part])
    )
