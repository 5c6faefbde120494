import pytest

from progress.learner import Learner
from progress.problems import Problem
from ui.storage_notice import THIS_PROCESS, ending_for, notice_for
from words.render import speech


def test_there_is_no_notice_while_all_is_well():
    assert notice_for(Learner()) is None


@pytest.mark.parametrize("problem", Problem)
def test_no_problem_advises_a_reload(problem):
    assert "reload" not in speech(notice_for(Learner(problem=problem)).details)


def test_only_the_process_that_held_the_work_says_that_it_is_saved():
    assert [ending_for(Learner(), process).state for process in (THIS_PROCESS, "an earlier one")] == ["saved", "lost"]


def test_each_piece_of_work_with_two_versions_is_named_once():
    learner = Learner()
    for slot in "rehearsal.bela", "notes.bela.0123", "pad.belote", "unknown":
        learner.save(f"spare.1.{slot}", "text", 0)
    named = "This concerns: your bela rehearsal, your Belote score pad, some unfinished work."
    assert named in speech(notice_for(learner).details)
