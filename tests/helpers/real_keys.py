"""Playing a game that runs in another process, with real keys, going by its window's title."""

from tests.helpers.cases import FAIR


def fire(desktop, port, score):
    desktop.xdotool("key", *str(port), "Return")
    desktop.wait_for_title(f"Black Box - score {score}")


def place(desktop, squares):
    for row, col in sorted(squares):
        desktop.xdotool("key", "Home", *["Down"] * row, *["Right"] * col, "space")


def win(desktop, score):
    place(desktop, FAIR.atoms)
    desktop.xdotool("key", "c")
    desktop.wait_for_title(f"Black Box - solved, score {score}")


def leave(desktop):
    desktop.xdotool("key", "Escape", "q")
    desktop.wait_for_title("Black Box")
    desktop.xdotool("key", "ctrl+q")


def close(desktop):
    desktop.run("wmctrl", "-c", ":ACTIVE:")
