"""Why a line is worth playing, in facts that a player can check on the table."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

from fourcures.advice import card_reasons
from fourcures.advice.lines import Line
from fourcures.advice.lost_causes import why_lost
from fourcures.advice.risks import Risks, risks_of
from fourcures.bots import homemade
from fourcures.engine import bits, cubes, piles, player_deck
from fourcures.engine.layout import (
    CURED,
    INFECTION_DISCARDED,
    PLAYER_DECK,
    RESULT,
    STATIONS,
    SUPPLY,
    WON,
)
from fourcures.engine.naming import color_words, player
from fourcures.engine.state import State
from fourcures.language import ENGLISH, Message

REASON_SAMPLES = 500
_MOST_REASONS = 4
_NOTABLE = 0.04  # a smaller change of a chance may be the samples' noise
_WORRYING = 0.15
_CERTAIN = 1 - 1e-9
_LOW_SUPPLY = 7


def risks_left(line: Line, before: Risks) -> Risks:
    return before if line.end is line.start else risks_of(line.end, REASON_SAMPLES)


def reasons(line: Line, before: Risks, after: Risks) -> list[Message]:
    """The weightiest first, and then the worst risk that is left."""
    if line.end.at[RESULT] == WON:
        return [Message("reason-wins")]
    if lost := why_lost(line.start):
        return [lost]
    gains = chain(
        _survival(before, after),
        _cures(line),
        _outbreaks_averted(line, before, after),
        _guards(line, before),
        card_reasons.trades(line),
        _treatments(line, before, after),
        _cure_sites(line),
        _pieces(line),
        card_reasons.in_reach(line),
        _next_treatment(line),
        card_reasons.spent(line),
        _cubes_removed(line),
        card_reasons.kept(line),
    )
    found = list(islice(filter(ENGLISH.say, dict.fromkeys(gains)), _MOST_REASONS - 1))
    left = [Message("reason-reveals")] if line.reveals else _risk_left(line.end, after)
    rules = line.start.rules
    rough = rules.closed_hands and homemade.is_unfamiliar(rules)
    return (found + left or [_outlook(line.end, after)]) + rough * [Message("reason-rough-chance")]


def _percent(chance: float) -> int:
    """Never 0 or 100 for what is merely close to it."""
    if not chance:
        return 0
    return 100 if chance > _CERTAIN else min(max(round(100 * chance), 1), 99)


def _name(s: State, city: int) -> str:
    return s.rules.board.city_names[city]


def _survival(before: Risks, after: Risks) -> Iterator[Message]:
    if before.defeat - after.defeat >= _NOTABLE:
        now, left = _percent(before.defeat), _percent(after.defeat)
        yield Message("reason-survival", percent=now, left=left)


def _cures(line: Line) -> Iterator[Message]:
    rules, cured = line.start.rules, bits.count(line.start.at[CURED])
    turns = piles.size(line.end, PLAYER_DECK) // rules.draw_cards
    for nth, entry in enumerate(line.entries("cure"), cured + 1):
        title = rules.board.diseases.get(entry["color"]) or Message(f"color-{entry['color']}.title")
        yield Message("reason-cure", disease=title, nth=nth, turns=turns)
    for entry in line.entries("eradicated"):
        color = rules.board.color_ids.index(entry["color"])
        yield Message("reason-eradicates", **color_words(rules.board, color))


def _averted(before: Risks, after: Risks) -> list[int]:
    gains = [was - left for was, left in zip(before.outbreak, after.outbreak, strict=True)]
    notable = (city for city, gain in enumerate(gains) if gain >= _NOTABLE)
    return sorted(notable, key=lambda city: -gains[city])


def _outbreaks_averted(line: Line, before: Risks, after: Risks) -> Iterator[Message]:
    alike: dict[tuple[int, int], list[str]] = {}
    for city in _averted(before, after)[:3]:
        change = _percent(before.outbreak[city]), _percent(after.outbreak[city])
        alike.setdefault(change, []).append(_name(line.start, city))
    for (now, left), cities in islice(alike.items(), 2):
        yield Message("reason-outbreaks", cities=cities, count=len(cities), percent=now, left=left)


def _guards(line: Line, before: Risks) -> Iterator[Message]:
    """Cities in danger that a role's power shields from where its pawn ends."""
    end, board = line.end, line.end.rules.board
    for seat in range(end.rules.players):
        guarded = [
            _name(end, city)
            for city in range(board.size)
            if before.outbreak[city] >= _NOTABLE
            and bits.has(end.role(seat).shields(end, seat, board.color[city]), city)
        ]
        if guarded:
            place = _name(end, end.city(seat))
            yield Message("reason-guards", city=place, role=end.role(seat).name, cities=guarded)


