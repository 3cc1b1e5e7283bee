"""Checked reading of plain data. Each error names the field and the cause."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from operator import index
from typing import Any, SupportsIndex

from fourcures.engine.rulebook import Rulebook
from fourcures.formats.names import KIND_NAMES, look_up, quoted, slug, suggestion, vocabulary

_MOST_DIGITS = 30


def whole_number(value: object, field: str, least: int, most: int) -> int:
    number = None
    if (isinstance(value, str) and value.strip().isdecimal() and len(value) < _MOST_DIGITS) or (
        isinstance(value, float) and value.is_integer() and abs(value) < 2**53
    ):
        number = int(value)
    elif isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # an array claims to be an index
            number = index(value)
    if number is None or not least <= number <= most:
        allowed = f"a whole number from {least} to {most}" if least < most else str(least)
        raise ValueError(f"{field}: must be {allowed}, not {quoted(value)}")
    return number


def listed(value: object, field: str) -> list[Any]:
    if value is None:
        return []
    if isinstance(value, (set, frozenset)):
        return sorted(value, key=quoted)
    if not isinstance(value, (list, tuple)):
        raise ValueError(f"{field}: must be a list, not {quoted(value)}")
    return list(value)


def mapped(value: object, field: str) -> Mapping[Any, Any]:
    if value is None:
        return {}
    if not isinstance(value, Mapping):
        raise ValueError(f"{field}: must be a mapping of keys to values, not {quoted(value)}")
    return value


def keyed(value: object, field: str, keys: Iterable[str]) -> dict[str, Any]:
    """A mapping's entries under their proper keys. An empty value counts as a missing key."""
    known = list(keys)
    found: dict[str, Any] = {}
    for typed, entry in mapped(value, field).items():
        key = slug(typed).replace("-", "_") if isinstance(typed, str) else ""
        if key not in known:
            raise ValueError(f"{field}: unknown key {quoted(typed)}{suggestion(key, known)}")
        if key in found:
            raise ValueError(f"{field}: the key {key} is given twice")
        found[key] = entry
    return {key: entry for key, entry in found.items() if entry is not None}


def words_for(rules: Rulebook, kind: str) -> dict[str, int]:
    """A kind's vocabulary, less the seats and colours that this game lacks."""
    words = vocabulary(rules.board, kind)
    if kind not in ("seat", "color"):
        return words
    limit = rules.players if kind == "seat" else rules.colors
    return {word: number for word, number in words.items() if number < limit}


def named(rules: Rulebook, kind: str, value: object, field: str) -> int:
    return look_up(value, words_for(rules, kind), f"{KIND_NAMES[kind]} in this game", field)


def named_set(rules: Rulebook, kind: str, values: object, field: str) -> list[int]:
    numbers: list[int] = []
    for value in listed(values, field):
        number = named(rules, kind, value, field)
        if number in numbers:
            raise ValueError(f"{field}: {quoted(value)} is listed twice")
        numbers.append(number)
    return numbers


def named_keys(rules: Rulebook, kind: str, value: object, field: str) -> dict[int, Any]:
    entries = mapped(value, field)
    return dict(zip(named_set(rules, kind, list(entries), field), entries.values(), strict=True))
