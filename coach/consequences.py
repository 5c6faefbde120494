"""Sentences about what happens in the sampled deals if another choice is made than the advised one."""

from math import ceil, floor

from coach.belote.bidding import percent
from coach.events import Event, EventKind
from coach.values import Figures
from engine.actions import Action, Pass, Play, Take
from engine.match import View
from engine.tricks import side_of
from words.message import Message, counted

_NOTABLE_SWING = 20
"""The smallest change in the chance of a contract, in percent, that is worth a sentence."""

_LOWER_CHANCE = {
    EventKind.THIS_TRICK: Message(
        "Playing {card} cuts the chance that this trick is yours from about {before}% to {after}%."
    ),
    EventKind.LAST_TRICK: Message(
        "Playing {card} cuts the chance that the last trick is yours from about {before}% to {after}%."
    ),
    EventKind.EVERY_TRICK: Message(
        "Playing {card} cuts your side's chance of winning every trick from about {before}% to {after}%."
    ),
    EventKind.WINS_CARD: Message(
        "Playing {card} cuts the chance that {stake} ends up in your tricks from about {before}% to {after}%."
    ),
    EventKind.WE_TRUMP: Message(
        "Playing {card} cuts your side's chance of winning a trick by trumping from about {before}% to {after}%."
    ),
    EventKind.SCORES_MELD: Message(
        "Playing {card} cuts your chance of scoring {meld:a} from about {before}% to {after}%."
    ),
    EventKind.SCORES_SEVEN: Message(
        "Playing {card} cuts your chance of scoring the seven of trumps from about {before}% to {after}%."
    ),
}
_HIGHER_RISK = {
    EventKind.STOPS_MELD: Message(
        "Playing {card} raises the risk that your opponent scores {meld:a} from about {before}% to {after}%."
    ),
    EventKind.NO_MELDING: Message(
        "Playing {card} raises the risk that your opponent scores a meld from about {before}% to {after}%."
    ),
    EventKind.SOME_TRICK: Message(
        "Playing {card} raises the risk that the opponents win every trick from about {before}% to {after}%."
    ),
    EventKind.ESCAPES_TRUMP: Message(
        "Playing {card} raises the risk that the other side trumps {stake} from about {before}% to {after}%."
    ),
    EventKind.NO_TRUMPING: Message(
        "Playing {card} raises the risk that the opponents win a trick by trumping from about {before}% to {after}%."
    ),
}
_FOR_THE_CARD_ITSELF = {
    EventKind.WINS_CARD: Message(
        "Playing {card} now cuts the chance that it ends up in your tricks from about {before}% to {after}%."
    ),
    EventKind.ESCAPES_TRUMP: Message(
        "Playing {card} now raises the risk that it is lost to a trump from about {before}% to {after}%."
    ),
}
_AVOIDED = {
    EventKind.THIS_TRICK: Message(
        "{card} would have cut the chance that this trick is yours from about {before}% to {after}%."
    ),
    EventKind.LAST_TRICK: Message(
        "{card} would have cut the chance that the last trick is yours from about {before}% to {after}%."
    ),
    EventKind.EVERY_TRICK: Message(
        "{card} would have cut your side's chance of winning every trick from about {before}% to {after}%."
    ),
    EventKind.WINS_CARD: Message(
        "{card} would have cut the chance that {stake} ends up in your tricks from about {before}% to {after}%."
    ),
    EventKind.WE_TRUMP: Message(
        "{card} would have cut your side's chance of winning a trick by trumping from about {before}% to {after}%."
    ),
    EventKind.SCORES_MELD: Message(
        "{card} would have cut your chance of scoring {meld:a} from about {before}% to {after}%."
    ),
    EventKind.SCORES_SEVEN: Message(
        "{card} would have cut your chance of scoring the seven of trumps from about {before}% to {after}%."
    ),
    EventKind.STOPS_MELD: Message(
        "{card} would have raised the risk that your opponent scores {meld:a} from about {before}% to {after}%."
    ),
    EventKind.NO_MELDING: Message(
        "{card} would have raised the risk that your opponent scores a meld from about {before}% to {after}%."
    ),
    EventKind.SOME_TRICK: Message(
        "{card} would have raised the risk that the opponents win every trick from about {before}% to {after}%."
    ),
    EventKind.ESCAPES_TRUMP: Message(
        "{card} would have raised the risk that the other side trumps {stake} from about {before}% to {after}%."
    ),
    EventKind.NO_TRUMPING: Message(
        "{card} would have raised the risk that the opponents win a trick by trumping from about {before}% to {after}%."
    ),
}
_AVOIDED_FOR_THE_CARD_ITSELF = {
    EventKind.WINS_CARD: Message(
        "Played now, {card} would have cut the chance that it ends up in your tricks from about {before}% to {after}%."
    ),
    EventKind.ESCAPES_TRUMP: Message(
        "Played now, {card} would have raised the risk that it is lost to a trump from about {before}% to {after}%."
    ),
}
_FROM_ALWAYS_TO_NEVER = {
    EventKind.THIS_TRICK: Message("Playing {card} gives away a trick that could be yours."),
    EventKind.LAST_TRICK: Message("Playing {card} gives away the last trick."),
    EventKind.EVERY_TRICK: Message("Playing {card} leaves your side almost no chance of winning every trick."),
    EventKind.WINS_CARD: Message("Playing {card} loses {stake} to the other side."),
    EventKind.WE_TRUMP: Message("Playing {card} costs your side a trick that it could win by trumping."),
    EventKind.SCORES_MELD: Message("Playing {card} costs you {meld:a}."),
    EventKind.SCORES_SEVEN: Message("Playing {card} costs you the score for the seven of trumps."),
    EventKind.STOPS_MELD: Message("Playing {card} lets your opponent score {meld:a}."),
    EventKind.NO_MELDING: Message("Playing {card} lets your opponent score a meld."),
    EventKind.SOME_TRICK: Message("Playing {card} leaves your side almost no chance of a trick."),
    EventKind.ESCAPES_TRUMP: Message("Playing {card} lets the other side trump {stake}."),
    EventKind.NO_TRUMPING: Message("Playing {card} lets the opponents win a trick by trumping."),
}
"""For an event that came about in every sampled deal after the advised card, and in none after this one."""
_LOSES_IT = Message("Playing {card} now loses it.")


