"""What the game calls certain, likely, proved, confirmed or lucky, held against brute force."""

import re
from collections import Counter, defaultdict
from functools import cache
from math import comb, log2
from random import Random

import pytest
from msgspec.structs import replace

from game.board.suggestions import suggestion
from game.engine import Grid, HexGrid, Molecule
from game.engine.atom_counts import counts_in
from game.engine.game import Check, Game
from game.engine.moves import CheckMarbles, Fire, PlaceMarks
from game.engine.paths import path_of
from game.engine.setup import Lid, Scoring, Setup
from game.engine.worksheet import Marks
from game.modes.on_the_board.hint_pages import Topic, pages_of
from game.modes.on_the_board.view import board_of
from game.modes.run.stages import Stage
from game.solver.cards.card import Statement
from game.solver.evidence import Evidence
from game.solver.hints.coaching import advise, why_not
from game.solver.players.decisions import Motive, Strength
from game.solver.players.playing import decide
from game.solver.review.par import play_blind
from game.solver.review.rays import review
from game.text.costs import cost_text
from game.text.hints import page_heading, page_text
from game.text.review import certainty, describe_step, guess_odds
from game.text.run_rules import line_of
from tests.helpers.cases import every_molecule
from tests.helpers.positions import costs
from tests.helpers.runs import rule

BOXES = (Grid(5, 6), 3), (Grid(4, 4), range(2, 5)), (HexGrid(3), 3), (Grid(4, 5), 4)
SEEDS = range(80)
WITH_A_LOPSIDED_SAMPLE = 1443  # its first witnesses would choose a misleading test
WITH_A_SEARCH = 100  # a seed whose position has a square that no technique settles


@cache
def exits(grid, told):
    """For the atoms of every molecule, where the ray from each port comes out."""
    molecules = (each for count in counts_in(told) for each in every_molecule(grid, count))
    return {each.atoms: {p: each.fire(p).exit for p in grid.ports} for each in molecules}


def answer_to(check, atoms):
    return Check.peek(*check.marbles, atoms) if check.is_peek else Check.of(check.marbles, atoms)


class Truth:
    """The molecules that fit some evidence, each weighed by its chance of being dealt."""

    def __init__(self, evidence):
        grid = evidence.grid
        self.exits = exits(grid, evidence.atom_count)
        fit = list(self.exits)
        for result in evidence.results:
            if isinstance(result, Check):
                fit = [atoms for atoms in fit if answer_to(result, atoms) == result]
            else:
                fit = [atoms for atoms in fit if self.exits[atoms][result.entry] == result.exit]
        for path in (each for each in evidence.paths if each.ray in evidence.rays):
            seen = {atoms: path_of(Molecule(grid, atoms), path.ray.entry) for atoms in fit}
            fit = [atoms for atoms in fit if seen[atoms].waypoints == path.waypoints]
        self.fit = {atoms: 1 / comb(grid.area, len(atoms)) for atoms in fit}

    def chance(self, molecules):
        return sum(self.fit[atoms] for atoms in molecules) / sum(self.fit.values())

    def holding(self, atoms=frozenset(), empty=frozenset()):
        return [each for each in self.fit if atoms <= each and not empty & each]

    def proves(self, atoms=frozenset(), empty=frozenset()):
        return len(self.holding(atoms, empty)) == len(self.fit)

    def outcomes(self, port):
        groups = defaultdict(list)
        for atoms in self.fit:
            groups[self.exits[atoms][port]].append(atoms)
        return {result: self.chance(group) for result, group in groups.items()}

    def value(self, port, scoring):
        """The bits that a ray tells on average, for each point that it costs on average."""
        outcomes = self.outcomes(port)
        deflected = 1 - outcomes.get(None, 0) - outcomes.get(port, 0)
        bits = -sum(chance * log2(chance) for chance in outcomes.values())
        return bits / (1 + deflected * (scoring is Scoring.BOARD_GAME))

    @property
    def is_certain(self):
        return len({tuple(self.exits[atoms].values()) for atoms in self.fit}) == 1


@cache
def game_of(seed):
    """A game of a few random rays. Some are under glass, and some have a failed check."""
    chance, (grid, told) = Random(seed), BOXES[seed % len(BOXES)]
    count = chance.choice(counts_in(told))
    molecule, guess = (Molecule(grid, chance.sample(grid.squares, count)) for _ in range(2))
    lid = Lid.GLASS if seed % 7 == 0 else Lid.CLOSED
    scoring = Scoring.BOARD_GAME if seed % 3 == 1 else Scoring.STANDARD
    moves = list(map(Fire, chance.sample(grid.ports, chance.randint(2, 8))))
    if seed % 3 == 2 and not guess.answers_like(molecule):
        moves[1:1] = PlaceMarks(guess.atoms, frozenset()), CheckMarbles()
    return Game.start(Setup(molecule, scoring, lid, atom_count=told), moves)


