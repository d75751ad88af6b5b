import hashlib
import json

import pytest

from sabot_tools.main import main


class UnityProject:
    def __init__(self, root, capsysbinary):
        self.root = root
        self._capture = capsysbinary
        (root / "Assets").mkdir(parents=True, exist_ok=True)
        # A newer copy is left alone, which spares each test the writing of the whole package.
        self.package = root / "Packages/com.sabot.physics"
        self.package.mkdir(parents=True)
        (self.package / "package.json").write_text('{"name": "com.sabot.physics", "version": "999.0.0"}')

    @staticmethod
    def guid(name):
        return hashlib.md5(name.encode()).hexdigest()

    def add(self, name, content):
        """Writes Assets/`name` and its .meta file."""
        path = self.root / "Assets" / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        path.with_name(path.name + ".meta").write_text(f"fileFormatVersion: 2\nguid: {self.guid(name)}\n")
        return path

    def read(self, name):
        return (self.root / "Assets" / name).read_bytes().decode()

    def contents(self):
        files = (path for path in (self.root / "Assets").rglob("*") if path.is_file())
        return {path.relative_to(self.root): path.read_bytes() for path in files}

    def command(self, *arguments):
        """Returns the exit code, the bytes of standard output and the text of standard error."""
        code = main([str(argument) for argument in arguments])
        captured = self._capture.readouterr()
        return code, captured.out, captured.err.decode()

    def report(self, *arguments):
        code, out, err = self.command(*arguments, "--json")
        assert code == 0, err
        return json.loads(out)

    def migrate(self, *options):
        """Writes, and checks that a second run has nothing to do."""
        report = self.report("migrate", self.root, "--write", *options)
        again = self.report("migrate", self.root, "--write", *options)
        assert (again["files"], again["backup"]) == ([], None)
        self.leftovers = [f"{each['file']}:{each['line']}: {each['reason']}" for each in report["leftovers"]]
        return report


@pytest.fixture
def project(tmp_path, capsysbinary):
    return UnityProject(tmp_path / "Моя игра", capsysbinary)
