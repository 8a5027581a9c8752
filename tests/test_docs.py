"""The manual says what the code does."""

import doctest
import re
import sys

import pytest
from msgspec import json

from game.engine.game import Game
from game.engine.moves import GameMove
from game.flags import parse
from game.storage.formats import GameStart
from game.widgets.commands import name_of_key
from tests.helpers.cases import ROOT
from tests.helpers.commands import commands_with_keys

PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (ROOT / name).read_text("utf-8")


def test_the_python_examples():
    results = doctest.testfile(
        str(ROOT / "docs/solver.md"), module_relative=False, encoding="utf-8"
    )
    assert results.attempted and not results.failed


def test_the_example_record_replays():
    setup, moves = re.findall(r"```json(.*?)```", text_of("docs/data.md"), re.DOTALL)
    start, made = json.decode(setup, type=GameStart), json.decode(moves, type=list[GameMove])
    assert Game.start(start.setup(), made).score == 11


def test_every_flag_is_in_the_manual(capsys):
    with pytest.raises(SystemExit):
        parse(["--help"])
    flags = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    assert flags == set(re.findall(r"`(--[a-z-]+)", text_of("docs/keys.md")))


def test_the_manual_s_table_of_keys_agrees_with_the_commands(monkeypatch):
    monkeypatch.setattr(sys, "platform", "linux")
    table = text_of("docs/keys.md").split("| Where | Commands and their keys |\n")[1]
    rows = table.split("\n\n")[0].splitlines()[1:]
    written = {entry for row in rows for entry in row.strip("| ").split(" | ")[1].split(" · ")}
    declared = {
        f"{command.name()} " + " ".join(f"`{name_of_key(key)}`" for key in command.keys)
        for command in commands_with_keys()
    }
    assert written == declared


def test_ci_runs_the_readme_s_test_command():
    (command,) = re.findall(r"^python3 .*pytest$", text_of("README.md"), re.MULTILINE)
    assert command in text_of(".ci/run")


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_animation_is_under_two_megabytes():
    assert (ROOT / "docs/pictures/play.gif").stat().st_size < 2_000_000