def _treatments(line: Line, before: Risks, after: Risks) -> Iterator[Message]:
    start, end, told = line.start, line.end, _averted(before, after)
    for color in range(start.rules.colors):
        words, supply = color_words(start.rules.board, color), start.at[SUPPLY + color]
        if supply <= _LOW_SUPPLY and end.at[SUPPLY + color] > supply:
            yield Message("reason-supply", **words, count=supply, after=end.at[SUPPLY + color])
        relieved = cubes.with_at_least(start, color, 3) & ~cubes.with_at_least(end, color, 3)
        for city in bits.members(relieved):
            if city not in told:
                returns = bits.has(start.at[INFECTION_DISCARDED], city) and _epidemic_to_come(start)
                key = "reason-three-cubes-return" if returns else "reason-three-cubes"
                yield Message(key, **words, count=3, city=_name(start, city))


def _epidemic_to_come(s: State) -> bool:
    return any(epidemics for _, epidemics in player_deck.known_piles(s))


def _cubes_removed(line: Line) -> Iterator[Message]:
    for color in range(line.start.rules.colors):
        words, placed = color_words(line.start.rules.board, color), cubes.total(line.start, color)
        removed = placed - cubes.total(line.end, color)
        if removed == placed > 0:
            yield Message("reason-clears-board", **words)
        elif removed > 0:
            yield Message("reason-removes", **words, removed=removed, count=placed)


def _cure_sites(line: Line) -> Iterator[Message]:
    start, board = line.start, line.start.rules.board
    for city in bits.members(line.end.at[STATIONS] & ~start.at[STATIONS]):
        if start.rules.stations_by_color:
            if not bits.has(start.at[CURED], board.color[city]):
                yield Message("reason-site-by-color", **color_words(board, board.color[city]))
        elif start.at[STATIONS]:
            links = min(board.distance(city, site) for site in bits.members(start.at[STATIONS]))
            yield Message("reason-site", city=_name(start, city), links=links)


def _pieces(line: Line) -> Iterator[Message]:
    """The catalogue knows what some pieces are good for, and is silent on the others."""
    placed = [placing for placing in line.placings() if placing.count > 0]
    infected = cubes.with_any_cube(line.start)
    for placing in placed:
        if cities := [_name(line.start, c) for c in bits.members(placing.cities & infected)]:
            yield Message("reason-piece-near-cubes", piece=placing.piece.key, cities=cities)
    for key, count in Counter(placing.piece.key for placing in placed).items():
        yield Message("reason-pieces", piece=key, count=count)


def _next_treatment(line: Line) -> Iterator[Message]:
    end, board = line.end, line.end.rules.board
    for pawn in line.moved_pawns()[:1]:
        city = end.city(pawn)
        for near in [city, *bits.members(board.links[city])]:
            if cubes.count(end, near, board.color[near]) == 3:
                key = "reason-ends-in" if near == city else "reason-ends-next-to"
                yield Message(key, player=player(pawn), city=_name(end, near))
                break


def _risk_left(s: State, risks: Risks) -> list[Message]:
    worst = max(risks.outbreak)
    if risks.defeat > _CERTAIN:
        return [Message("reason-lost")]
    if risks.defeat >= _NOTABLE:
        return [Message("reason-may-lose", percent=_percent(risks.defeat))]
    if worst >= _WORRYING:
        city = _name(s, risks.outbreak.index(worst))
        return [Message("reason-may-break-out", city=city, percent=_percent(worst))]
    return []


def _outlook(s: State, risks: Risks) -> Message:
    worst = max(risks.outbreak)
    if not worst:
        return Message("reason-no-danger")
    city = _name(s, risks.outbreak.index(worst))
    return Message("reason-worst-risk", city=city, percent=_percent(worst))
