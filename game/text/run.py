"""A run: its start, its panel and its end."""

from game.engine.atom_counts import unknown
from game.engine.codes.runs import RunChallenge
from game.engine.setup import PENALTY
from game.modes.run.box import Box
from game.modes.run.collection import RelicCollection
from game.modes.run.rulebook import Kit, Relic, Rulebook, Tool, day_of, latest_rulebook
from game.modes.run.top_ten import Placing
from game.modes.run.views import Aim, Prize, RunResult, RunView
from game.storage.formats import Kind
from game.text import common, menu, run_rules
from game.text.language import Counted, Phrase, dotted, sentences, signed

BOX = Phrase("Box {number}")
ENERGY = Phrase("Energy")
ABOUT_ENERGY = Phrase(
    "Rays and wrong marbles use it up. A check that you cannot pay for ends the run."
)
POINTS_UNIT = Counted("point", "points")
END_RUN = Phrase("End the run")
ASK_END = Phrase("End this run?")
ENDING_KEEPS = Phrase("You keep your points, and marbles that are on atoms still score.")
LAST_CHECK = Phrase("Last check")
_MULTIPLIER = Phrase("Your points, and the multiplier. It grows when your first check is right.")
PICK_TO_PEEK = Phrase("Pick a square to peek under.")
RAYS_LEFT = Counted("{count} ray", "{count} rays")
TRACER_ON = Phrase("The tracer is on: fire any port, new or old, to see the true path.")
PEEKED = {
    True: Phrase("There is an atom under that square."),
    False: Phrase("That square is empty."),
}
_FORGIVEN = Phrase("That check was free.")
NO_MORE_RAYS = Phrase("You can fire no more. Put down your marbles, and check.")
A_RAY_FOR_SHOW = Phrase("Your relics would pay for another ray. Point at a port to see how much.")
NEXT_BOX = Phrase("Next box")
TO_THE_RELICS = Phrase("Choose a relic")
PASS = Phrase("Take energy instead")
YOU_HOLD = Phrase("You hold")
LET_ONE_GO = Phrase("Your shelf is full. Pick the relic that you let go for this one.")
KEEP_ALL = Phrase("Keep them all")
OF_QUOTA = Phrase("of {quota}")
QUOTA = Phrase("You need {quota} points by the end of box {number}.")
_FIRST_QUOTA = Phrase("Atoms earn points: you need {quota} after box {number}.")
REACH = Counted("Reach {count} point in all", "Reach {count} points in all")
WINS = Phrase("Wins {refill} energy, and:")
YOU_WIN = Phrase("You win the run!")
AFTER_A_WIN = Phrase(
    "The win is yours. Go on for a higher place in the top ten, or stop and start again one tier "
    "harder."
)
TAKE_THE_WIN = Phrase("Stop here")
GO_FURTHER = Phrase("Go on")
WON = Phrase("won", "a run")
HARDER = Phrase("Again, harder")
TO_BEAT = Phrase("To beat: {points}")

ABOUT = Phrase(
    "Solve ten boxes on one supply of energy. Gather relics that pay for your rays, and reach the "
    "points that the two bosses ask for."
)
COLLECTION = Phrase("Collection")
ABOUT_THE_COLLECTION = Phrase("The relics and kits, and how to unlock more")
KIT = Phrase("Kit")
KITS = Phrase("Kits")
NO_KIT = Phrase("No kit. A kit is one more rule for the whole run.")
BOXES = Counted("{count} box in a run", "{count} boxes in a run")
_COLLECTED = Phrase("{count} of {total} relics and kits")
_LOCKED_RELIC = Counted(
    "Locked: earn {count} more point with this row’s relics.",
    "Locked: earn {count} more points with this row’s relics.",
)
_LOCKED_KIT = Counted(
    "Locked: pass {count} box in one run.", "Locked: pass {count} boxes in one run."
)
NEW_RUN = Phrase("New run")
DAILY_RUN = Phrase("Today’s run")
THE_SAME_FOR_ALL = Phrase("the same for everyone")
TIER = Phrase("Tier")
RUN_OVER = Phrase("The run is over")
SEE_SCORE = Phrase("See your score")

USES = {
    Tool.TRACER: Phrase("Tracer: see the true path of a ray, new or old"),
    Tool.PEEK: Phrase("Peek under a square"),
}

NEW_BEST = Phrase("A new high score!")
FURTHEST = Phrase("Furthest box")
BEST_BOX = Counted(
    "Box {number} was the best, with {count} point. Pick a box to review it.",
    "Box {number} was the best, with {count} points. Pick a box to review it.",
)
PICK_A_BOX = Phrase("Pick a box to review it.")
UNLOCKED = Phrase("Unlocked: {names}")
TOP_TEN = Phrase("Top ten")
RUNS = Phrase("Runs")
YOUR_NAME = Phrase("Your name")
NAME = Phrase("Name")
POINTS = Phrase("Points")
AGAIN = Phrase("Again")
PICK_A_RUN = Phrase("The ten best runs. Pick one to see its boxes.")

