"""Showing the moves that followed a tap, and asking for a slow bot's move once they are on the table."""

from collections.abc import Callable

from activities import settings
from activities.address import Route, address
from activities.deal_scene import GLANCE, deal_scene, move_scenes, with_deal_count
from activities.families import commentator_for
from activities.match.saved_match import SavedMatch, SeenMove
from activities.match.tools import menu_button
from activities.moments import meld_moment, sweep_moment
from activities.scene import Button, Feedback, Scene
from activities.settings import Pace
from engine.frozen import replace
from words.message import Message
from words.voice import Deck

WAIT = "wait"
"""The action that the browser sends by itself while a slow bot is to move."""

OVERTAKEN = Feedback(Message("This game went on in another tab. Here is where it stands now."), "hint")

_SLIDE = 260
"""In milliseconds: long enough for a card to reach the trick."""
_MOMENT = 3000
_HOLD_FACTORS = {Pace.RELAXED: 1.6, Pace.NORMAL: 1.0, Pace.QUICK: 0.5}


def played_back(saved: SavedMatch, own_turn: Callable[[], Scene], tools: tuple[Button, ...] = ()) -> Scene:
    """The scene of `own_turn` with the new moves as its lead-in, or while a bot is to move, those moves alone."""
    deck, helped = saved.visitor.deck(saved.game), saved.mode != "rehearsal"
    factor = _HOLD_FACTORS[saved.visitor.get(settings.PACE)]
    if not helped:
        tools = (*tools, menu_button(address(Route.PLAY, game=saved.game, mode=saved.mode)))
    scenes = [
        replace(scene, tools=tools, hold=round(scene.hold * factor))
        for seen in saved.new_moves
        for scene in _scenes_of(seen, deck, helped)
    ]
    if saved.waiting and not scenes:
        table = deal_scene(saved.view, deck, helped=helped)
        scenes = [replace(table, tally=commentator_for(saved.view).tally() if helped else None, tools=tools, hold=0)]
    if saved.waiting:
        return with_deal_count(replace(scenes[-1], lead_in=tuple(scenes[:-1]), then=WAIT), saved.view)
    # A card that needs no reading stays on show during the learner's own turn, so it is not waited for.
    if scenes and saved.deal.trick.cards and scenes[-1].hold <= round(GLANCE * factor):
        scenes[-1] = replace(scenes[-1], hold=_SLIDE)
    return with_deal_count(replace(own_turn(), tools=tools, lead_in=tuple(scenes)), saved.view)


def overtaken_notice(saved: SavedMatch) -> Feedback | None:
    return OVERTAKEN if saved.overtaken else None


def _scenes_of(seen: SeenMove, deck: Deck, helped: bool) -> list[Scene]:
    """A sweep is remarked on here only where the scene that ends the deal will not do it."""
    scenes, after = move_scenes(*seen, deck, helped=helped), seen.after
    if helped and scenes:
        line = commentator_for(after).tally()
        scenes = [replace(scene, tally=line) for scene in scenes]
    is_upstaged = after.over and (not helped or after.winner is not None)
    if moment := meld_moment(seen.move, after) or (sweep_moment(after) if is_upstaged else None):
        scenes[-1] = replace(scenes[-1], moment=moment, hold=max(scenes[-1].hold, _MOMENT))
    return scenes
