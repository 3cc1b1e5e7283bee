"""A checkout uses its compiled modules only while they match their sources."""

import shutil
import subprocess
import sys
from importlib.machinery import EXTENSION_SUFFIXES
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.fixture
def checkout(tmp_path):
    """One source, and a stand-in for its compiled module, stamped as current."""
    shutil.copytree(ROOT / "tools", tmp_path / "tools")
    for name in (
        "setup.py",
        "src/fourcures/__init__.py",
        "src/fourcures/engine/__init__.py",
        "src/fourcures/engine/flow.py",
        "src/fourcures/bots/native/layers.c",
        f"build/compiled/fourcures/engine/flow{EXTENSION_SUFFIXES[0]}",
    ):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).touch()
    run(tmp_path, "modules.STAMP.write_text(modules.fingerprint())")
    return tmp_path


def run(checkout, code):
    script = f"import sys; sys.path += ['tools', 'src']; import compiled_modules as modules; {code}"
    command = [sys.executable, "-I", "-S", "-c", script]
    return subprocess.check_output(command, cwd=checkout, text=True).strip()


def loader(checkout):
    return run(
        checkout,
        "modules.prefer_while_current(); from importlib.util import find_spec; "
        "print(type(find_spec('fourcures.engine.flow').loader).__name__)",
    )


def test_a_current_module_is_used_whatever_else_changes(checkout):
    (checkout / "src/fourcures/game.py").write_text("edited = True")
    assert loader(checkout) == "ExtensionFileLoader"


@pytest.mark.parametrize(
    "path",
    [
        "src/fourcures/engine/flow.py",
        "src/fourcures/engine/new.py",
        "src/fourcures/bots/native/layers.c",
        "setup.py",
    ],
)
def test_after_an_edit_the_sources_run(checkout, path):
    (checkout / path).write_text("edited = True")
    assert loader(checkout) == "SourceFileLoader"
