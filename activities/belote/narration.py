"""What has just happened in a deal of Belote or bela, and what to do next."""

from activities.deeds import YOUR_LEAD, YOUR_TURN, Deed, last_trick
from engine.actions import Declare, Move, Pass, Take
from engine.belote.declarations import Declaration
from engine.belote.pair import pair_word
from engine.belote.view import BeloteView
from engine.board import Phase
from engine.reasons import Reason, Rule
from engine.tricks import side_of
from words.message import Message, all_of, bold, sentences
from words.reasons import PAIR_WORDS, say

_TAKES = Deed(Message("You make {suit} trumps."), Message("{who} makes {suit} trumps."))
_GETS = Deed(Message("You get {card}."), Message("{who} gets {card}."))
_DECLARES = Deed(Message("You declare {points}."), Message("{who} declares {points}."))
_DECLARES_NOTHING = Deed(Message("You declare nothing."), Message("{who} declares nothing."))
_CALLS = Deed(Message("You call “{Word}”."), Message("{who} calls “{Word}”."))
_WHY_STRONGEST = {
    "points": Message("The strongest declaration wins, and its side scores all that it declared."),
    "four": Message("At equal points a four beats a run."),
    "rank": Message("At equal points the higher four wins."),
    "top": Message("At equal points the higher top card wins."),
    "seat": Message("Of equal runs, the one nearer the first lead wins."),
    "trump": Message("Of equal runs, the one in trumps wins."),
}
"""By the case of the contest's reason."""


def announcement(view: BeloteView, move: Move) -> Message:
    """The bid, declaration or call that was just made."""
    seat, action = move
    match action:
        case Take(suit):
            return sentences(_TAKES.by(seat, view, suit=suit), _rest_of_the_deal(view))
        case Declare():
            points = view.announced[seat]
            return _DECLARES.by(seat, view, points=all_of(points)) if points else _DECLARES_NOTHING.by(seat, view)
    return _CALLS.by(seat, view, word=_pair_word(view, len(view.calls) - 1))


def declarations(view: BeloteView) -> Message | None:
    contest = view.contest
    if not contest or not any(view.announced):
        return None
    scored = _declarations_scored(view)
    if scored is None or contest.wins_match:
        return say(contest.reason)
    return sentences(bold(scored), _WHY_STRONGEST.get(contest.reason.case))


def guidance(view: BeloteView, thought: Message | None) -> Message:
    if view.phase is Phase.BID:
        return sentences(_bid_guidance(view), thought)
    if view.phase is Phase.DECLARE:
        return sentences(
            Message("**You can declare.**"),
            *map(_worth_of, view.declarations),
            Message("Only the side with the strongest declaration scores."),
        )
    if view.trick.cards:
        news = None if view.tricks else _declarations_scored(view)
        return sentences(news, _to_follow(view, None if news else thought))
    if view.tricks:
        return sentences(bold(YOUR_LEAD), thought) if thought else sentences(last_trick(view), YOUR_LEAD)
    assert view.taker is not None and view.trump
    choice = None if view.taker == view.seat else _TAKES.by(view.taker, view, suit=view.trump)
    return sentences(_declarations_scored(view) or choice, bold(YOUR_LEAD), thought)


def _pair_word(view: BeloteView, earlier_calls: int) -> Message:
    return PAIR_WORDS[pair_word(view.rules, earlier_calls)]


def _rest_of_the_deal(view: BeloteView) -> Message:
    if view.turn_up is None or view.turn_up_holder is None:
        return Message("Everyone picks up their last two cards, the talon.")
    picked_up = _GETS.by(view.turn_up_holder, view, card=view.turn_up)
    return sentences(picked_up, Message("The rest of the pack is dealt."))


def _declarations_scored(view: BeloteView) -> Message | None:
    contest = view.contest
    if not contest or contest.side is None:
        return None
    if contest.side == side_of(view.seat):
        return Message("We score {points} for declarations.", points=contest.points[contest.side])
    return Message("They score {points} for declarations.", points=contest.points[contest.side])


def _bid_guidance(view: BeloteView) -> Message:
    if forced := view.refusal(Pass()):
        return sentences(Message("**Choose trumps.**"), say(forced))
    if not view.turn_up:
        return Message("**Choose trumps, or pass.**")
    if view.second_round:
        return say(Reason(Rule.SECOND_ROUND, suit=view.turn_up.suit))
    return Message("**Take {suit} as trumps, or pass.**", suit=view.turn_up.suit)


def _to_follow(view: BeloteView, thought: Message | None) -> Message:
    """The duty is left out for a thought only if it bars no card, and the thought only if the duty leaves one."""
    legal, duty = view.position.legal, say(view.position.duty)
    if not thought or len(legal) == 1:
        return sentences(YOUR_TURN, duty)
    return sentences(YOUR_TURN if len(legal) == len(view.hand) else duty, thought)


def _worth_of(declaration: Declaration) -> Message:
    if declaration.is_four:
        return say(declaration.reason)
    run = Message("Your run of {size} in {suit} is worth {points}.")
    return run.filled(size=len(declaration.cards), suit=declaration.cards[0].suit, points=declaration.points)
