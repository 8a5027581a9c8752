from game.engine import Grid, Ray
from game.solver.deduction.clues import Known
from game.solver.evidence import Evidence
from game.solver.reading.reader import Reader


def test_a_hunch_loses_a_deflection_s_worth_for_spoiling_one():
    absorbed, straight = Ray(4, None), Ray(15, 26)
    ways = Reader(Evidence(Grid(), 2, (absorbed, straight))).ways(absorbed, Known())
    harmless = {each.appeal for each in ways if not each.spoils}
    spoiling = {each.appeal for each in ways if each.spoils == (straight,)}
    assert len(harmless) == len(spoiling) == 1
    assert round(harmless.pop() - spoiling.pop(), 3) == 4
