"""A state with its history and its checked moves: the compiled half of `Game`."""

from __future__ import annotations

from typing import Any, Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fourcures.engine import flow
from fourcures.engine.board import Board
from fourcures.engine.layout import NONE, RESULT, RESULT_IDS
from fourcures.engine.parts import MOVE_KINDS
from fourcures.engine.spelling import seat_id, spell
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, form_of, seat_of

BOARDS: Final[dict[str, Board]] = {}
_CACHE_BITS: Final[i64] = 14


@final
@mypyc_attr(acyclic=True)
class Move:
    """A move. `str(move)` is its notation."""

    def __init__(self, board: Board, code: i64) -> None:
        self._board: Final = board
        self._code: Final = code
        self._text = ""

    @property
    def verb(self) -> str:
        """The first word of its notation."""
        return MOVE_KINDS[form_of(self._code)].verb

    @property
    def seat(self) -> str:
        """The seat that plays it."""
        return seat_id(seat_of(self._code))

    def __str__(self) -> str:
        if not self._text:
            self._text = spell(self._board, self._code)
        return self._text

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Move) and self._code == other._code and self._board is other._board

    def __hash__(self) -> int:
        return hash(self._code)

    def __reduce__(self) -> tuple[Any, ...]:
        return restore_move, (self._board.id, self._code)


def restore_move(board: str, code: i64) -> Move:
    return Move(BOARDS[board], code)


@final
class _MoveCache:
    """Listing moves allocates almost nothing, and memory stays flat: a slot keeps its last move."""

    def __init__(self, board: Board) -> None:
        self.board: Final = board
        self.slots: Final = vec[Move]([Move(board, -1)] * (1 << _CACHE_BITS))

    def move(self, code: i64) -> Move:
        slot = ((code * 0x2545F4914F6CDD1D) >> (63 - _CACHE_BITS)) & ((1 << _CACHE_BITS) - 1)
        move = self.slots[slot]
        if move._code != code:
            move = Move(self.board, code)
            self.slots[slot] = move
        return move


_CACHES: Final[dict[str, _MoveCache]] = {}


def register_board(board: Board) -> Board:
    BOARDS[board.id] = board
    _CACHES[board.id] = _MoveCache(board)
    return board


@final
class Referee:
    def __init__(self, start: State, state: State, played: list[Move]) -> None:
        self.start: Final = start  # never changed, so copies share it
        self.state = state
        self.played: Final = played
        self._cache: Final = _CACHES[start.rules.board.id]
        self._legal: MoveList | None = None
        self._listed = False

    def copy(self) -> Referee:
        return Referee(self.start, self.state.copy(), self.played.copy())

    def rewound(self, moves: i64) -> Referee:
        earlier = Referee(self.start, self.start.copy(), self.played[:moves])
        for move in earlier.played:
            flow.apply(earlier.state, move._code)
        return earlier

    def legal(self) -> MoveList:
        legal = self._legal
        if legal is None:
            legal = self._legal = MoveList()
        if not self._listed:
            flow.list_moves(self.state, legal)
            self._listed = True
        return legal

    def legal_moves(self, seat: i64 = NONE) -> list[Move]:
        legal = self.legal()
        cache = self._cache
        codes = legal.moves[: legal.size]
        if seat == NONE:
            return [cache.move(code) for code in codes]
        return [cache.move(code) for code in codes if seat_of(code) == seat]

    def move(self, code: i64) -> Move:
        return self._cache.move(code)

    def play_if_legal(self, move: object) -> bool:
        if not isinstance(move, Move) or move._board is not self._cache.board:
            return False
        if not self.legal().holds(move._code):
            return False
        flow.apply(self.state, move._code)
        self.played.append(move)
        self._listed = False
        return True

    def result(self) -> str | None:
        result = self.state.at[RESULT]
        return RESULT_IDS[result] if result else None
