"""The page of rules and keys."""

from game.text.language import Phrase

HEADING = Phrase("Rules and keys")

STRAIGHT = Phrase("Straight through"), Phrase("if no atom is ahead or diagonal.")
ABSORBED = Phrase("Absorbed: AB"), Phrase("by an atom straight ahead.")
DEFLECTED = Phrase("Deflected"), Phrase("away from an atom on a diagonal.")
REFLECTED = Phrase("Reflected: RE"), Phrase("by atoms on both diagonals…")
AT_THE_EDGE = Phrase("…or at the edge"), Phrase("by an atom beside the way in.")
ABSORPTION_WINS = Phrase("Absorption wins"), Phrase("whatever stands beside the atom.")

IN_BRIEF = Phrase("Absorbed"), DEFLECTED[0], Phrase("Reflected")

FOUR_SIDES = Phrase("Rectangle")
HEX_STRAIGHT = STRAIGHT[0], Phrase("if it touches no atom.")
HEX_ABSORBED = ABSORBED[0], Phrase("by a lone atom straight ahead.")
HEX_DEFLECTED = Phrase("Turned 60°"), Phrase("away from an atom to one side.")
HEX_REFLECTED = REFLECTED[0], Phrase("by atoms on both sides…")
HEX_SHARP = Phrase("Turned 120°"), Phrase("by atoms ahead and to one side.")

TOPICS = (
    (
        Phrase("Aim"),
        Phrase(
            "Fire rays from the ports, read the pegs, and put a marble on each atom "
            "(together, the molecule). Lower scores are better."
        ),
    ),
    (
        Phrase("Standard scoring"),
        Phrase(
            "A ray costs 1. Check says how many marbles are right, and each wrong one "
            "costs {penalty}. Giving up costs {penalty} for each atom missed."
        ),
    ),
    (Phrase("Board-game scoring"), Phrase("A peg costs 1, and you get one check.")),
    (
        Phrase("Signs"),
        Phrase(
            "A peg that your marbles explain gets a tick, and any other a “!”. "
            "Point at any sign on the board to read what it means."
        ),
    ),
    (
        Phrase("Stars"),
        Phrase(
            "Solve it within the target for three stars, or up to 3 over for two. "
            "A hint costs the stars."
        ),
    ),
)

RUN_TOPICS = (
    (
        Phrase("Aim"),
        Phrase("Solve box after box before your energy runs out. Higher scores are better."),
    ),
    (
        Phrase("Energy"),
        Phrase(
            "A ray costs 1. At a check, each wrong marble costs {penalty}, and a check that you "
            "cannot pay for ends the run. Solving a box gives some back."
        ),
    ),
    (
        Phrase("Points"),
        Phrase(
            "When the lid comes off, atoms and spare energy score, and relics pay for your rays. "
            "A boss is passed only with enough points."
        ),
    ),
    (
        Phrase("Twists and relics"),
        Phrase("A twist holds for one box, and a relic until you let it go."),
    ),
)
RUN_KEYS = Phrase("check, tracer, peek, pin")

CLICK = Phrase("Click")
RIGHT_CLICK = Phrase("Right-click")
RIGHT_CLICK_AGAIN = Phrase("Right-click again")
ARROWS = Phrase("Arrows")
DIGITS = Phrase("Digits, then Enter")
FIRE_OR_PLACE = Phrase("fire, put down or lift")
MOVE_CURSOR = Phrase("move the cursor")
FIRE_THAT_PORT = Phrase("fire that port")
CROSS_OUT = Phrase("cross out a square or a line")
MARK_MAYBE = Phrase("mark a square as maybe")
CLEAR_KEYS = Phrase("clear a square, clear all")
NOTE_KEYS = Phrase("link squares, lock a marble")
TRY_KEYS = Phrase("pencil, keep, rub out")
COACH_KEYS = Phrase("why not here?, odds, pin")
UNDO_REDO = Phrase("undo, redo")
GAME_BUTTONS = Phrase("check, give up, hint, new game")
BETWEEN_BUTTONS = Phrase("move between buttons")
MUTE_FULL_SCREEN = Phrase("mute, full screen")
RULES_BACK = Phrase("these rules, menu")
STICK = Phrase("D-pad, left stick")
ROUND_THE_PORTS = Phrase("go round the ports")
MAIN_BUTTON = Phrase("the brass button")
TAP = Phrase("Tap")
TWO_TAPS = Phrase("Tap a port twice")
HOLD = Phrase("Hold")
HOLD_AGAIN = Phrase("Hold again")
SLIDE = Phrase("Slide, then lift")
PUT_OR_LIFT = Phrase("put down or lift")
LOOK_THEN_FIRE = Phrase("look, then fire")
AIM = Phrase("find a small square")
