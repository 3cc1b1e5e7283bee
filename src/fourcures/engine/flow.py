"""The engine's loop: list the legal moves, apply one, and run on to the next stop."""

from typing import Final

from mypy_extensions import i64

from fourcures.engine import cardboard, hands, journal, piles, turn
from fourcures.engine.bits import has, lowest
from fourcures.engine.hooks import Rule, is_spared
from fourcures.engine.layout import (
    ACTIONS,
    BROKEN_OUT,
    CHOICE,
    DEPTH,
    DISCARD,
    GAINED,
    GAINED_EVENTS,
    HAND,
    HELD,
    INFECT,
    INTENSIFY,
    JUST_CURED,
    MARKED,
    OTHER_CARDS,
    OUTBREAK_QUEUE,
    OVER,
    PHASE,
    RESULT,
    ROLE,
    SETUP,
    STAGE,
    TURN,
    UNCHECKED,
)
from fourcures.engine.move_kinds import MoveKind
from fourcures.engine.packing import FIRST, MoveList, first, form_of, seat_of
from fourcures.engine.state import State


class _Discard(MoveKind):
    def list_moves(self, s: State, seat: i64, out: MoveList) -> None:
        list_cards(self.head(seat), s.at[HAND + seat], hands.events_in_hand(s, seat), out)

    def apply(self, s: State, move: i64) -> None:
        hands.discard(s, seat_of(move), first(move))


DISCARD_CARD: Final = _Discard("discard card:card")


def list_cards(head: i64, cities: i64, events: i64, out: MoveList, slot: i64 = FIRST) -> None:
    out.add_each(head, cities, slot)
    while events:
        out.add(head | (OTHER_CARDS + lowest(events)) << slot)
        events &= events - 1


def to_move(s: State) -> i64:
    phase = s.at[PHASE]
    if phase == CHOICE:
        return seat_of(s.top())
    return lowest(s.at[UNCHECKED]) if phase == DISCARD else s.at[TURN]


def list_moves(s: State, out: MoveList) -> None:
    """Replace `out` with every legal move, in a fixed order."""
    out.size = 0
    phase = s.at[PHASE]
    if phase < DISCARD:
        s.rules.stages[phase].list_moves(s, out)
        for seat in range(s.rules.players):
            if s.at[HELD + seat] or has(s.rules.roles_with_free_moves, s.at[ROLE + seat]):
                list_free_moves(s, seat, out)
    elif phase == DISCARD:
        seat = to_move(s)
        DISCARD_CARD.list_moves(s, seat, out)
        list_free_moves(s, seat, out)
    elif phase == CHOICE:
        step = s.top()
        s.rules.steps[form_of(step)].list_answers(s, step, out)
        return
    drop_forbidden(s, out)


def allows(s: State, move: i64, scratch: MoveList) -> bool:
    """An action is looked for among those of its own kind alone, which is much faster."""
    seat = seat_of(move)
    if s.at[PHASE] == ACTIONS and s.at[TURN] == seat:
        for action in s.rules.menus[s.at[ROLE + seat]].actions:
            if action.number == form_of(move):
                scratch.size = 0
                action.list_moves(s, seat, scratch)
                return scratch.holds(move) and forbidder(s, move) is None
    list_moves(s, scratch)
    return scratch.holds(move)


def forbidder(s: State, move: i64) -> Rule | None:
    for rule in s.rules.hooks.forbids:
        if rule.forbids(s, move) and not is_spared(s, rule, seat_of(move)):
            return rule
    return None


def drop_forbidden(s: State, out: MoveList) -> None:
    """Whoever asks a kind of move for its list must call this too."""
    if len(s.rules.hooks.forbids):
        kept: i64 = 0
        for index in range(out.size):
            if forbidder(s, out.moves[index]) is None:
                out.moves[kept] = out.moves[index]
                kept += 1
        out.size = kept


def list_free_moves(s: State, seat: i64, out: MoveList) -> None:
    """Add the seat's events, and its role's moves that cost no action."""
    if s.at[PHASE] == SETUP:
        return
    rules = s.rules
    events = s.at[HELD + seat]
    while events:
        event = rules.kinds[rules.cards[lowest(events)].move_kind]
        if event.timely(s, seat):
            event.list_moves(s, seat, out)
        events &= events - 1
    for power in rules.menus[s.at[ROLE + seat]].free_moves:
        if power.timely(s, seat):
            power.list_moves(s, seat, out)


def apply(s: State, move: i64) -> None:
    """Play a move that `list_moves` gave."""
    just_cured = s.at[JUST_CURED]
    if s.at[PHASE] == CHOICE:
        step = s.pop()
        s.rules.steps[form_of(step)].answer(s, step, move)
    else:
        s.rules.kinds[form_of(move)].apply(s, move)
        for rule in s.rules.hooks.played:
            rule.played(s, move)
    if just_cured:
        s.at[JUST_CURED] &= ~just_cured
    settle(s)


def settle(s: State) -> None:
    """Run pending steps until the game stops, and name the phase it stops in."""
    at = s.at
    while at[DEPTH] != 0 and at[RESULT] == 0:
        word = s.top()
        step = s.rules.steps[form_of(word)]
        if step.waits(s, word):
            break
        if s.rules.cardboard:
            cardboard.run_or_ask(s)
        else:
            s.pop()
            step.run(s, word)
    for rule in s.rules.hooks.stopping:
        rule.stopping(s)
    if at[RESULT] != 0:
        _freeze(s)
        return
    if at[DEPTH] != 0:
        at[PHASE] = CHOICE
        return
    at[MARKED] = 0
    stage = at[STAGE]
    if at[UNCHECKED] != 0 and stage != INTENSIFY and stage != SETUP:
        hands.check_hand_limits(s)
        if at[UNCHECKED] != 0:
            at[PHASE] = DISCARD
            return
    if stage == INFECT and turn.close_infect_step(s) and (s.rules.has_moments or at[DEPTH] != 0):
        settle(s)
    else:
        at[PHASE] = at[STAGE]


def _freeze(s: State) -> None:
    while s.at[DEPTH]:
        s.pop()
    piles.clear(s, OUTBREAK_QUEUE)
    s.at[BROKEN_OUT] = s.at[MARKED] = s.at[JUST_CURED] = 0
    s.at[UNCHECKED] = s.at[GAINED] = s.at[GAINED_EVENTS] = 0
    s.at[PHASE] = s.at[STAGE] = OVER
    journal.ENDED.note(s, s.at[RESULT])
