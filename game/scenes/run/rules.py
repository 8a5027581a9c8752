"""The page of rules and keys, as a run shows it."""

from game.board.commands import PIN
from game.scenes.panels.parts import CHECK
from game.scenes.rules import HELP, RulesScene
from game.scenes.run.tools import PEEK, TRACER
from game.text import rules

_NOT_IN_A_RUN = rules.COACH_KEYS, rules.GAME_BUTTONS


class RunRulesScene(RulesScene):
    topics = rules.RUN_TOPICS
    help = {meaning: ways for meaning, ways in HELP.items() if meaning not in _NOT_IN_A_RUN} | {
        rules.RUN_KEYS: (CHECK, TRACER, PEEK, PIN)
    }
