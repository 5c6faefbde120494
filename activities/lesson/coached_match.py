"""The saved deal of a lesson, in which a guide makes the learner's decisions that have not been taught yet."""

from collections.abc import Set
from contextlib import suppress
from dataclasses import dataclass
from random import Random
from typing import Self, cast

from activities import slots
from activities.match.saved_match import LEARNER, SavedMatch, new_match
from activities.slots import fingerprint
from activities.visitor import Visitor
from coach.advice import Level, choose
from engine.actions import Action, Declare, Draw, Meld, Pass, Seven, Take
from engine.belote.pair import holds_pair
from engine.bezique.melds import VALUES, MeldKind
from engine.board import Phase
from engine.cards import MalformedError
from engine.frozen import replace
from engine.match import Deal, Match, View, forced_action
from engine.reasons import Rule
from engine.record import read_record, write_record
from engine.rules import Rules, with_distant_end
from lessons.catalogue import course
from lessons.skills import Skill

GUIDE = Level.STEADY
"""How well the guide decides."""

_SHORT_MATCH = 500
"""A match to fewer points than this might well end in the middle of its first deal."""
_MOST_SHUFFLES = 1000


@dataclass(frozen=True)
class CoachedMatch(SavedMatch):
    """It never goes beyond one deal."""

    taught: frozenset[Skill] = frozenset()
    newest: frozenset[Skill] = frozenset()
    """The skills that this deal is there to practise."""

    def automatic_action(self, view: View) -> Action | None:
        if (forced := forced_action(view)) or view.seat != LEARNER or view.phase is Phase.PLAY:
            return forced
        open_to_learner = self.own_actions(view)
        if len(open_to_learner) == len(view.actions()):
            return None
        advised = choose(view, GUIDE, 0)
        return advised if advised not in open_to_learner or open_to_learner == (Draw(),) else None

    def own_actions(self, view: View) -> tuple[Action, ...]:
        """The bids, declarations and melds that the learner has been taught to make."""
        return tuple(action for action in view.actions() if _skill_for(view, action) in (None, *self.taught))

    def dealt_again(self) -> Self:
        match = _shuffled_for_practice(self.match.rules, self.taught, self.newest, self.visitor.rng)
        return replace(self, match=match, new_moves=()).begun()

    def begun(self) -> Self:
        """Saved at the learner's first decision. What the guide did before that is told, and not played back."""
        return cast(Self, self.looked_at().written().without_news())

    def file_as_finished(self) -> None:
        """Put the deal among the learner's past games."""
        record = write_record(self.match)
        self.visitor.learner.replace_game(fingerprint(record), self.game, "lesson", record)


def _skill_for(view: View, action: Action) -> Skill | None:
    """None for a card or a draw, which anyone can manage."""
    match action:
        case Pass() | Take():
            return Skill.BIDDING
        case Declare():
            return Skill.DECLARING
        case Seven():
            return Skill.SEVEN
        case Meld(cards):
            return skill_of_meld(next(meld.kind for meld in view.available if {*meld.cards} == {*cards}))
    return None


def skill_of_meld(kind: MeldKind) -> Skill:
    return Skill.MARRIAGES if VALUES[kind].rule is Rule.MARRIAGE else Skill.MELDS


def open_coached_match(lesson_id: str, rules: Rules, visitor: Visitor, *, afresh: bool = False) -> CoachedMatch:
    """The lesson's saved deal. A new one is dealt if the rules have changed, or with `afresh` if that one is over."""
    plan, slot = course(rules.game), slots.lesson_deal(rules.game, lesson_id)
    (text, revision), match = visitor.load(slot), None
    with suppress(MalformedError):
        match = read_record(text) if text else None
    rules, taught, newest = _one_deal_rules(rules), plan.skills_before(lesson_id), plan.newest_skills(lesson_id)
    if match and match.rules == rules and not (afresh and match.deal.over):
        saved = CoachedMatch(visitor, slot, "guided", match, revision, taught=taught, newest=newest)
        return cast(CoachedMatch, saved.continued_from(match))
    match = _shuffled_for_practice(rules, taught, newest, visitor.rng)
    return CoachedMatch(visitor, slot, "guided", match, revision, taught=taught, newest=newest).begun()


def _one_deal_rules(rules: Rules) -> Rules:
    return rules if rules.has_target and rules.target >= _SHORT_MATCH else with_distant_end(rules)


def _shuffled_for_practice(rules: Rules, taught: Set[Skill], newest: Set[Skill], rng: Random) -> Match:
    """Shuffled again until, after sound bidding, there would be trumps, and something to claim if that is the point.

    Nobody has anything to declare before declarations have been taught.
    """
    for _ in range(_MOST_SHUFFLES):
        match = new_match(rules, rng)
        deal = _after_sound_bidding(match.deal)
        gives_practice = deal.trump and all(_gives_practice(deal.view(LEARNER), skill) for skill in newest)
        if gives_practice and (Skill.DECLARING in taught or not _anyone_can_declare(deal)):
            break
    return match


def _anyone_can_declare(deal: Deal) -> bool:
    return any(deal.view(seat).declarations for seat in range(deal.rules.players))


def _gives_practice(view: View, skill: Skill) -> bool:
    match skill:
        case Skill.PAIR:
            return view.trump is not None and holds_pair(view.trump, view.hand)
        case Skill.DECLARING:
            return bool(view.declarations)
        case Skill.MARRIAGES | Skill.MELDS:
            return any(skill_of_meld(meld.kind) is skill for meld in view.available)
    return True


def _after_sound_bidding(deal: Deal) -> Deal:
    while deal.phase is Phase.BID:
        deal = deal.apply(choose(deal.view(deal.turn), GUIDE, 0))
    return deal
