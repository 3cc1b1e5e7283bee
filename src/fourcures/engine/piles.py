"""Ordered piles inside a state: nine cards of seven bits to a cell, after a slot for the size.

A pile is named by its first cell. Index 0 is its bottom card.
"""

from mypy_extensions import i64

from fourcures.engine.state import State


def size(s: State, pile: i64) -> i64:
    return s.at[pile] & 127


def get(s: State, pile: i64, index: i64) -> i64:
    cell = (index + 1) // 9
    return (s.at[pile + cell] >> (7 * (index + 1 - 9 * cell))) & 127


def put(s: State, pile: i64, index: i64, card: i64) -> None:
    cell = (index + 1) // 9
    shift = 7 * (index + 1 - 9 * cell)
    s.at[pile + cell] = (s.at[pile + cell] & ~(127 << shift)) | card << shift


def push(s: State, pile: i64, card: i64) -> None:
    put(s, pile, size(s, pile), card)
    s.at[pile] += 1


def pop(s: State, pile: i64) -> i64:
    top = size(s, pile) - 1
    card = get(s, pile, top)
    put(s, pile, top, 0)
    s.at[pile] -= 1
    return card


def take(s: State, pile: i64, index: i64) -> i64:
    card = get(s, pile, index)
    for above in range(index + 1, size(s, pile)):
        put(s, pile, above - 1, get(s, pile, above))
    pop(s, pile)
    return card


def remove(s: State, pile: i64, card: i64) -> None:
    for index in range(size(s, pile)):
        if get(s, pile, index) == card:
            take(s, pile, index)
            return


def swap(s: State, pile: i64, one: i64, other: i64) -> None:
    card = get(s, pile, one)
    put(s, pile, one, get(s, pile, other))
    put(s, pile, other, card)


def cards(s: State, pile: i64) -> list[i64]:
    return [get(s, pile, index) for index in range(size(s, pile))]


def fill(s: State, pile: i64, bottom_first: list[i64]) -> None:
    while size(s, pile):
        pop(s, pile)
    for card in bottom_first:
        push(s, pile, card)
