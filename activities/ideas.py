"""Where an idea of strategy is taught, and where it can be practised."""

from activities.address import Route, href
from activities.scene import Button
from coach.ideas import IdeaId
from engine.rules import Rules
from lessons.catalogue import course, lesson
from lessons.prepare import steps_of
from puzzles.strategy.bank import ideas_in_bank
from words.message import Message


def idea_links(rules: Rules, idea: IdeaId) -> tuple[Button, ...]:
    """To the step of the course that teaches the idea, and to its puzzles. Either is left out if there is none."""
    links = (
        (Message("Learn this idea"), lesson_href(rules, idea)),
        (Message("Practise this idea"), puzzles_href(rules, idea)),
    )
    return tuple(Button(label, href=target) for label, target in links if target)


def lesson_href(rules: Rules, idea: IdeaId) -> str:
    """The first step that plays the idea, in the lesson that teaches it, or "" if none does."""
    for one in map(lesson, course(rules.game).lessons):
        if idea in one.ideas:
            steps = steps_of(one, rules)
            step = next((step for step in steps if step.idea == idea), steps[0])
            return href(Route.LEARN, game=rules.game, lesson=one.id, step=step.id)
    return ""


def puzzles_href(rules: Rules, idea: IdeaId) -> str:
    """A round of the idea's puzzles, or "" if the game has none."""
    return href(Route.PRACTICE, game=rules.game, idea=idea) if idea in ideas_in_bank(rules.game) else ""
