"""What the guide says in a lesson's deal: what it has done for the learner, and what to think about.

It uses no idea that has not been taught, and all of it follows from the deal, so a reload loses none.
"""

from collections.abc import Set

from activities.families import commentator_for
from activities.guide import what_to_think_about
from activities.lesson.coached_match import skill_of_meld
from activities.match.saved_match import LEARNER
from engine.actions import Action, Declare, Meld, Pass, Play, Seven, Take
from engine.belote.pair import PAIR
from engine.bezique.melds import SEVEN
from engine.board import Phase, Totals, added, for_side
from engine.match import Deal, View
from engine.tricks import side_of
from engine.unclaimed import ClaimKind, Unclaimed, unclaimed
from lessons.skills import Skill
from puzzles.exercises.pile import counts_brisques
from words.message import Message, all_of, counted, sentences
from words.reasons import say


def guides_deeds(deal: Deal, taught: Set[Skill]) -> Message:
    """A line for each thing that the guide has done since the learner's last card. It is falsy if there is none."""
    own = [action for seat, action in deal.moves if seat == LEARNER]
    last_card = max((place for place, action in enumerate(own) if isinstance(action, Play)), default=0)
    lines = (_deed(deal, action, taught) for action in own[last_card:])
    return sentences(*dict.fromkeys(lines))


def _deed(deal: Deal, action: Action, taught: Set[Skill]) -> Message | None:
    match action:
        case Take(suit) if Skill.BIDDING not in taught:
            return Message("Your guide chose {suit} as trumps for you.", suit=suit)
        case Pass() if Skill.BIDDING not in taught and deal.trump and deal.taker != LEARNER:
            return Message("Your guide let another player choose trumps: {suit}.", suit=deal.trump)
        case Declare(groups) if groups and Skill.DECLARING not in taught:
            return Message("Your guide declared {cards} for you, which may earn extra points.", cards=all_of(groups))
        case Play(call=True) if Skill.PAIR not in taught:
            called = Message("Your guide called your king and {queen} of trumps: together they are worth {points}.")
            return called.filled(points=PAIR)
        case Seven() if Skill.SEVEN not in taught:
            return Message("Your guide scored {points} for you with the seven of trumps.", points=SEVEN)
        case Meld(cards):
            meld = next(meld for meld in deal.melds[LEARNER] if {*meld.cards} == {*cards})
            if skill_of_meld(meld.kind) not in taught:
                return Message(
                    "Your guide scored {points} for you by showing {cards}.", points=meld.points, cards=cards
                )
    return None


def thought_for(view: View, taught: Set[Skill]) -> Message:
    """For the learner's turn."""
    if view.phase is Phase.BID and not view.second_round:
        return what_to_think_about(view)
    if view.phase is not Phase.PLAY:
        return commentator_for(view).guidance()
    if Skill.DUTIES not in taught and len(view.position.legal) < len(view.hand):
        why_now = Message("With no cards left to draw, the rules are stricter.") if view.rules.has_stock else None
        return sentences(why_now, say(view.position.duty), _aim(view, taught) if len(view.position.legal) > 1 else None)
    return sentences(commentator_for(view).turned_up_seven(), _aim(view, taught))


def _aim(view: View, taught: Set[Skill]) -> Message:
    """The guided game's own thoughts speak of points, and of melds where there are any."""
    if (Skill.MARRIAGES if view.rules.has_melds else Skill.POINTS) in taught or len(view.hand) == 1:
        return what_to_think_about(view)
    if not view.trick.cards:
        if view.rules.has_stock and not view.stock_is_gone:
            return Message("You lead. A low card that is not a trump costs you little.")
        return Message("You lead. Which card is likeliest to win?")
    if side_of(view.trick.winner) == side_of(view.seat):
        return Message("Your partner is winning so far.")
    best = view.trick.winning_card
    if view.position.winners:
        if view.rules.has_stock and not view.stock_is_gone:
            if points := view.rules.points(best, view.trump):
                return Message("{best} is worth {points}, and you can beat it.", best=best, points=points)
            return Message("You could beat {best}. Would that put an ace or a ten in your tricks?", best=best)
        return Message("Which of your cards would beat {best}?", best=best)
    return Message("You cannot beat {best}, so play a low card.", best=best)


def tally_for(view: View, taught: Set[Skill]) -> Message | None:
    """None where melds keep the score on show, and where it would give away the count."""
    if view.rules.has_melds or Skill.POINTS not in taught or Skill.COUNTING in taught:
        return None
    if Skill.BIDDING in taught:
        return commentator_for(view).tally()
    ours, theirs = view.trick_points
    return Message("Points in tricks: we {ours}, they {theirs}.", ours=ours, theirs=theirs)


def missed_claims(deal: Deal, taught: Set[Skill]) -> list[Unclaimed]:
    """The pair and the declarations that were the learner's to claim. Holding back a meld may be wise."""
    skills = {ClaimKind.PAIR: Skill.PAIR, ClaimKind.DECLARATION: Skill.DECLARING}
    return [claim for claim in unclaimed(deal, LEARNER) if skills.get(claim.kind) in taught]


def guides_count(deal: Deal, taught: Set[Skill]) -> Message:
    """How a deal came out, for a learner who cannot count it yet."""
    side = side_of(LEARNER)
    won, (ours, theirs) = sum(side_of(trick.winner) == side for trick in deal.tricks), deal.gained
    if deal.rules.partnerships:
        tricks = counted("**Your side won {won} of {count} trick.**", "**Your side won {won} of {count} tricks.**")
        count = Message("Your guide did the count: your side scores {ours}, and theirs {theirs}.")
    else:
        tricks = counted("**You won {won} of {count} trick.**", "**You won {won} of {count} tricks.**")
        count = Message("Your guide did the count: you score {ours}, and your opponent {theirs}.")
    in_tricks = Message("Of yours, {points} came from aces, tens and the last trick.", points=deal.trick_points[side])
    fell = deal.score is not None and deal.score.made is False
    return sentences(
        tricks.filled(won=won, count=len(deal.tricks)),
        count.filled(ours=ours, theirs=theirs),
        in_tricks if counts_brisques(deal.rules) else None,
        Message("Winning every trick earns extra points.") if deal.sweeping_side is not None else None,
        _extra_points(deal, taught),
        Message("The side that chose trumps did not finish ahead, and that costs it its points.") if fell else None,
    )


def _extra_points(deal: Deal, taught: Set[Skill]) -> Message | None:
    """Without them, the count would not match the points in the tricks."""
    view = deal.view(LEARNER)
    ours, theirs = _melded_and_sevens(view) if view.rules.has_melds else _declared_and_pair(view)
    if Skill.MARRIAGES not in taught:
        told = Message("Certain cards earned extra points: {ours} for you, and {theirs} against.")
    elif ours + theirs > sum(meld.points for melds in view.melds for meld in melds):
        told = Message("Melds and the seven of trumps scored {ours} for you, and {theirs} against.")
    else:
        told = Message("Melds scored {ours} for you, and {theirs} against.")
    return told.filled(ours=ours, theirs=theirs) if ours or theirs else None


def _melded_and_sevens(view: View) -> Totals:
    return view.gained[0] - view.trick_points[0], view.gained[1] - view.trick_points[1]


def _declared_and_pair(view: View) -> Totals:
    declared = view.contest.points if view.contest else (0, 0)
    return declared if view.pair_seat is None else added(declared, for_side(side_of(view.pair_seat), PAIR))
