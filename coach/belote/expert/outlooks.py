"""How often each event of `coach.events` came about in the simulated deals."""

import numpy as np
from numpy.typing import NDArray

from coach.events import Event, EventKind
from coach.solver.encoding import Encoding
from coach.solver.native import Reals
from coach.solver.playout import Playouts
from coach.values import BIG_CARD
from engine.belote.view import BeloteView
from engine.tricks import side_of


def outlooks(
    view: BeloteView, code: Encoding, weights: Reals, played: Playouts
) -> list[tuple[tuple[Event, float], ...]]:
    """An `ActionValue.outlook` for each column of `played`. Of single cards, only the big ones are followed."""
    rules, finished = view.rules, [card for trick in view.tricks for card in trick.cards]
    leads_first, all_tricks = side_of(view.seat) == side_of(view.first), (1 << rules.tricks_in_deal) - 1
    ours = played.captured if leads_first else ~played.captured
    tricks = played.tricks if leads_first else played.tricks ^ all_tricks
    trumped = played.trumped & ~code.mask(finished)
    lost_to_trumps = trumped & ~ours
    happened: dict[Event, NDArray[np.bool_]] = {
        Event(EventKind.THIS_TRICK): tricks & 1 << len(view.hand) - 1 != 0,
        Event(EventKind.LAST_TRICK): tricks & 1 != 0,
        Event(EventKind.EVERY_TRICK): tricks == all_tricks,
        Event(EventKind.SOME_TRICK): tricks != 0,
        Event(EventKind.NO_TRUMPING): lost_to_trumps == 0,
        Event(EventKind.WE_TRUMP): trumped & ours != 0,
    }
    for card in rules.pack:
        if rules.points(card, view.trump) >= BIG_CARD and card not in finished:
            happened[Event(EventKind.WINS_CARD, card)] = ours & code.mask([card]) != 0
            if card.suit is not view.trump:
                happened[Event(EventKind.ESCAPES_TRUMP, card)] = lost_to_trumps & code.mask([card]) == 0
    chances = np.einsum("w,ewc->ce", weights / weights.sum(), np.stack([*happened.values()]))
    return [tuple(zip(happened, column, strict=True)) for column in chances.round(3).tolist()]
