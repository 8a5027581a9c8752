import os
import signal
import subprocess
import sys
import time
from functools import partial

import psutil
import pytest

from game.engine import Grid
from game.engine.setup import Setup
from game.jobs.coach import Coach, Question
from game.solver import deal
from game.solver.dealing import deal_from
from game.solver.review.par import play_blind
from tests.helpers.cases import ROOT
from tests.helpers.odd_jobs import chatty, fatal, gated, uses_numpy

QUICK = partial(deal_from, Grid(), 4, "1")
SLOW = partial(play_blind, Setup(deal(Grid(12, 12), 10, seed=1)))


@pytest.fixture
def coach():
    coach = Coach()
    yield coach
    coach.close()


def wait_for(condition, coach=None):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        if coach:
            coach.poll()
        time.sleep(0.005)


def has_ended(process_id):
    try:
        return psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_answers_come_from_another_process(coach):
    first, second = coach.ask(QUICK), coach.ask(partial(deal_from, Grid(), 5, "2"))
    assert coach.is_thinking and first.is_pending
    wait_for(lambda: second.answer, coach)
    assert (first.answer, second.answer) == (deal(Grid(), 4, 1), deal(Grid(), 5, 2))
    assert coach.process_id != os.getpid() and not coach.is_thinking


def test_a_stale_question_is_never_answered_and_holds_nothing_up(coach):
    stale = coach.ask(SLOW)
    wait_for(lambda: coach.process_id, coach)
    busy = coach.process_id
    coach.drop(stale)
    fresh = coach.ask(QUICK)
    wait_for(lambda: fresh.answer and has_ended(busy), coach)
    assert stale.answer is None


def test_when_the_process_dies_in_mid_job_that_fails_and_the_next_is_answered(coach, tmp_path):
    doomed, later = coach.ask(partial(gated, tmp_path)), coach.ask(QUICK)
    wait_for(lambda: doomed.progress, coach)
    os.kill(coach.process_id, signal.SIGTERM)
    wait_for(lambda: later.answer, coach)
    assert doomed.failed


def test_a_job_that_kills_the_process_is_not_tried_again(coach, tmp_path):
    question = coach.ask(partial(fatal, tmp_path))
    wait_for(lambda: question.failed, coach)
    assert len(list(tmp_path.iterdir())) == 1


def test_a_process_that_died_while_idle_is_replaced_unnoticed(coach):
    for waits_for_its_end in (True, False, True):
        question = coach.ask(QUICK)
        wait_for(lambda question=question: not question.is_pending, coach)
        assert question.answer
        os.kill(coach.process_id, signal.SIGTERM)
        if waits_for_its_end:
            wait_for(lambda: has_ended(coach.process_id))
    last = coach.ask(QUICK)
    wait_for(lambda: not last.is_pending, coach)
    assert last.answer


def test_progress_is_news_only_when_it_changes(coach, tmp_path):
    question = coach.ask(partial(gated, tmp_path))
    for share in (0.25, 0.75):
        wait_for(coach.poll)
        assert (question.progress, question.is_pending, coach.poll()) == (share, True, False)
        (tmp_path / str(share)).touch()
    wait_for(coach.poll)
    assert question.answer == "through"


def test_numpy_loads_while_the_pipe_is_being_read(coach):
    question = coach.ask(uses_numpy)
    wait_for(lambda: not question.is_pending, coach)
    assert question.answer == 6


def test_stray_prints_do_not_garble_answers(coach, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('Hello', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    question = coach.ask(chatty)
    wait_for(lambda: not question.is_pending, coach)
    assert question.answer == "said"


def test_a_process_that_cannot_start_fails_the_question(coach, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    question = coach.ask(QUICK)
    wait_for(lambda: question.failed, coach)
    assert not coach.is_thinking


def test_the_process_ends_with_a_window_that_is_killed():
    script = """
import time
from tests.jobs.test_coach import QUICK, SLOW, Coach, wait_for
coach = Coach()
first, _ = coach.ask(QUICK), coach.ask(SLOW)
wait_for(lambda: first.answer, coach)
print(coach.process_id, flush=True)
time.sleep(60)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE
    ) as window:
        worker = int(window.stdout.readline())
        assert not has_ended(worker)
        window.kill()
    wait_for(lambda: has_ended(worker))


def test_the_player_s_question_goes_before_work_that_is_done_ahead(coach, tmp_path):
    ahead = coach.pursue(Question(partial(gated, tmp_path), can_wait=True))
    wait_for(lambda: ahead.progress, coach)
    hint = coach.ask(QUICK)
    wait_for(lambda: hint.answer, coach)
    assert ahead.is_pending
    for share in (0.25, 0.75):
        (tmp_path / str(share)).touch()
    wait_for(lambda: ahead.answer == "through", coach)


def test_a_process_is_not_killed_while_it_starts(coach, tmp_path, monkeypatch):
    started = tmp_path / "started"
    (tmp_path / "sitecustomize.py").write_text(
        f"import time; time.sleep(0.3); open({str(started)!r}, 'w').close()"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    coach.wake()
    wait_for(lambda: coach.process_id)
    process_id = coach.process_id
    coach.close()
    assert started.exists() and has_ended(process_id)
