import secrets
import sys
from pathlib import Path
from typing import Annotated

import typer

from fourcures import bots, saves
from fourcures.cli import flags, output
from fourcures.cli.terminal.sitting import Sitting
from fourcures.lab import words

_DEFAULT_BOT = "strong"


def play(
    save: Annotated[
        Path | None, typer.Option("--save", metavar="FILE", help="Save here after every move.")
    ] = None,
    load: Annotated[
        Path | None, typer.Option("--load", metavar="FILE", help="Go on from a save or a position.")
    ] = None,
    bot_seats: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="SEAT[=NAME]",
            help="Seat a bot: p2, p3=quick or all. A name alone takes every seat but p1.",
        ),
    ] = None,
    pace: Annotated[
        float,
        typer.Option("--pace", metavar="S", min=0, max=60, help="Seconds between a bot's moves."),
    ] = 0.5,
    rules: flags.Rules = None,
    players: flags.Players = None,
    epidemics: flags.Epidemics = None,
    seed: Annotated[
        int | None, flags.set_up_flag("--seed", "N", "The deal; a random one by default.")
    ] = None,
    roles: flags.Roles = None,
    options: flags.Options = None,
    settings: flags.Settings = None,
) -> None:
    """Play in the terminal, alone, with friends or with bots. Moves can come from a pipe too."""
    fields = flags.set_up_fields(rules, players, epidemics, roles, options, settings)
    if load is None:
        game = flags.one_set_up(fields).deal(secrets.randbits(64) if seed is None else seed)
        loaded = saves.Loaded(game, None, [])
    elif fields or seed is not None:
        raise ValueError("--load takes the set-up from the file, so it goes with no set-up flag")
    else:
        loaded = saves.read(load)
    output.warn([loaded.notice, *loaded.game.warnings])
    at_terminal = sys.stdin.isatty() and sys.stdout.isatty()
    sitting = Sitting(
        loaded,
        _seat_bots(bot_seats or [], list(loaded.game.seats)),
        output.console(),
        save_to=save,
        pace=pace if at_terminal else 0,
        attended=at_terminal,
    )
    if at_terminal:
        from fourcures.cli.terminal.prompt import converse

        converse(sitting)
    else:
        from fourcures.cli.terminal.pipe import follow

        follow(sitting, sys.stdin.buffer)


def _seat_bots(requests: list[str], seats: list[str]) -> dict[str, str]:
    seated: dict[str, str] = {}
    for request in requests:
        where, _, name = request.partition("=")
        if not name and words.find(where, bots.NAMES):
            chosen, name = seats[1:], where
        else:
            where = words.pick(where, [*seats, "all"], "seat")
            chosen = seats if where == "all" else [where]
        seated |= dict.fromkeys(chosen, words.pick(name or _DEFAULT_BOT, bots.NAMES, "bot"))
    return seated
