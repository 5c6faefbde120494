"""What a real table would remark on, whichever side it befalls: a sweep, a fall, a double bezique, a won match."""

from activities.scene import Moment, Tone
from engine.actions import Meld, Move
from engine.bezique.melds import MeldKind
from engine.match import View
from engine.tricks import side_of
from words.message import Message
from words.rows import row_of
from words.table_talk import Occasion, saying


def ending_moment(view: View) -> Moment | None:
    """The greatest thing that a finished deal has brought."""
    return _won_match(view) or sweep_moment(view) or _unmade_contract(view)


def meld_moment(move: Move, after: View) -> Moment | None:
    if not isinstance(move.action, Meld):
        return None
    meld, is_ours = after.melds[move.seat][-1], move.seat == after.seat
    if meld.kind is not MeldKind.DOUBLE_BEZIQUE:
        return None
    detail = Message("You score {points}.") if is_ours else Message("Your opponent scores {points}.")
    title = Message("{Meld}!", meld=meld.kind)
    return Moment(title, detail.filled(points=meld.points), _tone(is_ours), row_of(meld.cards, small=True))


def sweep_moment(view: View) -> Moment | None:
    if (side := view.sweeping_side) is None:
        return None
    is_ours = side == side_of(view.seat)
    detail = Message("Your side won every trick.") if is_ours else Message("They won every trick.")
    return Moment(_exclaimed(view, Occasion.SWEEP), detail, _tone(is_ours))


def _won_match(view: View) -> Moment | None:
    if view.winner is None:
        return None
    is_ours = view.winner == side_of(view.seat)
    if is_ours:
        title = Message("You win the match")
    else:
        title = Message("They win the match") if view.rules.partnerships else Message("Your opponent wins the match")
    if view.contest and view.contest.wins_match:
        belot = row_of(view.contest.reason.cards, small=True)
        return Moment(title, Message("A belot: all eight cards of a suit."), _tone(is_ours), belot)
    score = Message("{high} to {low}", high=view.totals[view.winner], low=view.totals[1 - view.winner])
    return Moment(title, score, _tone(is_ours))


def _unmade_contract(view: View) -> Moment | None:
    if not view.score or view.score.made or view.taker is None:
        return None
    if view.score.made is None:
        return Moment(_exclaimed(view, Occasion.HELD), Message("A tie: the takers' points are held over."))
    we_took = side_of(view.taker) == side_of(view.seat)
    detail = Message("Your side falls.") if we_took else Message("They fall.")
    return Moment(_exclaimed(view, Occasion.FALL), detail, _tone(not we_took))


def _exclaimed(view: View, occasion: Occasion) -> Message:
    return Message("{Word}!", word=saying(view.rules.game, occasion).words)


def _tone(is_ours: bool) -> Tone:
    return "good" if is_ours else "bad"
