"""The C that mypyc writes, with our hints, is right on a compiler that does not wrap numbers."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

TRANSLATE_AND_COMPILE = """
from pathlib import Path
from mypyc.build import mypycify
from setuptools import setup
import c_hints

extensions = mypycify(["bits.py", "chance.py"], opt_level="0", debug_level="0", group_name="both")
generated = Path(extensions[0].sources[0])
generated.write_text(c_hints.with_hints(generated.read_text()))
Path("hinted.c").write_text(generated.read_text())
extensions[0].extra_compile_args += ["-fno-wrapv", "-ftrapv"]
setup(ext_modules=extensions, script_args=["--quiet", "build_ext", "--build-lib", "compiled"])
"""
WORK = """
import bits, chance
print(chance.__file__.endswith(".py"))
for seed in 0, 7, -1, 2**63 - 1, -(2**63) + 1:
    stream = chance.Stream(seed, chance.CITY_CARDS, 3)
    mask = stream.bits()
    print(stream.shuffled(list(range(48))), bits.members(mask), bits.count(mask))
for mask in 0, 1, 2**62, 2**63 - 1, -1:
    print(bits.lowest(mask), bits.count(mask))
"""


def python(code, folder):
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tools")}
    command = [sys.executable, "-c", code]
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """The two modules whose products overflow, built so that a signed overflow aborts."""
    folder = tmp_path_factory.mktemp("c")
    for module in ("bits", "chance"):
        shutil.copy(ROOT / f"src/fourcures/engine/{module}.py", folder)
    python(TRANSLATE_AND_COMPILE, folder)
    return folder


def test_the_shuffle_needs_no_signed_overflow(folder):
    interpreted, *expected = python(WORK, folder).splitlines()
    compiled, *found = python(WORK, folder / "compiled").splitlines()
    assert (interpreted, compiled) == ("True", "False")
    assert found == expected


@pytest.mark.parametrize(
    "start",
    [
        "HINT_INLINE int64_t CPyDef_chance___mix(",
        "HINT_PLAIN PyObject *CPyPy_chance___mix(",
        "HINT_PLAIN char CPyDef_chance_____top_level__(",
        "PyObject *CPyDef_chance___Stream___shuffled(",
    ],
)
def test_the_hints_find_their_places_in_what_this_mypyc_writes(folder, start):
    lines = (folder / "hinted.c").read_text().splitlines()
    assert [line for line in lines if line.startswith(start) and line.endswith("{")]


@pytest.mark.parametrize("instruction", ["__builtin_ctzll(cpy_r_mask)", '"popcnt %0, %0"'])
def test_the_bit_helpers_get_their_instructions(folder, instruction):
    assert instruction in (folder / "hinted.c").read_text()
