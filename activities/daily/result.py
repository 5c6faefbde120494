"""The learner's result beside the expert's, and beside that of a friend who has challenged them."""

from dataclasses import dataclass

from activities.daily.attempt import daily_address
from activities.daily.challenge import Challenge, challenge_code
from activities.daily.deal import DailyDeal, result_of
from activities.match.saved_match import LEARNER
from activities.match.sharing import review_href
from activities.scene import Block, Feedback
from engine.board import Totals
from engine.match import Deal
from words.message import Message, counted, in_context, sentences
from words.seats import own_side_first, side_names

_AGAINST_THE_EXPERT = (
    Message("**You did just as well as the expert.**"),
    counted("**You beat the expert by {count} point.**", "**You beat the expert by {count} points.**"),
    counted("**The expert did {count} point better.**", "**The expert did {count} points better.**"),
)
_AGAINST_A_FRIEND = (
    Message("**You and your friend are level.**"),
    counted("**You beat your friend by {count} point.**", "**You beat your friend by {count} points.**"),
    counted("**Your friend did {count} point better.**", "**Your friend did {count} points better.**"),
)
"""Level, ahead and behind."""


@dataclass(frozen=True)
class PlayersResult:
    name: Message
    points: Totals
    """The learner's side first."""
    result: int
    review_href: str
    """Empty if no trick was played."""
    review_name: Message


@dataclass(frozen=True)
class DailyResults(Block):
    sides: tuple[Message, Message]
    lines: tuple[PlayersResult, ...]
    """The learner's first."""
    awaits_expert: bool
    caveat: Message | None
    challenge_href: str


def verdict(own: Deal, experts: Deal | None, challenge: Challenge | None) -> Feedback:
    rivals = [(challenge.deal, _AGAINST_A_FRIEND)] if challenge and not _caveat(own, challenge) else []
    rivals += [(experts, _AGAINST_THE_EXPERT)] if experts else []
    leads = [result_of(own) - result_of(deal) for deal, _ in rivals]
    told = (_standing(lead, *words) for lead, (_, words) in zip(leads, rivals, strict=True))
    waiting = None if experts else Message("The expert is still playing your cards. Its result will appear here.")
    return Feedback(sentences(*told, waiting), "good" if leads and leads[0] >= 0 else "plain")


def results(daily: DailyDeal, own: Deal, experts: Deal | None, challenge: Challenge | None) -> DailyResults:
    game, friends = daily.rules.game, challenge.deal if challenge else None
    players = (
        (in_context("in a table of results", "You"), own, Message("Review your play"), None),
        (in_context("in a table of results", "Friend"), friends, Message("Review your friend's play"), "friend"),
        (in_context("in a table of results", "Expert"), experts, Message("Review the expert's play"), "expert"),
    )
    lines = tuple(_line(name, deal, review_name, daily, by) for name, deal, review_name, by in players if deal)
    code = challenge_code(daily, own)
    link = daily_address(game).changed(challenge=code).href if code else ""
    return DailyResults(
        side_names(daily.rules), lines, not experts, _caveat(own, challenge) if challenge else None, link
    )


def _line(name: Message, deal: Deal, review_name: Message, daily: DailyDeal, by: str | None) -> PlayersResult:
    review = review_href(deal, daily_address(daily.rules.game, daily.day).changed(by=by)) if deal.tricks else ""
    return PlayersResult(name, own_side_first(deal.gained, LEARNER), result_of(deal), review, review_name)


def _standing(lead: int, level: Message, ahead: Message, behind: Message) -> Message:
    return (ahead if lead > 0 else behind).filled(count=abs(lead)) if lead else level


def _caveat(own: Deal, challenge: Challenge) -> Message | None:
    """Why the friend's result cannot fairly be set against the learner's."""
    if challenge.deal.layout != own.layout:
        return Message("Your friend was dealt other cards, so there is no winner between you.")
    if challenge.deal.rules != own.rules:
        return Message("Your friend played under other rules, so there is no winner between you.")
    if not challenge.has_the_same_bots:
        return Message(
            "The other players answered differently in your friend's deal, so there is no winner between you."
        )
    return None
