"""What a learner has done: storage, migrations and the review schedule. Start at `progress.learner`."""
