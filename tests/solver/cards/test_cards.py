import pickle
from functools import cache
from random import Random

import pytest

from game.engine import Grid, Molecule, Ray
from game.engine.paths import path_of
from game.engine.setup import Scoring
from game.engine.worksheet import Marks
from game.solver.cards.card import Card, Pattern, Picture, Role, Statement
from game.solver.cards.easel import Easel
from game.solver.cards.steps import cards_for
from game.solver.deduction.clues import NOTHING, Clues
from game.solver.deduction.inference import Rule
from game.solver.deduction.reasoning import reason
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise, walk_through
from game.text.cards.notes import nudge_text, pattern_name
from game.text.cards.sentences import card_text
from tests.helpers.positions import position


@cache
def walks():
    positions = [position(seed) for seed in range(70)]
    positions += [position(seed, range(9, 13), most_atoms=4) for seed in range(4)]
    return [(molecule, evidence, walk_through(evidence)) for molecule, evidence in positions]


def traced(grid, picture, track):
    atoms = picture.known_atoms | picture.ghost_atoms | track.ghost_atoms
    if track.role is not Role.WRONG:
        atoms |= picture.atoms
    return path_of(Molecule(grid, atoms), track.port)


def test_every_track_is_what_the_engine_traces_and_has_the_result_that_its_role_says():
    roles = set()
    for molecule, evidence, cards in walks():
        for card, track in ((one, each) for one in cards for each in one.picture.tracks):
            roles.add(track.role)
            if card.statement in (Statement.SEEN_ATOMS, Statement.SEEN_EMPTY, Statement.WRONG_PATH):
                assert track.waypoints == path_of(molecule, track.port).waypoints
                continue
            path, length = traced(evidence.grid, card.picture, track), len(track.waypoints)
            assert length > 1
            if track.role is Role.CERTAIN:
                assert track.waypoints == path.waypoints[:length]
                if not card.picture.in_pencil:
                    assert track.waypoints == path_of(molecule, track.port).waypoints[:length]
            else:
                assert track.waypoints == path.waypoints[-length:]
                assert molecule.explains(path.ray) == (track.role is Role.POSSIBLE)
    assert roles == set(Role)


def test_a_card_relies_only_on_earlier_cards_and_settles_only_what_is_true():
    for molecule, evidence, cards in walks():
        atoms, empty = frozenset(), frozenset()
        for picture in (card.picture for card in cards):
            assert picture.known_atoms == atoms and picture.known_empty <= empty
            if not picture.in_pencil:
                atoms, empty = atoms | picture.atoms, empty | picture.empty
        assert atoms <= molecule.atoms and not empty & molecule.atoms
        gave_up = cards[-1].statement in (Statement.IN_DOUBT, Statement.ONLY_TWINS)
        assert (len(atoms) < evidence.atom_count) == gave_up


def test_a_picture_shows_every_route_that_its_step_used():
    counts = set()
    for seed in range(40):
        clues = Clues(position(seed)[1])
        easel = Easel(clues, NOTHING)
        for step in reason(clues, top_grade=3):
            if step.rule is Rule.ROUTES:
                pictures = [card.picture for card in cards_for(easel, [step])]
                drawn = {
                    (
                        track.role is Role.WRONG,
                        track.ghost_atoms
                        | easel.squares(0 if track.role is Role.WRONG else step.settles.atoms),
                    )
                    for picture in pictures
                    for track in picture.tracks
                }
                ways = {(False, easel.squares(atoms)) for atoms in step.parts}
                assert drawn == ways | {(True, easel.squares(atoms)) for atoms in step.dead_ends}
                counts.add(len(ways))
            easel = easel.after(step.settles)
    assert counts == {1, 2, 3, 4}


def test_the_same_results_give_the_same_cards_in_any_order():
    for _, evidence, cards in walks()[:20]:
        results = tuple(Random(1).sample(evidence.results, len(evidence.results)))
        assert walk_through(evidence._replace(results=results)) == pickle.loads(pickle.dumps(cards))


def test_every_card_is_one_short_sentence():
    cards = [card for _, _, cards in walks() for card in cards]
    for statement in Statement:
        for count, atoms in ((1, frozenset()), (4, frozenset({(0, 0)}))):
            picture = Picture(atoms=atoms, ports=(48,))
            cards.append(
                Card(statement, picture, None, Ray(47, 48), Ray(47, 47), count, count, count)
            )
    for text in map(card_text, cards):
        assert len(text) <= 145 and text.count(".") == 1, text
        assert "{" not in text and "None" not in text, text
    assert len({pattern_name(pattern) for pattern in Pattern}) == len(Pattern)


@pytest.mark.parametrize(
    ("atoms", "port", "pattern"),
    [
        ({(0, 4), (3, 0)}, 12, Pattern.EDGE_RUNNER),
        ({(1, 0), (4, 4)}, 1, Pattern.EDGE_REFLECTION),
        ({(1, 3)}, 3, Pattern.SINGLE_CORNER),
    ],
)
def test_the_nudge_names_the_pattern_and_the_peg(atoms, port, pattern):
    molecule = Molecule(Grid(6, 6), atoms)
    evidence = Evidence(molecule.grid, len(atoms), (molecule.fire(port),))
    argument = advise(evidence, Marks(), Scoring.STANDARD).next_atom
    assert argument.pattern is pattern and port in argument.ports
    assert pattern_name(pattern) in nudge_text(argument)
