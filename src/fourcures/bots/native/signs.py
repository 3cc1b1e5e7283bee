"""Closed hands: what one seat has seen of the others' cards, and what their moves suggest."""

from typing import Final, final

from mypy_extensions import i64

from fourcures.bots.native import clues, ground
from fourcures.bots.native.clues import Clue
from fourcures.bots.native.trail import BLANK, Trail
from fourcures.engine import bits, chance, flow, hands, journal
from fourcures.engine.cures import cure_size
from fourcures.engine.layout import (
    ACTIONS,
    CHOICE,
    CURED,
    OTHER_CARDS,
    PHASE,
    STAGE,
    STATIONS,
    TURN,
)
from fourcures.engine.memory import KNOWN_TOP
from fourcures.engine.moves import Move, code_of
from fourcures.engine.packing import first, seat_of, second, third
from fourcures.engine.state import State


@final
class Signs:
    """It is shown the whole game, and notes only what its seat's log would tell."""

    def __init__(self, s: State, watcher: i64) -> None:
        self.watcher: Final = watcher
        self.trails: Final[list[Trail]] = []  # by seat
        self._busy = False  # the mover has acted in the city where it stands
        self._origin: i64 = ground.placed_city(s, s.at[TURN])  # of the mover, in this turn
        self._stage: i64 = s.at[STAGE]
        self._shown: i64 = KNOWN_TOP.get(s)
        for seat in range(s.rules.players):
            self.trails.append(Trail())
            self.trails[seat].resize(hands.hand_size(s, seat))
            city = ground.placed_city(s, seat)
            self.trails[seat].stop = 1 << city
            if seat != s.at[TURN] and not bits.has(s.at[STATIONS], city):
                self._note(s, seat, clues.STANDS, city)

    def key(self) -> i64:
        """A hash of all that it has noted of the others."""
        key: i64 = self.watcher
        for seat in range(len(self.trails)):
            if seat != self.watcher:
                key = chance.combine(key, self.trails[seat].key())
        return key

    def read(self, s: State, move: i64, happened: list[i64]) -> None:
        """`s` is the state after the move, and `happened` its journal."""
        kind, seat = s.rules.edition.kind_of(move), seat_of(move)
        city = ground.placed_city(s, seat)
        if kind.look == "take" and s.at[PHASE] == CHOICE:
            self._note(s, seat, clues.ASKED, city)
        elif kind.verb == "decline" and seat != s.at[TURN]:
            self._note(s, seat, clues.REFUSED, city)
        elif kind is flow.DISCARD_CARD and first(move) < OTHER_CARDS:
            self._note_discard(s, seat, first(move))
        if kind.group == "action":
            self._busy = True
        for word in happened:
            self._read_happening(s, word, kind is not flow.DISCARD_CARD)
        for other in range(s.rules.players):
            self.trails[other].resize(hands.hand_size(s, other))
        if self._stage == ACTIONS and s.at[STAGE] != ACTIONS:
            self._end_turn(s, s.at[TURN])
        elif self._stage != ACTIONS and s.at[STAGE] == ACTIONS:
            self._origin = ground.placed_city(s, s.at[TURN])
        self._stage = s.at[STAGE]
        self._shown = KNOWN_TOP.get(s)

    def _read_happening(self, s: State, word: i64, spends: bool) -> None:
        what, seat, card = journal.happening_of(word), first(word), second(word)
        if what == journal.PAWN_MOVED.number and seat == s.at[TURN]:
            self._busy = False
        elif what == journal.HANDED_OVER.number:
            self._hand_over(s, seat, second(word), third(word))
        elif what == journal.DREW.number and self._shown:
            self._shown -= 1
            self.trails[seat].seen |= _bit(card)
        elif what == journal.RECOVERED.number:
            self.trails[seat].seen |= _bit(card)
        elif what == journal.DISCARDED_CARD.number and card < OTHER_CARDS:
            if spends:
                self._note(s, seat, clues.SPENT, card)
            self.trails[seat].lose(_bit(card))

    def _hand_over(self, s: State, giver: i64, receiver: i64, card: i64) -> None:
        if self.watcher != giver and self.watcher != receiver:
            # The card is hidden from the others, but as a rule it can only be one.
            possible = s.role(giver).shareable(s, giver)
            card = bits.lowest(possible) if bits.count(possible) == 1 else OTHER_CARDS
        if card < OTHER_CARDS:
            self._note(s, giver, clues.GAVE, card)
        else:
            self.trails[giver].forget()
        self.trails[giver].lose(_bit(card))
        self.trails[receiver].seen |= _bit(card)

    def _note_discard(self, s: State, seat: i64, card: i64) -> None:
        board = s.rules.board
        if self._note(s, seat, clues.DISCARDED, card):
            discarded = board.color[card]
            for color in range(board.spare_color):
                if color != discarded:
                    self._note_color(s, seat, clues.KEPT, color, board.color_cities[discarded])

    def _end_turn(self, s: State, seat: i64) -> None:
        city, stations = ground.placed_city(s, seat), s.at[STATIONS]
        at_station = bits.has(stations, city)
        stop = clues.RESTED if at_station else clues.WORKED if self._busy else clues.WAITED
        self._busy = False
        self.trails[seat].stop = 1 << city
        self._note(s, seat, clues.STAYED, city)
        self._note(s, seat, stop, city)
        reach, next_reach = _reach(s, self._origin), _reach(s, city)
        for other in range(s.rules.players):
            there = ground.placed_city(s, other)
            if other != seat and bits.has(reach, there):
                self._note(s, seat, clues.WITHHELD, there)
            if there != city and not bits.has(stations, there):
                if bits.has(reach, there):
                    self._note(s, seat, clues.IGNORED, there)
                elif bits.has(next_reach, there):
                    self._note(s, seat, clues.NEARED, there)
        if reach & stations:
            place = clues.PASSED_STATION
        elif at_station:
            place = clues.AT_STATION
        else:
            place = clues.NEAR_STATION if next_reach & stations else clues.FAR_FROM_STATION
        for color in range(s.rules.board.spare_color):
            if not bits.has(s.at[CURED], color):
                self._note_color(s, seat, place, color, 0)

    def _note(self, s: State, seat: i64, kind: i64, city: i64) -> bool:
        """Unless its colour is cured: then nobody collects or offers the card."""
        color = s.rules.board.color[city]
        if bits.has(s.at[CURED], color):
            return False
        self._note_color(s, seat, kind, color, 1 << city)
        return True

    def _note_color(self, s: State, seat: i64, kind: i64, color: i64, beside: i64) -> None:
        if seat != self.watcher:
            cure = i64(0) if bits.has(s.at[CURED], color) else cure_size(s, seat, color)
            self.trails[seat].note(Clue(kind, s.rules.board.color_cities[color], cure, beside))


def _bit(card: i64) -> i64:
    return 1 << card if card < OTHER_CARDS else BLANK


def _reach(s: State, city: i64) -> i64:
    """Roughly where a pawn gets to with an action to spare."""
    cities: i64 = 1 << city
    for _step in range(s.rules.turn_actions - 1):
        cities |= s.rules.board.around(cities) | s.at[STATIONS] * i64(cities & s.at[STATIONS] != 0)
    return cities


def play_watched(s: State, move: i64, watchers: list[Signs]) -> None:
    happened: list[i64] = []
    s.journal = happened
    flow.apply(s, move)
    s.journal = None
    for signs in watchers:
        signs.read(s, move, happened)


def signs_after(start: State, played: list[Move], watcher: i64) -> Signs:
    s = start.copy()
    watchers = [Signs(s, watcher)]
    for move in played:
        play_watched(s, code_of(move), watchers)
    return watchers[0]