def consequence(view: View, figures: Figures, action: Play, event: Event) -> Message:
    """How a card changes the chance of an event that the search has counted."""
    if view.stock_is_gone:
        return _with_best_play(action, event)
    before, after = _percentages(figures, action, event)
    if before - after == 100:
        wording = _LOSES_IT if event.card == action.card else _FROM_ALWAYS_TO_NEVER[event.kind]
    else:
        wording = (_FOR_THE_CARD_ITSELF if event.card == action.card else _LOWER_CHANCE | _HIGHER_RISK)[event.kind]
    return _with_figures(wording, figures, action, event)


def consequence_avoided(view: View, figures: Figures, action: Play, event: Event) -> Message | None:
    """How a card that was not played would have changed that chance. None if it is no matter of chance."""
    before, after = _percentages(figures, action, event)
    if view.stock_is_gone or before - after == 100:
        return None
    wording = (_AVOIDED_FOR_THE_CARD_ITSELF if event.card == action.card else _AVOIDED)[event.kind]
    return _with_figures(wording, figures, action, event)


def _with_figures(wording: Message, figures: Figures, action: Play, event: Event) -> Message:
    before, after = _percentages(figures, action, event)
    if event.kind in _HIGHER_RISK:
        before, after = 100 - before, 100 - after
    sentence = wording.filled(card=action.card, before=before, after=after)
    if event.meld:
        return sentence.filled(meld=event.meld)
    return sentence.filled(stake=event.card) if event.card else sentence


def consequence_of_fault(view: View, figures: Figures, action: Play, event: Event) -> Message | None:
    """What `consequence` adds to a fault's words. A flat statement would repeat them, or make their "may" certain."""
    if view.stock_is_gone:
        is_flat = event.card == action.card
    else:
        before, after = _percentages(figures, action, event)
        is_flat = before - after == 100 and event.kind not in (EventKind.EVERY_TRICK, EventKind.SOME_TRICK)
    return None if is_flat else consequence(view, figures, action, event)


def _with_best_play(action: Play, event: Event) -> Message:
    if event.card is None:
        return Message("After {card}, best play gives your opponent the last trick.", card=action.card)
    if event.card == action.card:
        return _LOSES_IT.filled(card=action.card)
    sentence = Message("After {card}, best play leaves {stake} in your opponent's tricks.")
    return sentence.filled(card=action.card, stake=event.card)


def meld_put_at_risk(figures: Figures, claim: Action, event: Event | None) -> Message | None:
    """How a meld, a seven or a bare draw lowers the chance of the meld that is at stake, if one is."""
    if not event or event.kind is not EventKind.SCORES_MELD or not event.meld:
        return None
    before, after = _percentages(figures, claim, event)
    sentence = Message("That cuts your chance of scoring {meld:a} from about {before}% to {after}%.")
    return sentence.filled(meld=event.meld, before=before, after=after)


