"""A state from a position, typed or written."""

from typing import Any

from fourcures.engine import bits, chance, cubes, flow, hands, turn
from fourcures.engine.layout import (
    ACTIONS,
    ACTIONS_LEFT,
    CHOICE,
    CITIES,
    CITY,
    COLOR_IDS,
    CURED,
    DEPTH,
    DISCARD,
    EPIDEMIC,
    EPIDEMICS_DRAWN,
    ERADICATED,
    LOST_OUTBREAKS,
    NONE,
    OUTBREAKS,
    OVER,
    PHASE,
    PHASE_IDS,
    RESULT,
    RESULT_IDS,
    ROLE,
    SEED,
    SETUP,
    STAGE,
    SUPPLY,
    TURN,
    UNCHECKED,
    WON,
)
from fourcures.engine.memory import ACTED, SECOND_EPIDEMIC
from fourcures.engine.player_deck import PLAIN_EPIDEMIC
from fourcures.engine.spelling import seat_id
from fourcures.engine.state import State, blank_state
from fourcures.engine.words import MoveList, form_of
from fourcures.formats import decks, midturn, pieces, setups
from fourcures.formats.names import is_word, look_up, quoted
from fourcures.formats.values import keyed, listed, named, named_keys, named_set, whole_number
from fourcures.formats.writing import FORMAT, crowded, write_position
from fourcures.rules.base.roles import store

_COMMON_KEYS = (
    *("format", "rules", "options", "settings", "epidemics", "seed", "events", "players"),
    *("turn", "phase", "actions_left", "cubes", "cured", "eradicated", "outbreaks"),
    *("epidemics_drawn", "player_deck", "infection_deck", "player_discard", "infection_discard"),
    *("removed", "result", "resume", "pending", "memory", "known", "chance"),
)
_PLAYER_KEYS = ("role", "city", "hand", *pieces.ROLE_KEYS)
_MOST_ACTIONS = 99


def read_position(position: object) -> State:
    s = _unsettled(position)
    if s.at[DEPTH] and not _pending_steps_fit(s.copy()):
        raise ValueError("pending: these steps do not fit the position")
    flow.settle(s)
    return s


def _unsettled(position: object) -> State:
    if position is None:
        raise ValueError("position: it is empty")
    _check_format(position)
    given = keyed(position, "position", [*_COMMON_KEYS, *pieces.KEYS])
    _refuse_a_view(given)
    s = _blank(given)
    midturn.read_memory(s, given.get("memory"))
    midturn.read_pending(s, given.get("pending"))
    midturn.read_chance(s, given.get("chance"))
    for key in s.rules.position_keys:
        pieces.KEYS[key].read(s, given.get(key))
    s.at[OUTBREAKS] = whole_number(
        given.get("outbreaks", 0), "outbreaks", 0, s.rules.outbreak_limit
    )
    drawn = given.get("epidemics_drawn", 0)
    s.at[EPIDEMICS_DRAWN] = whole_number(drawn, "epidemics_drawn", 0, s.rules.epidemics)
    cards = decks.player_cards(s, given)
    _read_players(s, given["players"], cards)
    _read_turn(s, given)
    _read_cubes(s, given.get("cubes"))
    _read_cures(s, given)
    decks.read_piles(s, given, cards)
    _read_result(s, given)
    _note_full_hands(s, typed="memory" not in given)
    midturn.check_memory(s)
    return s


def _check_format(position: object) -> None:
    """Before the keys, since a newer format is sure to have unknown ones."""
    if isinstance(position, dict):
        stated = {k: v for k, v in position.items() if is_word(k, "format")}
        number = keyed(stated, "position", ["format"]).get("format", FORMAT)
        if whole_number(number, "format", 1, 10**6) > FORMAT:
            raise ValueError(
                f"format: this position has format {number}, from a newer release of Four Cures; "
                f"this one reads format {FORMAT}"
            )


def _refuse_a_view(given: dict[str, Any]) -> None:
    deck = given.get("player_deck")
    if isinstance(deck, dict) and "unseen" in deck:
        raise ValueError(
            "player_deck: this is a view, which lacks the hidden cards; "
            "`game.sample(seat, seed)` makes a game from what a seat knows"
        )


