"""What the pad says of a side that wins no trick."""

import pytest

from activities import settings
from activities.address import Route, address
from activities.pad.activity import open_pad
from engine.rules import parse_rules
from support.activities import new_visitor
from support.forms import after, form, text


@pytest.mark.parametrize(
    ("rules", "takers", "pair", "left"),
    [
        ("belote", "0", "pair1", 20),
        ("belote", "1", "pair1", 20),
        ("belote", "0", "pair0", 0),
        ("bela", "0", "pair1", 20),
        ("bela", "1", "pair1", 0),
        ("bela trickless=void", "0", "pair1", 0),
    ],
)
def test_a_sweep_says_why_the_other_side_still_has_its_pair(rules, takers, pair, left):
    visitor, rules = new_visitor(), parse_rules(rules)
    visitor.set(settings.rules_of(rules.game), rules)
    sweep = form("write played", match="first", side=takers, share0="162", sweep0="1", **{pair: "1"})
    pad = after(open_pad(address(Route.TABLE, game=rules.game), visitor), sweep)
    totals = pad.scene().overview.standing.totals
    assert totals[0] >= rules.sweep and totals[1] == left
    assert ("The pair stays with its holder, even with no trick." in text(pad)) == bool(left)
