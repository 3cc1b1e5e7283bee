"""Sets as bit masks.

`i64` wraps when compiled and not when interpreted, so every product here is masked before use.

Throughout the compiled code, write `mask if test else i64(0)`: with a bare 0 the result is a Python
object, and ten times slower. So is `_` as a loop's variable.
"""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

_DE_BRUIJN: Final[i64] = 0x03F79D71B4CB0A89


def _bit_positions() -> vec[i64]:
    table = vec[i64]([0] * 64)
    for position in range(63):
        table[((0x03F79D71B4CB0A89 << position) >> 58) & 63] = position
    return table


_POSITIONS: Final = _bit_positions()


def lowest(mask: i64) -> i64:
    """The position of the lowest bit of a mask that is not empty."""
    # The last mask lets the compiler drop each caller's check for an error value.
    return _POSITIONS[(((mask & -mask) * _DE_BRUIJN) >> 58) & 63] & 63


def count(mask: i64) -> i64:
    """The number of bits set; `int.bit_count` would leave native code."""
    mask -= (mask >> 1) & 0x5555555555555555
    mask = (mask & 0x3333333333333333) + ((mask >> 2) & 0x3333333333333333)
    mask = (mask + (mask >> 4)) & 0x0F0F0F0F0F0F0F0F
    return ((mask * 0x0101010101010101) >> 56) & 0x7F


def has(mask: i64, position: i64) -> bool:
    return (mask >> position) & 1 != 0


def members(mask: i64) -> list[i64]:
    """The positions in rising order. It allocates, so hot loops use `lowest`."""
    found: list[i64] = []
    while mask:
        found.append(lowest(mask))
        mask &= mask - 1
    return found


def mask_of(positions: list[i64]) -> i64:
    mask: i64 = 0
    for position in positions:
        mask |= 1 << position
    return mask
