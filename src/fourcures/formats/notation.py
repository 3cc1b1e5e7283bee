"""Reading a move's text."""

from functools import lru_cache

from fourcures.engine.parts import MOVE_KINDS, MoveKind
from fourcures.engine.rulebook import Rulebook
from fourcures.engine.words import Param
from fourcures.formats.names import KIND_NAMES, quoted, slug, suggestion
from fourcures.formats.values import words_for

LONGEST_MOVE = 500


class NotationError(ValueError):
    """Text that is no move. `read` counts the words understood, to pick the best of several."""

    def __init__(self, why: str, read: int = 0) -> None:
        super().__init__(why)
        self.read = read


def kinds_in_game(rules: Rulebook) -> list[MoveKind]:
    kinds = [*rules.actions, *(rules.kinds[card.move_kind] for card in rules.events)]
    for role in rules.roles:
        kinds += role.actions + role.free_moves
    return kinds + [kind for kind in MOVE_KINDS if kind.group in ("flow", "choice")]


def usage(kind: MoveKind) -> str:
    """How the move is written, such as `drive CITY [pawn pN]`."""
    shapes = {"seat": "pN", "cards": "CARD...", "event": "MOVE"}
    words = [kind.verb]
    for param in kind.form.params:
        shape = param.name if param.kind == "flag" else shapes.get(param.kind, param.kind.upper())
        text = f"{param.keyword} {shape}".strip()
        words.append(f"[{text}]" if param.optional else text)
    return " ".join(words)


def readings(rules: Rulebook, text: str) -> tuple[int, ...]:
    """The moves, all for the first seat, that the text could mean: roles may share a verb."""
    if len(text) > LONGEST_MOVE:
        raise NotationError(f"a move has at most {LONGEST_MOVE} characters")
    return _readings(rules, text)


@lru_cache(maxsize=4096)
def _readings(rules: Rulebook, text: str) -> tuple[int, ...]:
    return tuple(_read_move(rules, [word for word in slug(text).split("-") if word]))


def _read_move(rules: Rulebook, words: list[str]) -> list[int]:
    if not words:
        raise NotationError("no move is given")
    verbs = {kind.verb: kind.number for kind in MOVE_KINDS}
    length = _longest_match(words, verbs)
    in_game = kinds_in_game(rules)
    if words[0] == "end":
        raise NotationError("`end` stands alone, and for several moves: `pass` and each `next`")
    if not length:
        known = {kind.verb for kind in in_game} | {"end"}
        raise NotationError(f"there is no move {quoted(words[0])}{_near(words, known)}")
    verb = "-".join(words[:length])
    kinds = [kind for kind in dict.fromkeys(in_game) if kind.verb == verb]
    if not kinds:
        raise NotationError(f"this game has no `{verb}`")
    moves, errors = [], []
    for kind in kinds:
        try:
            moves.append(_Arguments(rules, kind, words[length:]).read())
        except NotationError as error:
            errors.append(error)
    if not moves:
        raise max(errors, key=lambda error: error.read)
    return moves


def _longest_match(words: list[str], choices: dict[str, int]) -> int:
    return next((n for n in range(min(len(words), 6), 0, -1) if "-".join(words[:n]) in choices), 0)


def _near(words: list[str], choices: set[str] | dict[str, int]) -> str:
    hints = [suggestion("-".join(words[:n]), sorted(choices)) for n in (1, 2, 3)]
    return next((hint for hint in hints if "did you mean" in hint), hints[0])


class _Arguments:
    def __init__(self, rules: Rulebook, kind: MoveKind, words: list[str]) -> None:
        self.rules = rules
        self.kind = kind
        self.words = words
        self.given = len(words)

    def read(self) -> int:
        values = [self._value(param) for param in self.kind.form.params]
        if self.words:
            last = self.kind.form.params[-1:]
            if any(param.kind == "cards" for param in self.kind.form.params):
                raise self._unknown("cards")
            if last and last[0].optional and not last[0].keyword and last[0].kind != "flag":
                raise self._unknown(last[0].kind)
            raise self._error(f"it is written `{usage(self.kind)}`")
        return self.kind.encode(0, values)

    def _value(self, param: Param) -> int:
        if param.kind == "flag":
            return int(self._skip(param.name))
        if param.keyword and not self._skip(param.keyword):
            if param.optional:
                return param.absent
            raise self._error(f"it is written `{usage(self.kind)}`")
        if param.kind == "cards":
            return self._cards()
        if param.kind == "event":
            return self._event()
        value = self._word(param.kind)
        if value is None and (param.keyword or not param.optional):
            raise self._unknown(param.kind)
        return param.absent if value is None else value

    def _skip(self, word: str) -> bool:
        found = self.words[:1] == [word]
        self.words = self.words[found:]
        return found

    def _word(self, kind: str) -> int | None:
        choices = words_for(self.rules, kind)
        length = _longest_match(self.words, choices)
        word, self.words = "-".join(self.words[:length]), self.words[length:]
        return choices[word] if length else None

    def _cards(self) -> int:
        cards = 0
        while (card := self._word("cards")) is not None:
            if cards >> card & 1:
                raise self._error(f"{self.rules.board.city_names[card]} is named twice")
            cards |= 1 << card
        return cards

    def _event(self) -> int:
        words, self.words = self.words, []
        move = _read_move(self.rules, words)[0] if words else None
        inner = None if move is None else MOVE_KINDS[move & 127]
        if move is None or inner is None or inner.group != "event" or inner is self.kind:
            raise self._error("it must be followed by another event's move")
        return move

    def _unknown(self, kind: str) -> NotationError:
        if not self.words:
            return self._error(f"it is written `{usage(self.kind)}`")
        hint = _near(self.words, words_for(self.rules, kind))
        return self._error(f"{quoted(self.words[0])} is not {KIND_NAMES[kind]} in this game{hint}")

    def _error(self, why: str) -> NotationError:
        return NotationError(why, self.given - len(self.words))
