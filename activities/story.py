"""How a finished deal came out, for one seat: who needed what, and got what."""

from activities.deal_scene import deal_scene, own_side_first
from activities.moments import ending_moment
from activities.scene import Scene
from engine.belote.contract import contract_standing
from engine.belote.deal import BeloteDeal
from engine.bezique.deal import BeziqueDeal
from engine.board import has_run_its_course, match_end_reason
from engine.frozen import replace
from engine.match import Deal
from engine.reasons import Reason, Rule
from engine.tricks import side_of
from words.message import Message, counted, paragraphs, sentences
from words.reasons import say
from words.seats import seat_names
from words.voice import Deck

_VERDICTS = {
    (True, True): Message("**Your side made it.**"),
    (True, False): Message("**Your side fell.**"),
    (True, None): Message("**A tie.**"),
    (False, True): Message("**They made it.**"),
    (False, False): Message("**They fell.**"),
    (False, None): Message("**A tie.**"),
}
"""By whether the seat's side took, and whether the contract was made."""


def story_scene(deal: Deal, deck: Deck, seat: int) -> Scene:
    """The table as the deal left it, under its story and without buttons."""
    view = deal.view(seat)
    moment = ending_moment(view)
    table = deal_scene(view, deck, finished=not view.trick.cards and not moment)
    return replace(
        table,
        prompt=outcome(deal, seat),
        moment=moment,
        led=None,
        status=table.status if deal.winner is None else None,
        rows=tuple(row.as_pictures() for row in table.rows if row.faces),
    )


def outcome(deal: Deal, seat: int) -> Message:
    """How a finished deal, and perhaps the match, came out."""
    if deal.contest and deal.contest.wins_match:
        won = deal.winner == side_of(seat)
        verdict = Message("**You win the match.**") if won else Message("**They win the match.**")
        return sentences(verdict, say(deal.contest.reason))
    told = _belote_story(deal, seat) if isinstance(deal, BeloteDeal) else _bezique_story(deal, seat)
    return told if deal.winner is None else paragraphs(told, _match_story(deal, deal.winner, seat))


def _match_story(deal: Deal, winner: int, seat: int) -> Message:
    if winner == side_of(seat):
        verdict = Message("**You win the match, {high} to {low}.**")
    elif deal.rules.partnerships:
        verdict = Message("**They win the match, {high} to {low}.**")
    else:
        verdict = Message("**Your opponent wins the match, {high} to {low}.**")
    held = deal.score.held if deal.score else 0
    lapsed = counted("The {count} held point goes to nobody.", "The {count} held points go to nobody.", count=held)
    needs_its_rule = not deal.rules.has_target or deal.rules.ends_at_once or min(deal.totals) >= deal.rules.target
    return sentences(
        verdict.filled(high=deal.totals[winner], low=deal.totals[1 - winner]),
        say(match_end_reason(deal.rules, deal.scored_before + 1)) if needs_its_rule else None,
        lapsed if held else None,
    )


def _belote_story(deal: BeloteDeal, seat: int) -> Message:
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


def _contest_for_points(deal: BeloteDeal, seat: int, we_took: bool) -> Message:
    if deal.sweeping_side is not None:
        is_ours = deal.sweeping_side == side_of(seat)
        return Message("**Every trick** was yours.") if is_ours else Message("**Every trick** was theirs.")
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


def _bezique_story(deal: BeziqueDeal, seat: int) -> Message:
    ours, theirs = own_side_first(deal.gained, seat)
    melds = [(meld, holder) for holder, melds in enumerate(deal.melds) for meld in melds]
    best = None
    if melds:
        meld, holder = max(melds, key=lambda one: (one[0].points, one[1] == seat))
        best = (
            Message("The best meld was yours: {meld:a}.")
            if holder == seat
            else Message("The best meld was your opponent's: {meld:a}.")
        )
        best = best.filled(meld=meld.kind)
    gains = Message("You scored {ours} in this deal, and your opponent {theirs}.", ours=ours, theirs=theirs)
    if deal.winner is not None:
        return sentences(gains if any(deal.before) else None, best)
    if ours == theirs:
        verdict = Message("**The deal is level.**")
    else:
        verdict = (
            Message("**This deal was yours.**") if ours > theirs else Message("**This deal was your opponent's.**")
        )
    return sentences(verdict, gains, best)
