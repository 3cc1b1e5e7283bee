"""What happened, in order. The log, the animations and the terminal all read this.

In a sentence, `{name}` stands for an argument, `[...]` is left out when an argument in it is
absent, and `(s)` is a plural that follows the argument `count`. `{cubes}` is "a blue cube", or
"3 blue cubes" when the same thing happens three times running. `{effect}` is the text of `card`.
"""

from typing import Final, final

from mypy_extensions import i64

from fourcures.engine.state import State
from fourcures.engine.words import Form, pack

HAPPENINGS: Final[list["Happening"]] = []


@final
class Happening:
    def __init__(self, pattern: str, sentence: str, facts: dict[str, object] | None = None) -> None:
        self.number: Final[i64] = len(HAPPENINGS)
        self.form: Final = Form(pattern)
        self.sentence: Final = sentence
        self.facts: Final = facts or {}
        HAPPENINGS.append(self)

    def note(self, s: State, one: i64 = 0, two: i64 = 0, three: i64 = 0) -> None:
        if s.journal is not None:
            self._write(s.journal, one, two, three)

    def _write(self, journal: list[i64], one: i64, two: i64, three: i64) -> None:
        """Apart from `note`, which is then small enough to inline."""
        journal.append(pack(self.number, one, two, three))


TURN_STARTED: Final = Happening("turn seat:seat", "It is {seat}'s turn.")
PAWN_MOVED: Final = Happening("pawn seat:seat from:city to:city", "")
DREW: Final = Happening("draw seat:seat card:card", "{seat} draws {card}.")
DISCARDED_CARD: Final = Happening("discard seat:seat card:card", "")
DISCARDED_HAND: Final = Happening(
    "note seat:seat", "{seat} is over the hand limit, and keeps only the new cards."
)
HANDED_OVER: Final = Happening(
    "hand-over seat:seat receiver:seat card:card", "{seat} passes {card} to {receiver}."
)
RECOVERED: Final = Happening(
    "recover seat:seat card:card", "{seat} takes {card} from the discard pile."
)
EPIDEMIC_STRUCK: Final = Happening(
    "epidemic card:card count:number rate:number", "Epidemic! The infection rate is {rate}."
)
FLIPPED_TOP: Final = Happening("flip card:card", "Infection card: {card}.", {"bottom": False})
FLIPPED_BOTTOM: Final = Happening(
    "flip card:card", "From the bottom of the Infection deck: {card}.", {"bottom": True}
)
CUBE_PLACED: Final = Happening(
    "cube city:city color:color from:city", "{city} gets {cubes}[ from {from}]."
)
STOPPED_BY_ROLE: Final = Happening(
    "stopped city:city color:color by:role", "The {by} keeps {cubes} out of {city}."
)
STOPPED_BY_ERADICATION: Final = Happening(
    "stopped city:city color:color",
    "{city} gets no cube: {color} is eradicated.",
    {"by": "eradicated"},
)
BROKE_OUT: Final = Happening(
    "outbreak city:city color:color count:number",
    "Outbreak of {color} in {city}! The marker moves to {count}.",
)
CUBES_REMOVED: Final = Happening(
    "remove city:city color:color count:number", "{city} loses {count} {color} cube(s)."
)
INTENSIFIED: Final = Happening(
    "intensify count:number", "The Infection deck gets {count} shuffled card(s) back on top."
)
REFILLED: Final = Happening("note", "The Infection deck is empty: its discards make a new one.")
SHOWN: Final = Happening("shown card:card", "Everyone sees, from the top: {card}.")
CURE_FOUND: Final = Happening("cure color:color", "")
ERADICATED_COLOR: Final = Happening("eradicated color:color", "The {color} disease is eradicated!")
ENDED: Final = Happening("end result:result", "{result}")