def won(game):
    return game.after(PlaceMarks(game.setup.molecule.atoms, frozenset())).after(CheckMarbles())


def before_ray(game, number):
    """The evidence just before a ray, counting from 0, or after the last."""
    evidence = Evidence.seen_in(game)
    end = evidence.results.index(game.rays[number]) if number < len(game.rays) else None
    return evidence._replace(results=evidence.results[:end])


class Said(Counter):
    """How often each claim was made."""

    def __call__(self, words, text):
        self[words] += words in text
        return words in text

    def check_all_were_made(self):
        assert [words for words, times in self.items() if not times] == []


def check_page(page, evidence, truth, marks, says):
    text, picture = f"{page_heading(page)}: {page_text(page)}", page.picture
    first, last = page.advice.cards[0].picture, page.advice.cards[-1].picture
    if says("An atom is certain", text):
        assert last.atoms and truth.proves(last.atoms)
    if page.topic in (Topic.NUDGE, Topic.LEAD):
        is_proved = truth.proves(first.known_atoms, first.known_empty)
        assert says("some are not proved", text) == (not is_proved)
        assert says("which are proved right", text) or not (is_proved and first.known_atoms)
    if says("cannot be right", text):
        assert truth.proves(empty=page.advice.squares)
    if says("prove every one of your marbles", text):
        assert list(truth.fit) == [marks.marbles]
    if says("Certain:", text) | says("Every answer that fits has", text) | says("must", text):
        assert truth.proves(picture.atoms)
    if says("Likely:", text):
        assert 0.55 < truth.chance(truth.holding(picture.atoms)) < 1
    if says("An even chance:", text):
        assert 0.4 < truth.chance(truth.holding(picture.atoms)) < 0.65
    if says("that confirms it", text) | says("To test it", text):
        after = Truth(evidence.plus(page.card.other))
        assert after.fit and after.proves(picture.atoms) == ("confirms" in text)
        odds = (each.chance(each.holding(picture.atoms)) for each in (truth, after))
        assert next(odds) < next(odds)


def test_a_hint_is_as_sure_as_it_says_whatever_the_player_has_guessed():
    says = Said()
    for seed in (*SEEDS, WITH_A_LOPSIDED_SAMPLE):
        evidence, chance = Evidence.seen_in(game_of(seed)), Random(seed)
        truth = Truth(evidence)
        believed = sorted(chance.choice(list(truth.fit)))
        stray = frozenset(chance.sample(evidence.grid.squares, 1))
        guesses = (Marks(frozenset(believed[:count])) for count in range(len(believed) + 1))
        for marks in (*guesses, Marks(stray)):
            for page in pages_of(advise(evidence, marks, Scoring.STANDARD)):
                check_page(page, evidence, truth, marks, says)
    says.check_all_were_made()


def test_each_step_of_a_proof_holds_in_every_molecule_that_fits():
    searched = 0
    for seed in (*SEEDS, WITH_A_SEARCH):
        evidence = Evidence.seen_in(game_of(seed))
        truth = Truth(evidence)
        for square in evidence.grid.squares[seed % 7 :: 7]:
            for card in why_not(evidence, Marks(), square).cards:
                picture, basis = card.picture, truth
                if card.statement in (Statement.SEARCHED_ATOM, Statement.SEARCHED_EMPTY):
                    lit = [ray for ray in evidence.rays if ray.entry in picture.ports]
                    lit += (each for each in game_of(seed).checks if each.marbles in picture.zones)
                    basis, searched = Truth(evidence._replace(results=tuple(lit))), searched + 1
                assert picture.in_pencil or basis.proves(picture.atoms, picture.empty), seed
    assert searched


def test_the_review_says_truly_what_was_certain_and_which_ray_was_better():
    says = Said()
    for game in map(game_of, SEEDS):
        line, scoring = review(game.setup, won(game).results), game.setup.scoring
        truths = [Truth(before_ray(game, number)) for number in range(len(game.rays) + 1)]
        if says("never made the answer certain", certainty(line)):
            assert not Truth(Evidence.seen_in(game)._replace(results=game.rays)).is_certain
        if says("was certain after", certainty(line)):
            assert truths[line.certain_by].is_certain
            assert "at most" in certainty(line) or not truths[line.certain_by - 1].is_certain
        for step, (shot, truth) in enumerate(zip(line.shots, truths, strict=False), 1):
            text, port = describe_step(line, step), shot.ray.entry
            if says("already certain", text):
                assert len(truth.outcomes(port)) == 1
            if says("better value", text):
                most = 0.6 if says("far better", text) else 0.9
                best = truth.value(shot.before.best_port, scoring)
                assert truth.value(port, scoring) <= most * best + 1e-9
    says.check_all_were_made()


