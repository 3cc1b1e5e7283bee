"""Why a line is worth playing, in facts that a player can check on the table."""

from collections.abc import Iterator
from itertools import chain, islice

from fourcures.advice.lines import Line
from fourcures.advice.risks import Risks, risks_of
from fourcures.engine import bits, cubes, piles, player_deck
from fourcures.engine.layout import (
    CITIES,
    COLOR_IDS,
    CURED,
    DISCARDED,
    HAND,
    INFECTION_DISCARDED,
    PLAYER_DECK,
    RESULT,
    STATIONS,
    SUPPLY,
    WON,
)
from fourcures.engine.spelling import seat_id
from fourcures.engine.state import State
from fourcures.formats.phrases import joined
from fourcures.rules.base.treating import cure_size

REASON_SAMPLES = 500
_MOST_REASONS = 4
_NOTABLE = 0.04  # a smaller change of a chance may be the samples' noise
_WORRYING = 0.15
_CERTAIN = 1 - 1e-9
_LOW_SUPPLY = 7
_ORDINALS = ("first", "second", "third", "fourth", "fifth")


def reasons(line: Line, before: Risks) -> list[str]:
    """The weightiest first, and then the worst risk that is left. `before` is for its start."""
    if line.end.at[RESULT] == WON:
        return ["This wins the game before another card is drawn."]
    after = risks_of(line.end, REASON_SAMPLES) if line.end is not line.start else before
    gains = chain(
        _survival(before, after),
        _cures(line),
        _outbreaks_averted(line, before, after),
        _guards(line, before),
        _trades(line),
        _treatments(line, before, after),
        _buildings(line),
        _next_steps(line),
        _cards_spent(line),
        _cubes_removed(line),
        _cards_kept(line),
    )
    found = list(islice(dict.fromkeys(gains), _MOST_REASONS - 1))
    if line.reveals:
        found.append("The last move shows hidden cards, so ask again once you have seen them.")
    else:
        found += _risk_left(line.end, after)
    return found or [_outlook(line.end, after)]


def _percent(chance: float) -> str:
    """Never 0% or 100% for what is merely close to it."""
    return f"{100 if chance > _CERTAIN else min(max(round(100 * chance), 1), 99)}%"


def _a_chance(chance: float) -> str:
    percent = _percent(chance)
    article = "an" if percent.startswith("8") or percent in ("11%", "18%") else "a"
    return f"{article} {percent} chance"


def _counted(number: int, thing: str) -> str:
    return f"{number} {thing}{'' if number == 1 else 's'}"


def _lowered(chance: float, it: str = "it") -> str:
    return f"this plan cuts that to {_percent(chance)}" if chance else f"this plan averts {it}"


def _name(s: State, city: int) -> str:
    return s.rules.board.city_names[city]


def _survival(before: Risks, after: Risks) -> Iterator[str]:
    if before.defeat - after.defeat >= _NOTABLE:
        yield f"There is {_a_chance(before.defeat)} of losing this turn; {_lowered(after.defeat)}."


