"""What can be typed besides a move. Each command's docstring is its line in `help`."""

import inspect
from collections.abc import Callable
from pathlib import Path
from typing import Any

from rich.table import Table
from rich.text import Text

from fourcures import assist
from fourcures.cli.terminal import board, names, story
from fourcures.cli.terminal.sitting import Sitting
from fourcures.lab import setups, words

QUIT = ("quit", "exit", "q")

_EXAMPLES = 6
_LOG_MOVES = 20
_ODDS_ROWS = 10


def obey(sitting: Sitting, line: str) -> bool:
    """Carry out a command or a move, and say whether the game has changed."""
    before = list(sitting.game.moves)
    word, _, rest = line.strip().partition(" ")
    if command := COMMANDS.get("help" if word == "?" else word.lower()):
        command(sitting, rest.strip())
    else:
        sitting.play(line)
    return sitting.game.moves != before


def _help(sitting: Sitting, topic: str) -> None:
    """help [NAME]: This page, or what a role, card or option does."""
    catalog = setups.catalog()
    topics = catalog["roles"] | catalog["cards"] | catalog["options"]
    if topic and (words.find(topic, topics) or not words.find(topic, _controls(sitting))):
        about = topics[words.pick(topic, topics, "role, card or option")]
        sitting.console.print(Text.assemble((about["name"], "bold"), f": {about['text']}"))
    elif topic:
        _moves(sitting, topic)
    else:
        grid = _grid()
        grid.add_row("A move", "As `moves` lists them, such as `treat blue`. Tab completes.")
        grid.add_row("Enter", "Draw, infect, or let a bot go on.")
        grid.add_row("end", "Finish the turn: pass, draw and infect.")
        for command in COMMANDS.values():
            grid.add_row(*inspect.cleandoc(command.__doc__ or "").split(": ", 1))
        grid.add_row("quit", "Leave.")
        grid.add_row("On the board", _legend())
        sitting.console.print(grid)


def _moves(sitting: Sitting, verb: str) -> None:
    """moves [VERB]: What you can do now, and why not the rest."""
    by_verb: dict[str, list[str]] = {}
    for move in sitting.moves():
        by_verb.setdefault(move.verb, []).append(str(move).removeprefix(move.verb).strip())
    controls = _controls(sitting)
    verbs = list(dict.fromkeys([*by_verb, *controls]))
    grid = _grid()
    for name in [words.pick(verb, verbs, "move")] if verb else verbs:
        if name not in by_verb:
            if verb or sitting.game.phase == "actions":
                grid.add_row(Text(name, "not bold"), controls[name]["why"] or "", style="dim")
            continue
        endings = [ending or "(alone)" for ending in by_verb[name]]
        if endings == ["(alone)"]:
            grid.add_row(name, Text(controls.get(name, {}).get("label", ""), "dim"))
        elif verb or len(endings) <= _EXAMPLES:
            grid.add_row(name, " | ".join(endings))
        else:
            more = f" and {len(endings) - 3} more: `moves {name}`"
            grid.add_row(name, Text.assemble(" | ".join(endings[:3]), (more, "dim")))
    sitting.console.print(grid)


def _undo(sitting: Sitting, rest: str) -> None:
    """undo [anyway]: Take back your last move; `anyway` goes past a card that was seen."""
    anyway = bool(rest and words.pick(rest, ["anyway"], "word after undo:"))
    undone = sitting.undo(anyway=anyway)
    since = f" and the {len(undone) - 1} after it" if len(undone) > 1 else ""
    sitting.remark = f"Took back {undone[0].seat}'s {undone[0].verb}{since}."


def _hint(sitting: Sitting, _: str) -> None:
    """hint: The best plans for this turn, with reasons."""
    from fourcures import advice

    seat = sitting.adviser_seat
    if sitting.game.result or seat is None:
        raise ValueError("There is nothing left to advise on.")
    plans: list[Any] = advice.advise(sitting.game, seat)
    grid = _grid()
    for number, plan in enumerate(plans, 1):
        heading = Text(f"{plan['summary']} ({plan['win_chance']:.0%} to win)", "bold")
        reasons = [Text(reason, "dim") for reason in plan["reasons"]]
        grid.add_row(
            f"{number}.", Text("\n").join([heading, Text("; ".join(plan["moves"])), *reasons])
        )
    sitting.console.print(grid if plans else "There is nothing to decide now.")


