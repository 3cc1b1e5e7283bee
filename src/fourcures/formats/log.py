"""The journal as plain entries, and those entries as sentences for some seats' eyes."""

from collections.abc import Collection, Iterator, Mapping
from itertools import groupby
from typing import Any

from fourcures.engine.board import Board
from fourcures.engine.journal import HAPPENINGS
from fourcures.engine.layout import CITIES, NONE
from fourcures.engine.parts import CARDS, MOVE_KINDS
from fourcures.engine.referee import BOARDS
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.spelling import card_name, seat_id, spell, value_id
from fourcures.engine.words import form_of, seat_of
from fourcures.formats import phrases
from fourcures.formats.names import vocabulary

Entry = dict[str, Any]

# The referee's entries carry these keys so that `narrate` needs no game. It takes them out.
_WORD, _BOARD, _PRIVATE = "_word", "_board", "_private"
_REVEALING = frozenset({"draw", "flip", "shown", "dice", "intensify"})
_TOLD_TOGETHER = frozenset({"cube", "stopped"})
_SILENT_MOVES = frozenset({"next", "done", "remove"})  # what follows them says it all


def move_entry(rules: Rulebook, move: int) -> Entry:
    kind = MOVE_KINDS[form_of(move)]
    entry = {
        "kind": "move",
        "seat": seat_id(seat_of(move)),
        "move": spell(rules.board, move),
        "label": phrases.move_phrase(rules.board, move, {}),
        _WORD: move,
        _BOARD: rules.board.id,
    }
    private = rules.closed_hands and kind.names_private_card and NONE not in kind.values(move)
    return entry | {_PRIVATE: [entry["seat"]]} if private else entry


def entries(rules: Rulebook, journal: list[int]) -> list[Entry]:
    found: list[Entry] = []
    for word in journal:
        entry = _entry(rules, word)
        if entry["kind"] == "shown" and found and found[-1]["kind"] == "shown":
            found[-1]["cards"] += entry["cards"]
        else:
            found.append(entry)
    return found


def _entry(rules: Rulebook, word: int) -> Entry:
    happening = HAPPENINGS[form_of(word)]
    form = happening.form
    entry: Entry = {"kind": form.name, **happening.facts, _WORD: word, _BOARD: rules.board.id}
    values = form.values(word)
    for param, value in zip(form.params, values, strict=True):
        if param.kind == "number":
            entry[param.name] = value
        else:
            entry[param.name] = None if value == NONE else value_id(rules.board, param.kind, value)
    if form.name == "dice":
        entry["dice"] = [entry.pop("one"), entry.pop("two")]
    elif form.name == "shown":
        entry["cards"] = [entry.pop("card")]
    elif rules.closed_hands and form.name in ("draw", "hand-over") and _is_held(values[-1]):
        entry[_PRIVATE] = [entry["seat"], entry.get("receiver")]
    return entry


def _is_held(card: int) -> bool:
    return card < CITIES or CARDS[card - CITIES].is_event


def reveals(journal: list[Entry]) -> bool:
    """Whether a hidden card or a roll was shown."""
    return any(entry["kind"] in _REVEALING or _PRIVATE in entry for entry in journal)


def narrate(
    journal: list[Entry], seats: Collection[str] | None, names: Mapping[str, str]
) -> list[Entry]:
    """What the holders of `seats` may see, each entry with its sentence. None is the referee."""
    told = []
    for entry, times in _runs(journal):
        board = BOARDS[entry[_BOARD]]
        hidden = seats is not None and _PRIVATE in entry and not set(entry[_PRIVATE]) & set(seats)
        public = {key: value for key, value in entry.items() if not key.startswith("_")}
        if entry["kind"] == "move":
            public["text"] = _move_sentence(board, entry, names)
            if hidden:
                kind = MOVE_KINDS[form_of(entry[_WORD])]
                public |= {"move": kind.verb, "label": kind.title}
        else:
            public["text"] = _sentence(board, entry, names, hidden, times) if times else ""
            if hidden:
                public["card"] = None
        told.append(public)
    return told


def _runs(journal: list[Entry]) -> Iterator[tuple[Entry, int]]:
    """Each entry with how often its sentence counts it: equal cubes in a row are told once."""
    for entry, run in groupby(journal):
        times = len(list(run))
        for index in range(times):
            if entry["kind"] in _TOLD_TOGETHER:
                yield entry, 0 if index else times
            else:
                yield entry, 1


def _move_sentence(board: Board, entry: Entry, names: Mapping[str, str]) -> str:
    move = entry[_WORD]
    kind = MOVE_KINDS[form_of(move)]
    name = names.get(entry["seat"], entry["seat"])
    if kind.names_private_card:
        if NONE not in kind.values(move):
            return ""  # the hand-over that follows tells it, to those who may know
        holder = seat_id(kind.values(move)[1])
        return f"{name} asks {names.get(holder, holder)} for a card."
    if kind.verb in _SILENT_MOVES:
        return ""
    return f"{name} {phrases.move_phrase(board, move, names, told=True)}."


def _sentence(
    board: Board, entry: Entry, names: Mapping[str, str], hidden: bool, times: int
) -> str:
    happening = HAPPENINGS[form_of(entry[_WORD])]
    if entry["kind"] == "shown":
        numbers = vocabulary(board, "card")
        cards = ", ".join(card_name(board, numbers[card]) for card in entry["cards"])
        return phrases.fill(happening.sentence, {"card": cards})
    values = happening.form.values(entry[_WORD])
    if hidden:
        values[-1] = NONE
    return phrases.sentence(board, happening.sentence, happening.form, values, names, times)
