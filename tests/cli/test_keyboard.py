"""The commands at a real terminal."""

import os
import pty
import re
import select
import subprocess

import pytest

import fourcures
from support import cli


class Terminal:
    def __init__(self, arguments):
        self.keys, screen = pty.openpty()
        self.process = subprocess.Popen(
            [*cli.COMMAND, *map(str, arguments)],
            env=cli.environment(TERM="xterm", COLUMNS="120", PROMPT_TOOLKIT_NO_CPR="1"),
            stdin=screen,
            stdout=screen,
            stderr=screen,
        )
        os.close(screen)
        self.unread = b""

    def type(self, text):
        os.write(self.keys, text.encode())

    def read_to(self, text):
        """What is printed up to `text`, without colours."""
        while True:
            plain = re.sub(rb"\x1b\[[0-9;?]*[a-zA-Z]", b"", self.unread)
            before, found, after = plain.partition(text.encode())
            if found:
                self.unread = after
                return before.decode()
            assert select.select([self.keys], [], [], 30)[0], f"no {text!r} in {plain!r}"
            self.unread += os.read(self.keys, 65536)


@pytest.fixture
def terminal():
    opened = []
    yield lambda *arguments: opened.append(Terminal(arguments)) or opened[-1]
    for each in opened:
        each.process.kill()
        each.process.wait()
        os.close(each.keys)


def test_a_mistake_is_explained_and_an_unsaved_game_is_not_dropped(terminal, tmp_path):
    screen = terminal("play", "--seed", 1)
    for typed, answer in [
        ("drive chicgo", "hicago"),
        ("drive chicago", "Outbreaks"),
        ("quit", "not saved"),
        (f"save {tmp_path}/game.json", "Saved to"),
    ]:
        screen.read_to("p1>")
        screen.type(f"{typed}\r")
        screen.read_to(answer)
    screen.read_to("p1>")
    screen.type("quit\r")
    assert screen.process.wait(30) == 0
    assert list(map(str, fourcures.load(tmp_path / "game.json").moves)) == ["drive chicago"]


def test_closed_hands_are_handed_over_at_one_screen(terminal, tmp_path):
    (tmp_path / "start.yaml").write_text(
        "options: [closed-hands]\nplayer_deck: [osaka, taipei, rest]\n"
        "players: [{role: medic, hand: [forecast]}, {role: scientist, hand: [airlift]}]"
    )
    screen = terminal("play", "--load", tmp_path / "start.yaml")

    def take_over(seat):
        earlier = screen.read_to(f"Give the keyboard to {seat}")
        screen.type("\r")
        screen.read_to("see your cards")
        screen.type("\r")
        return earlier, screen.read_to(f"{seat}>")

    _, first = take_over("p1")
    screen.type("end\r")
    drawing, second = take_over("p2")
    assert ("Forecast" in first, "Airlift" in first) == (True, False)
    assert ("Forecast" in second, "Airlift" in second) == (False, True)
    assert "Osaka" in drawing
    assert second.count("Osaka") == 1  # on the board


def test_replay_steps_both_ways(terminal):
    screen = terminal("replay", cli.TESTS / "golden/base.json")
    screen.read_to("move 0 of")
    for key, move in [("", 1), ("12", 12), ("b", 11)]:
        screen.type(f"{key}\r")
        assert "Outbreaks" in screen.read_to(f"move {move} of")
    screen.type("q\r")
    assert screen.process.wait(30) == 0
