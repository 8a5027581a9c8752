"""A stand-in for a screen reader, in the game's own process."""

import re

from game.system import screen_reader


class Reader:
    def __init__(self, driver):
        self.driver, self.trees, self.announcements = driver, [], []
        self._link = link = driver.context.devices.screen_reader
        show = link.show

        def note(root, focus, announcement):
            self.trees.append(root)
            self._focus = focus
            self.announcements += filter(None, [announcement])
            show(root, focus, announcement)

        link.show = note
        screen_reader.post(is_listening=True)
        driver.frame()

    @property
    def nodes(self):
        return list(screen_reader._walk(self.trees[-1]))

    @property
    def focused(self):
        return next(node for node in self.nodes if node.key == self._focus)

    @property
    def heard(self):
        return " ".join(self.announcements)

    def names(self, pattern):
        return [node.name for node in self.nodes if re.match(pattern, node.name)]

    def operate(self, node, action):
        screen_reader.post(True, action, self._link._numbers[node.key])

    def press(self, pattern):
        self.operate(next(node for node in self.nodes if re.match(pattern, node.name)), "CLICK")
        self.driver.frame()
