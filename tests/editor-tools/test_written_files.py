"""Every file that a command writes is treated as World.save treats a scene."""

import pytest

BENCH = "bench broadphase --algorithms grid --sizes uniform --counts 4 --frames 2"


@pytest.fixture(
    params=[
        ("mesh box -o", ".obj"),
        ("mesh box -o", ".glb"),
        ("mesh box -o", ".prefab"),
        (f"{BENCH} --csv", ".csv"),
        (f"{BENCH} --plot", ".svg"),
    ],
    ids=lambda case: case[1],
)
def writer(request, command, tmp_path):
    """A file that holds "old", and a function that has a command write to a path of its kind."""
    arguments, suffix = request.param
    file = tmp_path / f"old{suffix}"
    file.write_text("old")
    return file, lambda path: command(*arguments.split(), path)


def test_a_read_only_file_is_refused(writer):
    file, write = writer
    file.chmod(0o444)
    code, out, err = write(file)
    assert (code, out, file.read_text()) == (1, "", "old")
    assert "it is read-only" in err
    assert list(file.parent.iterdir()) == [file]


def test_a_link_is_followed_and_permissions_are_kept(writer):
    file, write = writer
    file.chmod(0o600)
    link = file.with_stem("link")
    link.symlink_to(file)
    assert write(link)[0] == 0
    assert link.is_symlink()
    assert file.read_bytes() != b"old"
    assert file.stat().st_mode & 0o777 == 0o600
