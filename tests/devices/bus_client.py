"""A screen reader's view of the game, for Debian's own Python, which has `pyatspi`.

It answers each line on its input, [] or a path of child numbers to press, with the tree and
with what has been announced since.
"""

import json
import sys

import pyatspi
from gi.repository import GLib

heard = []


def described(node, path):
    states = node.getState()
    yield {
        "path": path,
        "role": node.getRoleName(),
        "name": node.name,
        "description": node.description,
        "is_enabled": states.contains(pyatspi.STATE_ENABLED),
        "has_focus": states.contains(pyatspi.STATE_FOCUSED),
    }
    for nth, child in enumerate(node):
        yield from described(child, [*path, nth])


def hear(event):
    """As Orca does, it says the description of whatever has the focus."""
    event.source.clearCache()
    words = event.any_data if event.type.major == "property-change" else event.source.description
    if [words] != heard[-1:]:
        heard.append(words)


def answer(*_):
    line = sys.stdin.readline()
    if not line:
        pyatspi.Registry.stop()
        return False
    tree = []
    try:
        for program in pyatspi.Registry.getDesktop(0):
            program.clearCache()
            for window in (each for each in program if each.name.startswith("Black Box")):
                node = window
                for nth in json.loads(line):
                    node = node[nth]
                if node is window:
                    tree = list(described(window, []))
                else:
                    node.queryAction().doAction(0)
    except (GLib.Error, AttributeError, IndexError):  # the tree has changed meanwhile
        tree = []
    print(json.dumps({"tree": tree, "heard": heard}), flush=True)
    heard.clear()
    return True


pyatspi.Registry.registerEventListener(
    hear, "object:property-change:accessible-description", "object:state-changed:focused"
)
GLib.io_add_watch(sys.stdin, GLib.IO_IN | GLib.IO_HUP, answer)
pyatspi.Registry.start()
