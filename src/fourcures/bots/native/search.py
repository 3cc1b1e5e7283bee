"""A beam search over all that the team can do before the next hidden card."""

from __future__ import annotations

from collections.abc import Callable
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from fourcures.bots.native.counting import deck_key
from fourcures.bots.native.features import BATCH, Features
from fourcures.bots.native.ground import folded
from fourcures.bots.native.history import History, travels
from fourcures.bots.native.pruning import Pruner
from fourcures.engine import flow
from fourcures.engine.chance import mix
from fourcures.engine.layout import (
    ACTIONS,
    ACTIONS_LEFT,
    CHOICE,
    DEPTH,
    DISCARD,
    DRAW,
    GAINED,
    MEMORY,
    MOST_CITIES,
    OVER,
    PHASE,
    RESULT,
    ROLE,
    SETUP,
    STAGE,
    TURN,
    WON,
)
from fourcures.engine.packing import MoveList
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State

WIN: Final = 1000.0
_TABLE_SIZE: Final[i64] = 1 << 15
# Freeing 50 nested objects makes CPython use a collector's header, which acyclic ones lack.
_LONGEST_CHAIN: Final[i64] = 24
_PACESETTERS: Final[i64] = 2  # states that take the last action first, for the others to be held to
_STATIONARY: Final[i64] = 1
_ACTIONS: Final[i64] = 2
_FREE: Final[i64] = 3
_ANSWERS: Final[i64] = 4


@final
@mypyc_attr(acyclic=True)
class Node:
    def __init__(self, state: State, parent: Node | None, move: i64) -> None:
        self.state: Final = state
        self.parent: Final = parent
        self.move: Final = move
        self.chain: i64 = i64(0) if parent is None else parent.chain + 1
        self.earlier: list[i64] | None = None  # its moves, where the chain was cut
        self.fingerprint: i64 = 0
        self.key: i64 = 0  # of all that its value depends on
        self.value = 0.0  # the log-odds of winning if the team stops here
        self.by_travel: float = 0.0 if parent is None else parent.by_travel  # a part of those

    def before(self, slot: i64) -> float:
        """The value to which a move of that slot in the history adds its gain."""
        return self.value - self.by_travel if travels(slot) else self.value

    def city(self) -> i64:
        """Of the pawn whose turn it is."""
        return self.state.city(self.state.at[TURN])

    def moves(self) -> list[i64]:
        parent, earlier = self.parent, self.earlier
        if parent is not None:
            return [*parent.moves(), self.move]
        return [] if earlier is None else earlier.copy()

    def as_parent(self) -> Node:
        if self.chain < _LONGEST_CHAIN:
            return self
        twin = Node(self.state, None, self.move)
        twin.earlier = self.moves()
        twin.value, twin.by_travel = self.value, self.by_travel
        return twin


@final
class Effort:
    """How many states of each wave are followed up: fully, without travel, and with events.

    With none of the second kind, a search takes no action and only answers what is asked.
    """

    def __init__(self, beam: i64, stationary: i64, events: i64) -> None:
        self.beam: Final = beam
        self.stationary: Final = stationary
        self.events: Final = events


def unsettled(s: State) -> bool:
    return s.at[PHASE] == CHOICE or s.at[PHASE] == DISCARD


def _fingerprint(s: State) -> i64:
    """Equal for states that differ only in the actions left or the order of the discards."""
    at = s.at
    # Three chains, which a processor works on side by side.
    one = s.top() if at[DEPTH] else i64(0)
    two: i64 = 1
    three: i64 = 2
    for cell in range(MEMORY, s.rules.stack):
        two = folded(two, at[cell])
    for cell in range(RESULT, GAINED, 3):
        one = folded(one, at[cell])
        two = folded(two, at[cell + 1])
        three = folded(three, at[cell + 2])
    return mix(mix(mix(one) ^ two) ^ three) | 1


def _best_first(nodes: list[Node]) -> list[Node]:
    return sorted(nodes, key=_loss)


def _loss(node: Node) -> float:
    return -node.value