def _cures(line: Line) -> Iterator[str]:
    cured = bits.count(line.start.at[CURED])
    turns = _counted(piles.size(line.end, PLAYER_DECK) // 2, "turn")
    for place, entry in enumerate(line.entries("cure"), cured):
        yield f"{entry['color'].title()} is the {_ORDINALS[place]} cure, with {turns} left."
    for entry in line.entries("eradicated"):
        yield f"It eradicates {entry['color']}, so no more of its cubes are placed."


def _averted(before: Risks, after: Risks) -> list[int]:
    gains = {city: before.outbreak[city] - after.outbreak[city] for city in range(CITIES)}
    return sorted((city for city in gains if gains[city] >= _NOTABLE), key=lambda c: -gains[c])


def _outbreaks_averted(line: Line, before: Risks, after: Risks) -> Iterator[str]:
    alike: dict[tuple[str, str], list[int]] = {}
    for city in _averted(before, after)[:3]:
        change = _a_chance(before.outbreak[city]), _lowered(after.outbreak[city])
        alike.setdefault(change, []).append(city)
    for (chance, _), cities in islice(alike.items(), 2):
        names = joined([_name(line.start, city) for city in cities])
        have, it = ("has", "it") if len(cities) == 1 else ("each have", "them")
        lowered = _lowered(after.outbreak[cities[0]], it)
        yield f"{names} {have} {chance} of an outbreak this turn; {lowered}."


def _guards(line: Line, before: Risks) -> Iterator[str]:
    """Cities in danger that a role's power shields from where its pawn ends."""
    end, board = line.end, line.end.rules.board
    for seat in range(end.rules.players):
        guarded = [
            _name(end, city)
            for city in range(CITIES)
            if before.outbreak[city] >= _NOTABLE
            and bits.has(end.role(seat).shields(end, seat, board.color[city]), city)
        ]
        if guarded:
            place = _name(end, end.city(seat))
            yield f"From {place}, the {end.role(seat).name} protects {joined(guarded)}."


def _treatments(line: Line, before: Risks, after: Risks) -> Iterator[str]:
    start, end, told = line.start, line.end, _averted(before, after)
    for color in range(start.rules.colors):
        name, supply = COLOR_IDS[color], start.at[SUPPLY + color]
        if supply <= _LOW_SUPPLY and end.at[SUPPLY + color] > supply:
            yield (
                f"The supply is down to {_counted(supply, f'{name} cube')}; "
                f"this brings it back to {end.at[SUPPLY + color]}."
            )
        relieved = cubes.with_at_least(start, color, 3) & ~cubes.with_at_least(end, color, 3)
        for city in bits.members(relieved):
            if city in told:
                continue
            if bits.has(start.at[INFECTION_DISCARDED], city) and _epidemic_to_come(start):
                danger = "the next Epidemic puts its card back on top"
            else:
                danger = "one more means an outbreak"
            yield f"{_name(start, city)} has 3 {name} cubes, and {danger}."


def _epidemic_to_come(s: State) -> bool:
    return any(epidemics for _, epidemics in player_deck.known_piles(s))


def _cubes_removed(line: Line) -> Iterator[str]:
    for color in range(line.start.rules.colors):
        name, placed = COLOR_IDS[color], cubes.total(line.start, color)
        removed = placed - cubes.total(line.end, color)
        if removed == placed > 0:
            yield f"It clears the board of {name}."
        elif removed > 0:
            yield f"It takes {removed} of the {placed} {name} cubes off the board."


def _open_seats(line: Line) -> list[int]:
    return [s for s in range(line.start.rules.players) if not bits.has(line.hidden_seats, s)]


def _uncured(s: State) -> list[int]:
    """The colours that still need City cards of their own."""
    wanted = bits.members(s.rules.curable & ~s.at[CURED])
    return [color for color in wanted if s.rules.board.color_cities[color]]


def _held(s: State, seat: int, color: int) -> int:
    return bits.count(s.at[HAND + seat] & s.rules.board.color_cities[color])


def _holding(s: State, seat: int, color: int) -> str:
    held, needed, name = _held(s, seat, color), cure_size(s, seat, color), COLOR_IDS[color]
    if held >= needed:
        return f"all {needed} {name} cards for a cure"
    return f"{held} of the {needed} {name} cards for a cure"


def _trades(line: Line) -> Iterator[str]:
    for seat in _open_seats(line):
        for color in _uncured(line.end):
            if _held(line.end, seat, color) > max(_held(line.start, seat, color), 1):
                yield f"{seat_id(seat)} then holds {_holding(line.end, seat, color)}."


def _links_to(s: State, city: int, targets: int) -> int:
    return min(s.rules.board.distance(city, target) for target in bits.members(targets))


def _buildings(line: Line) -> Iterator[str]:
    start, board = line.start, line.start.rules.board
    for entry in line.entries("station"):
        city = board.city_ids.index(entry["city"])
        if start.at[STATIONS]:
            links = _counted(_links_to(start, city, start.at[STATIONS]), "link")
            yield f"{_name(start, city)} is {links} from the nearest station."
    for entry in line.entries("hospital"):
        if not bits.has(start.at[CURED], COLOR_IDS.index(entry["color"])):
            yield f"Researching {entry['color']} takes a {entry['color']} hospital."
    for region in dict.fromkeys(entry["region"] for entry in line.entries("water")):
        cities = bits.members(board.region_cities[board.region_ids.index(region)])
        if infected := [_name(start, city) for city in cities if cubes.colors_in(start, city)]:
            yield f"The water keeps new cubes out of {joined(infected)}."
    if rails := sum(1 for _ in line.entries("rail")):
        yield f"It adds {_counted(rails, 'railroad')}, and any train ride takes just one action."


def _next_steps(line: Line) -> Iterator[str]:
    """What the pawns that moved can do from where they end."""
    end, board = line.end, line.end.rules.board
    moved = [pawn for pawn in range(end.rules.players) if end.city(pawn) != line.start.city(pawn)]
    for pawn in moved:
        if pawn in _open_seats(line):
            yield from _cure_in_reach(end, pawn)
            yield from _trade_in_reach(line, pawn)
    for pawn in moved[:1]:
        city = end.city(pawn)
        for near in [city, *bits.members(board.links[city])]:
            if cubes.count(end, near, board.color[near]) == 3:
                where = "in" if near == city else "next to"
                yield f"{seat_id(pawn)} ends {where} {_name(end, near)}, which has 3 cubes."
                break


def _cure_in_reach(s: State, pawn: int) -> Iterator[str]:
    for color in _uncured(s):
        if _held(s, pawn, color) >= cure_size(s, pawn, color):
            yield f"{seat_id(pawn)} holds {_holding(s, pawn, color)}."


def _trade_in_reach(line: Line, pawn: int) -> Iterator[str]:
    end, seats = line.end, _open_seats(line)
    city = end.city(pawn)
    color = end.rules.board.color[city]
    holder = next((seat for seat in seats if bits.has(end.at[HAND + seat], city)), None)
    if holder is None or color not in _uncured(end):
        return
    taker = max(seats, key=lambda seat: (_held(end, seat, color), seat != holder))
    if taker != holder and pawn in (holder, taker) and _held(end, taker, color) > 1:
        yield (
            f"If they meet in {_name(end, city)}, {seat_id(holder)} can pass its card to "
            f"{seat_id(taker)}, who holds {_holding(end, taker, color)}."
        )


def _cards_spent(line: Line) -> Iterator[str]:
    start, end, board = line.start, line.end, line.start.rules.board
    newly_cured = end.at[CURED] & ~start.at[CURED]
    for seat in _open_seats(line):
        spent = start.at[HAND + seat] & end.at[DISCARDED]
        for color in range(4):
            cards = [_name(start, card) for card in bits.members(spent & board.color_cities[color])]
            if not cards or bits.has(newly_cured, color):
                continue
            name, held = COLOR_IDS[color], _held(start, seat, color)
            spared = f"The {joined(cards)} {'card' if len(cards) == 1 else 'cards'} can be spared"
            if bits.has(start.at[CURED], color):
                yield f"{spared}: {name} is cured."
            elif rivals := [s for s in _open_seats(line) if _held(start, s, color) > held]:
                yield f"{spared}: {seat_id(rivals[0])} holds more {name} cards."
            elif held == 1:
                yield f"{spared}: it is the only {name} card that {seat_id(seat)} holds."


def _cards_kept(line: Line) -> Iterator[str]:
    end = line.end
    for seat in {step.seat for step in line.steps if step.kind.verb == "discard"}:
        for color in sorted(_uncured(end), key=lambda color: -_held(end, seat, color))[:2]:
            if _held(end, seat, color) == _held(line.start, seat, color) > 1:
                yield f"{seat_id(seat)} keeps {_holding(end, seat, color)}."


def _risk_left(s: State, risks: Risks) -> Iterator[str]:
    city = max(range(CITIES), key=risks.outbreak.__getitem__)
    if risks.defeat > _CERTAIN:
        yield "Without more help, the game is lost this turn."
    elif risks.defeat >= _NOTABLE:
        yield f"It leaves {_a_chance(risks.defeat)} of losing this turn."
    elif risks.outbreak[city] >= _WORRYING:
        yield f"It leaves {_name(s, city)} with {_a_chance(risks.outbreak[city])} of an outbreak."


def _outlook(s: State, risks: Risks) -> str:
    worst = max(risks.outbreak)
    if not worst:
        return "No city is in danger of an outbreak this turn."
    name = _name(s, risks.outbreak.index(worst))
    return f"The worst risk this turn is {_a_chance(worst)} of an outbreak in {name}."
