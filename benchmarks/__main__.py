"""Prints the main table of figures, or the parts that are named."""

import argparse
import platform

import psutil

from benchmarks import (
    builds,
    explainer,
    launches,
    paper,
    players,
    runs,
    solver,
    training,
    window,
)


def main_table():
    with window.private_desktop() as desktop:
        yield from launches.figures(desktop)
        yield from window.new_boards(desktop)
        yield from window.busy_frames(desktop, "on the hexagon", 1.2, "busiest", "hex", 6)
        yield from window.large_boxes(desktop)
        yield from window.long_game(desktop)
        yield from window.long_paste(desktop)
        yield from window.idling(desktop)
        yield from window.memory(desktop)
    yield from paper.figures()


def screens():
    with window.private_desktop() as desktop:
        yield from window.every_screen(desktop)
        yield from window.busy_frames(desktop, "in a run's count-up", 1, "count_up")


PARTS = {
    "main": main_table,
    "screens": screens,
    "solver": solver.figures,
    "par": solver.par_figures,
    "coach": explainer.figures,
    "long-print": paper.growth,
    "players": players.figures,
    "target-fit": players.target_fit,
    "trait-fit": players.trait_fit,
    "training": training.figures,
    "rating-fit": training.rating_fit,
    "runs": runs.figures,
    "twists": runs.twist_figures,
    "build": lambda: builds.figures("linux"),
    "wine-build": lambda: builds.figures("wine"),
}


def main():
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of: {', '.join(PARTS)}")
    parts = parser.parse_args().parts or ["main"]
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part {unknown.pop()!r}; choose from {', '.join(PARTS)}")
    print(f"Python {platform.python_version()}, {platform.machine()}, {psutil.cpu_count()} cores")
    for part in parts:
        print(f"\n| {part.capitalize()} | Measured | Target |\n|---|---|---|")
        for figure in PARTS[part]():
            print(figure, flush=True)


if __name__ == "__main__":
    main()
