"""A line in a few words: what it achieves, without the way there."""

from dataclasses import dataclass
from itertools import groupby

from fourcures.advice.lines import Line, Step
from fourcures.engine import bits, cubes, flow
from fourcures.engine.layout import ACTIONS, NONE, PHASE, RESULT, WON
from fourcures.engine.spelling import card_name, seat_id
from fourcures.engine.state import State
from fourcures.engine.words import MoveList
from fourcures.formats.names import vocabulary
from fourcures.formats.phrases import joined, move_phrase

# Picks that only spell out the event or the power before them.
_DETAILS = frozenset({"done", "stay", "bring", "lay", "region", "remove", "send", "top"})


@dataclass(frozen=True)
class _Deed:
    """Deeds that differ only in their `thing` are told together: "treat Lagos and Cairo"."""

    seat: int
    verb: str
    thing: str = ""
    tail: str = ""


def summary(line: Line) -> str:
    text = doings(line) or _idle(line)
    if line.end.at[RESULT] == WON:
        text = f"win now: {text}"
    return text if text.startswith("p") and text[1].isdigit() else text[0].upper() + text[1:]


def doings(line: Line) -> str:
    """Such as "treat Lagos, then meet p2 in Cairo". Empty if the line does nothing."""
    clauses = []
    for (seat, verb, tail), run in groupby(_deeds(line), lambda d: (d.seat, d.verb, d.tail)):
        things = joined(list(dict.fromkeys(deed.thing for deed in run)))
        who = "" if seat == line.seat else f"have {seat_id(seat)}"
        clause = " ".join(filter(None, (who, verb, things, tail)))
        clauses.append(clause)
    return ", then ".join(filter(None, [", ".join(clauses[:-1]), *clauses[-1:]]))


def name_of(s: State, card: str) -> str:
    """A city's or a card's name, from its id."""
    return card_name(s.rules.board, vocabulary(s.rules.board, "card")[card])


def _idle(line: Line) -> str:
    if line.unfinished or not line.closing_moves():
        return f"wait for {seat_id(flow.to_move(line.start))}"
    if line.start.at[PHASE] == ACTIONS:
        return "stay put and end the actions"
    return "play no event, and go on" if _has_choice(line.start, line.seat) else "go on"


def _has_choice(s: State, seat: int) -> bool:
    free = MoveList()
    flow.list_free_moves(s, seat, free)
    return free.size > 0


def _deeds(line: Line) -> list[_Deed]:
    s = line.start
    deeds: list[_Deed] = []
    arrivals: dict[str, tuple[int, str]] = {}  # by pawn: who moved it, and where to
    introduced = False
    for step in line.steps:
        kind = step.kind
        if kind.group == "travel":
            for entry in step.entries:
                if entry["kind"] == "pawn":
                    arrivals[entry["seat"]] = step.seat, name_of(s, entry["to"])
                elif entry["kind"] == "remove":  # the Medic clears cubes just by passing through
                    deeds.append(_Deed(step.seat, "clear", name_of(s, entry["city"])))
        elif kind.group != "flow" and not (introduced and kind.verb in _DETAILS):
            deed = _deed(s, step)
            if kind.group == "action":
                deeds += _journeys(line, arrivals, [*deeds[-1:], deed], ending=False)
                arrivals = {}
            deeds.append(deed)
        introduced = introduced or kind.group != "choice"
    return deeds + _journeys(line, arrivals, deeds[-1:], ending=True)


def _journeys(
    line: Line, arrivals: dict[str, tuple[int, str]], nearby: list[_Deed], ending: bool
) -> list[_Deed]:
    """Where the pawns went, unless a deed just before or after says so."""
    parties: dict[tuple[int, str], list[str]] = {}
    for pawn, arrival in arrivals.items():
        parties.setdefault(arrival, []).append(pawn)
    journeys = []
    for (seat, place), pawns in parties.items():
        others = joined([pawn for pawn in pawns if pawn != seat_id(seat)])
        told = any(deed.thing == place or deed.tail == f"in {place}" for deed in nearby)
        if seat_id(seat) not in pawns:
            journeys.append(_Deed(seat, "move", others, f"to {place}"))
        elif others:
            journeys.append(_Deed(seat, "go to", place, f"with {others}"))
        elif ending and (waiting := _waiting_for(line, seat)):
            journeys.append(_Deed(seat, f"join {waiting} in", place))
        elif not told:
            journeys.append(_Deed(seat, "go to", place))
    return journeys


def _waiting_for(line: Line, seat: int) -> str:
    there = [
        seat_id(other)
        for other in range(line.end.rules.players)
        if other != seat and line.end.city(other) == line.end.city(seat)
    ]
    return joined(there)


def _deed(s: State, step: Step) -> _Deed:
    board, kind, seat = s.rules.board, step.kind, step.seat
    facts = {entry["kind"]: entry for entry in step.entries}
    values = kind.values(step.move)
    if kind.verb == "treat" and "remove" in facts:
        return _Deed(seat, "treat", name_of(s, facts["remove"]["city"]))
    if "cure" in facts and kind.group == "action":
        return _Deed(seat, kind.verb, facts["cure"]["color"], f"in {board.city_names[step.city]}")
    if kind.group == "action" and (built := facts.get("station") or facts.get("hospital")):
        building = "a station" if built["kind"] == "station" else "a hospital"
        return _Deed(seat, f"build {building} in", name_of(s, built["city"]))
    if kind.verb == "rail" and "rail" in facts:
        return _Deed(seat, "lay track to", name_of(s, facts["rail"]["to"]))
    if kind.verb in ("purify", "water"):
        return _Deed(seat, "purify the water around", _worst_city(s, values[0]))
    if kind.verb in ("give", "take", "collect"):
        other = seat_id(values[1])
        if values[0] == NONE:
            return _Deed(seat, f"ask {other} for a card")
        tail = f"to {other}" if kind.verb == "give" else f"from {other}"
        return _Deed(seat, kind.verb, card_name(board, values[0]), tail)
    if kind.verb == "discard":
        return _Deed(seat, "discard", card_name(board, values[0]))
    if kind.verb == "top":
        return _Deed(seat, "put", card_name(board, values[0]), "on top")
    if kind.group == "event" and (moved := facts.get("pawn")):
        tail = f"to move {moved['seat']} to {name_of(s, moved['to'])}"
        return _Deed(seat, "play", kind.title, tail)
    phrase = move_phrase(board, step.move, {})
    return _Deed(seat, phrase[0].lower() + phrase[1:])


def _worst_city(s: State, region: int) -> str:
    """A region goes by its most infected city, as the list of all its cities is long."""
    board = s.rules.board
    cities = bits.members(board.region_cities[region])
    return board.city_names[max(cities, key=lambda c: cubes.count(s, c, board.color[c]))]
