from pnp.storage.workers import Runner


def test_tasks_are_made_only_a_few_ahead_and_progress_counts_them():
    made, told = [], []

    def task_for(item):
        made.append(item)
        return -item

    runner = Runner(2, lambda _, done, total: told.append((done, total)))
    for index, result in enumerate(runner.stream("", abs, range(100), task_for)):
        assert result == index and len(made) - index < 15
    assert told == [(done, 100) for done in range(101)]
