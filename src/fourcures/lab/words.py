"""Names and numbers as people type them in flags and study files."""

import re
from collections.abc import Iterable
from typing import Any

from fourcures.formats.names import quoted, slug, suggestion


def find(text: object, known: Iterable[str]) -> str | None:
    wanted = slug(str(text))
    return next((name for name in known if slug(name) == wanted), None)


def pick(text: object, known: Iterable[str], kind: str) -> str:
    """The known name that `text` means, or a ValueError with the nearest one."""
    names = list(known)
    if (name := find(text, names)) is not None:
        return name
    advice = suggestion(slug(str(text)), map(slug, names))
    raise ValueError(f"unknown {kind} {quoted(text)}{advice}")


def whole_number(value: Any, field: str) -> int:
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, bool) or not re.fullmatch(r"\s*[-+]?\d{1,30}\s*", str(value)):
        raise ValueError(f"{field}: should be a whole number, not {quoted(value)}")
    return int(value)


def span(value: Any, field: str) -> range:
    """`3`, `2-4` or `2..4` as a range."""
    ends = re.fullmatch(r"\s*(\d+)\s*(?:-|\u2013|\.\.|to)\s*(\d+)\s*", str(value))
    low, high = (whole_number(end, field) for end in (ends.groups() if ends else (value, value)))
    if not 0 <= high - low <= 1000:
        raise ValueError(f"{field}: {value} should run from a low number to a higher one nearby")
    return range(low, high + 1)


def assignment(text: str) -> tuple[str, str]:
    key, equals, value = text.partition("=")
    if not equals or not key.strip() or not value.strip():
        raise ValueError(f"{quoted(text)} should be KEY=N, such as hand_limit=8")
    return key.strip(), value.strip()
