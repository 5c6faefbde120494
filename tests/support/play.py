"""Fixed deals for the play page."""

from random import Random
from urllib.parse import parse_qsl

from activities.match.sharing import deal_href
from engine.layout import shuffled
from engine.match import Match
from engine.record import read_record, write_record
from engine.rules import parse_rules
from progress.learner import Learner


def fixed_match(rules, seed=1):
    rules = parse_rules(rules)
    return Match.start(rules, shuffled(rules, rules.players - 1, Random(seed)))


def query_of(deal):
    return dict(parse_qsl(deal_href(deal).partition("?")[2]))


def learner_at(match, slot="game"):
    learner = Learner()
    learner.save(f"{slot}.{match.rules.game}", write_record(match), 0)
    return learner


def saved(learner, slot):
    return read_record(learner.load(slot).text)
