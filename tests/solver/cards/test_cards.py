import pickle
from functools import cache
from random import Random

import pytest
from msgspec.structs import replace

from game.engine import Grid, Molecule, Ray
from game.engine.paths import path_of
from game.engine.setup import Scoring
from game.engine.worksheet import Marks
from game.modes.on_the_board.hint_pages import pages_of
from game.solver.cards.card import Card, Pattern, Picture, Role, Statement
from game.solver.cards.easel import Easel
from game.solver.cards.inferences import cards_for
from game.solver.cards.readings import trap_card
from game.solver.deduction.clues import NOTHING, Clues
from game.solver.deduction.inference import Technique
from game.solver.deduction.reasoning import reason
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise
from game.solver.reading.reader import Reader
from game.text.cards import readings
from game.text.cards.sentences import card_text
from game.text.hints import page_text
from game.text.patterns import pattern_name
from tests.helpers.positions import position, whole_proof


@cache
def walks():
    positions = [position(seed) for seed in range(70)]
    positions += [position(seed, range(9, 13), most_atoms=4) for seed in range(4)]
    return [(molecule, evidence, whole_proof(evidence)) for molecule, evidence in positions]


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
    assert roles == {Role.CERTAIN, Role.POSSIBLE, Role.WRONG}


def test_a_card_shows_all_that_earlier_cards_settled_and_settles_only_what_is_true():
    for molecule, _, cards in walks():
        atoms, empty = frozenset(), frozenset()
        for picture in (card.picture for card in cards):
            assert (picture.known_atoms, picture.known_empty) == (atoms, empty)
            if not picture.in_pencil:
                atoms, empty = atoms | picture.atoms, empty | picture.empty
        assert atoms <= molecule.atoms and not empty & molecule.atoms


def test_one_picture_shows_every_way_that_a_ray_has():
    counts = set()
    for seed in range(40):
        clues = Clues(position(seed)[1])
        easel = Easel(clues, NOTHING)
        for step in reason(clues, top_grade=3):
            if step.technique is Technique.ROUTES and len(step.parts) > 1:
                (card,) = cards_for(easel, [step])
                ways = [each for each in card.picture.tracks if each.role is Role.POSSIBLE]
                drawn = [way.ghost_atoms | card.picture.atoms for way in ways]
                assert drawn == list(map(easel.squares, step.parts))
                counts.add(len(ways))
            easel = easel.after(step.settles)
    assert counts == {2, 3, 4}


def test_the_same_results_give_the_same_cards_in_any_order():
    for _, evidence, cards in walks()[:20]:
        results = tuple(Random(1).sample(evidence.results, len(evidence.results)))
        assert whole_proof(evidence._replace(results=results)) == pickle.loads(pickle.dumps(cards))


def test_every_card_of_a_proof_is_one_short_sentence():
    cards = [card for _, _, cards in walks() for card in cards]
    for statement in set(Statement) - set(readings.TEXTS):
        for count, atoms in ((1, frozenset()), (4, frozenset({(0, 0)}))):
            picture = Picture(atoms=atoms, ports=(48,), port_to_fire=48)
            card = Card(statement, picture, None, Ray(47, 48), Ray(47, 47), count, count)
            cards.append(replace(card, inner=(card,) * 3))
    for text in map(card_text, cards):
        assert len(text) <= 190 and text.count(".") <= 2, text
        assert "{" not in text and "None" not in text, text


@pytest.mark.parametrize(
    ("atoms", "port", "pattern"),
    [
        ({(0, 4), (3, 0)}, 12, Pattern.EDGE_RUNNER),
        ({(1, 0), (4, 4)}, 1, Pattern.CORNER_REFLECTION),
        ({(1, 3)}, 3, Pattern.SINGLE_CORNER),
    ],
)
def test_the_nudge_names_the_pattern_and_the_peg(atoms, port, pattern):
    molecule = Molecule(Grid(6, 6), atoms)
    evidence = Evidence(molecule.grid, len(atoms), (molecule.fire(port),))
    nudge = page_text(pages_of(advise(evidence, Marks(), Scoring.STANDARD))[0])
    assert f"Look at {port}" in nudge and nudge.endswith(f"called “{pattern_name(pattern)}”.")


def test_a_trap_of_two_atoms_crosses_out_neither():
    u_turn, absorbed = Ray(2, 4), Ray(8, None)
    evidence = Evidence(Grid(), 2, (u_turn, absorbed))
    reader = Reader(evidence)
    hunch = next(each for each in reader.ways(u_turn, NOTHING) if not each.also)
    card = trap_card(Easel(Clues(evidence), NOTHING), reader, hunch, [absorbed])
    assert len(card.picture.ghost_atoms) == 2 and not card.picture.empty | card.claim
    assert card_text(card).endswith("So they are not both atoms.")