_WELCOME = Phrase("A ray costs 1 energy, and a wrong marble {penalty}.")
_FOUND = Counted(
    "You found {found} of {count} atom in the last box.",
    "You found {found} of {count} atoms in the last box.",
)
_RAN_DRY = Phrase("Your energy could not pay for the rest.")
_SOLVED = Phrase("Solved!")
_BEATEN = Phrase("{boss} is beaten!")
_FELL_SHORT = Counted(
    "The box is solved, but {boss} wanted {count} more point.",
    "The box is solved, but {boss} wanted {count} more points.",
)
_ENDS_SHORT = Counted("ends the run: {count} point short", "ends the run: {count} points short")
_COULD_END = Counted(
    "{count} wrong marble ends the run",
    "{count} wrong marbles end the run",
)
_FOR_THE_BOSS = Phrase("Your points. To pass {boss} you need {quota}.")
_REFILL = Phrase("+{refill} energy.")
_STAKE = Phrase("−{energy} energy for a wrong marble")
_FREE = Phrase("one wrong marble is free")
_FATAL = Phrase("one wrong marble ends the run")
_STAKE_IF_UNKNOWN = Phrase("−{energy} energy if wrong, or too few")
_FATAL_IF_UNKNOWN = Phrase("wrong, or too few, ends the run")
_COST = Phrase("That took {energy} energy.")
_MULTIPLIER_LOST = Phrase("The multiplier starts again.")
_PICK_A_BOX = Phrase("Choose the next box.")
_PICK_A_BOSS = Phrase("A boss has two twists. Choose yours.")
_PICK_A_RELIC = Phrase("Choose a relic.")
_FACE_THE_BOSS = Phrase("The boss is next. Pick its card when you are ready.")
_GAIN = Phrase("{energy} energy")
_FULL = Phrase("your energy is full")
_CLASSIC = Phrase("Classic")
_TIER = Phrase("Tier {number}")
_ABOUT_TIER = Phrase("{energy} energy, and {points} points an atom. A win opens the next tier.")
_HARDER_TIER = Phrase("{energy} energy and {points} points an atom. Bosses ask {percent}% more.")
_EARLIER = Phrase("Earlier rules")
_AGAINST_A_FRIEND = {
    1: Phrase("You beat your friend!"),
    0: Phrase("A draw"),
    -1: Phrase("Your friend wins"),
}
_THEIR_POINTS = Counted("Your friend scored {count} point.", "Your friend scored {count} points.")
_CODE = Phrase("Code: {code}")
_AT_ONCE = Phrase("Right at the first check, so atoms now pay ×{multiplier}.")
_SEEDED = Phrase("A shared run stays out of the top ten.")
_SEEN = Phrase("These boxes were open in another run, so this one stays out of the top ten.")
_SHORT_BY = Counted("{count} point short of the top ten.", "{count} points short of the top ten.")
_PLACED = Phrase("Number {place} in the top ten.")
POINTS_COUNT = Counted("{count} point", "{count} points")
_AT_ONCE_SIGN, _SOLVED_SIGN = "\N{FIRE}", "\N{WHITE HEAVY CHECK MARK}"
_LOST_SIGN = "\N{CROSS MARK}"


def box_caption(view: RunView) -> str:
    if view.shows_offer or view.stage.twists:  # the twists need the room
        return BOX(number=view.number + view.shows_offer)
    return dotted(BOX(number=view.number), common.variant_name(view.stage.variant))


def stake(view: RunView) -> str:
    if view.prospect and view.shortfall:
        return _ENDS_SHORT(view.shortfall)
    is_unknown = unknown(view.board.atom_count)
    if view.fatal_marbles == 1:
        return _FATAL_IF_UNKNOWN() if is_unknown else _FATAL()
    if view.fatal_marbles:
        return _COULD_END(view.fatal_marbles)
    if not view.stake:
        return _FREE()
    return (_STAKE_IF_UNKNOWN if is_unknown else _STAKE)(energy=view.stake)


def check_cost(energy: int, had_a_multiplier: bool) -> str:
    if not energy:
        return _FORGIVEN()
    return sentences(_COST(energy=energy), _MULTIPLIER_LOST() if had_a_multiplier else "")


def how_to_choose(view: RunView) -> str:
    if view.relics_on_offer:
        return _PICK_A_RELIC()
    if view.book.is_a_boss(view.number + 1):
        return _FACE_THE_BOSS() if view.bosses else _PICK_A_BOSS()
    return _PICK_A_BOX()


