"""The two build steps that pyproject.toml cannot state: the compiled engine and the page.

FOURCURES_INTERPRETED=1 skips the compiler. Without a C compiler the build skips it by itself.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from setuptools import Extension, setup
from setuptools.command.build_py import build_py

PACKAGE = Path("src/fourcures")
COMPILED = ("engine/*.py", "rules/**/*.py", "bots/native/*.py", "envs/native/*.py")
NODE_MAJOR = 20


def extensions() -> list[Extension]:
    # A compiled module beside its source would shadow every later edit, so none is built there.
    in_place = {"editable_wheel", "develop", "--inplace", "-i"} & set(sys.argv)
    if in_place or os.environ.get("FOURCURES_INTERPRETED"):
        return []
    from mypyc.build import mypycify

    sources = sorted(
        str(path)
        for pattern in COMPILED
        for path in PACKAGE.glob(pattern)
        if path.name not in ("__init__.py", "rulesets.py")
    )
    flags = ["--config-file=", "--follow-imports=silent", "--ignore-missing-imports"]
    built = mypycify(
        [*flags, "--cache-dir=build/mypy", *sources],
        opt_level="3",
        debug_level="0",
        group_name="fourcures.engine._native",
    )
    for extension in built:
        extension.optional = True
    return built


def node_is_recent() -> bool:
    node = shutil.which("node")
    if node is None:
        return False
    version = subprocess.run([node, "--version"], capture_output=True, text=True, check=True)
    return int(version.stdout.lstrip("v").split(".")[0]) >= NODE_MAJOR


class BuildWithPage(build_py):
    def run(self) -> None:
        npm = shutil.which("npm")
        if npm is None or not node_is_recent():
            raise SystemExit(
                f"Building Four Cures from source needs Node.js {NODE_MAJOR} or later and npm, for "
                "the page. Install them, run `make play`, which does, or install a built wheel."
            )
        if not Path("web/node_modules").is_dir():
            subprocess.run([npm, "ci", "--no-audit", "--no-fund"], cwd="web", check=True)
        subprocess.run([npm, "run", "build"], cwd="web", check=True)
        shutil.rmtree(Path(self.build_lib, "fourcures/server/page"), ignore_errors=True)
        self.__dict__.pop("data_files", None)  # listed before the page existed
        super().run()


setup(ext_modules=extensions(), cmdclass={"build_py": BuildWithPage})
