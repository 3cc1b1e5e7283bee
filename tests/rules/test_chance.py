"""The generator, and that both builds play the same games with it."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest

import fourcures
from fourcures import Game, assist
from fourcures.engine import chance
from fourcures.lab.speed import _PREFER_SOURCES

# What splitmix64.c, the reference implementation, gives from the states 0 and 1234567.
REFERENCE = {
    0: [0xE220A8397B1DCDAF, 0x6E789E6AA1B965F4, 0x06C45D188009454F],
    1234567: [
        *(6457827717110365317, 3203168211198807973, 9817491932198370423),
        *(4593380528125082431, 16408922859458223821),
    ],
}

FINGERPRINTS = """
import hashlib, json, fourcures
from fourcures import assist, bots
from support.games import RULESETS, finished, mixed_setup

def fingerprint(game):
    middle = game.rewound(len(game.moves) // 2)
    facts = [game.position(), [str(move) for move in game.moves], assist.journal(game)]
    facts += [middle.sample("p1", 5).position(), str(bots.make("random", 5).choose(middle))]
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()

games = [finished(mixed_setup(rules, seed)) for rules in RULESETS for seed in range(10)]
print(json.dumps([fourcures.COMPILED, [fingerprint(game) for game in games]]))
"""


@pytest.mark.parametrize("state", REFERENCE)
def test_the_generator_is_splitmix64_less_its_top_bit(state):
    stream = chance.Stream(0, 0)
    stream.key = state
    assert [stream.bits() for _ in REFERENCE[state]] == [n % 2**63 for n in REFERENCE[state]]


def test_each_purpose_and_index_has_its_own_stream():
    firsts = {chance.Stream(7, purpose, n).bits() for purpose in range(1, 14) for n in range(20)}
    assert len(firsts) == 13 * 20


def test_a_shuffle_gives_every_order_equally_often():
    stream = chance.Stream(1, 1)
    orders = Counter(tuple(stream.shuffled([1, 2, 3, 4])) for _ in range(4800))
    # Chi-squared with 23 degrees of freedom exceeds 49.7 once in a thousand.
    assert len(orders) == 24
    assert sum((count - 200) ** 2 / 200 for count in orders.values()) < 49.7


def test_the_dice_are_two_fair_dice():
    position = {"rules": "contagious-purple", "phase": "roll", "player_deck": []}
    position["players"] = [{"role": "medic"}, {"role": "scientist"}]
    start, rolls = Game.from_position(position), Counter()
    for seed in range(1080):
        entries = assist.play(start.sample(None, seed), "next")
        rolls[tuple(entries[1]["dice"])] += 1
    # With 35 degrees of freedom the same bound is 66.6.
    assert len(rolls) == 36
    assert sum((count - 30) ** 2 / 30 for count in rolls.values()) < 66.6


def fingerprints(prelude):
    package, tests = Path(fourcures.__file__).parent, Path(__file__).parents[1]
    script = f"{prelude}\nimport sys\nsys.path.append({str(tests)!r})\n{FINGERPRINTS}"
    command = [sys.executable, "-c", script, str(package)]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


@pytest.mark.skipif(not fourcures.COMPILED, reason="this build is not compiled")
def test_compiled_and_interpreted_builds_play_identical_games():
    compiled, games = fingerprints("")
    assert compiled
    assert fingerprints(_PREFER_SOURCES) == [False, games]