def cost_of_claim(figures: Figures, claim: Action) -> Message:
    return counted(
        "On average, that leaves you about {count} point worse off.",
        "On average, that leaves you about {count} points worse off.",
        count=round(figures.loss(claim)),
    )


def contract_swing(view: View, figures: Figures, action: Action) -> Message | None:
    """Why a few points in a trick can cost so many, where it is the contract that hangs on them."""
    if view.taker is None:
        return None
    before, after = (percent(value.made or 0) for value in (figures.best, figures.of(action)))
    if side_of(view.taker) == side_of(view.seat):
        swing = before - after
        sentence = Message("It cuts your chance of making the contract from about {before}% to {after}%.")
    else:
        swing = after - before
        sentence = Message("It raises their chance of making the contract from about {before}% to {after}%.")
    return sentence.filled(before=before, after=after) if swing >= _NOTABLE_SWING else None


def match_swing(figures: Figures, action: Action) -> Message | None:
    """What a call or a card does to the chance of winning the match, if it lowers it."""
    if not figures.risks_match(action):
        return None
    match action:
        case Play(card):
            sentence = Message(
                "Playing {card} cuts your chance of winning the match from about {before}% to {after}%.", card=card
            )
        case Take(suit):
            sentence = Message(
                "Making {suit} trumps cuts your chance of winning the match from about {before}% to {after}%.",
                suit=suit,
            )
        case Pass():
            sentence = Message("Passing cuts your chance of winning the match from about {before}% to {after}%.")
        case _:
            sentence = Message("That cuts your chance of winning the match from about {before}% to {after}%.")
    before, after = _match_percentages(figures, action)
    return sentence.filled(before=before, after=after)


def cost_of_card(view: View, figures: Figures, action: Play, *, after_fault: bool) -> Message:
    """The points that it loses. After a sentence about the card, it is not named again."""
    if view.stock_is_gone and after_fault:
        cost = counted(
            "Against the best play, that leaves you {count} point worse off.",
            "Against the best play, that leaves you {count} points worse off.",
        )
    elif view.stock_is_gone:
        cost = counted(
            "Against the best play, {card} leaves you {count} point worse off.",
            "Against the best play, {card} leaves you {count} points worse off.",
        )
    elif after_fault:
        cost = counted(
            "On average, that leaves you about {count} point worse off.",
            "On average, that leaves you about {count} points worse off.",
        )
    else:
        cost = counted(
            "On average, {card} leaves you about {count} point worse off.",
            "On average, {card} leaves you about {count} points worse off.",
        )
    return cost.filled(card=action.card, count=round(figures.loss(action)))


def cost_avoided(view: View, figures: Figures, action: Play) -> Message:
    """What a card that was not played would have lost."""
    if figures.risks_match(action):
        before, after = _match_percentages(figures, action)
        cost = Message("{card} would have cut your chance of winning the match from about {before}% to {after}%.")
        return cost.filled(card=action.card, before=before, after=after)
    if view.stock_is_gone:
        cost = counted(
            "Against the best play, {card} would have cost {count} point.",
            "Against the best play, {card} would have cost {count} points.",
        )
    else:
        cost = counted(
            "On average, {card} would have cost about {count} point.",
            "On average, {card} would have cost about {count} points.",
        )
    return cost.filled(card=action.card, count=round(figures.loss(action)))


def cost_of_call(figures: Figures, action: Action) -> Message:
    """The points that a take or a pass loses."""
    if isinstance(action, Take):
        cost = counted(
            "On average, making {suit} trumps leaves you about {count} point worse off.",
            "On average, making {suit} trumps leaves you about {count} points worse off.",
            suit=action.suit,
        )
    else:
        cost = counted(
            "On average, passing leaves you about {count} point worse off.",
            "On average, passing leaves you about {count} points worse off.",
        )
    return cost.filled(count=round(figures.loss(action)))


def _match_percentages(figures: Figures, action: Action) -> tuple[int, int]:
    return round(100 * (figures.best.match or 0)), round(100 * (figures.of(action).match or 0))


def _percentages(figures: Figures, action: Action, event: Event) -> tuple[int, int]:
    """The event's chance after the advised action and after this one: to the nearest 5, unless they lie close.

    They are 100 and 0 only if no sampled deal went the other way.
    """
    before, after = (100 * (value.chance_of(event) or 0) for value in (figures.best, figures.of(action)))
    if 95 < before - after < 100:
        return floor(before), ceil(after)
    step = 5 if before - after >= 10 else 1
    return step * round(before / step), step * round(after / step)
