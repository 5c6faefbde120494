"""Activities that run on a panel, drawn by their templates and driven through their forms, with no page."""

import re
from collections import deque
from dataclasses import replace
from html import unescape
from itertools import count

from activities.activity import Tap
from activities.address import Address
from activities.compare.same_cards import SameCards
from activities.compare.side_by_side import SideBySide
from activities.compare.which import Traps
from activities.match.menu import MatchMenu
from activities.pad.activity import ScorePad
from activities.pad.following import FollowedPad
from activities.picker import PickerReply
from activities.settings_form import SettingsForm
from activities.settle import Settle
from support.activities import messages_in, same_person
from ui.templating import render
from words.render import speech
from words.voice import Deck, Voice

_TEMPLATES = {
    ScorePad: "at_the_table/pad.html",
    FollowedPad: "at_the_table/pad_followed.html",
    Settle: "at_the_table/settle.html",
    SideBySide: "compare/side_by_side.html",
    SameCards: "compare/same_cards.html",
    Traps: "compare/traps.html",
    SettingsForm: "settings/form.html",
    MatchMenu: "play/menu.html",
}
_JUNK = ("", "dance", "row 9", "row -1", "trump X", "card ZZ", "back 7 AS", "back 0", "example H/", "edit nothing")
_tap_numbers = count(1)
_drawn = deque(maxlen=30)


def form(do, **fields):
    return Tap(do, fields={"do": do, **fields}, id=f"{next(_tap_numbers):x}")


def after(activity, *taps):
    """Each is a `Tap`, or the action of a button."""
    for tap in taps:
        activity = activity.tapped(form(tap) if isinstance(tap, str) else tap)
    return activity


def markup(activity):
    scene = activity.scene()
    return markup_of(type(activity), scene, activity.visitor.voice(scene.deck))


def markup_of(kind, scene, voice):
    """A walk often comes back to a scene, which is then not drawn again."""
    wanted = kind, voice, scene
    if html := next((html for drawn, html in _drawn if drawn == wanted), None):
        return html
    _drawn.appendleft((wanted, html := str(render(_TEMPLATES[kind], voice, scene=scene))))
    return html


def text(activity):
    """What the panel reads as, with each card chip as its name."""
    named = re.sub(r'<span class="chip"[^>]*aria-label="([^"]*)".*?</span>', r"\1", markup(activity))
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", re.sub("</?bdi>", "", named))).split())


def any_tap(activity, rng, **typed):
    """A button of any form, with the form's hidden fields, any choice in each list, and one of each of `typed`."""
    drawn = rng.choice(re.findall("<form.*?</form>", markup(activity), re.DOTALL))
    fields = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', drawn))
    for name, options in re.findall(r'<select name="(\w+)"(.*?)</select>', drawn):
        fields[name] = rng.choice(re.findall('value="([^"]*)"', options))
    actions = [unescape(action) for action in re.findall('name="do" value="([^"]*)"', drawn)]
    if "data-sends" in drawn or not actions:
        actions.append("change")
    return form(rng.choice(actions), **fields | {name: rng.choice(texts) for name, texts in typed.items()})


def check_contract(activity, open_activity, without_reply):
    """It can be rebuilt, junk changes nothing, and all its words render. `without_reply` clears a scene's reply."""
    scene = activity.scene()
    rebuilt = open_activity(Address.read(activity.address.href), same_person(activity.visitor))
    assert rebuilt.position == activity.position
    assert rebuilt.scene() == without_reply(scene)
    assert after(activity, *_JUNK) == activity and activity.scene() == scene
    for message in messages_in(scene):
        assert "{" not in speech(message, Voice(deck=Deck.HUNGARIAN))


def without_pickers_reply(scene):
    picker = scene.picker and replace(scene.picker, reply=PickerReply())
    return replace(scene, picker=picker, focus="", accepted="")
