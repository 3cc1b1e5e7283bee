"""Which of the legal moves a search tries."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from fourcures.bots.native.lore import lore_of
from fourcures.engine import bits, cubes, flow
from fourcures.engine.cures import cure_size
from fourcures.engine.events import Event
from fourcures.engine.layout import CHOICE, CURED, DISCARD, DRAW, HAND, PHASE, STAGE, STATIONS, TURN
from fourcures.engine.move_kinds import MoveKind
from fourcures.engine.packing import FIRST, MoveList, first, form_of, seat_of
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.state import State

_FEW: Final[i64] = 14
_MANY: Final[i64] = 60
_UNTRIED: Final[i64] = -1
_COLLECTING: Final[i64] = 2  # a hand that lacks no more than this keeps its cards


def _shift(kind: MoveKind, param_kind: str) -> i64:
    for slot, param in enumerate(kind.form.params):
        if param.kind == param_kind and not param.optional:
            return FIRST + 7 * slot
    return 0


def _takes_a_fare(kind: MoveKind) -> bool:
    """Whether the move is paid for `with` a card, whose city does not matter."""
    return any(param.keyword == "with" for param in kind.form.params)


@final
class Pruner:
    def __init__(self) -> None:
        self._city_shift = vec[i64]()
        self._fare_shift = vec[i64]()
        self._waits = vec[i64]()  # until the draw is over
        self._anywhere = vec[i64]()
        self._rules: Rulebook | None = None

    def _learn(self, rules: Rulebook) -> None:
        self._rules = rules
        kinds = rules.kinds
        self._city_shift = vec[i64]([_shift(kind, "city") for kind in kinds])
        self._fare_shift = vec[i64](
            [_shift(kind, "card") if _takes_a_fare(kind) else i64(0) for kind in kinds]
        )
        self._waits = vec[i64]([_UNTRIED] * len(kinds))
        self._anywhere = vec[i64]([0] * len(kinds))

    def _try(self, rules: Rulebook, number: i64) -> None:
        kind = rules.kinds[number]
        waits = isinstance(kind, Event) and lore_of(rules).uses(bits.lowest(kind.face.bit)).waits
        self._waits[number] = i64(waits)
        self._anywhere[number] = i64(waits or kind.group == "choice")

    def prune(self, s: State, moves: MoveList) -> None:
        """Where a kind has many moves, keep those that go somewhere that matters, and cheaply."""
        if s.rules is not self._rules:
            self._learn(s.rules)
        if _is_asked(s):
            _answer_by_convention(s, moves)
        codes = moves.moves
        kept: i64 = 0
        start: i64 = 0
        while start < moves.size:
            kind = form_of(codes[start])
            end = start + 1
            while end < moves.size and form_of(codes[end]) == kind:
                end += 1
            if self._waits[kind] == _UNTRIED:
                self._try(s.rules, kind)
            if not (self._waits[kind] and s.at[STAGE] <= DRAW and s.at[PHASE] != DISCARD):
                kept = self._keep(s, codes, start, end, kept)
            start = end
        moves.size = kept

    def _keep(self, s: State, codes: vec[i64], start: i64, end: i64, kept: i64) -> i64:
        kind = form_of(codes[start])
        wide = end - start > _FEW and not self._anywhere[kind]
        city_shift = self._city_shift[kind] if wide else i64(0)
        fare_shift = self._fare_shift[kind]
        targets = _targets(s) if city_shift else i64(0)
        fares = _fares(s, seat_of(codes[start]), end - start > _MANY) if fare_shift else i64(0)
        thinned = wide and not city_shift and not fare_shift
        stride = (end - start) // (4 * _MANY) + 1 if thinned else i64(1)
        while start < end:
            move = codes[start]
            start += stride
            if city_shift and not bits.has(targets, (move >> city_shift) & 127):
                continue
            if fare_shift and not bits.has(fares, (move >> fare_shift) & 127):
                continue
            codes[kept] = move
            kept += 1
        return kept


def willing_offers(s: State, seat: i64) -> list[i64]:
    """All answers but the refusal, if the seat is asked for a card and would not refuse."""
    if not _is_asked(s) or flow.to_move(s) != seat:
        return []
    answers = MoveList()
    flow.list_moves(s, answers)
    offers = answers.to_list()
    refusal = offers.pop()
    _answer_by_convention(s, answers)
    return offers if answers.size == 1 and answers.moves[0] != refusal else []


def _is_asked(s: State) -> bool:
    """With closed hands, somebody other than the mover has a choice to make."""
    return s.rules.closed_hands and s.at[PHASE] == CHOICE and flow.to_move(s) != s.at[TURN]


def _answer_by_convention(s: State, answers: MoveList) -> None:
    """Asked for a card, hand over one that is not being collected: of the city's colour, if any."""
    refusal = answers.moves[answers.size - 1]
    if s.rules.edition.kind_of(refusal).verb != "decline":
        return
    board = s.rules.board
    seat = seat_of(refusal)
    best, lowest_worth = refusal, i64(99)
    for index in range(answers.size - 1):
        card = first(answers.moves[index])
        if card >= board.size:
            return
        color = board.color[card]
        held = bits.count(s.at[HAND + seat] & board.color_cities[color])
        cured = bits.has(s.at[CURED], color)
        if cured or held == 1 or cure_size(s, seat, color) - held > _COLLECTING:
            worth = held + 40 * i64(cured) + 20 * i64(color != board.color[s.city(seat)])
            if worth < lowest_worth:
                best, lowest_worth = answers.moves[index], worth
    answers.moves[0] = best
    answers.size = 1


def _targets(s: State) -> i64:
    """Stations, pawns, hubs, cities in danger, and places where a useful card could be passed."""
    board = s.rules.board
    cities = s.at[STATIONS]
    wanted: i64 = 0
    for color in range(s.rules.colors):
        own = board.color_cities[color]
        cities |= cubes.with_at_least(s, color, 2 if own else 1)
        if not bits.has(s.at[CURED], color):
            wanted |= own
    held: i64 = 0
    for seat in range(s.rules.players):
        cities |= 1 << (s.city(seat) % board.size)
        held |= s.at[HAND + seat]
    for color in range(s.rules.board.spare_color):
        own = board.color_cities[color] & wanted
        if bits.count(held & own) >= 4:
            cities |= held & own
    return cities | board.crossroads


def _fares(s: State, seat: i64, cheapest_only: bool) -> i64:
    """One card of each colour, or of each colour that the hand needs least."""
    cheapest: i64 = 0
    lowest_worth: i64 = 99
    for color in range(s.rules.board.spare_color):
        cards = s.at[HAND + seat] & s.rules.board.color_cities[color]
        needed = cheapest_only and not bits.has(s.at[CURED], color)
        worth = bits.count(cards) if needed else i64(0)
        if cards and worth <= lowest_worth:
            cheapest = (cheapest if worth == lowest_worth else i64(0)) | (cards & -cards)
            lowest_worth = worth
    return cheapest
