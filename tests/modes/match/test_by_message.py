"""Whole matches between two data folders, and each way that a letter can arrive."""

from functools import reduce
from itertools import count, cycle

import pytest
from msgspec.structs import replace

from game.engine.codes.letters import MOST_CHECKS, Terms
from game.engine.game import Game
from game.engine.molecule import Molecule
from game.engine.moves import CheckMarbles, Fire, GiveUp, IllegalMove, PlaceMarks
from game.engine.paths import path_of
from game.engine.setup import Lid, Scoring, Variant
from game.engine.shapes.hexagon import HexGrid
from game.engine.shapes.square import Grid
from game.modes.lid_off.arranging import CloseLid
from game.modes.match.delivery import Fate
from game.modes.match.far_match import FarMatch
from game.modes.match.head_to_head import Due, friends_met
from game.modes.match.post_box import (
    by_molecule,
    correspondences,
    due_in,
    far_match,
    is_put_away,
    put_away,
)
from game.modes.match.views import HidingView, MatchEnd, PostingView, RoundView
from game.modes.mode import Onwards
from game.modes.on_the_board.events import CheckFailed, RayFired
from game.modes.ways_in import from_records
from game.modes.ways_in.from_codes import begin_shared, playable
from game.solver.dealing import deal
from game.text.letters import message
from tests.helpers.cases import placing
from tests.helpers.letters import a_wrong_check, first_letter, reply_to
from tests.helpers.store import Store

SMALL = Terms(Variant(Grid(5, 5), 2))


class Player:
    """One of two friends. A forgetful one starts the game afresh after every move."""

    def __init__(self, folder, name, is_forgetful=False):
        self.folder, self.store, self._is_forgetful = folder, Store(folder), is_forgetful
        self.store.change_settings(name=name)
        self.mode, self._seeds = None, count(len(name))

    def play(self, *moves):
        for move in moves:
            self.mode = self.store.play(self.mode, move)
            if self._is_forgetful:
                self.restart()
        return self.mode.view

    def restart(self):
        self.store.database.close()
        self.store = Store(self.folder)
        latest = correspondences(self.store.records)[0]
        self.mode = self.store.arrive(from_records.open_row(self.store, latest.row))

    def invite(self, terms=SMALL):
        self.mode = self.store.arrive(FarMatch.invite(self.store, terms))
        return self.take_the_turn()

    def paste(self, text):
        self.mode = self.store.arrive(begin_shared(self.store, playable(text)))
        return self.mode.view

    def take_the_turn(self, rays=2):
        """Watch, seek and hide, as far as is due. Returns the message, if there is one."""
        while not isinstance(view := self.mode.view, PostingView | MatchEnd):
            if isinstance(view, HidingView):
                atoms = deal(*view.variant.size, seed=next(self._seeds)).atoms
                self.play(*placing(atoms), CloseLid())
            elif isinstance(view, RoundView):
                molecule = self.mode.seeking.game.setup.molecule
                self.play(*map(Fire, range(1, rays + 1)), *placing(molecule.atoms), CheckMarbles())
            else:
                self.play(Onwards())
        return message(view.letter) if isinstance(view, PostingView) else None

    def answer(self, text, rays=2):
        assert self.paste(text).fate is Fate.NEW
        return self.take_the_turn(rays)


@pytest.fixture
def players(tmp_path):
    made = []

    def players(*names, is_forgetful=False):
        made.extend(
            Player(tmp_path / str(len(made) + nth), each, is_forgetful)
            for nth, each in enumerate(names)
        )
        return made[-len(names) :]

    yield players
    for each in made:
        each.store.database.close()


@pytest.mark.parametrize(
    ("terms", "is_forgetful"),
    [
        (Terms(Variant()), True),
        (Terms(Variant(Grid(5, 5), 2), round_count=6), True),
        (Terms(Variant(HexGrid(4), 3, Scoring.BOARD_GAME), allows_hints=True), False),
        (Terms(Variant(Grid(6, 6), range(2, 5), lid=Lid.GLASS), round_count=4), False),
        (Terms(Variant(Grid(4, 20), 2), allows_twins=True), False),
    ],
)
def test_a_whole_match(players, terms, is_forgetful):
    ana, ben = players("Ana", "Benjamin", is_forgetful=is_forgetful)
    ben.store.change_settings(variant=Variant(lid=Lid.GLASS, scoring=Scoring.BOARD_GAME))
    text, sent = ana.invite(terms), 1
    for player, rays in cycle(((ben, 3), (ana, 1))):
        if (reply := player.answer(text, rays)) is None:
            if player is ben:
                break
            reply = message(ana.mode.view.last_letter)  # she quit before she saw it
        text, sent = reply, sent + 1
    if isinstance(ana.mode.view, PostingView):
        ana.play(Onwards())
    hers, his = ana.mode.view, ben.mode.view
    assert sent == terms.round_count + 1 and hers.match.terms == his.match.terms == terms
    assert [g.results for g in hers.match.rounds] == [g.results for g in his.match.rounds]
    assert (hers.match.opponent.name, his.match.opponent.name) == ("Benjamin", "Ana")
    assert (hers.record, his.record) == ((1, 0, 0), (0, 0, 1))


