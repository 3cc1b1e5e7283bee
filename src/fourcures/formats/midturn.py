"""The keys that a game in mid-turn needs: `memory`, `pending` and `chance`."""

from typing import Any

from fourcures.engine import bits, hands, infection_deck, piles
from fourcures.engine.layout import (
    BROKEN_OUT,
    CITIES,
    CURED,
    DEPTH,
    GAINED,
    GAINED_EVENTS,
    IN_PLAY,
    JUST_CURED,
    MARKED,
    NONE,
    OUTBREAK_QUEUE,
    PLAYER_DECK,
    RESULT,
    STACK,
    STATE_CELLS,
    UNCHECKED,
)
from fourcures.engine.memory import CORE, KNOWN_TOP, REFILLS, ROLLS, Field
from fourcures.engine.parts import STEPS
from fourcures.engine.spelling import seat_id, value_id
from fourcures.engine.state import State
from fourcures.engine.words import form_of, seat_of
from fourcures.formats.names import look_up, quoted
from fourcures.formats.values import keyed, listed, mapped, named, named_set, whole_number

_CELLS = [
    Field("just_cured", "colors", JUST_CURED, 0, 5),
    Field("hand_limit_due", "seats", UNCHECKED, 0, 5),
    Field("gained", "cities", GAINED, 0, 48),
    Field("gained_events", "cards", GAINED_EVENTS, 0, 63),
    Field("in_play", "cards", IN_PLAY, 0, 63),
    Field("broken_out", "cities", BROKEN_OUT, 0, 48),
    Field("marked", "cities", MARKED, 0, 48),
]
# For a field that holds a set: the kind of its members, and the number of the first.
_SETS = {
    "colors": ("color", 0),
    "seats": ("seat", 0),
    "cities": ("city", 0),
    "cards": ("card", CITIES),
}
_COUNTERS = {"refills": REFILLS, "rolls": ROLLS}


def _fields(s: State) -> dict[str, Field]:
    fields = _CELLS + CORE.fields + s.rules.memory.fields
    return {field.name: field for field in fields if field.kind != "raw"}


def write_memory(s: State) -> dict[str, Any]:
    memory = {
        name: _written(s, field.kind, value)
        for name, field in _fields(s).items()
        if (value := field.get(s))
    }
    if queue := piles.cards(s, OUTBREAK_QUEUE):
        memory["outbreak_queue"] = [s.rules.board.city_ids[city] for city in queue]
    return memory


def _written(s: State, kind: str, value: int) -> Any:
    if kind in _SETS:
        member, base = _SETS[kind]
        return [value_id(s.rules.board, member, base + index) for index in bits.members(value)]
    if kind in ("flag", "number"):
        return True if kind == "flag" else value
    return value_id(s.rules.board, kind, value if kind == "card" else value - 1)


def read_memory(s: State, value: object) -> None:
    fields = _fields(s)
    memory = keyed(value, "memory", [*fields, "outbreak_queue"])
    queue = named_set(s.rules, "city", memory.pop("outbreak_queue", None), "memory: outbreak_queue")
    piles.fill(s, OUTBREAK_QUEUE, queue)
    for name, typed in memory.items():
        fields[name].set(s, _read(s, fields[name].kind, typed, f"memory: {name}"))


def _read(s: State, kind: str, value: object, field: str) -> int:
    if kind in _SETS:
        member, base = _SETS[kind]
        numbers = [number - base for number in named_set(s.rules, member, value, field)]
        if any(number < 0 for number in numbers):
            raise ValueError(f"{field}: a City card does not belong here")
        return bits.mask_of(numbers)
    if kind == "flag":
        if not isinstance(value, bool):
            raise ValueError(f"{field}: must be true or false, not {quoted(value)}")
        return int(value)
    if kind == "number":
        return whole_number(value, field, 0, 120)
    if kind == "card":
        return named(s.rules, "epidemic", value, field)
    return named(s.rules, kind, value, field) + 1


def check_memory(s: State) -> None:
    """What lasts only while a card or a choice is resolved needs the steps that resolve it."""
    queued = bits.mask_of(piles.cards(s, OUTBREAK_QUEUE))
    memory = write_memory(s)
    held = {card for seat in range(s.rules.players) for card in hands.hand_cards(s, seat)}
    fits = {
        "outbreak_queue": not queued & ~s.at[BROKEN_OUT],
        "just_cured": not s.at[JUST_CURED] & ~s.at[CURED],
        "gained": held.issuperset(hands.card_list(s.at[GAINED], s.at[GAINED_EVENTS])),
        "in_play": not any(map(s.rules.is_epidemic, hands.card_list(0, s.at[IN_PLAY]))),
    }
    if not s.at[DEPTH] and not s.at[RESULT]:
        fits |= {name: name not in memory for name in ("broken_out", "marked", "crowded")}
    for name, fitting in fits.items():
        if not fitting:
            raise ValueError(f"memory: {name}: it does not fit the rest of the position")


def shows_only_known_cards(s: State) -> bool:
    """Whether the open choice arranges no card that the players have not seen."""
    shown = STEPS[form_of(s.top())].shown(s, s.top())
    player_top = piles.cards(s, PLAYER_DECK)[::-1][: KNOWN_TOP.get(s)]
    infection_top = infection_deck.layers(s)[: len(shown)]
    return shown == player_top[: len(shown)] or infection_top == [[card] for card in shown]


def write_pending(s: State) -> list[dict[str, Any]]:
    """The pending steps, the next one first."""
    steps = []
    for depth in reversed(range(s.at[DEPTH])):
        word = s.at[STACK + depth]
        form = STEPS[form_of(word)].form
        step: dict[str, Any] = {"step": form.name, "seat": seat_id(seat_of(word))}
        for param, value in zip(form.params, form.values(word), strict=True):
            if param.kind == "number":
                step[param.name] = value
            elif value != NONE:
                step[param.name] = value_id(s.rules.board, param.kind, value)
        steps.append(step)
    return steps


def read_pending(s: State, value: object) -> None:
    entries = listed(value, "pending")
    if len(entries) > STATE_CELLS - STACK:
        raise ValueError("pending: no game has this many steps waiting")
    steps = {step.form.name: step for step in STEPS}
    for entry in reversed(entries):
        step = look_up(mapped(entry, "pending").get("step"), steps, "a step", "pending")
        given = keyed(entry, "pending", ["step", "seat", *(p.name for p in step.form.params)])
        values = []
        for param in step.form.params:
            field = f"pending: {step.form.name}: {param.name}"
            if param.optional and param.name not in given:
                values.append(NONE)
            elif param.kind == "number":
                values.append(whole_number(given.get(param.name), field, 0, 120))
            else:
                values.append(named(s.rules, param.kind, given.get(param.name), field))
        seat = named(s.rules, "seat", given.get("seat"), "pending: seat")
        s.push(step.form.word(step.head(seat), values))


def write_chance(s: State) -> dict[str, int]:
    return {name: field.get(s) for name, field in _COUNTERS.items()}


def read_chance(s: State, value: object) -> None:
    for name, count in keyed(value, "chance", _COUNTERS).items():
        _COUNTERS[name].set(s, whole_number(count, f"chance: {name}", 0, _COUNTERS[name].limit))
