"""The stages of a turn: actions, the draw, Epidemics and the Infect step."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.engine import cubes, hands, infection, infection_deck, journal, piles, player_deck
from fourcures.engine.bits import members
from fourcures.engine.layout import (
    ACTIONS,
    ACTIONS_LEFT,
    CITIES,
    DRAW,
    EPIDEMIC,
    EPIDEMICS_DRAWN,
    GAME_MEMORY,
    HAND,
    INFECT,
    INTENSIFY,
    LOST_CARDS,
    NONE,
    PLAYER_DECK,
    ROLE,
    STAGE,
    TURN,
    TURN_MEMORY,
)
from fourcures.engine.memory import ACTED, DECLINED, EPIDEMICS_SEEN, FLIPPED, SECOND_EPIDEMIC
from fourcures.engine.parts import MoveKind, Stage, Step
from fourcures.engine.state import State
from fourcures.engine.words import MoveList, first, pack

RATE_TRACK: Final = vec[i64]([2, 2, 2, 3, 3, 4, 4])


def track_rate(epidemics_drawn: i64) -> i64:
    return RATE_TRACK[min(epidemics_drawn, len(RATE_TRACK) - 1)]


def infection_rate(s: State) -> i64:
    rate = track_rate(s.at[EPIDEMICS_DRAWN])
    for rule in s.rules.hooks.infection_rate:
        rate = rule.infection_rate(s, rate)
    return rate


def infect_step_size(s: State) -> i64:
    cards = infection_rate(s)
    for rule in s.rules.hooks.infect_step_size:
        cards = rule.infect_step_size(s, cards)
    return cards


def full_actions(s: State, seat: i64) -> i64:
    return s.rules.turn_actions + s.role(seat).extra_actions


def start_turn(s: State, seat: i64) -> None:
    for cell in range(TURN_MEMORY, GAME_MEMORY):
        s.at[cell] = 0
    s.at[TURN] = seat
    s.at[STAGE] = ACTIONS
    s.at[ACTIONS_LEFT] = full_actions(s, seat)
    journal.TURN_STARTED.note(s, seat)
    for rule in s.rules.hooks.turn_started:
        rule.turn_started(s)
    s.role(seat).starts_turn(s, seat)


def start_first_turn(s: State) -> None:
    starter: i64 = 0
    best: i64 = 0
    for seat in range(s.rules.players):
        for city in members(s.at[HAND + seat]):
            if s.rules.board.rank[city] > best:
                starter = seat
                best = s.rules.board.rank[city]
    start_turn(s, starter)


def end_turn(s: State) -> None:
    following = s.at[TURN] + 1
    start_turn(s, following if following < s.rules.players else i64(0))


def spend_actions(s: State, actions: i64) -> None:
    s.at[ACTIONS_LEFT] -= actions
    ACTED.set(s, 1)
    DECLINED.set(s, 0)
    if s.at[ACTIONS_LEFT] == 0:
        s.at[STAGE] = s.rules.after_actions


def close_infect_step(s: State) -> None:
    """End the step once it has flipped enough, which an event can bring about too."""
    flipped = FLIPPED.get(s)
    if flipped != 0 and flipped >= infect_step_size(s):
        if s.rules.after_infect == NONE:
            end_turn(s)
        else:
            s.at[STAGE] = s.rules.after_infect


class _Pass(MoveKind):
    def apply(self, s: State, move: i64) -> None:
        spend_actions(s, s.at[ACTIONS_LEFT])


class _Next(MoveKind):
    def apply(self, s: State, move: i64) -> None:
        s.rules.stages[s.at[STAGE]].advance(s)


PASS: Final = _Pass("pass", "End actions", "Pass(es)", "the actions of this turn are over")
NEXT: Final = _Next("next", "Continue", "Continue(s)", "take or pass the remaining actions first")
PASS.group = "flow"
NEXT.group = "flow"


class _Actions(Stage):
    def list_moves(self, s: State, out: MoveList) -> None:
        seat = s.at[TURN]
        for action in s.rules.menus[s.at[ROLE + seat]].actions:
            action.list_moves(s, seat, out)
        out.add(PASS.head(seat))


class Pause(Stage):
    """A stage that waits for `next`."""

    def list_moves(self, s: State, out: MoveList) -> None:
        out.add(NEXT.head(s.at[TURN]))


class _Draw(Pause):
    def advance(self, s: State) -> None:
        if piles.size(s, PLAYER_DECK) < 2:
            cubes.finish(s, LOST_CARDS)
            return
        s.at[STAGE] = INFECT
        one = self._draw(s)
        other = self._draw(s)
        if s.rules.is_epidemic(one):
            s.push(pack(STRIKE.head(), one))
            if s.rules.is_epidemic(other):
                SECOND_EPIDEMIC.set(s, other)
        elif s.rules.is_epidemic(other):
            s.push(pack(STRIKE.head(), other))
        # Pushed last, so that cards which act when drawn come before the Epidemic.
        if one >= CITIES:
            s.rules.card(one).drawn(s)
        if other >= CITIES:
            s.rules.card(other).drawn(s)

    def _draw(self, s: State) -> i64:
        card = player_deck.draw(s)
        journal.DREW.note(s, s.at[TURN], card)
        if card < CITIES or s.rules.card(card).is_event:
            hands.gain(s, s.at[TURN], card)
        elif s.rules.is_epidemic(card) and card != player_deck.PLAIN_EPIDEMIC.number:
            EPIDEMICS_SEEN.include(s, s.rules.card(card).bit)
        return card


class _Strike(Step):
    """An Epidemic's Increase and Infect steps."""

    def run(self, s: State, step: i64) -> None:
        s.at[STAGE] = INTENSIFY
        s.at[EPIDEMICS_DRAWN] += 1
        journal.EPIDEMIC_STRUCK.note(s, first(step), s.at[EPIDEMICS_DRAWN], infection_rate(s))
        if len(s.rules.hooks.epidemic_struck):
            s.push(pack(_STRUCK.head(), first(step)))
        city = infection_deck.flip_bottom(s)
        if city != NONE:
            infection.push_card(s, city, s.rules.board.color[city], 3, infection.BY_EPIDEMIC)


