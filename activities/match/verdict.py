"""The end of a rehearsal: what went wrong, what the learner is ready for, and which drills to do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from activities.address import Route, href, rule_href
from activities.blocks import Note
from activities.match.notes import RehearsalNotes
from activities.scene import READ_THE_RULE, Button, Scene
from activities.summary import summary_scene
from engine.match import Deal
from engine.reasons import Rule
from engine.rules import Game
from engine.tricks import side_of
from engine.unclaimed import ClaimKind, Unclaimed, claimed_anything, unclaimed
from words.message import Message, all_of, counted, in_context, sentences
from words.voice import Deck

_DRILLS = {
    "legal": Message("Drill legal cards"),
    "meld": Message("Drill calls and melds"),
    "count": Message("Drill counting"),
}
"""By the kind of puzzle. A deal can test one skill for each."""

_PLAYING = Message("You are ready to play your cards.")
_CALLING = Message("You know when to call.")
_MELDING = Message("You know when to meld.")
_COUNTING = Message("You can count your tricks.")

_NO_NOTES = Message(
    "**Only the cards of this rehearsal were kept.** They show what you claimed and what you missed, "
    "but not any card that was taken back, any false call, or your count."
)


@dataclass(frozen=True)
class SkillCheck:
    skill: Message
    """What the verdict says if it is passed."""
    passed: bool
    text: Message
    drill: Literal["legal", "meld", "count"]
    """The kind of puzzle that trains it."""
    rule: Rule | None = None


def verdict_scene(deal: Deal, seat: int, notes: RehearsalNotes, deck: Deck, buttons: tuple[Button, ...]) -> Scene:
    """Notes that hold no count were not kept to the end of the deal, so then only the record can speak."""
    if notes.count is None:
        prompt, findings = _NO_NOTES, tuple(_told_by_the_record(deal, seat))
    else:
        checks = _skill_checks(deal, seat, notes)
        prompt, findings = _verdict(checks), tuple(_report(checks, deal.rules.game))
    return Scene(deck, prompt=prompt, buttons=buttons, blocks=(*findings, *summary_scene(deal, deck, seat).blocks))


def _told_by_the_record(deal: Deal, seat: int) -> Iterator[Note]:
    if claims := _claims(deal, seat, false_calls=0):
        yield from _report([claims], deal.rules.game)
    yield Note(Message("Your tricks hold {points}.", points=deal.trick_points[side_of(seat)]))


def _skill_checks(deal: Deal, seat: int, notes: RehearsalNotes) -> list[SkillCheck]:
    """One for each skill that the finished deal put to the test."""
    counting = _count(deal.trick_points[side_of(seat)], notes.count or 0)
    checks = _legal_play(notes), _claims(deal, seat, notes.false_calls), counting
    return [check for check in checks if check]


def _verdict(checks: Sequence[SkillCheck]) -> Message:
    ready = [check.skill for check in checks if check.passed]
    if not ready:
        return Message("**Not ready yet.** Do the drills below, and then rehearse again.")
    if len(ready) < len(checks):
        return sentences(Message("**Nearly there.**"), *ready, Message("Drill the rest, and then rehearse again."))
    if len(checks) < len(_DRILLS):
        untested = Message("This deal did not test everything, so try one more.")
        return sentences(Message("**No mistakes.**"), *ready, untested)
    return Message("**You are ready for a real table:** you can play, claim and count without help.")


def _report(checks: Sequence[SkillCheck], game: Game) -> Iterator[Note]:
    for check in checks:
        if check.passed:
            yield Note(check.text, "good")
            continue
        links = [Button(_DRILLS[check.drill], href=href(Route.PRACTICE, game=game, kind=check.drill))]
        if check.rule:
            links.append(Button(READ_THE_RULE, href=rule_href(game, check.rule)))
        yield Note(check.text, "bad", tuple(links))


def _legal_play(notes: RehearsalNotes) -> SkillCheck:
    if not notes.illegal:
        return SkillCheck(_PLAYING, True, Message("Every card that you played was legal."), "legal")
    if len(notes.illegal) == 1:
        text = Message("One card broke a rule and was taken back.")
    else:
        text = counted("{count} card broke a rule.", "{count} cards broke a rule.", count=len(notes.illegal))
    return SkillCheck(_PLAYING, False, text, "legal", notes.illegal[0])


def _claims(deal: Deal, seat: int, false_calls: int) -> SkillCheck | None:
    missed = unclaimed(deal, seat)
    if not (missed or false_calls or claimed_anything(deal, seat)):
        return None
    faults = sentences(
        Message("You did not claim {missed}.", missed=all_of(map(_named, missed))) if missed else None,
        Message("You claimed something that could not score.") if false_calls else None,
    )
    skill = _MELDING if deal.rules.has_melds else _CALLING
    return SkillCheck(skill, not faults, faults or Message("You claimed all that you could."), "meld")


def _named(missed: Unclaimed) -> Message:
    match missed.kind:
        case ClaimKind.SEVEN:
            name = in_context("in a list of what you did not claim", "the seven of trumps")
        case ClaimKind.PAIR:
            name = in_context("in a list of what you did not claim", "the pair, {cards}, for {points}")
        case ClaimKind.MELD | ClaimKind.DECLARATION:
            name = in_context("in a list of what you did not claim", "{cards} for {points}")
    return name.filled(cards=missed.cards, points=missed.points)


def _count(right: int, given: int) -> SkillCheck | None:
    if not right and not given:
        return None
    if given == right:
        return SkillCheck(_COUNTING, True, Message("You counted {points}, which is right.", points=right), "count")
    text = Message("You counted {given}, but your tricks hold {points}.", given=given, points=right)
    return SkillCheck(_COUNTING, False, text, "count")
