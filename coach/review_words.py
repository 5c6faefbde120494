"""`why` as it was released. The site uses `coach.review.wording`."""

from coach.review import wording
from coach.searcher import IN_PROCESS
from engine.actions import Action
from engine.match import View
from words.render import card_text


def why(view: View, action: Action) -> str:
    """Why another player did that, as English card text, with the search's figures where no motive fits."""
    return card_text(wording.why(view, action, IN_PROCESS))
