from datetime import timedelta

import pytest

from activities.practice import overview, plan
from activities.practice.overview import progress_overview
from activities.practice.topics import needed_themes
from engine.rules import Game, rules_for
from progress.values import Attempt, now
from puzzles.catalogue import THEMES, themes_for
from support.activities import new_visitor
from words.render import card_text
from words.voice import Deck

BELA = rules_for("bela")
NEEDED = needed_themes(BELA, Deck.STANDARD)


@pytest.fixture
def visitor():
    return new_visitor()


def get_right(visitor, theme):
    visitor.learner.record_attempt(Attempt(theme.id, "bela", theme.kind, theme.id, "gone", "9H", True))


def next_step(visitor):
    return card_text(progress_overview(visitor, Game.BELA).next_step.label)


def test_the_next_step_follows_what_has_been_done(visitor):
    assert next_step(visitor) == "Open the lesson"
    get_right(visitor, NEEDED[0])
    assert next_step(visitor) == "Start a round"
    for theme in NEEDED[1:]:
        get_right(visitor, theme)
    assert next_step(visitor) == "Play a game"
    visitor.learner.finish_game("g1", "bela", "guided", "")
    assert next_step(visitor) == "Start a rehearsal"
    visitor.learner.record_attempt(Attempt("b", "bela", "legal", "overtrump", "gone", "7H", False, "any-trump-will-do"))
    assert next_step(visitor) == "Review now"


def test_five_due_themes_are_listed_and_the_rest_are_counted(visitor, monkeypatch):
    for theme in NEEDED[:7]:
        get_right(visitor, theme)
    monkeypatch.setattr(overview, "now", lambda: now() + timedelta(days=60))
    shown = progress_overview(visitor, Game.BELA)
    assert (len(shown.due), card_text(shown.due_note)) == (5, "And 2 more, marked below.")
    assert sum(bar.due for group in shown.mastery for bar in group.bars) == 7


@pytest.mark.parametrize(
    ("hours", "when"), [(0.5, "within the hour"), (19, "in a few hours"), (35, "in a day"), (70, "in 3 days")]
)
def test_the_next_review_is_given_in_round_terms(visitor, monkeypatch, hours, when):
    get_right(visitor, NEEDED[0])
    due = visitor.learner.mastery()["bela", NEEDED[0].id].due
    monkeypatch.setattr(overview, "now", lambda: due - timedelta(hours=hours))
    assert card_text(progress_overview(visitor, Game.BELA).due_note) == f"Nothing now. The next review is {when}."


def test_mastery_fades_and_falls_due(visitor):
    get_right(visitor, THEMES["trump-nine"])
    known, later = plan.known_themes(visitor.learner, BELA), now() + timedelta(days=60)
    assert plan.strength(known["trump-nine"], later) < plan.strength(known["trump-nine"], now())
    assert [len(plan.due_themes(themes_for(BELA), known, time)) for time in (now(), later)] == [0, 1]
