"""How a finished deal came out, for one seat: who needed what, and got what."""

from activities.deal_scene import deal_scene
from activities.families import scorer_for
from activities.moments import ending_moment
from activities.scene import Scene
from engine.board import match_end_reason
from engine.frozen import replace
from engine.match import Deal
from engine.tricks import side_of
from words.message import Message, counted, paragraphs, sentences
from words.reasons import say
from words.voice import Deck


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
    told = scorer_for(deal).story(seat)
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