def gain_of_passing(view: RunView) -> str:
    gain = min(view.book.energy_for_passing, view.book.energy - view.energy)
    return _GAIN(energy=signed(gain)) if gain else _FULL()


def about_points(view: RunView) -> str:
    stage = view.next_boss
    if stage and stage.boss:
        return _FOR_THE_BOSS(boss=run_rules.name_of(stage.boss), quota=stage.quota)
    return _MULTIPLIER()


def collected(collection: RelicCollection) -> str:
    return _COLLECTED(count=len(collection.unlocked), total=len(collection.things))


def lock_on(thing: Relic | Kit, collection: RelicCollection) -> str:
    if collection.has(thing):
        return ""
    if isinstance(thing, Kit):
        return _LOCKED_KIT(thing.unlocked_by)
    return _LOCKED_RELIC(thing.unlocked_by - collection.progress(thing))


def about_tier(book: Rulebook) -> str:
    words, percent = (
        _HARDER_TIER if book.tier else _ABOUT_TIER,
        book.tier * book.quota_percent_a_tier,
    )
    return words(energy=book.energy, points=book.atom_points, percent=percent)


def reach(placing: Placing) -> str:
    """How far a run got, and under which rules if they were not the usual ones."""
    tier, box = placing.facts.tier, BOX(number=placing.facts.box)
    rules = _TIER(number=tier + 1) if tier else ""
    rules = rules if placing.facts.rulebook == latest_rulebook().name else dotted(_EARLIER(), rules)
    return dotted(_CLASSIC() if placing.entry.kind == Kind.PAST_RUN else rules, box)


def progress(placing: Placing) -> str:
    return dotted(BOX(number=placing.facts.box), POINTS_COUNT(placing.points))


def headline(result: RunResult) -> str:
    points, theirs = result.run.points, result.aim.to_beat
    if theirs is not None:
        return _AGAINST_A_FRIEND[(points > theirs) - (points < theirs)]()
    return YOU_WIN() if result.run.is_won else NEW_BEST() if result.place == 1 else RUN_OVER()


def welcome(view: RunView) -> str:
    aim = view.aim
    shared = _SEEDED() if aim.is_seeded else ""
    quotas = (_FIRST_QUOTA(quota=stage.quota, number=at) for at, stage in view.bosses.items())
    return sentences(
        shared if aim.to_beat is None else _THEIR_POINTS(aim.to_beat),
        _WELCOME(penalty=PENALTY),
        next(quotas, ""),
    )


def to_beat(aim: Aim) -> str:
    if aim.to_beat is not None:
        return TO_BEAT(points=aim.to_beat)
    return menu.BEST_RUN(points=aim.best) if aim.best else ""


def last_words(view: RunView) -> str:
    board = view.board
    if view.stage.boss and board.marks.marbles == board.revealed:
        return _FELL_SHORT(view.shortfall, boss=run_rules.name_of(view.stage.boss))
    found = _FOUND(board.piece_count, found=len(board.marks.marbles & (board.revealed or set())))
    return sentences(found, _RAN_DRY())


def solved(view: RunView, prize: Prize) -> str:
    has_risen = view.multiplier > prize.multiplier
    rise = _AT_ONCE(multiplier=view.multiplier) if has_risen else ""
    refill = _REFILL(refill=prize.refill) if prize.refill else ""
    boss = view.stage.boss
    return sentences(_BEATEN(boss=run_rules.name_of(boss)) if boss else _SOLVED(), refill, rise)


def standing(result: RunResult) -> str:
    if result.aim.to_beat is not None:
        return _THEIR_POINTS(result.aim.to_beat)
    if result.aim.is_seeded or result.was_seen:
        return _SEEDED() if result.aim.is_seeded else _SEEN()
    if result.place:
        return _PLACED(place=result.place)
    points, best = result.run.points, result.top_ten
    return _SHORT_BY(max(1, best[-1].points + 1 - points)) if points and best else ""


def shared_run(result: RunResult) -> str:
    """A run's result to share, with a coloured sign for each box and nothing of its atoms."""
    run = result.run
    day, tier = day_of(run.seed), run.book.tier
    name = f"{day or ''}", menu.RUN(), _TIER(number=tier + 1) if tier else ""
    score = BOX(number=len(run.boxes)), WON() if run.is_won else "", POINTS_COUNT(run.points)
    outfit = run.book.numbers_of(run.outfit)
    challenge = RunChallenge(run.seed, tier, run.points, run.book.number, *outfit)
    return "\n".join(
        (
            dotted(common.GAME_NAME, *name, *score),
            "".join(map(_sign, run.boxes)),
            _CODE(code=challenge.code),
        )
    )


def _sign(box: Box) -> str:
    if not box.is_passed:
        return _LOST_SIGN
    return _AT_ONCE_SIGN if box.is_solved_at_once else _SOLVED_SIGN
