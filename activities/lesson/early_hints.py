"""The coach's advice in a lesson's deal, without any reason that rests on what has not been taught."""

from collections.abc import Iterator, Set

from activities.lesson.coached_match import skill_of_meld
from coach.advice import Advice
from coach.faults import trick_with
from coach.ideas import IdeaId
from coach.reasoning import command
from engine.actions import Play
from engine.bezique.melds import MeldKind
from engine.match import View
from engine.tricks import side_of
from lessons.skills import Skill
from words.message import Argument, Message, Series, sentences

_SKILL_BEHIND: dict[IdeaId, Skill] = {
    "the-seven": Skill.SEVEN,
    "count-to-contract": Skill.BIDDING,
    "sweep": Skill.COUNTING,
}
_FOR_LATER = Message("The choice also rests on ways of scoring that a later lesson explains.")


def hint_as_taught(view: View, advice: Advice, taught: Set[Skill]) -> Message:
    """The same action always. An untaught reason gives way to what the card plainly does."""
    if not isinstance(advice.action, Play) or _skills_behind(view, advice) <= taught:
        return advice.answer
    return sentences(command(view, advice.action), _plain_effect(view, advice.action), _FOR_LATER)


def _skills_behind(view: View, advice: Advice) -> set[Skill]:
    skills = {skill_of_meld(kind) for kind in _melds_named(advice.answer)}
    if advice.idea in _SKILL_BEHIND:
        skills.add(_SKILL_BEHIND[advice.idea])
    if view.rules.has_melds and not view.stock_is_gone:
        skills.add(Skill.MARRIAGES)  # Nearly every reason speaks of melding then.
    return skills


def _melds_named(words: Argument) -> Iterator[MeldKind]:
    match words:
        case MeldKind():
            yield words
        case Message():
            for _, argument in words.arguments:
                yield from _melds_named(argument)
        case Series():
            for item in words.items:
                yield from _melds_named(item)


def _plain_effect(view: View, play: Play) -> Message | None:
    trick = trick_with(view, play.card)
    if len(trick.cards) == view.rules.players and trick.winner == view.seat:
        return Message("It wins the trick.")
    is_losing = bool(view.trick.cards) and side_of(trick.winner) != side_of(view.seat)
    if (is_losing or not view.trick.cards) and not view.rules.points(play.card, view.trump):
        return Message("It gives away no points.")
    return None