def _odds(sitting: Sitting, _: str) -> None:
    """odds: The chances of an Epidemic, infections and outbreaks this turn."""
    from fourcures import advice

    odds: Any = advice.odds(sitting.game)
    atlas = names.atlas(sitting.game.rules)
    # As printed, so that a risk which shows as 0% does not push out a likely infection.
    ranked = sorted(
        odds["cities"].items(), key=lambda c: (-round(c[1]["outbreak"], 2), -c[1]["infection"])
    )
    grid = _grid()
    grid.add_row("Epidemic", f"{odds['epidemic']:.0%}")
    for city, chance in ranked[:_ODDS_ROWS]:
        chances = f"{chance['infection']:.0%} infection, {chance['outbreak']:.0%} outbreak"
        grid.add_row(atlas.card(city), chances)
    sitting.console.print(grid)


def _board(sitting: Sitting, _: str) -> None:
    """board: Draw the board again."""
    sitting.console.print(sitting.board())


def _map(sitting: Sitting, wanted: str) -> None:
    """map [CITY]: Every link; or one city's links and regions, and how to get there."""
    game, view, atlas = sitting.game, sitting.view(), names.atlas(sitting.game.rules)
    cities = [words.pick(wanted, atlas.cities, "city")] if wanted else list(atlas.cities)
    grid = _grid()
    for city in cities:
        grid.add_row(atlas.card(city), board.linked(game, view, city))
    for region, members in atlas.regions.items():
        if not wanted or cities[0] in members:
            grid.add_row("Region", atlas.region(region))
    if wanted and game.to_move in sitting.seats_at_screen:
        routes: Any = assist.routes(game, game.to_move)
        for route in routes.get(game.to_move, {}).get(cities[0], []):
            grid.add_row("Get there", "; ".join(route["moves"]))
    sitting.console.print(grid)


def _roles(sitting: Sitting, _: str) -> None:
    """roles: What the team's roles and events do."""
    catalog, grid = setups.catalog(), _grid()
    for seat, player in zip(sitting.game.seats, sitting.view()["players"], strict=True):
        held = [*(player["hand"] or []), player.get("stored")]
        events = [catalog["cards"][card] for card in held if card in catalog["cards"]]
        for about in (catalog["roles"][player["role"]], *events):
            grid.add_row(Text.assemble(names.pawn(seat), " ", about["name"]), about["text"])
    sitting.console.print(grid)


def _piles(sitting: Sitting, _: str) -> None:
    """piles: Both discard piles, and the known layers of the Infection deck."""
    view, atlas, grid = sitting.game.view(None), names.atlas(sitting.game.rules), _grid()
    grid.add_row("Player discards", atlas.hand(view["player_discard"]))
    grid.add_row("Infection discards", atlas.hand(view["infection_discard"]))
    for number, layer in enumerate(view["infection_deck"], 1):
        grid.add_row(f"Infection layer {number}", atlas.hand(layer))
    sitting.console.print(grid)


def _log(sitting: Sitting, rest: str) -> None:
    """log [N]: The last moves and what came of them."""
    count = max(1, words.whole_number(rest, "log")) if rest else _LOG_MOVES
    journal = assist.journal(sitting.game)[-count:]
    story.tell(sitting.console, sitting.game, journal, sitting.seats_at_screen)


def _save(sitting: Sitting, rest: str) -> None:
    """save [FILE]: Save the game."""
    path = sitting.save(Path(rest.strip("\"'")).expanduser() if rest else None)
    sitting.console.print(f"Saved to {path}.")


def _controls(sitting: Sitting) -> dict[str, Any]:
    seat = sitting.adviser_seat
    return {c["verb"]: c for c in assist.controls(sitting.game, seat)} if seat else {}


def _legend() -> Text:
    cubes = (Text(f"{shape} {color}", names.COLORS[color]) for color, shape in names.SHAPES.items())
    marks = (
        f" cubes, {names.STATION} station, {names.HOSPITAL} hospital, {names.PORT} port, "
        f"{names.SEALED} sealed, ✓ cured, ✓✓ eradicated, "
    )
    return Text.assemble(Text(" ").join(cubes), marks, names.pawn("p1")[1:], " the pawn of p1")


def _grid() -> Table:
    grid = Table.grid(padding=(0, 2, 0, 0))
    grid.add_column(style="bold", no_wrap=True)
    grid.add_column()
    return grid


COMMANDS: dict[str, Callable[[Sitting, str], None]] = {
    command.__name__.removeprefix("_"): command
    for command in (_moves, _undo, _hint, _odds, _map, _roles, _piles, _board, _log, _save, _help)
}
