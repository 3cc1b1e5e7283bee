"""A line as a person reads it, and as the map draws it."""

from fourcures.advice.answers import Unsaid
from fourcures.advice.lines import Line
from fourcures.advice.reasons import reasons
from fourcures.advice.risks import Risks
from fourcures.advice.summaries import summary
from fourcures.engine.edition import Edition
from fourcures.engine.naming import player
from fourcures.engine.packing import seat_of
from fourcures.engine.spelling import spell
from fourcures.formats import phrases
from fourcures.language import Message, Text


def label(edition: Edition, move: int, seat: int) -> Text:
    """The seat is told what to do, and what the others do."""
    order = phrases.label(edition, move)
    if seat_of(move) == seat:
        return order
    return Message("plan-move-of-another", player=player(seat_of(move)), label=order)


def written(line: Line, win_chance: float, before: Risks, after: Risks) -> Unsaid:
    """An `AdvisedPlan`, given the risks at the line's start and end."""
    edition = line.start.rules.edition
    moves = line.moves + line.closing_moves()
    return {
        "moves": [spell(edition, move) for move in moves],
        "labels": [label(edition, move, line.seat) for move in moves],
        "summary": summary(line),
        "win_chance": round(win_chance, 4),
        "reasons": reasons(line, before, after),
        "path": [
            {"pawn": entry["seat"], "from": entry["from"], "to": entry["to"]}
            for entry in line.entries("pawn")
            if entry["from"]
        ],
        "cities": list(dict.fromkeys(city for step in line.steps for city in step.cities_worked)),
    }
