import argparse
import platform

import psutil

from benchmarks import (
    boxes,
    builds,
    explainer,
    letters,
    paper,
    peer,
    players,
    puzzles,
    records,
    runs,
    solver,
    training,
    window,
)

PARTS = {
    "window": window.figures,
    "peer": peer.figures,
    "records": records.figures,
    "letters": letters.figures,
    "paper": paper.figures,
    "solver": solver.figures,
    "explainer": explainer.figures,
    "boxes": boxes.figures,
    "box-frames": boxes.frames,
    "puzzles": puzzles.figures,
    "players": players.figures,
    "target-fit": players.target_fit,
    "trait-fit": players.trait_fit,
    "training": training.figures,
    "rating-fit": training.rating_fit,
    "runs": runs.figures,
    "twists": runs.twist_figures,
    "build": lambda: builds.figures("linux"),
    "wine-build": lambda: builds.figures("wine"),
    "strategy": solver.strategy_figures,
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {psutil.cpu_count()} cores")
    for part in parts:
        print(f"\n| {part.capitalize()} | Measured | Target |\n|---|---|---|")
        for figure in PARTS[part]():
            print(figure, flush=True)


if __name__ == "__main__":
    main()