def test_the_hunt_is_watched_move_by_move_and_resumed_and_then_its_score_is_to_beat(players):
    (ana,) = players("Ana")
    first = playable(ana.invite()).letters[0]
    reply = reply_to(first, moves=[Fire(2), *a_wrong_check(first.hidden), Fire(9)])
    ana.paste(message(reply))
    ana.play(Onwards())
    seen = [event for _ in range(40) for event in ana.mode.tick(0.1)]
    ana.restart()
    seen += [event for _ in range(200) for event in ana.mode.tick(0.1)]
    assert [each.path for each in seen if isinstance(each, RayFired)] == [
        path_of(first.hidden, port) for port in (2, 9)
    ]
    assert [each.check for each in seen if isinstance(each, CheckFailed)] == [reply.hunt.checks[0]]
    assert ana.play(Onwards()).to_beat.score == reply.hunt.score == 7


def test_each_letter_that_is_not_new_has_its_fate_and_changes_nothing(players):
    ana, ben, cy = players("Ana", "Ben", "Cy")
    first = ana.invite(replace(SMALL, round_count=4))
    second = ben.answer(first)
    assert ana.paste(second).fate is Fate.NEW
    letter = playable(second).letters[0]
    third = reply_to(letter, sender=letter.addressee)
    skipping = reply_to(third, sender=letter.sender)
    better = reply_to(playable(first).letters[0], sender=letter.sender)
    before = [each.store.everything() for each in (ana, ben, cy)]
    for player, text, fate in (
        (ana, first, Fate.OWN),
        (ben, f"{second}\n> {first}", Fate.OWN),
        (ana, f"{second}\n> {first}", Fate.AGAIN),
        (ben, first, Fate.OLD),
        (ana, message(skipping), Fate.SKIPS),
        (ana, message(better), Fate.CLASHES),
        (ben, message(replace(third, terms=replace(third.terms, allows_hints=True))), Fate.CLASHES),
        (cy, second, Fate.STRANGER),
    ):
        assert player.paste(text).fate is fate
    assert [each.store.everything() for each in (ana, ben, cy)] == before
    cy.play(Onwards())
    assert cy.mode.game.setup.molecule == letter.hidden


def test_a_hunt_of_another_molecule_is_not_taken_in(players):
    (ana,) = players("Ana")
    first = playable(ana.invite()).letters[0]
    easier = replace(first, hidden=Molecule(Grid(5, 5), {(0, 0), (4, 4)}))
    assert ana.paste(message(reply_to(easier))).fate is Fate.CLASHES


def test_many_replies_make_one_table_from_which_each_match_goes_on(players):
    ana, ben, cy = players("Ana", "Sam", "Sam")
    first = ana.invite()
    from_ben, from_cy = ben.answer(first, rays=4), cy.answer(first, rays=1)
    assert ana.paste(from_ben).fate is Fate.NEW
    others = [
        message(reply_to(playable(first).letters[0], sender=n, moves=[GiveUp()])) for n in (5, 6)
    ]
    table = ana.paste("\n".join([first, from_ben, from_cy, *others]))
    assert len(table.news.names) == 3 and len(by_molecule(ana.store.records)) == 1
    assert [each.facts.first_hunt.score for each in table.replies] == [1, 4, 10, 10]
    assert ben.paste(f"{first}\n{from_cy}").fate is Fate.OLD  # a classmate's reply is not his
    for _ in range(2):  # the second time it has been watched
        watching = far_match(ana.store, table.replies[0].row).first_hunt(ana.mode)
        assert ana.store.play(watching, Onwards(), Onwards()) is ana.mode
        assert watching.game.score == 1
    ana.mode = ana.store.arrive(far_match(ana.store, table.replies[0].row))
    last = ana.take_the_turn()
    assert ben.paste(last).fate is Fate.STRANGER
    assert cy.answer(last) is None and cy.mode.view.record == (1, 0, 0)


def test_the_list_is_in_order_of_whose_turn_it_is_and_a_letter_brings_back_one_put_away(players):
    ana, ben = players("Ana", "Ben")
    sent = ana.invite()
    ana.paste(ben.invite())
    ana.invite()
    records = ana.store.records
    assert [due_in(each) for each in by_molecule(records)] == [Due.YOU, Due.FRIEND, Due.FRIEND]
    put_away(ana.store, [each.row for each in correspondences(records)])
    assert all(map(is_put_away, by_molecule(records))) and ana.store.resume() is None
    ana.paste(ben.answer(sent))
    assert [due_in(each) for each in by_molecule(records) if not is_put_away(each)] == [Due.YOU]


def test_a_rematch_adds_to_the_tally_with_the_same_friend(players):
    ana, ben = players("Ana", "")
    ben.answer(ana.answer(ben.answer(ana.invite(), 1), 3))
    ben.play(Onwards())
    ana.answer(ben.answer(ana.answer(ben.take_the_turn(), 2), 2))
    assert ana.mode.view.record == (0, 1, 1) and [*friends_met(ana.store.records).values()] == [""]


@pytest.mark.sweep
def test_no_more_checks_are_taken_than_a_letter_has_room_for(players):
    (ben,) = players("Ben")
    ben.paste(message(first_letter(Molecule(Grid(20, 20), Grid(20, 20).squares[-15:]))))
    ben.play(Onwards())
    for nth in range(MOST_CHECKS):
        ben.play(
            PlaceMarks(frozenset(Grid(20, 20).squares[nth:][:15]), frozenset()), CheckMarbles()
        )
    with pytest.raises(IllegalMove):
        ben.play(CheckMarbles())
    hunt = Game.start(ben.mode.seeking.game.setup, ben.mode.seeking.game.moves)
    hunt = reduce(Game.after, [*map(Fire, Grid(20, 20).ports), GiveUp()], hunt)
    letter = replace(reply_to(first_letter(hunt.setup.molecule)), hunt=hunt)
    assert playable(message(letter)).letters[0].hunt.score == hunt.score
