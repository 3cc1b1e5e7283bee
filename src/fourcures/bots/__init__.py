"""Bots: `make("strong", seed=1).choose(game)`."""

from fourcures.bots.base import Bot, RandomBot
from fourcures.formats.names import look_up

NAMES = ("random", "quick", "strong")

__all__ = ["NAMES", "Bot", "make"]


def make(name: str, seed: int = 0) -> Bot:
    """The bot called `random`, `quick` or `strong`."""
    return look_up(name, {"random": RandomBot}, "a bot", "bot")(seed)
