"""The two boards, and the fields that the rules played on each keep in a state."""

import json
from importlib.resources import files
from typing import Final

from fourcures.engine.board import Board
from fourcures.engine.memory import ruleset_memory
from fourcures.engine.referee import register_board


def _load(board_id: str) -> Board:
    text = (files("fourcures") / "rules" / "boards" / f"{board_id}.json").read_text("utf-8")
    return register_board(Board(board_id, json.loads(text)))


WORLD: Final = _load("world")
WORLD_MEMORY: Final = ruleset_memory()
IBERIA: Final = _load("iberia")
IBERIA_MEMORY: Final = ruleset_memory()
