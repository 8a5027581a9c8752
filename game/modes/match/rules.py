"""Two players who take turns to hide a molecule and to seek it."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.arguments import whole_number
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.setup import Origin, Variant
from game.engine.shapes.shape import Square
from game.storage.settings import MAX_NAME

ROUND_COUNTS = (2, 4, 6, 8)


class Match(Struct, frozen=True):
    """The state of a match. Players are 0 and 1. Player 0 hides first."""

    names: tuple[str, str]
    variant: Variant
    round_count: int = 2
    allows_twins: bool = False
    rounds: tuple[Game, ...] = ()
    hiding: frozenset[Square] = frozenset()
    """The atoms put down so far for the next round."""
    allows_hints: bool = False

    def __post_init__(self) -> None:
        if whole_number(self.round_count, "the round count", 2, ROUND_COUNTS[-1]) % 2:
            raise ValueError(f"the round count must be even, not {self.round_count}")
        if not all(isinstance(name, str) and 0 < len(name) <= MAX_NAME for name in self.names):
            raise ValueError(f"a name must be 1 to {MAX_NAME} characters of text")
        if len(self.rounds) > self.round_count:
            raise ValueError(f"a match of {self.round_count} rounds cannot have more")
        if not all(game.is_over for game in self.rounds[:-1]):
            raise ValueError("a round cannot start before the last is over")
        if len(self.hiding) > self.variant.atom_count:
            raise ValueError(f"only {self.variant.atom_count} atoms can be hidden")

    @property
    def rounds_done(self) -> int:
        return sum(game.is_over for game in self.rounds)

    @property
    def game_in_play(self) -> Game | None:
        return self.rounds[-1] if self.rounds and not self.rounds[-1].is_over else None

    @property
    def is_over(self) -> bool:
        return self.rounds_done == self.round_count

    @property
    def hider(self) -> str:
        return self.names[self.rounds_done % 2]

    @property
    def seeker(self) -> str:
        return self.names[1 - self.rounds_done % 2]

    def sought_by(self, player: int) -> tuple[Game, ...]:
        return self.rounds[1 - player :: 2]

    def scores(self, player: int) -> list[int]:
        return [game.score for game in self.sought_by(player) if game.is_over]

    def solved(self, player: int) -> int:
        return sum(game.is_solved for game in self.sought_by(player))

    @property
    def leader(self) -> str | None:
        """Who solved more rounds, and between equals who has the lower total; None for a draw."""
        first, second = ((-self.solved(player), sum(self.scores(player))) for player in (0, 1))
        return None if first == second else self.names[second < first]

    @property
    def score_to_win(self) -> int | None:
        """The most that the last round may cost, if solving it would leave the scores to decide."""
        if self.rounds_done != self.round_count - 1 or self.solved(0) + 1 != self.solved(1):
            return None
        return sum(self.scores(1)) - sum(self.scores(0)) - 1

    def with_hidden(self, molecule: Molecule) -> "Match":
        setup = self.variant.hiding(molecule, Origin.MATCH)
        return replace(self, rounds=(*self.rounds, Game.start(setup)), hiding=frozenset())

    def with_round(self, game: Game) -> "Match":
        """The match after a move in its latest round."""
        return replace(self, rounds=(*self.rounds[:-1], game))
