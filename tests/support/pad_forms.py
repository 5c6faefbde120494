"""The score pad, driven through its forms."""

from activities import settings, slots
from activities.address import Route, address
from activities.pad.activity import open_pad
from engine.pad.book import read_book
from engine.rules import parse_rules
from support.activities import new_visitor, same_person
from support.forms import form


def pad_under(rules):
    visitor, rules = new_visitor(), parse_rules(rules)
    visitor.set(settings.rules_of(rules.game), rules)
    return open_pad(address(Route.TABLE, game=rules.game), visitor)


def other_tab(pad):
    return open_pad(address(Route.TABLE, game=pad.game), same_person(pad.visitor))


def write(kind, **fields):
    return form(f"write {kind}", **{"match": "first", "form": kind, **fields})


def agree(**fields):
    return form("agree", **{"match": "first", **fields})


def deal(points, takers="0", **more):
    return form("write played", **{"match": "first", "form": "played", "side": takers, "share0": points, **more})


def saved_text(pad):
    return pad.visitor.load(slots.score_pad(pad.game)).text


def saved(pad):
    return read_book(saved_text(pad), pad.game).pad
