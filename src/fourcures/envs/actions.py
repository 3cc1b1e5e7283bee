"""The action space: what each number means, and each kind of move spelled in those numbers."""

from functools import cache
from typing import NamedTuple

from fourcures.engine import parts
from fourcures.engine.board import Board
from fourcures.engine.layout import COLOR_IDS, SEATS
from fourcures.engine.spelling import seat_id
from fourcures.engine.words import Param
from fourcures.envs import numbering
from fourcures.envs.native.picks import NOTHING, VALUES, Speller, Spelling

WIDTH = 648


class Block(NamedTuple):
    """A run of actions, one for each id of a kind.

    With `verbs`, an action is a verb together with its first argument. Two verbs that never meet
    share a block: the first is the world board's, and the last is Iberia's.
    """

    start: int
    room: int
    kind: str
    verbs: tuple[str, ...] = ()


BLOCKS = (
    Block(0, 128, "word"),
    Block(128, 48, "city"),
    Block(176, 64, "card"),
    Block(240, 48, "region"),
    Block(288, 32, "role"),
    Block(320, 8, "seat"),
    Block(328, 8, "color"),
    Block(336, 8, "color", ("treat",)),
    Block(344, 48, "city", ("drive", "carriage")),
    Block(392, 48, "city", ("direct", "ship")),
    Block(440, 48, "city", ("charter", "train")),
    Block(488, 48, "city", ("shuttle", "rail")),
    Block(536, 48, "city", ("discard",)),
    Block(584, 64, "card", ("discard",)),
)
_FUSED_VERBS = {verb for block in BLOCKS for verb in block.verbs}


class Meaning(NamedTuple):
    """An action is a verb, a value of some kind, or both."""

    verb: str = ""
    kind: str = ""
    value: str = ""

    def __str__(self) -> str:
        if self.verb:
            return f"{self.verb} {self.value}".strip()
        return f"{self.kind}:{self.value}" if self.kind else ""


def engine_ids(board: Board, kind: str) -> list[str]:
    """The ids of a kind of argument, by the engine's number. City cards count as cities."""
    if kind in ("city", "card", "cards", "epidemic"):
        return board.city_ids + [card.id for card in parts.CARDS]
    return {
        "color": COLOR_IDS,
        "seat": [seat_id(seat) for seat in range(SEATS)],
        "region": board.region_ids,
        "role": [role.id for role in parts.ROLES],
    }[kind]


def public_ids(board: Board, kind: str) -> list[str]:
    """The ids of a kind, in their public order."""
    verbs = {move.verb for move in parts.MOVE_KINDS} - _FUSED_VERBS
    return {
        "word": numbering.extended(numbering.WORDS, verbs),
        "city": sorted(board.city_ids),
        "card": numbering.extended(numbering.CARDS, (card.id for card in parts.CARDS)),
        "region": sorted(board.region_ids, key=lambda region: (len(region), region)),
        "role": numbering.extended(numbering.ROLES, (role.id for role in parts.ROLES)),
        "seat": list(numbering.SEATS),
        "color": list(numbering.COLORS),
    }[kind]


@cache
def meanings(board: Board) -> list[Meaning]:
    """What each action means on this board. A spare one has an empty meaning."""
    found = [Meaning()] * WIDTH
    for block in BLOCKS:
        ids = public_ids(board, block.kind)
        if len(ids) > block.room:
            raise OverflowError(f"the action space has room for {block.room} of kind {block.kind}")
        verb = block.verbs[-1 if board.id == "iberia" else 0] if block.verbs else ""
        for action, name in enumerate(ids, block.start):
            found[action] = (
                Meaning(name) if block.kind == "word" else Meaning(verb, block.kind, name)
            )
    return found


@cache
def speller(board: Board) -> Speller:
    return Speller([_spelling(board, kind) for kind in parts.MOVE_KINDS], WIDTH)


def _spelling(board: Board, kind: parts.MoveKind) -> Spelling:
    params = kind.form.params
    fused = kind.verb in _FUSED_VERBS
    if fused:
        heads = _by_value(board, params[0].kind, kind.verb)
    else:
        heads = [meanings(board).index(Meaning(kind.verb))] * VALUES
    return Spelling(kind, fused, heads, [n for param in params for n in _argument(board, param)])


def _argument(board: Board, param: Param) -> list[int]:
    if param.kind == "flag":
        return [NOTHING] + [meanings(board).index(Meaning("yes"))] * (VALUES - 1)
    if param.kind == "event":  # the inner move is spelled by its own kind
        return [NOTHING] * VALUES
    return _by_value(board, param.kind, "")


@cache
def _by_value(board: Board, kind: str, verb: str) -> list[int]:
    """The action for each value of an argument, alone or together with a verb."""
    kinds = ("city", "card") if kind in ("city", "card", "cards") else (kind,)
    actions = {
        name: action
        for block in BLOCKS
        if block.kind in kinds and verb in (block.verbs or ("",))
        for action, name in enumerate(public_ids(board, block.kind), block.start)
    }
    table = [actions.get(name, NOTHING) for name in engine_ids(board, kind)]
    return table + [NOTHING] * (VALUES - len(table))
