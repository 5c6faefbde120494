from datetime import timedelta

import pytest

from activities import settings, today
from activities.address import Address
from activities.practice import overview, plan
from activities.practice.drill import open_drill
from activities.practice.misunderstandings import MISUNDERSTANDINGS
from activities.practice.overview import progress_overview
from activities.practice.topics import needed_themes
from engine.rules import Game, rules_for
from lessons.catalogue import course, lesson
from progress.values import Attempt, now
from puzzles.catalogue import THEMES, themes_for
from puzzles.misconceptions import MISCONCEPTIONS
from support.activities import new_visitor
from support.drills import drill_at, solved
from words.render import card_text
from words.voice import Deck

BELA = rules_for("bela")
NEEDED = needed_themes(BELA, Deck.STANDARD)


@pytest.fixture
def visitor():
    return new_visitor()


def get_right(visitor, theme, times=1):
    for time in range(times):
        visitor.learner.record_attempt(Attempt(f"{theme.id}{time}", "bela", theme.kind, theme.id, "gone", "9H", True))


def miss(visitor, theme, misconception=None, source="drill"):
    visitor.learner.record_attempt(Attempt(theme, "bela", "any", theme, "x", "", False, misconception, source=source))


def shown(visitor):
    return progress_overview(visitor, Game.BELA)


def next_step(visitor):
    return card_text(shown(visitor).next_step.label)


def theme_opened(visitor):
    """By the link of the next step, whose description must name it."""
    step = shown(visitor).next_step
    theme = THEMES[open_drill(Address.read(step.href), visitor).round.puzzle.theme]
    assert card_text(theme.title) in card_text(step.description)
    return theme.id


def test_the_next_step_follows_what_has_been_done_and_opens_what_it_names(visitor):
    assert next_step(visitor) == "Next lesson"
    solved(drill_at(visitor))
    for one in map(lesson, course(Game.BELA).everything):
        for step in one.steps:
            visitor.learner.finish_step(one.id, step.id)
    assert next_step(visitor) == "Start the drills"
    visitor.set(settings.drilled(Game.BELA), True)
    assert next_step(visitor) == "Start the rehearsal"
    visitor.learner.replace_game("g1", "bela", "rehearsal", "")
    assert next_step(visitor) == "Start a round" and theme_opened(visitor)
    for theme in NEEDED:
        get_right(visitor, theme)
    assert next_step(visitor) == "Start a rehearsal"
    miss(visitor, "overtrump", "any-trump-will-do")
    assert (next_step(visitor), theme_opened(visitor)) == ("Review now", "overtrump")


def test_after_a_rehearsal_nobody_is_told_that_they_are_learning_the_basics(visitor):
    def claims():
        return [card_text(ability.claim) for ability in shown(visitor).abilities]

    get_right(visitor, THEMES["trump-nine"])
    assert claims() == ["You are learning which card wins a trick."]
    visitor.set(settings.passed_rehearsal(Game.BELA), True)
    assert "come through a rehearsal" in claims()[0] and "learning" not in " ".join(claims())
    assert shown(visitor).abilities[-1].themes == (THEMES["trump-nine"].title,)


def test_a_newcomer_gets_no_bar(visitor):
    assert (shown(visitor).mastery, shown(visitor).abilities, len(shown(visitor).untried)) == ((), (), len(NEEDED))


def test_an_ability_is_claimed_only_when_all_its_themes_are_sure(visitor):
    def claims():
        return [card_text(one.claim) for one in shown(visitor).abilities]

    *others, last = (theme for theme in NEEDED if theme.kind == "winner")
    for theme in others:
        get_right(visitor, theme, times=3)
    get_right(visitor, last, times=2)
    assert claims() == ["You are learning which card wins a trick."]
    get_right(visitor, last, times=3)
    assert claims() == ["You can tell which card wins a trick."]
    miss(visitor, last.id)
    assert claims() == ["You are learning which card wins a trick."]


def test_what_to_mend_names_the_misunderstanding_and_the_place_until_a_drill_mends_it(visitor):
    miss(visitor, "sweep", source="lesson")
    miss(visitor, "overtrump", "any-trump-will-do", "play")
    first, second = shown(visitor).to_mend
    assert (card_text(first.where), card_text(second.where)) == ("Missed during a deal.", "Missed in a lesson.")
    assert "any trump will do" in card_text(first.misunderstanding) and second.misunderstanding is None
    solved(open_drill(Address.read(first.link.href), visitor))
    assert shown(visitor).to_mend == (second,)


def test_every_misconception_can_be_named():
    assert MISUNDERSTANDINGS.keys() == MISCONCEPTIONS.keys()


def test_due_themes_are_counted_and_marked(visitor, monkeypatch):
    for theme in NEEDED[:7]:
        get_right(visitor, theme)
    for module in overview, today:
        monkeypatch.setattr(module, "now", lambda: now() + timedelta(days=60))
    assert card_text(shown(visitor).due_note) == "7 themes are due for review."
    assert sum(bar.due for group in shown(visitor).mastery for bar in group.bars) == 7


@pytest.mark.parametrize(
    ("hours", "when"), [(0.5, "within the hour"), (19, "in a few hours"), (35, "in a day"), (70, "in 3 days")]
)
def test_the_next_review_is_given_in_round_terms(visitor, monkeypatch, hours, when):
    get_right(visitor, NEEDED[0])
    due = visitor.learner.mastery()["bela", NEEDED[0].id].due
    monkeypatch.setattr(overview, "now", lambda: due - timedelta(hours=hours))
    assert card_text(shown(visitor).due_note) == f"The next review is {when}."


def test_mastery_fades_and_falls_due(visitor):
    get_right(visitor, THEMES["trump-nine"])
    known, later = plan.known_themes(visitor.learner, BELA), now() + timedelta(days=60)
    assert plan.strength(known["trump-nine"], later) < plan.strength(known["trump-nine"], now())
    assert [len(plan.due_themes(themes_for(BELA), known, time)) for time in (now(), later)] == [0, 1]
