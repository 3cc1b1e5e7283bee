"""Filling in the sentences that rules give for moves, prompts and happenings."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any

from fourcures.engine import bits, flow
from fourcures.engine.board import Board
from fourcures.engine.hands import hand_limit
from fourcures.engine.layout import (
    CHOICE,
    CITIES,
    COLOR_IDS,
    DISCARD,
    LOST_CUBES,
    OVER,
    PHASE,
    RESULT,
    RESULT_IDS,
    SUPPLY,
)
from fourcures.engine.parts import CARDS, MOVE_KINDS, ROLES, STEPS
from fourcures.engine.spelling import card_name, seat_id, value_id
from fourcures.engine.state import State
from fourcures.engine.words import Form, form_of

ENDINGS = {
    "won": "Every disease is beaten. The team wins!",
    "lost-outbreaks": "The outbreak marker has reached its limit. The team loses.",
    "lost-cubes": "A cube had to be placed and the supply had none left. The team loses.",
    "lost-cards": "The Player deck has run out, and time with it. The team loses.",
}
_OPTIONAL = re.compile(r"\[([^\]]*)\]")
_PLACEHOLDER = re.compile(r"\{(\w+)\}")
_ENDING = re.compile(r"(?<=\w)\((?:(\w+)\|)?(\w+)\)")


def joined(words: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def value_name(board: Board, kind: str, value: int, names: Mapping[str, str]) -> str:
    if kind in ("city", "card", "epidemic"):
        return card_name(board, value)
    if kind == "seat":
        return names.get(seat_id(value), seat_id(value))
    if kind == "role":
        return ROLES[value].name
    if kind == "region":
        cities = [board.city_names[city] for city in bits.members(board.region_cities[value])]
        return f"the region of {joined(cities)}"
    if kind == "result":
        return ENDINGS[RESULT_IDS[value]]
    if kind == "event":
        return move_phrase(board, value, names).removeprefix("Play ")
    return str(value) if kind in ("number", "cards") else value_id(board, kind, value)


def _words(board: Board, form: Form, values: list[int], names: Mapping[str, str]) -> dict[str, str]:
    return {
        param.name: param.name
        if param.kind == "flag"
        else value_name(board, param.kind, value, names)
        for param, value in zip(form.params, values, strict=True)
        if value != param.absent or param.kind in ("cards", "event")
    }


@cache
def _with_endings(template: str, inflected: bool) -> str:
    return _ENDING.sub(lambda end: end[2] if inflected else end[1] or "", template)


def fill(template: str, words: Mapping[str, Any], inflected: bool = False) -> str:
    """Names go in last and once, so that a player's name is never read as a template."""

    def kept(part: re.Match[str]) -> str:
        return part[1] if all(name in words for name in _PLACEHOLDER.findall(part[1])) else ""

    text = _OPTIONAL.sub(kept, _with_endings(template, inflected))
    return _PLACEHOLDER.sub(lambda name: str(words.get(name[1], "a card")), text)


def sentence(
    board: Board,
    template: str,
    form: Form,
    values: list[int],
    names: Mapping[str, str],
    times: int = 1,
) -> str:
    words = _words(board, form, values, names)
    if "{cubes}" in template:
        words["cubes"] = (
            f"{times} {words['color']} cubes" if times > 1 else f"a {words['color']} cube"
        )
    if "{effect}" in template:
        words["effect"] = CARDS[values[0] - CITIES].text
    return fill(template, words, inflected=words.get("count", "1") != "1")


def move_phrase(board: Board, move: int, names: Mapping[str, str], told: bool = False) -> str:
    """ "Drive to Paris", or when `told`, "drives to Paris"."""
    kind = MOVE_KINDS[form_of(move)]
    template = kind.phrase[0].lower() + kind.phrase[1:] if told else kind.phrase
    return fill(template, _words(board, kind.form, kind.values(move), names), inflected=told)


def _ending(s: State) -> str:
    empty = [COLOR_IDS[color] for color in range(s.rules.colors) if s.at[SUPPLY + color] == 0]
    if s.at[RESULT] == LOST_CUBES and len(empty) == 1:
        return f"A {empty[0]} cube had to be placed and the supply had none left. The team loses."
    return ENDINGS[RESULT_IDS[s.at[RESULT]]]


def prompt(s: State) -> str:
    """What the game waits for."""
    phase = s.at[PHASE]
    if phase == OVER:
        return _ending(s)
    if phase == DISCARD:
        return f"Discard down to {hand_limit(s, flow.to_move(s))} cards"
    if phase == CHOICE:
        step = STEPS[form_of(s.top())]
        return sentence(s.rules.board, step.prompt, step.form, step.form.values(s.top()), {})
    return s.rules.stages[phase].prompt
