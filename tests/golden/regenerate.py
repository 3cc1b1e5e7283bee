"""Write the golden saves again. Only a corrected rule is a reason to.

python tests/golden/regenerate.py
"""

from pathlib import Path

from fourcures import Game, bots, save

SETUPS = {
    "base": {"players": 3, "epidemics": 4, "seed": 2**63 + 11},
    "on-the-brink": {"players": 5, "seed": 12, "options": ["mutation", "virulent-strain"]},
    "contagious-purple": {"players": 4, "seed": 13, "settings": {"hand_limit": 8}},
    "iberia": {"players": 2, "seed": 14, "options": ["influx-of-patients", "cholera"]},
}

if __name__ == "__main__":
    for rules, setup in SETUPS.items():
        game = Game.new(rules=rules, **setup)
        bot = bots.make("random", seed=1)
        while game.result is None:
            game.play(bot.choose(game))
        save(game, Path(__file__).with_name(f"{rules}.json"))
        print(f"{rules}: {game.result} after {len(game.moves)} moves")
