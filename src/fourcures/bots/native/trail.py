"""Closed hands: the story of one hand, as another seat has seen it."""

from typing import Final, final

from mypy_extensions import i64

from fourcures.bots.native.clues import Clue
from fourcures.engine import bits, chance

BLANK: Final[i64] = 0  # in place of a City card's bit: an event, or a card that left unseen
_MOST_CLUES: Final[i64] = 160  # about 20 turns; the product of their odds must fit in a float


@final
class Trail:
    """Cards are bits. Those that came hidden are counted, and told apart by when they came."""

    def __init__(self) -> None:
        self.seen: i64 = 0  # came in the open, and are still there
        self.hidden: i64 = 0
        self.left: Final[list[i64]] = []  # the hidden cards that have left
        self.among: Final[list[i64]] = []  # for each of those: how many had come by then
        self.clues: Final[list[Clue]] = []
        self.stop: i64 = BLANK  # the card of the city where its last turn ended
        self._key: i64 = 0  # of the clues and the cards that left
        self._gone: i64 = 0

    def size(self) -> i64:
        return bits.count(self.seen) + self.hidden - len(self.left)

    def key(self) -> i64:
        return chance.combine(self._key ^ self.seen, chance.combine(self.stop, self.hidden))

    def note(self, clue: Clue) -> None:
        clue.seen, clue.hidden, clue.gone = self.seen, self.hidden, self._gone
        self.clues.append(clue)
        if len(self.clues) > _MOST_CLUES:
            self.clues.pop(0)
        moment = (self.hidden << 16 | clue.cure << 8 | clue.kind) ^ chance.mix(self.seen)
        self._key = chance.combine(self._key ^ clue.color, moment ^ chance.mix(clue.beside))

    def lose(self, card: i64) -> None:
        if card & self.seen:
            self.seen &= ~card
            return
        if self.hidden == len(self.left):
            self.forget()
        if self.hidden > len(self.left):
            self.left.append(card)
            self.among.append(self.hidden)
            self._gone |= card
            self._key = chance.combine(self._key ^ card, self.hidden)

    def forget(self, cards: i64 = -1) -> None:
        """These of the seen cards may have left."""
        self.hidden += bits.count(self.seen & cards)
        self.seen &= ~cards

    def resize(self, size: i64) -> None:
        """For the cards that have come or gone with no word of which they were."""
        while self.size() > size:
            self.lose(BLANK)
        self.hidden += size - self.size()
