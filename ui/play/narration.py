"""What has just happened and what to do next, as card text for the learner in seat 0."""

from engine.actions import Declare, Draw, Meld, Move, Pass, Play, Seven, Take
from engine.belote.view import BeloteView
from engine.bezique.melds import SEVEN
from engine.bezique.view import BeziqueView
from engine.board import Phase
from engine.cards import Card, Rank
from engine.match import View
from engine.names import chips, series, suit_name
from engine.reasons import Reason, Rule
from engine.rules import LAST_TRICK, BeloteRules, Rules
from engine.tricks import side_of, why_wins, worth
from engine.wording import say
from ui.table.scene import seat_names

_DOINGS = {
    "pass": ("You pass.", "{who} passes."),
    "take": ("You make {0} trumps.", "{who} makes {0} trumps."),
    "get": ("You get {0}.", "{who} gets {0}."),
    "declare": ("You declare {0}.", "{who} declares {0}."),
    "nothing": ("You declare nothing.", "{who} declares nothing."),
    "lead": ("You lead {0}.", "{who} leads {0}."),
    "play": ("You play {0}.", "{who} plays {0}."),
    "call": ("You call “{0}”.", "{who} calls “{0}”."),
    "win": ("**You win the trick**.", "**{who} wins the trick**."),
    "win-points": ("**You win the trick**, with {0} points.", "**{who} wins the trick**, with {0} points."),
    "meld": ("You meld.", "{who} melds."),
    "seven": ("You use the seven.", "{who} uses the seven."),
    "show": ("You show {0}.", "{who} shows {0}."),
}


def side_names(rules: Rules) -> tuple[str, str]:
    return ("You", "Opponent") if rules.players == 2 else ("We", "They")


def pair_word(rules: BeloteRules, earlier_calls: int) -> str:
    if rules.pair_call != "both":
        return "Bela"
    return "Rebelote" if earlier_calls else "Belote"


def _does(view: View, seat: int, doing: str, *details: object) -> str:
    return _DOINGS[doing][seat != 0].format(*details, who=seat_names(view.rules)[seat])


def happening(before: View, move: Move, after: View) -> str:
    """One move, told from the learner's views on either side of it."""
    seat, action = move
    match action:
        case Pass():
            return _does(after, seat, "pass")
        case Take(suit):
            assert isinstance(after, BeloteView)
            return f"{_does(after, seat, 'take', suit_name(suit))} {_rest_of_the_deal(after)}"
        case Declare():
            assert isinstance(after, BeloteView)
            points = after.announced[seat]
            return _does(after, seat, "declare", series(map(str, points))) if points else _does(after, seat, "nothing")
        case Play(card, call):
            told = _does(after, seat, "play" if before.trick.cards else "lead", chips([card]))
            if call and isinstance(before, BeloteView):
                told += " " + _does(after, seat, "call", pair_word(before.rules, len(before.calls)))
            return told
        case Meld() | Seven():
            assert isinstance(after, BeziqueView)
            return (
                f"{_does(after, seat, 'meld' if isinstance(action, Meld) else 'seven')} {say(after.lines[-1].reason)}"
            )
        case Draw():
            return f"You draw {chips(set(after.hand) - set(before.hand))}."


def _rest_of_the_deal(view: BeloteView) -> str:
    if view.turn_up is None or view.turn_up_holder is None:
        return "Everyone picks up their last two cards, the talon."
    return f"{_does(view, view.turn_up_holder, 'get', chips([view.turn_up]))} The rest of the pack is dealt."


def last_trick(view: View, counted: bool = True) -> str:
    """Who won the last finished trick, and if `counted`, what it held and why it was won."""
    trick = view.tricks[-1]
    if not counted:
        return _does(view, trick.winner, "win")
    points = worth(view.rules, view.trump, trick.cards)
    told = f"{_does(view, trick.winner, 'win-points' if points else 'win', points)} "
    told += say(why_wins(view.rules, view.trump, trick.cards))
    return told + f" The last trick earns {LAST_TRICK} more." * (len(view.tricks) == view.rules.last_trick)


def declarations(view: BeloteView) -> str:
    """How the contest of declarations came out. Empty while it is open, or if nobody declared."""
    if not view.contest or not any(view.announced):
        return ""
    shown = [
        _does(view, seat, "show", series(chips(one.cards) for one in some))
        for seat, some in enumerate(view.shown)
        if some
    ]
    if view.contest.side is None or view.contest.wins_match:
        return " ".join([*shown, say(view.contest.reason)])
    side = view.contest.side
    opposed = any(points for seat, points in enumerate(view.announced) if side_of(seat) != side)
    return " ".join([f"**{_declared(view)}**", *shown, *[say(view.contest.reason)] * opposed])


def _declared(view: BeloteView) -> str:
    if not view.contest or view.contest.side is None:
        return ""
    side = view.contest.side
    return f"{side_names(view.rules)[side]} score {view.contest.points[side]} for declarations."


def guidance(view: View) -> str:
    """What the learner should decide now."""
    if isinstance(view, BeziqueView):
        return _bezique_guidance(view)
    if view.phase is Phase.BID:
        return _bid_guidance(view)
    if view.phase is Phase.DECLARE:
        found = " ".join(say(one.reason) for one in view.declarations)
        return f"**You can declare.** {found} Only the side with the strongest declaration scores."
    if view.trick.cards:
        news = "" if view.tricks else _declared(view)
        return f"{news} **Your turn.** {say(view.position.duty)}".lstrip()
    if view.tricks:
        return f"{last_trick(view)} Your lead."
    assert view.taker is not None and view.trump
    opening = declarations(view) or _does(view, view.taker, "take", suit_name(view.trump))
    return f"{opening} **Your lead:** tap any card."


def _bid_guidance(view: BeloteView) -> str:
    stake = "The side that chooses trumps promises to win more points than the other."
    if forced := view.refusal(Pass()):
        return f"**Choose trumps.** {say(forced)}"
    if not view.turn_up:
        return f"**Choose trumps, or pass.** {stake}"
    if view.second_round:
        return say(Reason(Rule.SECOND_ROUND, suit=view.turn_up.suit))
    return f"**Take {suit_name(view.turn_up.suit)} as trumps, or pass.** {stake}"


def _bezique_guidance(view: BeziqueView) -> str:
    if view.phase is Phase.MELD:
        if view.scored_now:
            return f"{say(view.lines[-1].reason)} You may also use the seven of trumps before you draw."
        return f"{_does(view, 0, 'win')} You may score before you draw."
    if view.trick.cards:
        told = f"**Your turn.** {say(view.position.duty)}"
    elif not view.tricks:
        turned = [say(line.reason) for line in view.lines]
        told = " ".join([*turned, "**Your lead:** tap any card. Whoever wins a trick may score a meld."])
    elif len(view.tricks) == view.rules.stock_tricks:
        told = "**Your lead.** The stock is gone: no more melds, and from now on you must follow suit."
    else:
        told = "**Your lead.**" if view.turn_up else f"{last_trick(view)} Your lead."
    if not view.turn_up:
        return told
    if view.available:
        best = view.available[0]
        return f"{told} Win a trick and you can meld {chips(best.cards)} for {best.points}."
    if any(card.face == Card(Rank.SEVEN, view.trump) and card not in view.sevens for card in view.hand):
        return f"{told} Win a trick and your seven of trumps scores {SEVEN}."
    return told
