"""Imports point one way, and only a little is public."""

import ast
import re
import subprocess
import sys
from collections import Counter
from graphlib import TopologicalSorter

import pytest

import game.engine
import game.solver
from tests.helpers.cases import ROOT

LAYERS = [
    *(
        "__main__",
        "cli",
        "launch",
        "flags",
        "app",
        "warm_up",
        "scenes",
        "paper",
        "board",
        "widgets",
        "system",
        "graphics",
    ),
    *("text", "modes", "jobs", "storage", "solver", "engine", "assets"),
]
LIBRARIES = {layer: {"msgspec"} for layer in LAYERS[LAYERS.index("text") :]}
LIBRARIES["solver"].add("numpy")
LIBRARIES["storage"].add("platformdirs")
SOURCES = sorted(set((ROOT / "game").rglob("*.py")) - {ROOT / "game" / "__init__.py"})


def name_of(path):
    return ".".join(path.relative_to(ROOT).with_suffix("").parts)


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.split(".") for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}".split(".") for alias in node.names)


@pytest.mark.parametrize("layer", LAYERS)
def test_imports_point_down(layer):
    paths = [path for path in SOURCES if layer in path.relative_to(ROOT).with_suffix("").parts[:2]]
    assert paths
    for path in paths:
        for package, *inner in imports_of(path):
            if package == "game":
                assert inner[0] in (*LAYERS[LAYERS.index(layer) :], "__version__", "PROGRAM"), path
            elif layer in LIBRARIES:
                assert package in sys.stdlib_module_names | LIBRARIES[layer], path


def test_importing_the_whole_window_does_no_work_and_loads_no_numpy():
    modules = [name_of(path) for path in SOURCES if {"solver", "paper"}.isdisjoint(path.parts)]
    script = (
        f"import sys, threading, pygame, {', '.join(modules)}; "
        "print(pygame.display.get_init(), threading.active_count(), 'numpy' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.splitlines()[-1] == "False 1 False"


def test_the_public_names():
    assert sorted(game.engine.__all__) == [
        "Grid",
        "HexGrid",
        "Molecule",
        "Ray",
        "from_code",
        "to_code",
    ]
    assert sorted(game.solver.__all__) == [
        "analyse",
        "deal",
        "explain",
        "puzzle",
        "read_pegs",
        "twins",
    ]


def test_every_source_is_in_a_layer():
    assert {path.relative_to(ROOT).with_suffix("").parts[1] for path in SOURCES} == set(LAYERS)


def test_no_modules_import_each_other_in_a_circle():
    names = {name_of(path): path for path in SOURCES}
    needs = {
        name: {".".join(parts[:end]) for parts in imports_of(path) for end in (-1, None)}
        & set(names)
        for name, path in names.items()
    }
    assert len(list(TopologicalSorter(needs).static_order())) == len(names)  # or CycleError


def test_sentences_are_written_only_in_the_text_package():
    writers = {
        path for path in SOURCES if re.search(r"\b(Phrase|Counted)\(", path.read_text("utf-8"))
    }
    assert {path.relative_to(ROOT).parts[1] for path in writers} == {"text"}


def test_help_loads_no_way_to_play_and_no_solver():
    script = (
        "import sys; from game.cli import main\ntry: main(['--help'])\nfinally: print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True).split()
    assert "game.flags" in loaded
    assert not [name for name in loaded if name.startswith(("game.modes", "game.solver", "pygame"))]


def test_idle_frames_load_every_screen(tmp_path):
    script = (
        "import pathlib, sys; from tests.helpers.driver import Driver\n"
        "player = Driver(pathlib.Path(sys.argv[1]))\n"
        "print('game.scenes.reveal' in sys.modules); player.wait(3); print(*sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script, tmp_path], cwd=ROOT, text=True)
    *_, at_first, loaded = output.splitlines()
    screens = (path for path in SOURCES if "scenes" in path.parts and path.stem != "__init__")
    assert at_first == "False" and set(map(name_of, screens)) <= set(loaded.split())


@pytest.mark.parametrize("layer", ["graphics", "system"])
def test_drawing_and_the_system_know_no_game(layer):
    for path in (ROOT / "game" / layer).rglob("*.py"):
        used = {inner[0] for package, *inner in imports_of(path) if package == "game"}
        assert used <= {"graphics", "system", "assets", "PROGRAM"}, path


def test_only_a_shape_knows_rows_columns_and_headings():
    def knowing(words):
        found = (path for path in SOURCES if re.search(words, path.read_text("utf-8")))
        return {name_of(path).removeprefix("game.") for path in found}

    assert knowing(r"\.rows\b|\.cols\b|Compass") == {"engine.shapes.square"}
    with_steps = {"engine.shapes.shape", "engine.rays", "engine.paths"}
    with_steps |= {"engine.shapes.square", "engine.shapes.hexagon"}
    assert knowing(r"\.heading\b|\bHeading\b") == with_steps | {"solver.seen_paths"}


def test_no_two_classes_share_a_name():
    texts = (path.read_text("utf-8") for path in SOURCES)
    names = Counter(name for text in texts for name in re.findall(r"^class (\w+)", text, re.M))
    assert [name for name, count in names.items() if count > 1] == []
