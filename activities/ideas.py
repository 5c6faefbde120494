"""Where an idea of strategy is taught, and where it can be practised."""

from activities.address import Route, href
from activities.blocks import Note
from activities.scene import Button
from coach.adviser import ideas_for
from coach.ideas import IdeaId
from engine.rules import Rules
from lessons.catalogue import course, lesson
from lessons.prepare import steps_of
from lessons.schema import IdeaStep
from puzzles.strategy.bank import ideas_in_bank
from words.message import Message

LEARN_THIS_IDEA = Message("Learn this idea")


def idea_note(rules: Rules, idea: IdeaId) -> tuple[Note, ...]:
    """The idea's name and its links, as a block. Nothing for the empty id."""
    if not idea:
        return ()
    return (Note(Message("The idea: **{title}**.", title=ideas_for(rules)[idea].title), links=idea_links(rules, idea)),)


def idea_links(rules: Rules, idea: IdeaId) -> tuple[Button, ...]:
    """To the step of the course that teaches the idea, and to its puzzles. Either is left out if there is none."""
    links = (
        (LEARN_THIS_IDEA, lesson_href(rules, idea)),
        (Message("Practise this idea"), puzzles_href(rules, idea)),
    )
    return tuple(Button(label, href=target) for label, target in links if target)


def lesson_href(rules: Rules, idea: IdeaId) -> str:
    """The first step that plays the idea, in the lesson that teaches it, or "" if none does."""
    teaching = (one for one in map(lesson, course(rules.game).strategy) if idea in one.ideas)
    for one in teaching:
        for step in steps_of(one, rules):
            if isinstance(step, IdeaStep) and step.idea == idea:
                return href(Route.LEARN, game=rules.game, lesson=one.id, step=step.id)
    return ""


def puzzles_href(rules: Rules, idea: IdeaId) -> str:
    """A round of the idea's puzzles, or "" if the game has none."""
    return href(Route.PRACTICE, game=rules.game, idea=idea) if idea in ideas_in_bank(rules.game) else ""
