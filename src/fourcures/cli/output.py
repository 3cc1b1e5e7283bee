"""Consoles, tables and the progress bar, alike in every command."""

import shutil
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal

from rich import box, progress
from rich.console import Console
from rich.table import Column, Table

_WIDTH_IN_A_PIPE = 120


def console() -> Console:
    """Standard output. Text is never read as markup, so names from files stay text."""
    width = None if sys.stdout.isatty() else shutil.get_terminal_size((_WIDTH_IN_A_PIPE, 0)).columns
    return Console(markup=False, emoji=False, highlight=False, width=width)


def warn(messages: Iterable[str | None]) -> None:
    for message in filter(None, messages):
        print(f"Warning: {''.join(filter(str.isprintable, message))}", file=sys.stderr)


def table(*headings: str, text_columns: int = 1) -> Table:
    """A table whose first columns hold words and the others numbers."""
    columns = []
    for index, heading in enumerate(headings):
        side: Literal["left", "right"] = "left" if index < text_columns else "right"
        columns.append(Column(heading, justify=side, overflow="fold", no_wrap=side == "right"))
    return Table(
        *columns, box=box.SIMPLE_HEAD, pad_edge=False, show_edge=False, padding=(0, 1, 0, 0)
    )


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None]]:
    """Yields a function that takes the games just played and those left. Terminals only."""
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        progress.TextColumn("games, about"),
        progress.TimeRemainingColumn(compact=True),
        progress.TextColumn("left"),
        console=Console(stderr=True),
        disable=not sys.stderr.isatty(),
        transient=True,
        refresh_per_second=2,
        redirect_stdout=False,
    )
    task = bar.add_task("", total=None)

    def advance(played: int, left: int) -> None:
        bar.update(task, advance=played, total=bar.tasks[0].completed + played + left)

    with bar:
        yield advance