def _blank(given: dict[str, Any]) -> State:
    if "players" not in given:
        raise ValueError("players: a position must list its players")
    rules = setups.read_rulebook(
        setups.read_ruleset(given.get("rules", "base")),
        len(listed(given["players"], "players")),
        given.get("epidemics", 4),
        given.get("options"),
        given.get("settings"),
        pieces.read_fixed_rolls(given.get("dice")),
    )
    for key in given:
        if key in pieces.KEYS and key not in rules.position_keys:
            raise ValueError(f"{key}: a game of {rules.ruleset} with these options has no such key")
    s = blank_state(rules)
    s.at[SEED] = chance.signed_seed(setups.read_seed(given.get("seed", 0)))
    for color in range(rules.colors):
        s.at[SUPPLY + color] = rules.cubes[color]
    return s


def _read_players(s: State, entries: list[Any], cards: decks.Cards) -> None:
    fields = [f"players: {seat_id(seat)}" for seat in range(len(entries))]
    players = [
        keyed(entry, field, _PLAYER_KEYS) for entry, field in zip(entries, fields, strict=True)
    ]
    for player, field in zip(players, fields, strict=True):
        if "role" not in player:
            raise ValueError(f"{field}: a player needs a `role`")
    roles = setups.read_roles(s.rules, [p["role"] for p in players], "players: role", dealt=False)
    for seat, (player, field) in enumerate(zip(players, fields, strict=True)):
        s.at[ROLE + seat] = roles[seat]
        s.at[CITY + seat] = s.rules.start_city
        if "city" in player:
            s.at[CITY + seat] = named(s.rules, "city", player["city"], f"{field}: city")
        for card in cards.take_all(player.get("hand"), f"{field}: hand"):
            if card >= CITIES and not s.rules.card(card).is_event:
                raise ValueError(f"{field}: hand: {s.rules.card(card).id} is never held")
            hands.put_in_hand(s, seat, card)
        for key in pieces.ROLE_KEYS.keys() & player.keys():
            _read_role_key(s, seat, key, player[key], cards)


def _read_role_key(s: State, seat: int, key: str, value: Any, cards: decks.Cards) -> None:
    field = f"players: {seat_id(seat)}: {key}"
    if key != s.role(seat).position_key:
        raise ValueError(f"{field}: the {s.role(seat).name} has no such key")
    if key == "samples":
        pieces.read_samples(s, value, field)
    elif key == "prevention":
        pieces.read_prevention(s, seat, value, field)
    else:
        card = cards.take(value, field)
        if card < CITIES or not s.rules.card(card).is_event:
            raise ValueError(f"{field}: only an event can be stored, not {quoted(value)}")
        store(s, seat, card)


def _read_turn(s: State, given: dict[str, Any]) -> None:
    s.at[TURN] = named(s.rules, "seat", given.get("turn", "p1"), "turn")
    stages = {PHASE_IDS[stage.phase]: stage.phase for stage in s.rules.stage_list}
    phases = stages | {PHASE_IDS[phase]: phase for phase in (DISCARD, CHOICE, OVER)}
    stage = s.at[PHASE] = look_up(
        given.get("phase", "actions"), phases, "a phase of this game", "phase"
    )
    if stage in (DISCARD, CHOICE):
        stage = look_up(given.get("resume", "actions"), stages, "a phase to resume", "resume")
    if (s.at[PHASE] == CHOICE) != (s.at[DEPTH] > 0):
        raise ValueError("phase: `choice` and `pending` steps come together, from a saved game")
    full = turn.full_actions(s, s.at[TURN])
    most = _MOST_ACTIONS if stage in (ACTIONS, OVER) else 0
    typed = given.get("actions_left", full if stage == ACTIONS else 0)
    left = s.at[ACTIONS_LEFT] = whole_number(
        typed, f"actions_left (in {PHASE_IDS[stage]})", 0, most
    )
    if left < full and stage != SETUP:
        ACTED.set(s, 1)
    if stage == EPIDEMIC and not SECOND_EPIDEMIC.get(s):
        SECOND_EPIDEMIC.set(s, PLAIN_EPIDEMIC.number)
    s.at[STAGE] = s.rules.after_actions if stage == ACTIONS and left == 0 else stage
    for seat in range(s.rules.players):
        choosing = stage == SETUP and seat >= s.at[TURN] + (s.at[DEPTH] > 0)
        if s.city(seat) == NONE and not choosing:
            raise ValueError(f"players: {seat_id(seat)}: a player needs a `city` in this game")


