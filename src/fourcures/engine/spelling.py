"""The ids of an argument's values, and a move's notation."""

from mypy_extensions import i64

from fourcures.engine.bits import members
from fourcures.engine.board import Board
from fourcures.engine.layout import CITIES, COLOR_IDS, RESULT_IDS
from fourcures.engine.parts import CARDS, MOVE_KINDS, ROLES
from fourcures.engine.words import form_of


def seat_id(seat: i64) -> str:
    return f"p{seat + 1}"


def card_id(board: Board, card: i64) -> str:
    return board.city_ids[card] if card < CITIES else CARDS[card - CITIES].id


def card_name(board: Board, card: i64) -> str:
    return board.city_names[card] if card < CITIES else CARDS[card - CITIES].name


def value_id(board: Board, kind: str, value: i64) -> str:
    if kind in ("city", "card", "epidemic"):
        return card_id(board, value)
    if kind == "seat":
        return seat_id(value)
    if kind == "color":
        return COLOR_IDS[value]
    if kind == "region":
        return board.region_ids[value]
    if kind == "role":
        return ROLES[value].id
    if kind == "result":
        return RESULT_IDS[value]
    raise ValueError(f"a value of the kind {kind} has no id")


def spell(board: Board, move: i64) -> str:
    kind = MOVE_KINDS[form_of(move)]
    words = [kind.verb]
    for param, value in zip(kind.form.params, kind.values(move), strict=True):
        if param.optional and value == param.absent:
            continue
        if param.keyword:
            words.append(param.keyword)
        if param.kind == "flag":
            words.append(param.name)
        elif param.kind == "cards":
            words += [board.city_ids[card] for card in members(value)]
        elif param.kind == "event":
            words.append(spell(board, kind.inner(move)))
        else:
            words.append(value_id(board, param.kind, value))
    return " ".join(words)
