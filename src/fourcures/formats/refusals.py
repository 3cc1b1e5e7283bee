"""Why a move is refused, in a player's words."""

from fourcures.engine import bits, flow
from fourcures.engine.layout import (
    ACTIONS,
    CHOICE,
    CITIES,
    DISCARD,
    HELD,
    NONE,
    OVER,
    PHASE,
    ROLE,
    SETUP,
    TURN,
)
from fourcures.engine.parts import MOVE_KINDS, MoveKind
from fourcures.engine.spelling import seat_id, spell
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, form_of, seat_of, with_seat
from fourcures.formats.notation import usage
from fourcures.formats.phrases import prompt

_ANSWERS_SHOWN = 8


def own_kinds(s: State, seat: int) -> list[MoveKind]:
    """The seat's actions, free moves and events."""
    menu = s.rules.menus[s.at[ROLE + seat]]
    events = [s.rules.cards[index].move_kind for index in bits.members(s.at[HELD + seat])]
    return [*menu.actions, *menu.free_moves, *[MOVE_KINDS[number] for number in events]]


def _is_free(s: State, seat: int, kind: MoveKind) -> bool:
    return kind.group == "event" or kind in s.role(seat).free_moves


def waiting_for(s: State) -> str:
    text = prompt(s)
    return f"the game waits for {seat_id(flow.to_move(s))} ({text[0].lower()}{text[1:]})"


def why_not_now(s: State, seat: int, kind: MoveKind) -> str:
    """Why this is no moment for the seat to make any move of the kind, or "" if it is one."""
    phase = s.at[PHASE]
    if phase == OVER:
        return "the game is over"
    if phase in (SETUP, CHOICE) or (phase == DISCARD and flow.to_move(s) != seat):
        return waiting_for(s)
    if _is_free(s, seat, kind):
        return "" if kind.timely(s, seat) else f"{kind.title} is played {kind.moments}"
    if phase == DISCARD:
        return waiting_for(s)
    if seat != s.at[TURN]:
        return f"it is {seat_id(s.at[TURN])}'s turn"
    if kind.verb == "next":
        return kind.needs if phase == ACTIONS else ""
    return "" if phase == ACTIONS else f"the actions are over, and {waiting_for(s)}"


def why_refused(s: State, readings: tuple[int, ...], seat: int = NONE) -> str:
    """For the readings of a move that is not legal, for one seat or for any."""
    if s.at[PHASE] == OVER:
        return "the game is over"
    if s.at[PHASE] in (SETUP, CHOICE):
        return _why_no_answer(s, seat)
    kind = MOVE_KINDS[form_of(readings[0])]
    if kind.group == "choice":
        return kind.needs if kind is flow.DISCARD_CARD else "nothing asks for that now"
    seats = [seat] if seat != NONE else [flow.to_move(s), *range(s.rules.players)]
    for player in seats:
        for move in readings:
            kind = MOVE_KINDS[form_of(move)]
            mine = kind in own_kinds(s, player)
            if kind.group == "flow" or (mine and (player == seats[0] or _is_free(s, player, kind))):
                why = why_not_now(s, player, kind) or kind.why_not(s, with_seat(move, player))
                return why or kind.needs or "that is not possible here"
    return _why_not_theirs(s, [MOVE_KINDS[form_of(move)] for move in readings], seat)


def _why_no_answer(s: State, seat: int) -> str:
    legal = MoveList()
    flow.list_moves(s, legal)
    answers = [
        spell(s.rules.board, move) for move in legal.to_list() if seat in (NONE, seat_of(move))
    ]
    shown = ", ".join(answers[:_ANSWERS_SHOWN]) + (", ..." if answers[_ANSWERS_SHOWN:] else "")
    return f"{waiting_for(s)}: {shown}" if answers else waiting_for(s)


def _why_not_theirs(s: State, kinds: list[MoveKind], seat: int) -> str:
    if kinds[0].group == "event":
        name = s.rules.cards[kinds[0].card - CITIES].name
        return f"nobody holds {name}" if seat == NONE else f"you do not hold {name}"
    player = flow.to_move(s) if seat == NONE else seat
    for own in own_kinds(s, player):
        if own.verb == kinds[0].verb:
            return f"for the {s.role(player).name} it is written `{usage(own)}`"
    owners = [role.name for role in s.rules.roles if {*kinds} & {*role.actions, *role.free_moves}]
    return f"only the {' or the '.join(owners)} can do that"
