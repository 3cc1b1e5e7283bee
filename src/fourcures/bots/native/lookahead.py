"""Playing on with a narrow search, for training and for looking past the next hidden cards."""

from typing import Final

from mypy_extensions import i64

from fourcures.bots.native.futures import Futures
from fourcures.bots.native.search import Effort, Node, Search
from fourcures.engine import flow, turn
from fourcures.engine.layout import (
    ACTIONS,
    DISCARD,
    DRAW,
    HELD,
    INFECT,
    NONE,
    OVER,
    PHASE,
    RESULT,
    ROLE,
    SETUP,
    TURN,
    WON,
)
from fourcures.engine.memory import FLIPPED
from fourcures.engine.packing import MoveList
from fourcures.engine.state import State

_EVENTS_ONLY: Final = Effort(1, 0, 1)


def worth_searching(s: State, viewer: i64 = NONE) -> bool:
    """False where only `next` is sensible: without free moves, or amid an Infect step."""
    phase = s.at[PHASE]
    if phase <= ACTIONS or phase >= DISCARD:
        return phase != OVER
    if phase > INFECT or (phase == INFECT and FLIPPED.get(s) != 0):
        return False
    if s.rules.closed_hands and viewer != NONE:
        return _may_step_in(s, viewer)
    for seat in range(s.rules.players):
        if _may_step_in(s, seat):
            return True
    return False


def _may_step_in(s: State, seat: i64) -> bool:
    for power in s.rules.menus[s.at[ROLE + seat]].free_moves:
        if power.timely(s, seat):
            return True
    return s.at[HELD + seat] != 0


def play_to_chance(search: Search, s: State, effort: Effort) -> State:
    """The state in which the whole team, having done its best, would play `next`."""
    everyone: i64 = (1 << s.rules.players) - 1
    while worth_searching(s):
        mover = s.at[TURN]
        choosing_cities = s.at[PHASE] == SETUP or s.city(s.rules.players - 1) == NONE
        s = search.plans(s, effort, everyone, [])[0].state
        if choosing_cities or s.at[TURN] != mover:
            continue
        end_actions(s)
        break
    return s


def end_actions(s: State) -> None:
    if s.at[PHASE] == ACTIONS:
        flow.apply(s, turn.PASS.head(s.at[TURN]))


def run_until(search: Search, s: State, phase: i64) -> State:
    """Let chance take its course up to a phase, or to the next turn. May change `s`.

    Discards and choices get their best answers, and no event is played unasked.
    """
    while s.at[PHASE] != phase and s.at[PHASE] != ACTIONS and s.at[PHASE] != OVER:
        if s.at[PHASE] >= DISCARD or s.at[PHASE] == SETUP:
            s = search.answered(s)
        else:
            flow.apply(s, turn.NEXT.head(s.at[TURN]))
    return s


def _next_turn(search: Search, s: State) -> State:
    """The start of the next turn, with events played only to avert a loss. Changes `s`."""
    end_actions(s)
    again = s.copy()
    s = run_until(search, s, ACTIONS)
    return _with_events(search, again) if _lost(s) and _holds_events(again) else s


def next_starts(search: Search, ends: list[State], futures: Futures, first: i64) -> list[Node]:
    """The next turn's start, scored, after each of the ends in one future, from the `first` on."""
    starts: list[Node] = []
    for s in ends:
        start = s if s.at[RESULT] else _next_turn(search, futures.of(s, first + len(starts)))
        starts.append(Node(start, None, 0))
    search.score(starts, between_turns=True)
    return starts


def _with_events(search: Search, s: State) -> State:
    everyone: i64 = (1 << s.rules.players) - 1
    while s.at[PHASE] > ACTIONS and s.at[PHASE] != OVER:
        if s.at[PHASE] > DRAW and worth_searching(s):
            s = search.plans(s, _EVENTS_ONLY, everyone, [])[0].state
        if ACTIONS < s.at[PHASE] < DISCARD:
            flow.apply(s, turn.NEXT.head(s.at[TURN]))
    return s


def losses(futures: Futures, s: State, samples: i64) -> i64:
    """In how many of the futures the game is lost before the next turn. Choices go unweighed."""
    legal = MoveList()
    lost: i64 = 0
    for nth in range(samples):
        future = futures.of(s, nth)
        end_actions(future)
        while future.at[PHASE] > ACTIONS and future.at[PHASE] != OVER:
            if future.at[PHASE] < DISCARD:
                flow.apply(future, turn.NEXT.head(future.at[TURN]))
            else:
                flow.list_moves(future, legal)
                flow.apply(future, legal.moves[0])
        lost += i64(_lost(future))
    return lost


def _lost(s: State) -> bool:
    return s.at[RESULT] != 0 and s.at[RESULT] != WON


def _holds_events(s: State) -> bool:
    for seat in range(s.rules.players):
        if s.at[HELD + seat]:
            return True
    return False


def value_after(search: Search, s: State, effort: Effort, turns: i64) -> float:
    """Play to the end of the actions `turns` turns on, and give the log-odds there. Changes `s`."""
    end_actions(s)
    while s.at[PHASE] != OVER and turns:
        if s.at[PHASE] < DISCARD and s.at[PHASE] != ACTIONS:
            flow.apply(s, turn.NEXT.head(s.at[TURN]))
        if s.at[PHASE] == ACTIONS:
            turns -= 1
        s = play_to_chance(search, s, effort)
    last = Node(s, None, 0)
    search.score([last])
    return last.value
