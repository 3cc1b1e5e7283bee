"""Find the value of a dial at which a variant is as hard as its reference."""

from collections.abc import Callable, Sequence

_HARDER_UPWARDS = ("epidemics", "cure_cards")


def search(
    dial: str, values: Sequence[int], start: int, target: float, win_rate: Callable[[int], float]
) -> tuple[dict[int, float], float | None]:
    """The win rate at each value tried, and where the line between two neighbours meets `target`.

    It strides out from `start` until the target is passed, then halves the gap. The crossing is
    None if the target lies beyond the end of `values`.
    """
    ladder = sorted(values, reverse=dial not in _HARDER_UPWARDS)
    tried: dict[int, float] = {}
    easier, harder = -1, len(ladder)
    rung = min(range(len(ladder)), key=lambda index: abs(ladder[index] - start))
    stride = 1
    while harder - easier > 1:
        rate = tried[ladder[rung]] = win_rate(ladder[rung])
        if rate == target:
            return tried, float(ladder[rung])
        if rate > target:
            easier = rung
        else:
            harder = rung
        if easier < 0:
            rung = max(0, harder - stride)
        elif harder == len(ladder):
            rung = min(len(ladder) - 1, easier + stride)
        else:
            rung = (easier + harder) // 2
        stride = 1 if len(tried) < 2 else stride * 2
    if easier < 0 or harder == len(ladder):
        return tried, None
    above, below = ladder[easier], ladder[harder]
    share = (tried[above] - target) / (tried[above] - tried[below])
    return tried, above + share * (below - above)
