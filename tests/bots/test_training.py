"""Training as a command, and bots with a budget and weights of one's own."""

import random
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import fourcures
from fourcures import Game, bots
from fourcures.bots.training.setups import FIRST_REPORTING_SEED, training_setups

OLD_WEIGHTS = Path(__file__).parents[1] / "release/data/weights.npz"


def train(*arguments):
    command = [sys.executable, "-m", "fourcures.bots.training", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, check=False)


def test_every_training_game_can_be_dealt_from_a_training_seed():
    chance = random.Random(0)
    for _ in range(60):
        _, [setup] = training_setups("all", 1, chance)
        assert Game.new(**setup).result is None
        assert setup["seed"] < FIRST_REPORTING_SEED


@pytest.mark.skipif(not fourcures.COMPILED, reason="far too slow when interpreted")
def test_a_run_from_nothing_can_be_resumed_and_its_weights_played(tmp_path):
    out, flags = tmp_path / "mine.npz", ("--workers", 1, "--lesson", 512)
    assert "no " in train("world", out, "--resume").stderr
    assert train("world", out, "--games", 50, *flags).stdout.startswith("50 games")
    first = np.load(out.with_suffix(".checkpoint.npz"))["0 top"]
    assert train("world", out, "--games", 100, "--resume", *flags).stdout.startswith("100 games")
    assert np.load(out.with_suffix(".checkpoint.npz"))["counts"][0] == 2
    assert not np.array_equal(np.load(out.with_suffix(".checkpoint.npz"))["0 top"], first)
    game = Game.new(seed=1)
    assert bots.make("quick", weights=out).choose(game) in game.legal_moves()


@pytest.mark.skipif(not fourcures.COMPILED, reason="far too slow when interpreted")
def test_weights_can_be_tuned_on_a_pack(tmp_path):
    out, flags = tmp_path / "seas.npz", ("--workers", 1, "--games", 50, "--start", OLD_WEIGHTS)
    assert ": pack " in train("northern-seas", out, *flags).stdout
    refused = train(tmp_path / "absent.yaml", out, *flags)
    assert refused.returncode == 2
    assert "absent.yaml" in refused.stderr


def test_a_budget_and_weights_change_the_play():
    def opening(**arguments):
        game, bot = Game.new(seed=3), bots.make("quick", **arguments)
        while game.result is None and len(game.moves) < 60:
            game.play(bot.choose(game))
        return game.moves

    assert opening() == opening(budget=1.0) != opening(budget=0.05)
    assert opening() != opening(weights=OLD_WEIGHTS)


@pytest.mark.parametrize("budget", [0, -1, 101, float("nan"), "2", True])
def test_a_budget_out_of_range_is_refused(budget):
    with pytest.raises(ValueError, match="budget"):
        bots.make("quick", budget=budget)


def test_a_file_without_weights_is_refused_by_name(tmp_path):
    (tmp_path / "notes.npz").write_text("no weights")
    np.savez(tmp_path / "other.npz", format=2, color=np.zeros((3, 3)))
    for name in ("notes.npz", "other.npz"):
        with pytest.raises(ValueError, match=name):
            bots.make("quick", weights=tmp_path / name)
