"""Play a batch of games. This is the code that runs on every worker."""

import threading
import time
import traceback
import zlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from fourcures import assist
from fourcures.game import Game
from fourcures.lab import players
from fourcures.lab.setups import Setup

RESULTS = ("won", "lost-outbreaks", "lost-cubes", "lost-cards")
MAX_MOVES = 20_000

# A Dask worker runs tasks in threads, and a bot need not be thread-safe.
_one_at_a_time = threading.Lock()


class LabError(ValueError):
    """Games cannot go on, for a reason that the user can act on."""


@dataclass(frozen=True)
class Batch:
    setup: Setup
    bot: str
    seeds: tuple[int, ...]
    build: str
    detailed: bool


class Pace(NamedTuple):
    """How to feed a worker so that it never waits."""

    seconds: float  # of games in a batch
    backlog: int  # batches handed out at a time


class Record(NamedTuple):
    """One finished game. Only a detailed batch fills in more than the result."""

    seed: int
    result: str
    seconds: float
    roles: tuple[str, ...] = ()
    turns: int = 0
    cures: int = 0
    outbreaks: tuple[str, ...] = ()
    moves: bytes = b""


@dataclass
class Outcome:
    """A batch's finished games, and what stopped it if not all of them were."""

    batch: Batch
    records: list[Record] = field(default_factory=list)
    failure: str | None = None


def play_batch(batch: Batch) -> Outcome:
    outcome = Outcome(batch)
    with _one_at_a_time:
        try:
            if (found := players.build(batch.bot)) != batch.build:
                raise LabError(f"a worker has fourcures {found}, but this is {batch.build}")
            for seed in batch.seeds:
                outcome.records.append(_play(batch, seed))
        except ValueError as error:
            outcome.failure = str(error)
    return outcome


def replayed(setup: Setup, record: Record) -> Game:
    game = setup.deal(record.seed)
    for move in zlib.decompress(record.moves).decode().splitlines():
        game.play(move)
    return game


def _play(batch: Batch, seed: int) -> Record:
    started = time.process_time()
    game = batch.setup.deal(seed)
    roles = _roles(game) if batch.detailed else ()
    result = _play_out(game, batch, seed)
    seconds = time.process_time() - started
    if not batch.detailed:
        return Record(seed, result, seconds)
    journal: list[Any] = [entry for entries in assist.journal(game) for entry in entries]
    return Record(
        seed,
        result,
        seconds,
        roles,
        turns=sum(entry["kind"] == "turn" for entry in journal),
        cures=len(game.position()["cured"]),
        outbreaks=tuple(e["city"] for e in journal if e["kind"] in ("outbreak", "overrun")),
        moves=zlib.compress("\n".join(map(str, game.moves)).encode()),
    )


def _roles(game: Game) -> tuple[str, ...]:
    return tuple(player["role"] for player in game.position()["players"])


def _play_out(game: Game, batch: Batch, seed: int) -> str:
    def failure(what: str) -> LabError:
        last = f", after `{game.moves[-1]}`" if game.moves else ""
        return LabError(
            f"bot {batch.bot} failed on seed {seed} ({batch.setup}), "
            f"at move {len(game.moves) + 1}{last}: {what}"
        )

    try:
        bot = players.factory(batch.bot)(players.bot_seed(seed))
    except (Exception, SystemExit) as error:
        raise failure(f"its factory raised {_described(error)}") from error
    # The user's bot gets a copy, so that trying moves out cannot change the real game.
    shielded = players.is_custom(batch.bot)
    for _ in range(MAX_MOVES):
        if game.result is not None:
            return game.result
        try:
            move = bot.choose(game.copy() if shielded else game)
        except (Exception, SystemExit) as error:
            raise failure(f"it raised {_described(error)}") from error
        try:
            game.play(str(move) if shielded else move)
        except ValueError as error:
            raise failure(f"it chose the illegal move `{str(move)[:200]}`. {error}") from error
    raise failure("it goes round in circles and never ends the game")


def _described(error: BaseException) -> str:
    place = traceback.extract_tb(error.__traceback__)[-1]
    return f"{type(error).__name__}: {error} ({Path(place.filename).name}, line {place.lineno})"
