"""Moves as a person picks them: labels, arguments, controls and routes."""

from functools import lru_cache
from typing import Any

from fourcures.engine import bits, flow, hands, pawns, sampling, turn
from fourcures.engine.board import Board
from fourcures.engine.layout import ACTIONS, CHOICE, DISCARD, EVENTS, HELD, NONE, PHASE, SETUP, TURN
from fourcures.engine.memory import EVENTS_SECRET
from fourcures.engine.parts import MOVE_KINDS
from fourcures.engine.preview import Preview
from fourcures.engine.referee import Move
from fourcures.engine.routes import find_routes
from fourcures.engine.spelling import card_id, seat_id, spell, value_id
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, form_of, seat_of
from fourcures.formats import phrases, refusals
from fourcures.game import Game


def arguments(board: Board, move: int) -> list[dict[str, Any]]:
    kind = MOVE_KINDS[form_of(move)]
    found = []
    for param, value in zip(kind.form.params, kind.values(move), strict=True):
        argument: dict[str, Any] = {"name": param.name, "kind": param.kind}
        if param.optional and value == param.absent:
            continue
        if param.kind == "event":
            return [argument | {"value": MOVE_KINDS[form_of(value)].verb}, *arguments(board, value)]
        if param.kind == "cards":
            argument["value"] = [board.city_ids[card] for card in bits.members(value)]
        else:
            argument["value"] = True if param.kind == "flag" else value_id(board, param.kind, value)
        found.append(argument)
    return found


@lru_cache(maxsize=20_000)
def _fixed_description(board: Board, move: int) -> tuple[dict[str, Any], int]:
    """What does not depend on the position, and the other seats that an event names."""
    kind = MOVE_KINDS[form_of(move)]
    args = arguments(board, move)
    named = {arg["value"] for arg in args if arg["kind"] == "seat" and kind.group == "event"}
    description = {
        "text": spell(board, move),
        "verb": kind.verb,
        "seat": seat_id(seat_of(move)),
        "label": phrases.move_phrase(board, move, {}),
        "kind": kind.group,
        "args": args,
    }
    seats = sum(1 << seat for seat in range(5) if seat_id(seat) in named)
    return description, seats & ~(1 << seat_of(move))


def describe(game: Game, move: Move) -> dict[str, Any]:
    """For a move that is legal now."""
    s = game._state
    board = s.rules.board
    description, named = _fixed_description(board, move._code)
    preview = Preview(s, move._code)
    spent = hands.card_list(preview.cities_spent, preview.events_spent)
    return description | {
        "pawn": None if preview.pawn == NONE else seat_id(preview.pawn),
        "to": None if preview.pawn == NONE else board.city_ids[preview.city],
        "spends": [card_id(board, card) for card in spent],
        "consent": [seat_id(seat) for seat in bits.members(preview.affected | named)],
    }


def controls(game: Game, seat: str) -> list[dict[str, Any]]:
    """Each kind of move that the seat has, and why it is off."""
    s, player = game._state, game._seat(seat)
    legal = {form_of(move._code) for move in game.legal_moves(seat)}
    answering = s.at[PHASE] in (SETUP, CHOICE)
    found = []
    for kind in [*refusals.own_kinds(s, player), turn.PASS, turn.NEXT]:
        enabled = kind.number in legal and not answering
        why = "" if enabled else refusals.why_not_now(s, player, kind) or kind.why_none(s, player)
        found.append(
            {
                "verb": kind.verb,
                "label": kind.title,
                "kind": kind.group,
                "enabled": enabled,
                "why": f"{why[0].upper()}{why[1:]}." if why else None,
            }
        )
    return found


@lru_cache(maxsize=20_000)
def _spelled(board: Board, move: int) -> str:
    return spell(board, move)


def routes(game: Game, seat: str) -> dict[str, dict[str, list[dict[str, Any]]]]:
    """For each pawn that the seat may move, the ways to each city in this turn, cheapest first."""
    s, player = game._state, game._seat(seat)
    if s.at[PHASE] != ACTIONS or s.at[TURN] != player:
        return {}
    board = s.rules.board
    return {
        seat_id(pawn): {
            board.city_ids[city]: [
                {
                    "moves": [_spelled(board, move) for move in route.moves],
                    "actions": route.actions,
                    "spends": [board.city_ids[card] for card in bits.members(route.spends)],
                }
                for route in ways
            ]
            for city, ways in enumerate(find_routes(s, pawn))
            if ways
        }
        for pawn in bits.members(pawns.steerable(s, player))
    }


def could_interrupt(game: Game) -> list[str]:
    """The seats for which a table should pause. The answer tells nothing of a closed hand."""
    s = game._state
    if s.at[PHASE] == SETUP or s.at[PHASE] >= DISCARD:
        return []
    return [seat_id(seat) for seat in range(s.rules.players) if _could_interrupt(s, seat)]


def _could_interrupt(s: State, seat: int) -> bool:
    if s.rules.closed_hands and hands.hand_size(s, seat):
        unseen = sampling.unseen_cards(s, NONE)[1] & s.at[EVENTS]
        if unseen and EVENTS_SECRET.get(s):
            unseen |= sum(card.bit for card in s.rules.events) & ~s.at[EVENTS]
        if any(
            MOVE_KINDS[s.rules.cards[n].move_kind].timely(s, seat) for n in bits.members(unseen)
        ):
            return True
        s = s.copy()
        s.at[HELD + seat] &= ~unseen
    free = MoveList()
    flow.list_free_moves(s, seat, free)
    return free.size > 0
