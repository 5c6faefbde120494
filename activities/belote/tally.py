"""One line on how a deal stands: the points so far, and what the takers still need."""

from functools import lru_cache

from engine.belote.contract import contract_standing, points_to_make
from engine.belote.view import BeloteView
from engine.board import Totals
from engine.tricks import side_of
from words.message import Message, counted, sentences
from words.seats import own_side_first

_NEEDS = {
    True: counted("We need **{count} more**.", "We need **{count} more**."),
    False: counted("They need **{count} more**.", "They need **{count} more**."),
}
_HAS_ENOUGH = {True: Message("We have enough, for now."), False: Message("They have enough, for now.")}
_HAS_MADE_IT = {True: Message("**We have made it.**"), False: Message("**They have made it.**")}
_FALLS_SHORT = {True: Message("**We cannot make it.**"), False: Message("**They cannot make it.**")}
"""These four are by whether the takers are the viewer's side."""


def tally(view: BeloteView) -> Message:
    rules = view.rules
    if view.taker is None:
        stake = Message("The side that chooses trumps needs {target} of the {total} points.")
        return stake.filled(target=points_to_make(rules, rules.trick_total), total=rules.trick_total)
    standing, we_took = contract_standing(view), side_of(view.taker) == side_of(view.seat)
    if view.contest is None and any(view.announced):
        if we_took:
            return Message("We need **{target}**, before declarations are counted.", target=standing.target)
        return Message("They need **{target}**, before declarations are counted.", target=standing.target)
    return _standing_line(own_side_first(standing.points, view.seat), standing.needed, standing.made, we_took)


@lru_cache(maxsize=1024)
def _standing_line(points: Totals, needed: int, made: bool | None, we_took: bool) -> Message:
    if made is not None:
        outlook = (_HAS_MADE_IT if made else _FALLS_SHORT)[we_took]
    else:
        outlook = _NEEDS[we_took].filled(count=needed) if needed else _HAS_ENOUGH[we_took]
    return sentences(Message("This deal: we {ours}, they {theirs}.", ours=points[0], theirs=points[1]), outlook)