@final
class Search:
    """`judge` gives the log-odds of winning for each state in the features' sheets."""

    def __init__(self, judge: Callable[[Features], list[float]]) -> None:
        self.features: Final = Features()
        self.nodes: i64 = 0
        self._judge: Final = judge
        self._pruner: Final = Pruner()
        self._history: Final = History()
        self._legal: Final = MoveList()
        self._seen: Final = vec[i64]([0] * _TABLE_SIZE)
        self._visit: i64 = 0  # mixed into what is seen, so that the table needs no clearing
        self._seats: i64 = 0
        self._avoid: list[i64] = []
        # A bot searches again after each move, and meets most states again.
        self._known: Final = vec[i64]([0] * _TABLE_SIZE)
        self._values: Final = vec[float]([0.0] * _TABLE_SIZE)
        self._rules: Rulebook | None = None
        self._era: i64 = 0

    def forget(self) -> None:
        """To be called when the judge has changed its mind."""
        self._era += 1

    def plans(self, start: State, effort: Effort, seats: i64, avoid: list[i64]) -> list[Node]:
        """Each state at which the team could stop, best first, with shorter plans first on ties.

        Only the `seats` play events, and nobody plays a move in `avoid`.
        """
        self._visit = mix(self._visit + 1)
        self._history.start(self._visit, effort.beam)
        self._seats = seats
        self._avoid = avoid
        root = Node(start, None, 0)
        self._is_new(_fingerprint(start))
        self.score([root])
        wave = [root]
        if unsettled(start) or start.at[PHASE] == SETUP:
            wave = self._settle(self._children(wave, _ANSWERS), 4 * effort.beam)
        found: list[Node] = []
        acting = effort.stationary > 0 and ACTIONS <= start.at[STAGE] <= DRAW
        while wave:
            wave = _best_first(wave)
            if wave[0].value < WIN and start.at[PHASE] != SETUP:
                with_events = self._children(wave[: effort.events], _FREE)
                if with_events:
                    wave = _best_first(wave + self._settle(with_events, effort.beam))
            found += wave
            if not acting or wave[0].value >= WIN:
                break
            wave = self._next_wave(wave, effort)
        return _best_first(found)

    def answered(self, s: State) -> State:
        """With the best answers to its discards, its choices and its set-up."""
        while unsettled(s) or s.at[PHASE] == SETUP:
            self._list(s, _ANSWERS)
            if self._legal.size == 1:
                s = s.copy()
                flow.apply(s, self._legal.moves[0])
            else:
                self._avoid = []
                answers = self._children([Node(s, None, 0)], _ANSWERS)
                s = _best_first(self._settle(answers, 2))[0].state
        return s

    def score(self, nodes: list[Node], between_turns: bool = False) -> None:
        """With `between_turns`, a state in the phase `actions` has its whole turn to come."""
        self.nodes += len(nodes)
        unknown: list[Node] = []
        for node in nodes:
            s = node.state
            if s.at[RESULT]:
                node.value = WIN if s.at[RESULT] == WON else -WIN
                continue
            if s.rules is not self._rules:
                self._rules = s.rules
                self.forget()
            moment = OVER if between_turns and s.at[STAGE] == ACTIONS else max(s.at[STAGE], DRAW)
            key = mix(self._era << 8 | moment << 4 | s.at[TURN]) ^ deck_key(s)
            node.key = mix(key ^ (node.fingerprint or _fingerprint(s))) | 1
            slot = (node.key >> 20) & (_TABLE_SIZE - 1)
            if self._known[slot] == node.key:
                node.value = self._values[slot]
            else:
                unknown.append(node)
        for start in range(i64(0), len(unknown), BATCH):
            self._judge_batch(unknown[start : start + BATCH], between_turns)

    def _judge_batch(self, batch: list[Node], between_turns: bool) -> None:
        self.features.clear(batch[0].state, len(batch))
        for node in batch:
            self.features.add(node.state, between_turns and node.state.at[STAGE] == ACTIONS)
        values = self._judge(self.features)
        for index in range(i64(len(batch))):
            node = batch[index]
            slot = (node.key >> 20) & (_TABLE_SIZE - 1)
            self._known[slot] = node.key
            self._values[slot] = node.value = values[index]

    def _next_wave(self, wave: list[Node], effort: Effort) -> list[Node]:
        """A state's value ignores the actions it has left, so the beam is spread over cities."""
        beam: list[Node] = []
        others: list[Node] = []
        visits = vec[i64]([0] * MOST_CITIES)
        most_in_a_city = 1 + effort.beam // 6
        for node in wave:
            s = node.state
            if s.at[PHASE] != ACTIONS:
                continue
            city = s.city(s.at[TURN]) % s.rules.board.size
            visits[city] += 1
            if len(beam) < effort.beam and visits[city] <= most_in_a_city:
                beam.append(node)
            elif len(others) < effort.stationary:
                others.append(node)
        while others and len(beam) < effort.beam:
            beam.append(others.pop(0))
        self._history.start_wave(wave[0].value)
        first = _PACESETTERS * i64(wave[0].state.at[ACTIONS_LEFT] == 1)
        children = self._noted(self._expand(beam[:first], _ACTIONS))
        children += self._noted(
            self._expand(beam[first:], _ACTIONS) + self._expand(others, _STATIONARY)
        )
        return self._settle(children, effort.beam)

    def _noted(self, children: list[Node]) -> list[Node]:
        """Scored, with their gains in the history."""
        self.score(children)
        for child in children:
            parent = child.parent
            if parent is not None and not unsettled(child.state):
                slot = self._history.slot(parent.state, child.move)
                self._history.note(slot, parent.before(slot), child.value)
                if travels(slot):
                    child.by_travel = child.value - parent.before(slot)
        return children

    def _settle(self, nodes: list[Node], most: i64) -> list[Node]:
        """Answer the choices and discards in the best `most` states, step by step and greedily."""
        settled: list[Node] = []
        while nodes:
            waiting: list[Node] = []
            for node in nodes:
                (waiting if unsettled(node.state) else settled).append(node)
            followed: list[Node] = []
            for node in _best_first(waiting):
                if len(followed) < most and not _has_sibling(followed, node):
                    followed.append(node)
            nodes = self._children(followed, _ANSWERS)
        return settled

    def _children(self, nodes: list[Node], which: i64) -> list[Node]:
        children = self._expand(nodes, which)
        self.score(children)
        return children

    def _expand(self, nodes: list[Node], which: i64) -> list[Node]:
        children: list[Node] = []
        legal, history = self._legal, self._history
        acting = which <= _ACTIONS
        for node in nodes:
            self._list(node.state, which)
            parent = node.as_parent()
            for index in range(legal.size):
                move = legal.moves[index]
                if self._avoid and which != _ANSWERS and move in self._avoid:
                    continue
                slot = history.slot(node.state, move) if acting else i64(0)
                if acting and history.is_futile(slot, node.state, node.before(slot)):
                    continue
                after = node.state.copy()
                flow.apply(after, move)
                fingerprint = _fingerprint(after)
                # Answers are never merged: one may change nothing but the choice's end.
                if which == _ANSWERS or self._is_new(fingerprint):
                    child = Node(after, parent, move)
                    child.fingerprint = fingerprint
                    children.append(child)
                    if acting:
                        history.count(slot)
        return children

    def _list(self, s: State, which: i64) -> None:
        legal = self._legal
        legal.size = 0
        if which == _ANSWERS:
            flow.list_moves(s, legal)
        elif which == _FREE:
            for seat in range(s.rules.players):
                if (self._seats >> seat) & 1 and s.at[RESULT] == 0:
                    flow.list_free_moves(s, seat, legal)
        else:
            seat = s.at[TURN]
            for action in s.rules.menus[s.at[ROLE + seat]].actions:
                if which == _ACTIONS or action.group != "travel":
                    action.list_moves(s, seat, legal)
        if which != _ANSWERS:
            flow.drop_forbidden(s, legal)
        self._pruner.prune(s, legal)

    def _is_new(self, key: i64) -> bool:
        slot = (key >> 20) & (_TABLE_SIZE - 1)
        if self._seen[slot] == key ^ self._visit:
            return False
        self._seen[slot] = key ^ self._visit
        return True


def _has_sibling(followed: list[Node], node: Node) -> bool:
    """Whether a better answer to the same choice is followed already."""
    parent = node.parent
    if parent is None or not unsettled(parent.state):
        return False
    for other in followed:
        if other.parent is parent:
            return True
    return False
