"""Showing the moves that followed a tap, and asking for a slow bot's move once they are on the table."""

from collections.abc import Callable

from activities import settings
from activities.deal_scene import GLANCE, deal_scene, move_scenes, with_deal_count
from activities.match.saved_match import SavedMatch
from activities.scene import Button, Feedback, Scene
from activities.settings import Pace
from engine.frozen import replace
from words.message import Message

WAIT = "wait"
"""The action that the browser sends by itself while a slow bot is to move."""

OVERTAKEN = Feedback(Message("This game went on in another tab. Here is where it stands now."), "hint")

_SLIDE = 260
"""In milliseconds: long enough for a card to reach the trick."""
_HOLD_FACTORS = {Pace.RELAXED: 1.6, Pace.NORMAL: 1.0, Pace.QUICK: 0.5}


def played_back(saved: SavedMatch, own_turn: Callable[[], Scene], tools: tuple[Button, ...] = ()) -> Scene:
    """The scene of `own_turn` with the new moves as its lead-in, or while a bot is to move, those moves alone."""
    deck, helped = saved.visitor.deck(saved.game), saved.mode == "guided"
    factor = _HOLD_FACTORS[saved.visitor.get(settings.PACE)]
    scenes = [
        replace(scene, tools=tools, hold=round(scene.hold * factor))
        for seen in saved.new_moves
        for scene in move_scenes(*seen, deck, helped=helped)
    ]
    if saved.waiting:
        last = scenes.pop() if scenes else replace(deal_scene(saved.view, deck, helped=helped), tools=tools, hold=0)
        return with_deal_count(replace(last, lead_in=tuple(scenes), then=WAIT), saved.view)
    # A card that needs no reading stays on show during the learner's own turn, so it is not waited for.
    if scenes and saved.deal.trick.cards and scenes[-1].hold <= round(GLANCE * factor):
        scenes[-1] = replace(scenes[-1], hold=_SLIDE)
    return with_deal_count(replace(own_turn(), tools=tools, lead_in=tuple(scenes)), saved.view)


def overtaken_notice(saved: SavedMatch) -> Feedback | None:
    return OVERTAKEN if saved.overtaken else None
