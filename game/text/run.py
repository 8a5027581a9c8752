"""A run: its panel, its tools, and its end."""

from game.engine.codes.pasted import RunSeed
from game.engine.setup import PENALTY
from game.modes.run.boxes import CHARGES, Box, Tool
from game.modes.run.views import Prize, RunResult, RunView
from game.text import common, menu
from game.text.language import Counted, Phrase, dotted, number, sentences

BOX = Phrase("Box {number}")
ENERGY = Phrase("Energy")
LOW = Phrase("Low!", "energy")
EMPTY = Phrase("Empty!", "energy")
BONUS = Phrase("Bonus")
ABOUT_ENERGY = Phrase(
    "Rays and wrong marbles use it up. A check that you cannot pay for ends the run."
)
ABOUT_BONUS = Phrase("Extra points for solving this box. At 0:00 they are gone, but you play on.")
POINTS_UNIT = Counted("point", "points")
GIVES_BACK = Phrase("Solving this box gives back {refill} energy.")
NONE_IN_HAND = Phrase("{tool}: you have none. Tools are offered after each box.")
PAUSE = Phrase("Pause")
CLOCK_STANDS = Phrase("The clock is stopped. This run is saved, and will wait for you.")
GO_ON = Phrase("Resume")
END_RUN = Phrase("End the run")
ASK_END = Phrase("End this run?")
ENDING_KEEPS = Phrase("You keep your points, and marbles that are on atoms still score.")
LAST_CHECK = Phrase("Last check")
CHECK_IS_FREE = Phrase("free, even if it is wrong")
CHECK_IS_FATAL = Phrase("one wrong marble ends the run")
MULTIPLIER = Phrase("Your points, and the multiplier. It grows when your first check is right.")
PICK_TO_PEEK = Phrase("Pick a square to peek under.")
TRACER_ON = Phrase("The tracer is on: fire any port, new or old, to see the true path.")
PEEKED = {
    True: Phrase("There is an atom under that square."),
    False: Phrase("That square is empty."),
}
FORGIVEN = Counted(
    "{count} of {total} marbles is right. Your second chance paid for that check.",
    "{count} of {total} marbles are right. Your second chance paid for that check.",
)
MULTIPLIER_LOST = Phrase("The multiplier starts again.")
NO_ENERGY = Phrase("No energy is left. Put down your marbles for one last check.")
PICK_A_TOOL = Phrase("Pick a tool for the boxes to come")
RUN_OVER = Phrase("The run is over")
SEE_SCORE = Phrase("See your score")

TOOLS = {
    Tool.TRACER: Phrase("Tracer"),
    Tool.PEEK: Phrase("Peek", "a tool"),
    Tool.SECOND_CHANCE: Phrase("Second chance"),
    Tool.BATTERY: Phrase("Battery"),
}
USES = {
    Tool.TRACER: Phrase("Tracer: see the true path of a ray, new or old"),
    Tool.PEEK: Phrase("Peek under a square"),
    Tool.SECOND_CHANCE: Phrase("Second chance: your next wrong check is free"),
}

NEW_BEST = Phrase("A new high score!")
ATOMS = Phrase("Atoms found")
TIME_BONUS = Phrase("Time bonus")
FURTHEST = Phrase("Furthest box")
PICK_A_BOX = Phrase("Pick a box to review it")
TOP_TEN = Phrase("Top ten")
RUNS = Phrase("Runs")
YOUR_NAME = Phrase("Your name")
NAME = Phrase("Name")
POINTS = Phrase("Points")
AGAIN = Phrase("Again")
PICK_A_RUN = Phrase("The ten best runs. Pick one to see its boxes.")

_GIVES = {
    Tool.TRACER: Counted("See the true path of {count} ray", "See the true paths of {count} rays"),
    Tool.PEEK: Counted("Look under {count} square", "Look under {count} squares"),
    Tool.SECOND_CHANCE: Counted("{count} wrong check is free", "{count} wrong checks are free"),
    Tool.BATTERY: Counted("{count} more energy, at once", "{count} more energy, at once"),
}
_WELCOME = Phrase(
    "Solve boxes until your energy runs out. A ray costs 1, and a wrong marble {penalty}. "
    "The clock only drains a bonus."
)
_FOUND = Counted(
    "You found {found} of {count} atom in the last box.",
    "You found {found} of {count} atoms in the last box.",
)
_RAN_DRY = Phrase("Your energy could not pay for the rest.")
_SOLVED = Phrase("Solved! +{refill} energy.")
_AT_ONCE = Phrase("Right at the first check, so atoms now pay ×{multiplier}.")
_SEEDED = Phrase("A shared run stays off the table.")
_SEEN = Phrase("These boxes were open in another run, so this one stays off the table.")
_SHORT_BY = Counted("{count} point short of the table.", "{count} points short of the table.")
_PLACED = Phrase("Number {place} on the table.")
_POINTS = Counted("{count} point", "{count} points")
_SEED = Phrase("Seed: {code}")
_AT_ONCE_SIGN, _SOLVED_SIGN = "\N{FIRE}", "\N{WHITE HEAVY CHECK MARK}"
_LOST_SIGN = "\N{CROSS MARK}"


def box_caption(view: RunView) -> str:
    return dotted(BOX(number=view.number), common.variant_name(view.variant))


def gives(tool: Tool) -> str:
    return _GIVES[tool](CHARGES[tool])


def welcome(view: RunView) -> str:
    return sentences(_SEEDED() if view.is_seeded else "", _WELCOME(penalty=PENALTY))


def to_beat(view: RunView) -> str:
    return menu.BEST_RUN(points=view.best) if view.best else ""


def last_words(view: RunView) -> str:
    board = view.board
    found = _FOUND(board.piece_count, found=len(board.marks.marbles & (board.revealed or set())))
    return sentences(found, _RAN_DRY())


def solved(view: RunView, prize: Prize) -> str:
    has_risen = view.multiplier > prize.multiplier
    rise = _AT_ONCE(multiplier=view.multiplier) if has_risen else ""
    return sentences(_SOLVED(refill=prize.refill), rise)


def standing(result: RunResult) -> str:
    if result.is_seeded or result.was_seen:
        return _SEEDED() if result.is_seeded else _SEEN()
    if result.place:
        return _PLACED(place=result.place)
    points, table = result.run.points, result.table
    return _SHORT_BY(max(1, table[-1].points + 1 - points)) if points and table else ""


def points_won(points: int) -> str:
    return f"+{number(points)}"


def shared_run(result: RunResult) -> str:
    """A run's result to share, with a coloured sign for each box and nothing of its atoms."""
    run = result.run
    reach = BOX(number=len(run.boxes)), _POINTS(run.points)
    return "\n".join(
        (
            dotted(common.GAME_NAME, menu.RUN(), *reach),
            "".join(map(_sign, run.boxes)),
            _SEED(code=RunSeed(run.seed).code),
        )
    )


def _sign(box: Box) -> str:
    if not box.game.is_solved:
        return _LOST_SIGN
    return _AT_ONCE_SIGN if box.is_solved_at_once else _SOLVED_SIGN
