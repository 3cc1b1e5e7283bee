"""Play at the keyboard, with completion and history."""

from collections.abc import Iterable, Iterator

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.formatted_text import FormattedText

from fourcures import assist
from fourcures.cli.terminal import commands, names, story
from fourcures.cli.terminal.sitting import Sitting
from fourcures.formats.names import slug
from fourcures.lab import setups, words

_RECAP_MOVES = 12


def converse(sitting: Sitting) -> None:
    _Conversation(sitting).run()


def next_words(typed: str, phrases: Iterable[str]) -> list[str]:
    """The words that could finish the last word of `typed`, on the way to one of `phrases`."""
    *done, partial = [slug(word) for word in f"{typed}-".split()]
    options = (
        parts[len(done)]
        for parts in map(str.split, phrases)
        if len(parts) > len(done) and parts[: len(done)] == done
    )
    return [word for word in dict.fromkeys(options) if word.startswith(partial)]


class _Words(Completer):
    def __init__(self) -> None:
        self.phrases: list[str] = []

    def get_completions(self, document: Document, _: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor.rpartition(";")[2]
        for word in next_words(typed, self.phrases):
            yield Completion(word, -len(typed.rpartition(" ")[2]))


class _Conversation:
    def __init__(self, sitting: Sitting) -> None:
        self._sitting = sitting
        self._console = sitting.console
        self._words = _Words()
        self._keyboard: PromptSession[str] = PromptSession(
            completer=self._words, reserve_space_for_menu=4
        )
        self._shared = sitting.closed and len(sitting.people) > 1
        self._awaited: str | None = None
        self._moves_at_start = list(sitting.game.moves)
        self._warned = False

    def run(self) -> None:
        sitting = self._sitting
        sitting.agrees = self._agrees
        if self._shared:
            sitting.viewer = None
        self._advance()
        if not sitting.people:
            return
        self._console.print("Type a move, `moves` or `help`. Tab completes.", style="dim")
        while True:
            self._words.phrases = self._phrases()
            try:
                line = self._keyboard.prompt(self._label(), placeholder=self._placeholder())
            except KeyboardInterrupt:
                line = "" if self._keyboard.default_buffer.text else "quit"
                if not line:
                    continue
            except EOFError:
                line = "quit"
            if line.strip().lower() not in commands.QUIT:
                self._warned = False
                self._answer(line)
            elif self._may_leave():
                return

    def _answer(self, line: str) -> None:
        sitting, changed, refusal = self._sitting, False, None
        if not line.strip() and sitting.game.to_move in sitting.bot_names:
            return self._advance(go_on=True)
        if not line.strip() and self._next_is_legal():
            line = "next"
        try:
            for text in filter(str.strip, line.split(";")):
                word, _, seat = text.strip().lower().partition(" ")
                if self._shared and word == "seat":
                    self._hand_over(words.pick(seat, sitting.people, "seat"))
                    changed = True
                else:
                    changed |= commands.obey(sitting, text)
        except ValueError as error:
            refusal = str(error)
        except OSError as error:
            refusal = f"{error.filename}: {error.strerror}"
        if changed:
            self._advance()
        if refusal:
            self._console.print(refusal, style="red")
        return None

    def _advance(self, *, go_on: bool = False) -> None:
        """Let the bots move, then show the board with the news below it, next to the prompt."""
        sitting = self._sitting
        sitting.run_bots(go_on=go_on)
        awaited = sitting.game.to_move
        if self._shared and awaited in sitting.people and awaited != self._awaited:
            self._awaited = awaited
            self._hand_over(awaited)
        self._console.print(sitting.board())
        sitting.tell()
        self._console.print(story.standing(sitting.game, rewound=sitting.rewound))
        if awaited in sitting.seats_at_screen and sitting.game.phase in ("setup", "choice"):
            commands.obey(sitting, "moves")

    def _hand_over(self, seat: str) -> None:
        """Hide one person's cards before showing the next one's."""
        sitting = self._sitting
        if seat == sitting.viewer:
            return
        if sitting.viewer:
            sitting.tell()
        self._ask(f"Give the keyboard to {seat}. Enter clears the screen. ")
        self._console.clear()
        self._console.file.write("\x1b[3J")  # and what has scrolled off it
        self._ask(f"{seat}, press Enter to see your cards. ")
        sitting.viewer = seat
        sitting.untold = assist.journal(sitting.game)[-_RECAP_MOVES:]
        sitting.tell()

    def _agrees(self, question: str) -> bool:
        return not self._ask(f"{question} Agree? [Y/n] ").strip().lower().startswith("n")

    def _ask(self, question: str) -> str:
        try:
            return input(question)
        except EOFError:
            self._console.print()
            return "no"

    def _may_leave(self) -> bool:
        sitting = self._sitting
        kept = sitting.game.moves in (sitting.saved_moves, self._moves_at_start)
        if kept or sitting.game.result or self._warned:
            return True
        self._warned = True
        self._console.print(
            "The game is not saved. Type `save FILE`, or `quit` again.", style="red"
        )
        return False

    def _next_is_legal(self) -> bool:
        return any(move.verb == "next" for move in self._sitting.moves())

    def _label(self) -> str:
        return f"{self._sitting.adviser_seat or ''}> " if not self._sitting.game.result else "> "

    def _placeholder(self) -> FormattedText:
        sitting = self._sitting
        if sitting.game.result:
            hint = "quit, save FILE, log or undo"
        elif sitting.game.to_move in sitting.bot_names:
            hint = "Enter lets the bot go on, or play an event"
        elif self._next_is_legal():
            hint = f"Enter: {assist.status(sitting.game)['next_label']}"
        else:
            hint = "`seat p2` hands over for an event" if self._shared else ""
        return FormattedText([("fg:ansibrightblack", hint)])

    def _phrases(self) -> list[str]:
        sitting, catalog = self._sitting, setups.catalog()
        moves = sitting.moves()
        phrases = [str(move) for move in moves]
        phrases += ["end"] if any(move.verb in ("pass", "next") for move in moves) else []
        phrases += [*commands.COMMANDS, "undo anyway", "quit"]
        phrases += [f"moves {move.verb}" for move in moves]
        phrases += [f"map {city}" for city in names.atlas(sitting.game.rules).cities]
        phrases += [f"help {t}" for kind in ("roles", "cards", "options") for t in catalog[kind]]
        return phrases + [f"seat {seat}" for seat in sitting.people if self._shared]
