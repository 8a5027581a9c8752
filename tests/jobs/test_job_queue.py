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
from game.jobs.job_queue import JobQueue
from game.jobs.messages import report
from game.jobs.question import Question
from game.solver import deal
from game.solver.dealing import deal_from
from game.solver.review.par import play_blind
from tests.helpers.cases import ROOT
from tests.helpers.odd_jobs import chatty, fatal, gated, uses_numpy

QUICK = partial(deal_from, Grid(), 4, "1")
SLOW = partial(play_blind, Setup(deal(Grid(12, 12), 10, seed=1)))


@pytest.fixture
def jobs():
    jobs = JobQueue()
    yield jobs
    jobs.close()


def wait_for(condition, jobs=None):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        if jobs:
            jobs.poll()
        time.sleep(0.005)


def has_ended(process_id):
    try:
        return psutil.Process(process_id).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_answers_come_from_another_process(jobs):
    first, second = jobs.ask(QUICK), jobs.ask(partial(deal_from, Grid(), 5, "2"))
    assert jobs.is_thinking and first.is_pending
    wait_for(lambda: second.answer, jobs)
    assert (first.answer, second.answer) == (deal(Grid(), 4, 1), deal(Grid(), 5, 2))
    assert jobs.asked.process_id != os.getpid() and not jobs.is_thinking


def test_a_stale_question_is_never_answered_and_holds_nothing_up(jobs):
    stale = jobs.ask(SLOW)
    wait_for(lambda: jobs.asked.process_id, jobs)
    busy = jobs.asked.process_id
    jobs.drop(stale)
    fresh = jobs.ask(QUICK)
    wait_for(lambda: fresh.answer and has_ended(busy), jobs)
    assert stale.answer is None


def test_when_the_process_dies_in_mid_job_that_fails_and_the_next_is_answered(jobs, tmp_path):
    doomed, later = jobs.ask(partial(gated, tmp_path)), jobs.ask(QUICK)
    wait_for(lambda: doomed.progress, jobs)
    os.kill(jobs.asked.process_id, signal.SIGTERM)
    wait_for(lambda: later.answer, jobs)
    assert doomed.failed


def test_a_job_that_kills_the_process_is_not_tried_again(jobs, tmp_path):
    question = jobs.ask(partial(fatal, tmp_path))
    wait_for(lambda: question.failed, jobs)
    assert len(list(tmp_path.iterdir())) == 1


def test_a_process_that_died_while_idle_is_replaced_unnoticed(jobs):
    for waits_for_its_end in (True, False, True):
        question = jobs.ask(QUICK)
        wait_for(lambda question=question: not question.is_pending, jobs)
        assert question.answer
        os.kill(jobs.asked.process_id, signal.SIGTERM)
        if waits_for_its_end:
            wait_for(lambda: has_ended(jobs.asked.process_id))
    last = jobs.ask(QUICK)
    wait_for(lambda: not last.is_pending, jobs)
    assert last.answer


def test_progress_is_news_only_when_it_changes(jobs, tmp_path):
    question = jobs.ask(partial(gated, tmp_path))
    for share in (0.25, 0.75):
        wait_for(jobs.poll)
        assert (question.progress, question.is_pending, jobs.poll()) == (share, True, False)
        (tmp_path / str(share)).touch()
    wait_for(jobs.poll)
    assert question.answer == "through"


def test_numpy_loads_while_the_pipe_is_being_read(jobs):
    question = jobs.ask(uses_numpy)
    wait_for(lambda: not question.is_pending, jobs)
    assert question.answer == 6


def test_stray_prints_do_not_garble_answers(jobs, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text("print('Hello', end='', flush=True)")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    question = jobs.ask(chatty)
    wait_for(lambda: not question.is_pending, jobs)
    assert question.answer == "said"


def test_a_process_that_cannot_start_fails_the_question(jobs, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "no-python"))
    question = jobs.ask(QUICK)
    wait_for(lambda: question.failed, jobs)
    assert not jobs.is_thinking


def test_the_process_ends_with_a_window_that_is_killed():
    script = """
import time
from tests.jobs.test_job_queue import QUICK, SLOW, JobQueue, wait_for
jobs = JobQueue()
first, _ = jobs.ask(QUICK), jobs.ask(SLOW)
wait_for(lambda: first.answer, jobs)
print(jobs.asked.process_id, flush=True)
time.sleep(60)
"""
    with subprocess.Popen(
        [sys.executable, "-c", script], cwd=ROOT, stdout=subprocess.PIPE
    ) as window:
        worker = int(window.stdout.readline())
        assert not has_ended(worker)
        window.kill()
    wait_for(lambda: has_ended(worker))


def open_the_gates(folder):
    for share in (0.25, 0.75):
        (folder / str(share)).touch()


def test_work_ahead_goes_on_beside_the_player_s_question_and_can_be_taken_over(jobs, tmp_path):
    ahead = jobs.pursue(Question(partial(gated, tmp_path), can_wait=True))
    wait_for(lambda: ahead.progress, jobs)
    hint, busy = jobs.ask(QUICK), jobs.ahead.process_id
    wait_for(lambda: hint.answer, jobs)
    jobs.drop_all()  # as a change of screen does
    ahead.can_wait = False
    jobs.pursue(ahead)
    assert not jobs.asked.waiting
    open_the_gates(tmp_path)
    wait_for(lambda: ahead.answer == "through", jobs)
    assert jobs.ahead.process_id == busy


def test_work_ahead_stops_while_the_window_is_hidden(jobs, tmp_path):
    ahead = jobs.pursue(Question(partial(gated, tmp_path), can_wait=True))
    wait_for(lambda: ahead.progress, jobs)
    busy, jobs.is_in_sight = jobs.ahead.process_id, False
    wait_for(lambda: has_ended(busy), jobs)
    open_the_gates(tmp_path)
    hint = jobs.ask(QUICK)
    wait_for(lambda: hint.answer, jobs)
    assert ahead.is_pending and not jobs.ahead.process_id
    jobs.is_in_sight = True
    wait_for(lambda: ahead.answer == "through", jobs)


def test_the_parts_of_an_answer_come_before_it(jobs):
    par = jobs.ask(partial(play_blind, Setup(deal(Grid(), 4, seed=1)), report))
    wait_for(lambda: par.answer, jobs)
    assert par.parts == par.answer.shots != ()


def test_a_process_is_not_killed_while_it_starts(jobs, tmp_path, monkeypatch):
    started = tmp_path / "started"
    (tmp_path / "sitecustomize.py").write_text(
        f"import time; time.sleep(0.3); open({str(started)!r}, 'w').close()"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    jobs.wake()
    wait_for(lambda: jobs.asked.process_id)
    process_id = jobs.asked.process_id
    jobs.close()
    assert started.exists() and has_ended(process_id)
