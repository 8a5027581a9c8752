from game.jobs.job_queue import JobQueue


class InlineJobs(JobQueue):
    """Answers in this process, one question at each poll, so that a test repeats exactly."""

    is_broken = False

    def wake(self):
        pass

    def poll(self):
        waiting = self.asked.waiting or self.ahead.waiting
        if not waiting:
            return False
        question = waiting.popleft()
        question.failed = self.is_broken
        question.answer = None if self.is_broken else question.job()
        return True
