"""Buffers of the network's inputs: whole numbers from 0 to 255, with 32 as a typical size."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, u8

UNIT: Final[i64] = 32
_LARGEST: Final[i64] = 255


@final
class Sheet:
    """Rows of one kind, for a batch of states."""

    def __init__(self, width: i64, most_rows: i64) -> None:
        self.width: Final = width
        self._zeros: Final = vec[u8]([0] * (width * most_rows))
        self.cells = self._zeros[:0]
        self.start: i64 = 0
        self.at: i64 = 0

    def clear(self, rows: i64) -> None:
        self.cells = self._zeros[: rows * self.width]
        self.start = -self.width

    def new_row(self) -> None:
        self.start += self.width
        self.at = self.start

    def put(self, value: i64) -> None:
        at = self.at
        self.at = at + 1
        self.cells[at] = u8(min(max(value, i64(0)), _LARGEST))

    def flag(self, on: bool) -> None:
        at = self.at
        self.at = at + 1
        self.cells[at] = u8(32) if on else u8(0)

    def mark(self, column: i64) -> None:
        self.cells[self.start + column] = 32
