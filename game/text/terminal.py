"""The command line's help and errors."""

from game.text.language import Phrase

ABOUT = Phrase("Black Box: find hidden atoms by firing rays. With no flags, opens the menu.")
ATOMS = Phrase(
    "hide N atoms, {most} at most on the largest grids, or an unknown count such as 3-6 (default 4)"
)
SIZE = Phrase(
    "rows by columns, each {least} to {most}; or hex, or hex{least_hex} to hex{most_hex} (default"
    " 8x8)"
)
SEED = Phrase("deal the molecule that seed N gives on every machine")
CODE = Phrase("open a code, a friend's message, or a game ID from Simon Tatham's Black Box")
PUZZLE = Phrase("play puzzle N of the campaign, or the first unsolved one")
RUN = Phrase("start a new run; with --daily, today's; with --seed, that seed's")
FRIEND = Phrase("hide atoms for a friend far away, to start a match by message")
PRINT = Phrase("write puzzle sheets to FILE as a PDF, and exit; takes --size, --atoms and --seed")
GRADE = Phrase("print puzzles of grade N, from 1 to {most} (default: from easy to hard)")
COUNT = Phrase("print N puzzles, {most} at most (default {usual})")
DAILY = Phrase("play today's molecule")
CONTINUE = Phrase("resume the latest unfinished game")
DATA_DIR = Phrase("keep saves, records and settings in DIR")
MUTE = Phrase("start with the sound off")

CANNOT_GO_WITH = Phrase("{first} settles the game by itself, so it cannot go with {second}")
BAD_ATOMS = Phrase(
    "the atom count on {grid} must be a whole number from 1 to {most}, or a range of those such "
    "as 2-3, not {given}"
)
BAD_SEED = Phrase("the seed must be a whole number from 0 to {most}, not {given}")
BAD_PUZZLE = Phrase("the puzzle must be a whole number from 1 to {most}, not {given}")
BAD_SIZE = Phrase(
    "the size must be rows x columns, each from {least} to {most}, such as 8x8; or hex, or "
    "hex{least_hex} to hex{most_hex}; not {given}"
)
EMPTY_NAME = Phrase("the name is empty")
BAD_NUMBER = Phrase("it must be a whole number from 1 to {most}, not {given}")
ONLY_FOR_PRINTING = Phrase("{flag} goes only with --print")

NO_DISPLAY = Phrase(
    "there is no display ({detail}). The game needs a desktop; "
    "on Linux, set DISPLAY or WAYLAND_DISPLAY."
)
CRASHED = Phrase(
    "something went wrong. --continue resumes the last saved game. The details are in {log}"
)
CRASHED_WITHOUT_LOG = Phrase("something went wrong, and no log could be written:\n{report}")