def _read_cubes(s: State, value: object) -> None:
    fourths = [0] * s.rules.colors
    for city, colors in named_keys(s.rules, "city", value, "cubes").items():
        field = f"cubes: {s.rules.board.city_ids[city]}"
        for color, typed in named_keys(s.rules, "color", colors, field).items():
            most = 3 + bits.has(crowded(s, color), city)
            count = whole_number(typed, f"{field}: {COLOR_IDS[color]}", 0, most)
            for _ in range(min(count, 3)):
                cubes.add_one(s, city, color)
            if count == 4:
                fourths[color] |= 1 << city
                s.at[SUPPLY + color] -= 1
    for color in range(s.rules.colors):
        if fourths[color] != crowded(s, color):
            raise ValueError("memory: crowded: an overrun hospital holds four cubes")
        if s.at[SUPPLY + color] < 0:
            supply = s.rules.cubes[color]
            raise ValueError(
                f"cubes: {supply - s.at[SUPPLY + color]} {COLOR_IDS[color]} cubes are in use, but "
                f"the supply has only {supply}"
            )


def _read_cures(s: State, given: dict[str, Any]) -> None:
    eradicated = named_set(s.rules, "color", given.get("eradicated"), "eradicated")
    for color in named_set(s.rules, "color", given.get("cured"), "cured") + eradicated:
        if not bits.has(s.rules.curable, color):
            raise ValueError(f"cured: {COLOR_IDS[color]} has no cure in this game")
        s.at[CURED] |= 1 << color
        cubes.check_eradication(s, color)
    for color in eradicated:
        if not bits.has(s.at[ERADICATED], color):
            why = (
                "it has cubes on the board"
                if s.rules.eradication
                else "this game has no eradication"
            )
            raise ValueError(f"eradicated: {COLOR_IDS[color]} cannot be eradicated: {why}")


def _read_result(s: State, given: dict[str, Any]) -> None:
    met = {
        WON: s.rules.victory.has_won(s),
        LOST_OUTBREAKS: s.at[OUTBREAKS] == s.rules.outbreak_limit,
    }
    if "result" in given:
        results = {name: number for number, name in enumerate(RESULT_IDS) if name}
        s.at[RESULT] = look_up(given["result"], results, "a result", "result")
        if not met.get(s.at[RESULT], True):
            raise ValueError(
                f"result: nothing in this position makes it {RESULT_IDS[s.at[RESULT]]}"
            )
    for result in (result for result, reached in met.items() if reached):
        cubes.finish(s, result)
    if s.at[PHASE] == OVER and not s.at[RESULT]:
        raise ValueError("phase: a game that is over needs a `result`")


def _note_full_hands(s: State, typed: bool) -> None:
    # Under discard-whole-hand a game in play rightly keeps a deal or a draw above a low limit.
    kept = max(s.rules.cards_dealt, 2) if s.rules.discard_whole_hand and not typed else 0
    for seat in range(s.rules.players):
        if hands.hand_size(s, seat) > max(hands.hand_limit(s, seat), kept):
            s.at[UNCHECKED] |= 1 << seat


def _pending_steps_fit(trial: State) -> bool:
    """They fit if the first one asks, and playing them out leaves a state that a position holds."""
    legal = MoveList()
    try:
        if not trial.rules.steps[form_of(trial.top())].waits(trial, trial.top()):
            return False
        flow.settle(trial)
        while trial.at[PHASE] == CHOICE:
            flow.list_moves(trial, legal)
            if legal.size == 0 or not midturn.shows_only_known_cards(trial):
                return False
            flow.apply(trial, legal.moves[0])
        again = _unsettled(write_position(trial))
        flow.settle(again)
    except (IndexError, ValueError):
        return False
    return list(again.at) == list(trial.at)
