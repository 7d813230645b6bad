import io
import sys
from types import SimpleNamespace

import pytest

from passado.cli import main


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Run `passado` in a folder of its own, with these lines typed in."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("platformdirs.user_data_path", lambda *_, **__: tmp_path / "data")
    monkeypatch.setattr(sys, "path", [*sys.path])

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "argv", ["passado", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        out, err = capsys.readouterr()
        return SimpleNamespace(status=stop.value.code, out=out, err=err)

    return run
