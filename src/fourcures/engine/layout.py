"""Where everything lies in a state's block of 64-bit cells, and the numbers stored there."""

from typing import Final

from mypy_extensions import i64

CITIES: Final[i64] = 48
ALL_CITIES: Final[i64] = 0xFFFFFFFFFFFF
SEATS: Final[i64] = 5
NONE: Final[i64] = 127

BLUE: Final[i64] = 0
YELLOW: Final[i64] = 1
BLACK: Final[i64] = 2
RED: Final[i64] = 3
PURPLE: Final[i64] = 4
COLOR_IDS: Final = ["blue", "yellow", "black", "red", "purple"]
FOUR_COLORS: Final[i64] = 0b1111

SETUP: Final[i64] = 0
ACTIONS: Final[i64] = 1
PATIENTS: Final[i64] = 2
DRAW: Final[i64] = 3
INTENSIFY: Final[i64] = 4
EPIDEMIC: Final[i64] = 5
INFECT: Final[i64] = 6
ROLL: Final[i64] = 7
DISCARD: Final[i64] = 8
CHOICE: Final[i64] = 9
OVER: Final[i64] = 10
PHASE_IDS: Final = [
    *("setup", "actions", "patients", "draw", "intensify", "epidemic", "infect", "roll"),
    *("discard", "choice", "over"),
]

WON: Final[i64] = 1
LOST_OUTBREAKS: Final[i64] = 2
LOST_CUBES: Final[i64] = 3
LOST_CARDS: Final[i64] = 4
RESULT_IDS: Final = ["", "won", "lost-outbreaks", "lost-cubes", "lost-cards"]

# Cells that every seat knows. Cities and City cards are numbered 0-47 in order of id. Other
# cards follow from 48, and their masks count from there.
PHASE: Final[i64] = 0
STAGE: Final[i64] = 1  # the phase that a discard or a choice interrupts
TURN: Final[i64] = 2
ACTIONS_LEFT: Final[i64] = 3
RESULT: Final[i64] = 4
OUTBREAKS: Final[i64] = 5
EPIDEMICS_DRAWN: Final[i64] = 6
CURED: Final[i64] = 7
ERADICATED: Final[i64] = 8
STATIONS: Final[i64] = 9  # or hospitals
DISCARDED: Final[i64] = 10  # the Player discard pile, as masks
DISCARDED_EVENTS: Final[i64] = 11
INFECTION_DISCARDED: Final[i64] = 12
STORED: Final[i64] = 13  # held events that lie on a role card
IN_PLAY: Final[i64] = 14  # cards face up in no pile
BROKEN_OUT: Final[i64] = 15  # cities with an outbreak from the card being resolved
MARKED: Final[i64] = 16  # cities that the open choice has used
LAYERS: Final[i64] = 17  # bit n: a known layer of the Infection deck starts n cards from the bottom
JUST_CURED: Final[i64] = 18  # the colour that the last move cured, as a mask
UNCHECKED: Final[i64] = 19  # seats whose hand limit is yet to be met
DEPTH: Final[i64] = 20
CITY: Final[i64] = 21  # by seat
ROLE: Final[i64] = 26  # by seat
SUPPLY: Final[i64] = 31  # by colour
CUBES: Final[i64] = 36  # by colour, three masks: cities with at least 1, 2 and 3 cubes
TURN_MEMORY: Final[i64] = 51  # fields that each turn starts without; see memory.py
GAME_MEMORY: Final[i64] = 56
PUBLIC_END: Final[i64] = 64

# Cells that may be hidden.
HAND: Final[i64] = 64  # by seat: City cards
HELD: Final[i64] = 69  # by seat: events, stored ones included
GAINED: Final[i64] = 74  # cards gained since the hand limit was last checked
GAINED_EVENTS: Final[i64] = 75
EVENTS: Final[i64] = 76  # the events in this game
SEED: Final[i64] = 77

# Ordered piles, bottom first; see piles.py.
EPIDEMIC_PILES: Final[i64] = 78  # what is known of the Player deck: (cards, Epidemics) pairs
PLAYER_DECK: Final[i64] = 81
PLAYER_DISCARD: Final[i64] = 90
INFECTION_DECK: Final[i64] = 98
INFECTION_DISCARD: Final[i64] = 104
OUTBREAK_QUEUE: Final[i64] = 110

STACK: Final[i64] = 116  # pending steps; last, so that an overflow is an IndexError
STATE_CELLS: Final[i64] = 128
STATE_BYTES: Final[i64] = STATE_CELLS * 8
