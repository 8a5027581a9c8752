"""Imports point one way, and only a little is public."""

import ast
import subprocess
import sys

import pytest

import game.engine
import game.solver
from tests.cases import ROOT

LAYERS = [
    *("__main__", "cli", "app", "warm_up", "scenes", "board", "widgets", "system", "graphics"),
    *("text", "modes", "jobs", "storage", "solver", "engine", "assets"),
]
LIBRARIES = {layer: set() for layer in LAYERS[LAYERS.index("text") :]} | {"solver": {"numpy"}}
SOURCES = sorted(set((ROOT / "game").rglob("*.py")) - {ROOT / "game" / "__init__.py"})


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
                assert inner[0] in (*LAYERS[LAYERS.index(layer) :], "__version__"), path
            elif layer in LIBRARIES:
                assert package in sys.stdlib_module_names | LIBRARIES[layer], path


def test_importing_the_whole_window_does_no_work_and_loads_no_numpy():
    modules = [
        ".".join(path.relative_to(ROOT).with_suffix("").parts)
        for path in SOURCES
        if path.parent.name != "solver"
    ]
    script = (
        f"import sys, threading, pygame, {', '.join(modules)}; "
        "print(pygame.display.get_init(), threading.active_count(), 'numpy' in sys.modules)"
    )
    output = subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True)
    assert output.splitlines()[-1] == "False 1 False"


def test_the_public_names():
    assert sorted(game.engine.__all__) == ["Grid", "Molecule", "Ray", "from_code", "to_code"]
    assert sorted(game.solver.__all__) == ["analyse", "deal", "twins"]
