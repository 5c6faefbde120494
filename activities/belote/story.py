"""How a finished deal of Belote or bela came out, for one seat: who needed what, and got what."""

from engine.belote.contract import contract_standing
from engine.belote.deal import BeloteDeal
from engine.board import has_run_its_course
from engine.reasons import Reason, Rule
from engine.rules import BeloteRules
from engine.tricks import side_of
from words.message import Message, sentences
from words.reasons import say
from words.seats import own_side_first, seat_names

_VERDICTS = {
    (True, True): Message("**Your side made it.**"),
    (True, False): Message("**Your side fell.**"),
    (True, None): Message("**A tie.**"),
    (False, True): Message("**They made it.**"),
    (False, False): Message("**They fell.**"),
    (False, None): Message("**A tie.**"),
}
"""By whether the seat's side took, and whether the contract was made."""


def story(deal: BeloteDeal, seat: int) -> Message:
    rules = deal.rules
    if deal.taker is None:
        return sentences(
            say(Reason(Rule.REDEAL)), None if rules.has_target else Message("A passed deal is not counted.")
        )
    if deal.score is None:
        return sentences()
    we_took = side_of(deal.taker) == side_of(seat)
    chose = Message("You chose {suit}.") if deal.taker == seat else Message("{who} chose {suit}.")
    was_to_be_last = not rules.has_target and has_run_its_course(rules, deal.totals, deal.scored_before + 1)
    assert deal.trump
    return sentences(
        _VERDICTS[we_took, deal.score.made],
        chose.filled(who=seat_names(rules, seat)[deal.taker], suit=deal.trump),
        _contest_for_points(deal, seat, we_took),
        _points_written(deal, seat, we_took),
        Message("The match is level, so one more deal is played.") if was_to_be_last and deal.winner is None else None,
    )


def _worth_of_a_sweep(rules: BeloteRules) -> Message:
    return Message("That counts {sweep} in place of {total}.", sweep=rules.sweep, total=rules.trick_total)


def _contest_for_points(deal: BeloteDeal, seat: int, we_took: bool) -> Message:
    if deal.sweeping_side is not None:
        is_ours = deal.sweeping_side == side_of(seat)
        swept = Message("**Every trick** was yours.") if is_ours else Message("**Every trick** was theirs.")
        return sentences(swept, _worth_of_a_sweep(deal.rules))
    standing = contract_standing(deal)
    if standing.target == standing.counted:
        told = (
            Message("Together you got just the {target} you needed.")
            if we_took
            else Message("They got just the {target} they needed.")
        )
    else:
        told = (
            Message("Together you needed {target}, and got {got}.")
            if we_took
            else Message("They needed {target}, and got {got}.")
        )
    return told.filled(target=standing.target, got=standing.counted)


def _points_written(deal: BeloteDeal, seat: int, we_took: bool) -> Message:
    """What has been said already is not said again."""
    assert deal.score
    ours, theirs = own_side_first(deal.gained, seat)
    takers_score = ours if we_took else theirs
    if deal.score.made and deal.sweeping_side is None and takers_score == contract_standing(deal).counted:
        told = (
            Message("You keep those, and they score {theirs}.")
            if we_took
            else Message("They keep those, and you score {ours}.")
        )
    elif deal.score.made is False and not takers_score:
        told = (
            Message("So they score everything: {theirs}.") if we_took else Message("So you score everything: {ours}.")
        )
    else:
        told = Message("You score {ours}, and they score {theirs}.")
    is_held = deal.score.made is None and deal.winner is None
    held = Message("The takers' points wait for the winners of the next deal.") if is_held else None
    return sentences(told.filled(ours=ours, theirs=theirs), held)
