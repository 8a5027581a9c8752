"""Two players who take turns to hide a molecule and to seek it."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.arguments import whole_number
from game.engine.atom_counts import most
from game.engine.chance import MAX_SEED
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.setup import Challenge, Origin, Variant
from game.engine.shapes.shape import Square
from game.solver.players.decisions import Strength
from game.storage.settings import MAX_NAME

ROUND_COUNTS = (2, 4, 6, 8)


class Rival(Struct, frozen=True):
    """The computer, in one seat of a match."""

    strength: Strength
    player: int
    seed: int
    """For its whims, so that a match that is resumed goes on as it would have."""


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
    rival: Rival | None = None

    def __post_init__(self) -> None:
        if whole_number(self.round_count, "the round count", 2, ROUND_COUNTS[-1]) % 2:
            raise ValueError(f"the round count must be even, not {self.round_count}")
        if not all(isinstance(name, str) and 0 < len(name) <= MAX_NAME for name in self.names):
            raise ValueError(f"a name must be 1 to {MAX_NAME} characters of text")
        if len(self.rounds) > self.round_count:
            raise ValueError(f"a match of {self.round_count} rounds cannot have more")
        if not all(game.is_over for game in self.rounds[:-1]):
            raise ValueError("a round cannot start before the last is over")
        if self.rival:
            whole_number(self.rival.player, "the rival's seat", 0, 1)
            whole_number(self.rival.seed, "the rival's seed", 0, MAX_SEED)
        if len(self.hiding) > most(self.variant.atom_count):
            raise ValueError(f"only {most(self.variant.atom_count)} atoms can be hidden")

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

    @property
    def rival_hides(self) -> bool:
        return self.rival is not None and self.rival.player == self.rounds_done % 2

    @property
    def rival_name(self) -> str | None:
        return self.names[self.rival.player] if self.rival else None

    def rematch(self, seed: int) -> "Match":
        """A new match, with the seats swapped."""
        rival = self.rival and Rival(self.rival.strength, 1 - self.rival.player, seed)
        return replace(self, names=self.names[::-1], rounds=(), rival=rival)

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
    def to_beat(self) -> Challenge | None:
        """What the second seeker of two rounds must beat to lead, if one round can do that."""
        behind = self.solved(1) - self.solved(0)
        if self.rounds_done % 2 == 0 or behind not in (0, 1):
            return None
        score = sum(self.scores(1)) - sum(self.scores(0))
        return None if behind and score < 0 else Challenge(score, bool(behind), had_hints=False)

    def with_hidden(self, molecule: Molecule) -> "Match":
        setup = self.variant.hiding(molecule, Origin.MATCH)
        return replace(self, rounds=(*self.rounds, Game.start(setup)), hiding=frozenset())

    def with_round(self, game: Game) -> "Match":
        """The match after a move in its latest round."""
        return replace(self, rounds=(*self.rounds[:-1], game))