class _Struck(Step):
    def run(self, s: State, step: i64) -> None:
        for rule in s.rules.hooks.epidemic_struck:
            rule.epidemic_struck(s, first(step))


STRIKE: Final = _Strike("epidemic card:epidemic")
_STRUCK: Final = _Struck("epidemic-effect card:epidemic")


class _Intensify(Pause):
    def advance(self, s: State) -> None:
        infection_deck.intensify(s)
        s.at[STAGE] = EPIDEMIC if SECOND_EPIDEMIC.get(s) else INFECT


class _SecondEpidemic(Pause):
    def advance(self, s: State) -> None:
        s.push(pack(STRIKE.head(), SECOND_EPIDEMIC.get(s)))
        SECOND_EPIDEMIC.set(s, 0)


class _Infect(Pause):
    def advance(self, s: State) -> None:
        hooks = s.rules.hooks
        if FLIPPED.get(s) == 0:
            for rule in hooks.skips_infect_step:
                if rule.skips_infect_step(s):
                    end_turn(s)
                    return
        card = self._flip(s)
        FLIPPED.add(s, 1)
        if card < CITIES:
            count: i64 = 1
            for rule in hooks.cubes_for_flip:
                count = rule.cubes_for_flip(s, card, count)
            infection.push_card(s, card, s.rules.board.color[card], count, infection.BY_FLIP)
            for rule in hooks.flipped:
                rule.flipped(s, card)
        elif card != NONE:
            s.rules.card(card).drawn(s)

    def _flip(self, s: State) -> i64:
        for rule in s.rules.hooks.flips_from_bottom:
            if rule.flips_from_bottom(s):
                return infection_deck.flip_bottom(s)
        return infection_deck.flip_top(s)


STAGES: Final[list[Stage]] = [
    _Actions(ACTIONS, "Take an action", ""),
    _Draw(DRAW, "Draw two Player cards", "Draw cards"),
    _Intensify(INTENSIFY, "Shuffle the Infection discards back on top", "Intensify"),
    _SecondEpidemic(EPIDEMIC, "A second Epidemic follows", "Second Epidemic"),
    _Infect(INFECT, "Flip an Infection card", "Infect"),
]
