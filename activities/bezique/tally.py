"""One line on how a deal stands: the points so far, or what is still needed for the match."""

from engine.bezique.view import BeziqueView
from words.message import Message, counted
from words.seats import own_side_first


def tally(view: BeziqueView) -> Message:
    """In the first deal the match score is the deal's, and is on show already."""
    ours, theirs = own_side_first(view.gained, view.seat)
    if any(view.before):
        return Message("This deal: you {ours}, your opponent {theirs}.", ours=ours, theirs=theirs)
    if ours >= view.rules.target:
        return Message("You have reached {target}.", target=view.rules.target)
    needs = counted("You need **{count} more** to reach {target}.", "You need **{count} more** to reach {target}.")
    return needs.filled(count=view.rules.target - ours, target=view.rules.target)