def test_a_guess_is_lucky_only_if_it_was_no_likelier_to_win_than_to_fail():
    says = Said()
    for game in map(game_of, SEEDS):
        truth, text = (
            Truth(Evidence.seen_in(game)),
            guess_odds(review(game.setup, won(game).results)),
        )
        winning = truth.exits[game.setup.molecule.atoms]
        chance = truth.chance(atoms for atoms in truth.fit if truth.exits[atoms] == winning)
        assert bool(text) == (not truth.is_certain)
        if says("A lucky guess", text):
            figure = float(re.search(r"1 chance in ([\d,.]+)\.", text)[1].replace(",", ""))
            assert figure >= 2 and figure == pytest.approx(1 / chance, abs=0.051)
        if says("That was a guess", text):
            assert 0.5 <= chance < 1
    says.check_all_were_made()


@pytest.mark.sweep
def test_a_cost_says_truly_what_a_ray_promised_and_charges_for_what_it_missed():
    says = Said()
    for game in map(won, map(game_of, SEEDS)):
        par = play_blind(game.setup).score(game.setup.scoring)
        for cost in costs(game.setup, tuple(game.moves), review(game.setup, game.results), par):
            then = Game.start(game.setup, tuple(game.moves)[: cost.moment])
            truth, text, ray = Truth(Evidence.seen_in(then)), cost_text(cost), cost.card.ray
            if says("already certain", text):
                assert truth.is_certain
            if says("could only give", text):
                assert list(truth.outcomes(ray.entry)) == [ray.exit]
            if says("of the possible answers gave", text):
                percent = int(re.search(r"(\d+)%", text)[1])
                assert percent == pytest.approx(100 * truth.outcomes(ray.entry)[ray.exit], abs=8)
            if says("better value", text):
                ports = ray.entry, cost.card.picture.port_to_fire
                weak, better = (truth.value(port, game.setup.scoring) for port in ports)
                price = game.setup.scoring.cost(game.setup.molecule.fire(ray.entry))
                assert 1 <= cost.points <= max(1, round(cost.times * price * (1 - weak / better)))
                assert weak < better
    says.check_all_were_made()


def test_the_strip_of_glass_promises_the_squares_that_it_shows():
    strip, plain = rule("Strip of glass"), game_of(1).setup
    setup = Stage("key", plain.variant, 0, (strip,)).hiding(plain.molecule)
    truth, hidden = Truth(Evidence.seen_in(Game.start(setup))), setup.molecule.atoms
    line = frozenset(setup.given_squares)
    assert truth.proves(line & hidden, line - hidden) and len(line) == 4
    assert line_of(strip).startswith("You see into one line.")


def test_a_reflection_suggests_no_square_that_was_shown_to_be_empty():
    setup = Setup(Molecule(Grid(5, 6), {(4, 0)}), given_squares=((2, 0),))
    game = Game.start(setup, [Fire(4)])
    assert suggestion(board_of(game), game.rays[0]).squares == {(4, 0)}


def test_a_rival_is_sure_only_of_what_is_certain():
    checks = Counter()
    for seed in SEEDS:
        for strength in (Strength.REGULAR, Strength.ACE):
            evidence = Evidence.seen_in(game_of(seed))
            motive = decide(strength, evidence, Scoring.STANDARD, seed).motive
            checks[motive, Truth(evidence).is_certain] += 1
    assert checks[Motive.IS_SURE, True] and not checks[Motive.IS_SURE, False]
    assert checks[Motive.SEES_NO_OTHER, True]


def test_a_reflection_suggests_no_doorstep_and_gives_no_deeper_hint():
    suggested = withheld = 0
    for game in map(game_of, SEEDS):
        evidence, grid = Evidence.seen_in(game), game.setup.grid
        alone = [Truth(evidence._replace(results=(each,))) for each in evidence.results]
        doors = [port for ray in game.rays if ray.is_deflected for port in ray.ports]
        for ray in (each for each in game.rays if each.is_reflected):
            note = suggestion(replace(board_of(game), marks=Marks()), ray)
            for square in grid.squares:
                lone = Molecule(grid, {square})
                if note and square in note.squares:
                    suggested += 1
                    assert lone.explains(ray)
                    assert not any(lone.fire(port).is_reflected for port in doors)
                    assert not any(square == grid.line(port)[0] for port in doors)
                elif lone.explains(ray):
                    withheld += 1
                    assert any(truth.proves(empty={square}) for truth in alone)
    assert suggested and withheld
