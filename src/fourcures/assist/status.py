"""The public numbers and sentences that follow from the rules."""

from typing import Any

from fourcures.engine import hands, piles, turn
from fourcures.engine.layout import (
    CHOICE,
    COLOR_IDS,
    DISCARD,
    INFECT,
    INFECTION_DECK,
    OVER,
    PHASE,
    PLAYER_DECK,
    STAGE,
    SUPPLY,
    TURN,
)
from fourcures.engine.memory import FLIPPED
from fourcures.engine.parts import STEPS
from fourcures.engine.spelling import card_id, seat_id
from fourcures.engine.state import State
from fourcures.engine.words import form_of
from fourcures.formats.phrases import prompt
from fourcures.game import Game
from fourcures.rules.base.stations import stations_left
from fourcures.rules.iberia.railroads import rails_left
from fourcures.rules.iberia.water import tokens_left

_SUPPLIES = {"stations": stations_left, "rails": rails_left, "water": tokens_left}


def _will_be_skipped(s: State) -> bool:
    hooks = s.rules.hooks.skips_infect_step
    return not FLIPPED.get(s) and any(rule.skips_infect_step(s.copy()) for rule in hooks)


def status(game: Game) -> dict[str, Any]:
    s = game._state
    rules, phase = s.rules, s.at[PHASE]
    colors = COLOR_IDS[: rules.colors]
    lasting = [rules.card(card) for rule in rules.hooks.lasting for card in rule.lasting(s)]
    shown = STEPS[form_of(s.top())].shown(s, s.top()) if phase == CHOICE else []
    flips_left = 0 if _will_be_skipped(s) else turn.infect_step_size(s) - FLIPPED.get(s)
    return {
        "prompt": prompt(s),
        "next_label": (rules.stages[phase].next_label or None) if phase < DISCARD else None,
        "infection_rate": turn.infection_rate(s),
        "rate_track": [turn.track_rate(drawn) for drawn in range(max(rules.epidemics, 6) + 1)],
        "infections_left": max(flips_left, 0) if s.at[STAGE] <= INFECT else 0,
        "outbreak_limit": rules.outbreak_limit,
        "actions_total": turn.full_actions(s, s.at[TURN]),
        "hand_limits": {seat_id(seat): hands.hand_limit(s, seat) for seat in range(rules.players)},
        "colors": colors,
        "diseases": {color: rules.board.diseases.get(color, color.title()) for color in colors},
        "supply": {color: s.at[SUPPLY + index] for index, color in enumerate(colors)},
        **{f"{key}_left": left(s) for key, left in _SUPPLIES.items() if key in rules.position_keys},
        "player_deck_size": piles.size(s, PLAYER_DECK),
        "infection_deck_size": piles.size(s, INFECTION_DECK),
        "turns_left": piles.size(s, PLAYER_DECK) // 2,
        "lasting": [{"id": card.id, "name": card.name, "text": card.text} for card in lasting],
        "shown": [card_id(rules.board, card) for card in shown],
        "ending": prompt(s) if phase == OVER else None,
    }
