"""Follows docs/extending.md in a copy of the sources."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]

WHOLE_GAME = """
from fourcures import Game, bots
assert "field-clinic" not in Game.new(seed=1).position()["events"]
game = Game.new(seed=1, options=["volunteers"], roles=["ranger", "random"])
assert "field-clinic" in game.position()["events"]
while game.result is None:
    game.play(bots.make("random", 1).choose(game))
"""


def test_a_role_and_an_event_take_one_file_and_one_entry(tmp_path):
    page = (ROOT / "docs/extending.md").read_text("utf-8")
    module, trial = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    rules = shutil.copytree(ROOT / "src/fourcures", tmp_path / "fourcures") / "rules"
    (rules / "volunteers.py").write_text(module, "utf-8")
    rulesets = (rules / "rulesets.py").read_text("utf-8")
    for diff in re.findall(r"```diff\n(.*?)```", page, re.DOTALL):
        old, new = (
            "".join(line[1:] for line in diff.splitlines(keepends=True) if line[0] != left_out)
            for left_out in "+-"
        )
        assert rulesets.count(old) == 1
        rulesets = rulesets.replace(old, new)
    (rules / "rulesets.py").write_text(rulesets, "utf-8")
    environment = os.environ | {"PYTHONPATH": str(tmp_path)}
    subprocess.run([sys.executable, "-c", trial + WHOLE_GAME], env=environment, check=True)
