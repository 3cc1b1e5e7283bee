import json
import subprocess
import sys

import pytest

import fourcures
from fourcures import cli as command_line
from support import cli

GOLDEN = cli.TESTS / "golden"


def test_the_version_names_the_build():
    build = "compiled" if fourcures.COMPILED else "interpreted"
    printed = subprocess.check_output([*cli.COMMAND, "--version"], text=True)
    assert printed == f"fourcures {fourcures.__version__} ({build})\n"


def test_help_loads_no_heavy_library():
    script = """
import sys
from fourcures.cli import main
try:
    main(["--help"])
finally:
    heavy = {"dask", "distributed", "matplotlib", "fastapi", "uvicorn", "prompt_toolkit"}
    print("loaded:", sorted(heavy & sys.modules.keys()))
"""
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert "loaded: []" in printed
    assert all(name in printed for name in command_line._COMMANDS)


def test_no_command_means_serve(monkeypatch):
    ports = []

    def serve(port: int = 1):
        ports.append(port)

    monkeypatch.setattr("fourcures.cli.serve.serve", serve)
    assert cli.run().status == cli.run("--port", 2).status == 0
    assert ports == [1, 2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plya", "play"),
        ("play --rules iberria", "did you mean iberia"),
        ("play --players 7", "players"),
        ("play --epidemics many", "--epidemics"),
        ("play --seed -1", "seed"),
        ("play --role medic --role medic", "edic"),
        ("play --option mutation", "mutation"),
        ("play --set hand_limit", "KEY=N"),
        ("play --set hand_limit=x", "whole number"),
        ("play --set hand_limit=6 --set hand_limit=8", "several set-ups"),
        ("play --bot p4", "unknown seat"),
        ("play --load nothing.json", "nothing.json: cannot read"),
        ("play --load nothing.json --seed 3", "no set-up flag"),
        ("play --save no/such/folder.json", "no/such/folder.json: No such file"),
        ("simulate --games 0", "games"),
        ("simulate --bot random --jobs 0", "--jobs"),
        ("balance study.yaml --rules iberia", "put those flags in it"),
        ("replay .", "not a study's folder"),
    ],
)
def test_a_bad_flag_is_named(arguments, cause, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cause in cli.refusal(*arguments.split())


@pytest.mark.parametrize("rules", ["base", "on-the-brink", "contagious-purple", "iberia"])
def test_replay_tells_a_whole_game(rules):
    path = GOLDEN / f"{rules}.json"
    position = json.loads(path.read_text())["position"]
    assert cli.run("replay", path, "--json").json == position
    told = cli.run("replay", path).out
    assert f"Outbreaks {position['outbreaks']}/8" in told
    assert len(told.splitlines()) > len(fourcures.load(path).moves)


def test_replay_stops_at_a_move():
    path = GOLDEN / "base.json"
    expected = fourcures.load(path).rewound(9).position()
    assert cli.run("replay", path, "--move", 9, "--json").json == expected
    assert "--move should be from 0" in cli.refusal("replay", path, "--move", 9999)


def test_bench_measures_both_builds():
    measured = cli.run("bench", "--rules", "iberia", "--seconds", 0.001, "--json").json
    builds = measured["rulesets"]["iberia"]
    assert set(builds) == ({"compiled", "interpreted"} if fourcures.COMPILED else {"interpreted"})
    assert measured["state_bytes"] <= 1024
    for layers in builds.values():
        for rates in (layers["engine"], layers["game"]):
            assert rates["steps_per_second"] > 10 * rates["games_per_second"] > 0
            assert rates["copies_per_second"] > 0
